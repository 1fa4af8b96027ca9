//! Sets of squares, in three widths.

use std::{
    fmt::Debug,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not},
};

use crate::{Piece, Square};

/// A set of squares.
pub trait Bits:
    Copy
    + Eq
    + Debug
    + Send
    + Sync
    + 'static
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
{
    /// A piece or none for every square that the set can hold.
    type Mailbox: Copy + Eq + Send + Sync + AsRef<[Option<Piece>]> + AsMut<[Option<Piece>]>;

    /// The number of bits.
    const WIDTH: usize;
    const EMPTY: Self;
    const EMPTY_MAILBOX: Self::Mailbox;

    fn of(square: Square) -> Self;
    fn count(self) -> u32;
    /// The square of lowest index. The set must not be empty.
    fn first(self) -> Square;
    fn without_first(self) -> Self;
    /// Every bit up to and including the lowest that is set; all of them if none is.
    fn up_to_first(self) -> Self;
    /// Every bit from the highest that is set upwards; all of them if none is.
    fn last_and_above(self) -> Self;
    /// Every bit moved up by `places`, or down if that is negative. It must be below the width.
    fn shifted(self, places: i32) -> Self;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline(always)]
    fn has(self, square: Square) -> bool {
        (self & Self::of(square)).any()
    }

    /// The set's square, if it has exactly one.
    #[inline(always)]
    fn single(self) -> Option<Square> {
        if self.any() && self.without_first().is_empty() { Some(self.first()) } else { None }
    }

    #[inline(always)]
    fn squares(self) -> Squares<Self> {
        Squares(self)
    }

    fn from_squares(squares: impl IntoIterator<Item = Square>) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | Self::of(square))
    }
}

/// The squares of a set, in the order of their indices.
pub struct Squares<B>(B);

impl<B: Bits> Iterator for Squares<B> {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0.is_empty() {
            return None;
        }
        let square = self.0.first();
        self.0 = self.0.without_first();
        Some(square)
    }
}

/// Enough for boards of up to five files and twelve ranks.
pub type Compact = u64;
/// Enough for boards of up to nine files.
pub type Narrow = u128;

macro_rules! words {
    ($($word:ident),+) => {$(
        impl Bits for $word {
            type Mailbox = [Option<Piece>; $word::BITS as usize];

            const WIDTH: usize = $word::BITS as usize;
            const EMPTY: Self = 0;
            const EMPTY_MAILBOX: Self::Mailbox = [None; Self::WIDTH];

            #[inline(always)]
            fn of(square: Square) -> Self {
                1 << (square.index() % Self::WIDTH)
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> Square {
                Square::from_index(self.trailing_zeros() as usize % Self::WIDTH)
            }

            #[inline(always)]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn up_to_first(self) -> Self {
                self ^ self.wrapping_sub(1)
            }

            #[inline(always)]
            fn last_and_above(self) -> Self {
                !0 << (self | 1).ilog2()
            }

            #[inline(always)]
            fn shifted(self, places: i32) -> Self {
                if places >= 0 { self << places } else { self >> -places }
            }
        }
    )+};
}

words!(Compact, Narrow);

/// Enough for 13×13.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wide {
    low: u128,
    high: u64,
}

impl Bits for Wide {
    type Mailbox = [Option<Piece>; 192];

    const WIDTH: usize = 192;
    const EMPTY: Self = Self { low: 0, high: 0 };
    const EMPTY_MAILBOX: Self::Mailbox = [None; 192];

    #[inline(always)]
    fn of(square: Square) -> Self {
        match square.index().checked_sub(Narrow::WIDTH) {
            None => Self { low: Narrow::of(square), high: 0 },
            Some(bit) => Self { low: 0, high: 1 << (bit % 64) },
        }
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.low.count_ones() + self.high.count_ones()
    }

    #[inline(always)]
    fn first(self) -> Square {
        match self.low {
            0 => Square::from_index(Narrow::WIDTH + self.high.trailing_zeros() as usize),
            low => low.first(),
        }
    }

    #[inline(always)]
    fn without_first(self) -> Self {
        self & self.minus_one()
    }

    #[inline(always)]
    fn up_to_first(self) -> Self {
        self ^ self.minus_one()
    }

    #[inline(always)]
    fn last_and_above(self) -> Self {
        match self.high {
            0 => Self { low: self.low.last_and_above(), high: !0 },
            high => Self { low: 0, high: !0 << high.ilog2() },
        }
    }

    #[inline(always)]
    fn shifted(self, places: i32) -> Self {
        let shift = |bits: u128, places: i32| match u32::try_from(places) {
            Ok(up) => bits.unbounded_shl(up),
            Err(_) => bits.unbounded_shr(places.unsigned_abs()),
        };
        let (low, high) = (self.low, u128::from(self.high));
        Self {
            low: shift(low, places) | shift(high, places + 128),
            high: (shift(high, places) | shift(low, places - 128)) as u64,
        }
    }
}

impl Wide {
    #[inline(always)]
    fn minus_one(self) -> Self {
        let (low, borrow) = self.low.overflowing_sub(1);
        Self { low, high: self.high.wrapping_sub(borrow.into()) }
    }
}

impl Not for Wide {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self { low: !self.low, high: !self.high }
    }
}

macro_rules! bitwise {
    ($($Op:ident $op:ident $Assign:ident $assign:ident),+) => {$(
        impl $Op for Wide {
            type Output = Self;

            #[inline(always)]
            fn $op(self, other: Self) -> Self {
                Self { low: self.low.$op(other.low), high: self.high.$op(other.high) }
            }
        }

        impl $Assign for Wide {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$op(other);
            }
        }
    )+};
}

bitwise!(
    BitAnd bitand BitAndAssign bitand_assign,
    BitOr bitor BitOrAssign bitor_assign,
    BitXor bitxor BitXorAssign bitxor_assign
);
