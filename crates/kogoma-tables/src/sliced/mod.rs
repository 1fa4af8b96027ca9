//! The bit-sliced solver: a lion a side and up to six stepping pieces, on up to 31 squares.
//!
//! The parts that make moves need no threads or files, because the packed form uses them too.

pub(crate) mod board;
mod cast;
mod classes;
mod game;
pub(crate) mod layout;
pub(crate) mod moves;
#[cfg(feature = "native")]
mod set;
#[cfg(feature = "native")]
mod solver;
#[cfg(feature = "native")]
mod subject;
#[cfg(feature = "native")]
mod survey;
pub(crate) mod transform;
#[cfg(feature = "native")]
mod verifier;
pub(crate) mod word;

pub(crate) use self::cast::Cast;
pub(crate) use self::game::Game;
#[cfg(feature = "native")]
pub(crate) use self::{cast::Seen, subject::Sliced};
