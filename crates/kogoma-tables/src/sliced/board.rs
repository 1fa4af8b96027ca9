//! A small board as the side to move sees it.
//!
//! Squares count from 0 at the top left, rank by rank, and the mover plays upwards. A set of
//! squares is a `u32`. A *place* is a square, with [`PROMOTED`] added for a promoted piece whose
//! promotion is no part of the state.

use kogoma_rules::{Square, Variant};

/// The most squares that a board may have.
pub(crate) const MOST_SQUARES: usize = 31;
/// Marks the place of a promoted piece.
pub(crate) const PROMOTED: u8 = 32;
/// The place of a piece that is not on the board. It has every bit of a place.
pub(crate) const OFF: u8 = 63;

/// The six pieces besides the lions are three pairs. The last pair starts at this number, and its
/// promotions are part of the state.
pub(crate) const LAST_PAIR: usize = 4;
/// The number that stands for none of the six pieces.
pub(crate) const NO_PIECE: u8 = 6;

/// Something for every place.
#[derive(Clone, Copy)]
pub(crate) struct ByPlace<T>(pub [T; 64]);

impl<T> ByPlace<T> {
    pub fn from_fn(of: impl Fn(u8) -> T) -> Self {
        Self(std::array::from_fn(|place| of(place as u8)))
    }
}

impl<T> std::ops::Index<u8> for ByPlace<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, place: u8) -> &T {
        &self.0[usize::from(place & OFF)]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    files: u8,
    pub area: u8,
    /// Each place as the other side sees it.
    pub turned: ByPlace<u8>,
    /// Each place in a mirror; the same place where a piece tells left from right.
    pub mirrored: ByPlace<u8>,
}

impl Grid {
    /// The board must have at most [`MOST_SQUARES`].
    pub fn of(variant: &Variant) -> Self {
        let (files, area) = (variant.files(), variant.files() * variant.ranks());
        let map = |to: &dyn Fn(u8) -> u8| {
            ByPlace::from_fn(|place| match square_of(place) {
                square if square < area => to(square) | place & PROMOTED,
                _ => OFF,
            })
        };
        let mirror = |square| square + files - 1 - 2 * (square % files);
        let mirrored = if variant.is_symmetric() { map(&mirror) } else { map(&|square| square) };
        Self { files, area, turned: map(&|square| area - 1 - square), mirrored }
    }

    #[inline]
    pub fn all(&self) -> u32 {
        (1 << self.area) - 1
    }

    /// The mover's far rank.
    #[inline]
    pub fn goal(&self) -> u32 {
        (1 << self.files) - 1
    }

    /// The number of a square, as sente sees the board.
    #[inline]
    pub fn number(&self, square: Square) -> u8 {
        self.files * square.rank() - square.file()
    }

    /// The inverse of [`number`](Self::number).
    #[inline]
    pub fn square(&self, number: u8) -> Square {
        Square::new(self.files - number % self.files, number / self.files + 1)
            .expect("the number is a square's")
    }

    /// Some squares as a set.
    pub fn set(&self, squares: impl IntoIterator<Item = Square>) -> u32 {
        squares.into_iter().fold(0, |set, square| set | 1 << self.number(square))
    }

    /// The same placement from the other side of the table.
    #[inline]
    pub fn turn(&self, placement: Placement) -> Placement {
        let Placement { lions: [own, other], pieces } = placement;
        let turn = |place| self.turned[place];
        Placement { lions: [turn(other), turn(own)], pieces: pieces.map(turn) }
    }

    pub fn mirror(&self, placement: Placement) -> Placement {
        let mirror = |place| self.mirrored[place];
        Placement { lions: placement.lions.map(mirror), pieces: placement.pieces.map(mirror) }
    }
}

/// The square of a place. That of [`OFF`] is on no board.
#[inline(always)]
pub(crate) fn square_of(place: u8) -> u8 {
    place % PROMOTED
}

/// Whether a set holds the square of a place.
#[inline(always)]
pub(crate) fn holds(set: u32, place: u8) -> bool {
    set >> square_of(place) & 1 != 0
}

/// The squares of a set, in rising order.
#[inline(always)]
pub(crate) fn squares(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let square = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        square
    })
}

/// The places of the pieces, whoever owns them and whether or not the last pair is promoted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    /// The mover's lion, then the opponent's. A game's royal piece is called a lion here.
    pub lions: [u8; 2],
    pub pieces: [u8; 6],
}

impl Placement {
    /// A byte for each of the six pieces, then for the two lions.
    #[inline(always)]
    pub fn to_bytes(self) -> u64 {
        let Self { lions: [own, other], pieces: [a, b, c, d, e, f] } = self;
        u64::from_le_bytes([a, b, c, d, e, f, own, other])
    }

    #[inline(always)]
    pub fn from_bytes(bytes: u64) -> Self {
        let [pieces @ .., own, other] = bytes.to_le_bytes();
        Self { lions: [own, other], pieces }
    }

    /// The number of the piece on each square, or [`NO_PIECE`]. Lions are left out.
    #[inline(always)]
    pub fn occupants(self) -> [u8; 32] {
        let mut occupants = [NO_PIECE; 32];
        for (piece, place) in (0..).zip(self.pieces) {
            occupants[usize::from(square_of(place))] = piece;
        }
        occupants
    }
}
