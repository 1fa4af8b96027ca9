//! The small values that mean the same in every game.

mod moves;
mod outcome;
mod piece;
mod side;
mod square;

pub use moves::Move;
pub use outcome::{Outcome, Reason};
pub use piece::{Kind, Piece};
pub use side::Side;
pub use square::Square;

/// Text that is not the square, move or keyword that it should be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("\"{found}\" is not {expected}", "「{found}」は{expected}ではありません"))]
pub struct SyntaxError {
    found: String,
    expected: String,
}

impl SyntaxError {
    pub(crate) fn new(found: &str, expected: impl Into<String>) -> Self {
        Self { found: crate::text::excerpt(found), expected: expected.into() }
    }
}

/// Serialises a type as the text that it prints and parses.
macro_rules! serde_as_text {
    ($($name:ty),+) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                String::deserialize(input)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    )+};
}

serde_as_text!(Kind, Move, Piece, Square);
