use std::{fmt, num::NonZeroU8, str::FromStr};

use super::{Side, SyntaxError};

const PROMOTED: u8 = 32;

/// A kind of piece as SFEN writes it: a letter, promoted or not.
///
/// What the letter means is up to the game: see [`Variant::piece`](crate::Variant::piece).
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Kind(u8);

impl Kind {
    /// One more than the greatest [`index`](Self::index).
    #[doc(hidden)]
    pub const COUNT: usize = 64;

    /// The unpromoted kind with this letter, in either case.
    pub const fn from_letter(letter: char) -> Option<Self> {
        if letter.is_ascii_alphabetic() { Some(Self(letter as u8 % PROMOTED)) } else { None }
    }

    /// The upper-case letter.
    pub const fn letter(self) -> char {
        (b'A' - 1 + self.0 % PROMOTED) as char
    }

    /// Whether it is written with a `+`.
    #[inline]
    pub const fn is_promoted(self) -> bool {
        self.0 & PROMOTED != 0
    }

    /// The same letter with a `+`.
    #[inline]
    pub const fn promoted(self) -> Self {
        Self(self.0 | PROMOTED)
    }

    /// The same letter without a `+`: what the piece is in a hand.
    #[inline]
    pub const fn unpromoted(self) -> Self {
        Self(self.0 % PROMOTED)
    }

    /// A small number for look-up tables. Unpromoted kinds are below 32.
    #[doc(hidden)]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// Sorts kinds as SFEN sorts a hand: `RBGSNLP`, then any others by letter.
    pub(crate) fn hand_order(self) -> (usize, Self) {
        ("RBGSNLP".find(self.letter()).unwrap_or(usize::MAX), self)
    }
}

/// A kind of piece and its owner.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece(NonZeroU8);

impl Piece {
    /// One more than the greatest [`index`](Self::index).
    #[doc(hidden)]
    pub const COUNT: usize = 2 * Kind::COUNT;

    /// The piece of this side and kind.
    #[inline]
    pub const fn new(side: Side, kind: Kind) -> Self {
        match NonZeroU8::new(kind.0 << 1 | side as u8) {
            Some(bits) => Self(bits),
            None => unreachable!(),
        }
    }

    /// The owner.
    #[inline]
    pub const fn side(self) -> Side {
        if self.0.get() & 1 == 0 { Side::Sente } else { Side::Gote }
    }

    /// The kind.
    #[inline]
    pub const fn kind(self) -> Kind {
        Kind(self.0.get() >> 1)
    }

    /// A small number for look-up tables. It is never 0.
    #[doc(hidden)]
    #[inline]
    pub const fn index(self) -> usize {
        self.0.get() as usize % Self::COUNT
    }

    /// The unpromoted piece with this SFEN letter: upper case is sente's.
    pub const fn from_letter(letter: char) -> Option<Self> {
        let side = if letter.is_ascii_uppercase() { Side::Sente } else { Side::Gote };
        match Kind::from_letter(letter) {
            Some(kind) => Some(Self::new(side, kind)),
            None => None,
        }
    }

    /// The same owner's piece of another kind.
    #[inline]
    pub const fn with_kind(self, kind: Kind) -> Self {
        Self::new(self.side(), kind)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Piece::new(Side::Sente, *self).fmt(f)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = self.kind();
        let letter = match self.side() {
            Side::Sente => kind.letter(),
            Side::Gote => kind.letter().to_ascii_lowercase(),
        };
        write!(f, "{}{letter}", if kind.is_promoted() { "+" } else { "" })
    }
}

impl FromStr for Piece {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let piece = match *text.as_bytes() {
            [letter] => Self::from_letter(letter.into()),
            [b'+', letter] => {
                Self::from_letter(letter.into()).map(|p| p.with_kind(p.kind().promoted()))
            }
            _ => None,
        };
        piece.ok_or_else(|| {
            SyntaxError::new(text, tr!("a piece such as P or +P", "駒（P、+P など）"))
        })
    }
}

impl FromStr for Kind {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        text.parse().map(Piece::kind)
    }
}
