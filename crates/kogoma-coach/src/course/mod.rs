//! The children's course: problems about one idea each, and the mistakes in a child's own game.
//!
//! Two judges work together. `sight` looks only as far as a child can, so that all that is said
//! can be shown on the board. The table then confirms that what she sees is true.

mod answer;
mod bans;
mod idea;
mod mistake;
mod moment;
mod problem;
mod scatter;
mod shape;
mod sight;

pub use answer::{Answer, Fault, Flaw};
pub use idea::{Idea, LEVELS};
pub use mistake::{Mistake, mistakes};
pub use moment::{Highlight, Moment, highlight, moment};
pub use problem::{Problem, Problems};
