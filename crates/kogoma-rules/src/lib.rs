//! The rules of small and historical shogi: variants, positions, moves and outcomes.
//!
//! A [`Variant`] is a game, read from data. A [`Position`] knows its legal
//! moves, and a [`Game`] adds the history that repetition needs.
//!
//! ```
//! use kogoma_rules::{Game, Reason, Side, Variant};
//!
//! let mut game = Game::new(&Variant::builtin("dobutsu")?);
//! assert_eq!(game.position().legal_moves().len(), 4);
//!
//! for usi in ["2c2b", "1a2b", "2d2c", "3a3b", "2c2b", "2a2b"] {
//!     game.play_usi(usi)?;
//! }
//! let outcome = game.outcome().unwrap();
//! assert_eq!((outcome.winner, outcome.reason), (Some(Side::Gote), Reason::Capture));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod keywords;
#[doc(hidden)]
#[macro_use]
pub mod message;

mod basics;
mod game;
mod position;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod raw;
#[doc(hidden)]
pub mod text;
mod variant;

pub use basics::{Kind, Move, Outcome, Piece, Reason, Side, Square, SyntaxError};
pub use game::{Game, GameError};
pub use position::{MoveError, Position, PositionError, Refusal, Setup};
pub use variant::{
    BareKing, Coordinates, Faces, Handicap, Offset, Permission, PieceInfo, Promotion,
    RepetitionResult, Royalty, Rules, Sanction, Switch, Try, Variant, VariantError,
};
