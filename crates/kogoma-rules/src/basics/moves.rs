use std::{fmt, str::FromStr};

use super::{Kind, Square, SyntaxError};

const ORIGIN_SHIFT: u32 = 8;
const PROMOTES: u32 = 1 << 16;
const DROPS: u32 = 1 << 17;
const DECLARES: u32 = 1 << 18;

/// A move, a drop or the declaration of a win. It prints and parses as USI.
///
/// ```
/// use kogoma_rules::Move;
///
/// let bishop_takes: Move = "8h2b+".parse()?;
/// assert!(bishop_takes.is_promotion());
/// assert_eq!("P*5e".parse::<Move>()?.from(), None);
/// # Ok::<(), kogoma_rules::SyntaxError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move(u32);

impl Move {
    /// The declaration of a win by impasse. It is in no list of legal moves.
    pub const WIN: Self = Self(DECLARES);

    /// A move on the board.
    #[inline]
    pub const fn new(from: Square, to: Square, promote: bool) -> Self {
        let promotes = if promote { PROMOTES } else { 0 };
        Self(to.index() as u32 | (from.index() as u32) << ORIGIN_SHIFT | promotes)
    }

    /// A drop from the hand.
    #[inline]
    pub const fn drop(kind: Kind, to: Square) -> Self {
        Self(to.index() as u32 | (kind.unpromoted().index() as u32) << ORIGIN_SHIFT | DROPS)
    }

    /// The square left, unless this is a drop or [`Move::WIN`].
    #[inline]
    pub const fn from(self) -> Option<Square> {
        if self.0 & (DROPS | DECLARES) == 0 {
            Some(Square::from_index(self.origin()))
        } else {
            None
        }
    }

    /// The square reached. [`Move::WIN`] has none, and gives 1a.
    #[inline]
    pub const fn to(self) -> Square {
        Square::from_index(self.0 as u8 as usize)
    }

    /// The kind dropped, if this is a drop.
    #[inline]
    pub const fn dropped(self) -> Option<Kind> {
        if self.0 & DROPS != 0 { Some(Kind::from_index(self.origin())) } else { None }
    }

    /// Whether the piece promotes.
    #[inline]
    pub const fn is_promotion(self) -> bool {
        self.0 & PROMOTES != 0
    }

    /// The move in 19 bits, which are never all zero for a legal move.
    #[doc(hidden)]
    #[inline]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The inverse of [`to_bits`](Self::to_bits). Test the result with `is_legal` before use.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// The same move to another square. `self` must go to the square of index 0.
    #[inline]
    pub(crate) const fn aimed_at(self, to: Square) -> Self {
        Self(self.0 | to.index() as u32)
    }

    #[inline]
    pub(crate) const fn promoting(self) -> Self {
        Self(self.0 | PROMOTES)
    }

    #[inline]
    const fn origin(self) -> usize {
        (self.0 >> ORIGIN_SHIFT) as u8 as usize
    }

    fn read(text: &str) -> Option<Self> {
        if text == "win" {
            return Some(Self::WIN);
        }
        if let [letter, b'*', ..] = *text.as_bytes() {
            return Some(Self::drop(Kind::from_letter(letter.into())?, text[2..].parse().ok()?));
        }
        let (from, rest) = Square::split_from(text)?;
        let (to, rest) = Square::split_from(rest)?;
        matches!(rest, "" | "+").then(|| Self::new(from, to, rest == "+"))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plus = if self.is_promotion() { "+" } else { "" };
        f.pad(&match (self.from(), self.dropped()) {
            (Some(from), _) => format!("{from}{}{plus}", self.to()),
            (_, Some(kind)) => format!("{kind}*{}", self.to()),
            _ => "win".into(),
        })
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        Self::read(text).ok_or_else(|| {
            SyntaxError::new(
                text,
                tr!(
                    "a USI move such as 7g7f, 8h2b+ or P*5e",
                    "USIの指し手（7g7f、8h2b+、P*5e など）"
                ),
            )
        })
    }
}
