//! Kogoma's engine: one search for every game, its evaluations and its playing levels.
//!
//! An [`Engine`] searches a [`Game`](kogoma_rules::Game) within [`Limits`] and
//! gives an [`Analysis`], or chooses a move as an opponent of some [`Level`].
//!
//! ```
//! use kogoma_engine::{Engine, Limits, Score};
//! use kogoma_rules::{Game, Variant};
//!
//! let game = Game::from_usi(&Variant::builtin("shogi")?, "4k4/9/4P4/9/9/9/9/9/4K4 b G")?;
//! let analysis = Engine::new().analyse(&game, &Limits::default().depth(5));
//! assert_eq!(analysis.best_move(), Some("G*5b".parse()?));
//! assert_eq!(analysis.score(), Score::Win(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod control;
mod engine;
mod eval;
mod exact;
mod level;
mod limits;
pub mod mate;
pub mod mimic;
mod repetition;
mod score;
mod search;
mod stored;
mod thread;
pub mod train;

pub use analysis::{Analysis, Line};
pub use control::Control;
pub use engine::Engine;
pub use eval::Evaluation;
pub use eval::net::Net;
pub use level::{Level, LevelError};
pub use limits::{Clock, Limits};
pub use score::Score;
pub use stored::FileError;
pub use thread::search_thread;
