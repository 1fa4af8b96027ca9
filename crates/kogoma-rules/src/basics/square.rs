use std::{fmt, str::FromStr};

use super::SyntaxError;

/// A square, named as in USI: files count from the right and ranks from the top.
///
/// ```
/// let square: kogoma_rules::Square = "7g".parse()?;
/// assert_eq!((square.file(), square.rank()), (7, 7));
/// # Ok::<(), kogoma_rules::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The most files, and the most ranks, that a board may have.
    pub const MAX_SIDE: u8 = 13;

    /// One more than the greatest [`index`](Self::index).
    #[doc(hidden)]
    pub const COUNT: usize = Self::MAX_SIDE as usize * Self::MAX_SIDE as usize;

    /// The square on a file and a rank, both counted from 1.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file == 0 || rank == 0 || file > Self::MAX_SIDE || rank > Self::MAX_SIDE {
            return None;
        }
        Some(Self((file - 1) * Self::MAX_SIDE + rank - 1))
    }

    /// The file, from 1 at sente's right.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 / Self::MAX_SIDE + 1
    }

    /// The rank, from 1 at the top.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.0 % Self::MAX_SIDE + 1
    }

    /// The square's bit in a bitboard. It is the same on every board.
    #[doc(hidden)]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[doc(hidden)]
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// Reads a square from the front of `text`, and returns the rest with it.
    pub(super) fn split_from(text: &str) -> Option<(Self, &str)> {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let rank = text.as_bytes().get(digits).filter(|letter| letter.is_ascii_lowercase())?;
        let square = Self::new(text[..digits].parse().ok()?, rank - b'a' + 1)?;
        Some((square, &text[digits + 1..]))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file(), char::from(b'a' + self.rank() - 1))
    }
}

impl FromStr for Square {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        match Self::split_from(text) {
            Some((square, "")) => Ok(square),
            _ => Err(SyntaxError::new(text, tr!("a square such as 7g", "マス（7g など）"))),
        }
    }
}
