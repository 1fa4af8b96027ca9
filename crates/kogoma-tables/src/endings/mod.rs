//! Endings of the games without drops: a table for each set of pieces, solved smallest first.

mod census;
mod codes;
mod exits;
mod layout;
mod material;
mod moves;
mod naming;
mod placement;
mod retrograde;
mod subject;

pub(crate) use self::census::census;
pub use self::census::{EndingCensus, Longest};
pub(crate) use self::subject::Ending;
