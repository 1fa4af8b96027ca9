//! One facade over Kogoma, with the JSON types of every front end.
//!
//! The command line, the HTTP server and the bindings all answer through this crate, so the same
//! question gets the same JSON from each.
//!
//! ```
//! let game = kogoma_api::GameChoice::default().game("startpos moves 2c2b")?;
//! assert_eq!(kogoma_api::show(&game).sfen, "rkb/1P1/3/BKR w P 2");
//! # Ok::<(), kogoma_api::ChoiceError>(())
//! ```

#[doc(hidden)]
pub mod app;
mod choice;
mod probe;
mod show;

pub use choice::{ChoiceError, GameChoice};
pub use probe::{Probed, ProbedMove, probe};
pub use show::{Show, show};
