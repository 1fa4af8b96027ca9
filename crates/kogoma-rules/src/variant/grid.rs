//! The geometry of a board.

use serde::Serialize;

use crate::{Side, Square};

/// A displacement, as the piece's owner sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Offset {
    /// Files to the owner's right; negative to the left.
    pub right: i8,
    /// Ranks away from the owner; negative backwards.
    pub forward: i8,
}

impl Offset {
    /// The displacement by `right` files and `forward` ranks.
    pub const fn new(right: i8, forward: i8) -> Self {
        Self { right, forward }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub files: u8,
    pub ranks: u8,
}

impl Grid {
    pub fn contains(self, square: Square) -> bool {
        square.file() <= self.files && square.rank() <= self.ranks
    }

    pub fn area(self) -> usize {
        usize::from(self.files) * usize::from(self.ranks)
    }

    /// In SFEN's order: by rank from the top, and each rank from the left.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        (1..=self.ranks).flat_map(move |rank| self.rank(rank))
    }

    pub fn rank(self, rank: u8) -> impl Iterator<Item = Square> + Clone {
        (1..=self.files).rev().filter_map(move |file| Square::new(file, rank))
    }

    /// 1 on the side's far rank, 2 on the one before it, and so on.
    pub fn depth(self, side: Side, square: Square) -> u8 {
        match side {
            Side::Sente => square.rank(),
            Side::Gote => self.ranks + 1 - square.rank(),
        }
    }

    pub fn step(self, side: Side, from: Square, offset: Offset) -> Option<Square> {
        let sign = if side == Side::Sente { -1 } else { 1 };
        let file = from.file().checked_add_signed(offset.right.checked_mul(sign)?)?;
        let rank = from.rank().checked_add_signed(offset.forward.checked_mul(sign)?)?;
        Square::new(file, rank).filter(|&to| self.contains(to))
    }

    pub fn ray(self, side: Side, from: Square, offset: Offset) -> impl Iterator<Item = Square> {
        std::iter::successors(Some(from), move |&last| self.step(side, last, offset)).skip(1)
    }
}
