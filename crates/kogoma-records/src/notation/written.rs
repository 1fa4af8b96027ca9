//! A move as it was written, before any position says which move that is.

use kogoma_rules::{Kind, Side, Square};

/// A file counted from sente's right and a rank from the top, both from 1. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Coord {
    pub(crate) file: u32,
    pub(crate) rank: u32,
}

impl Coord {
    pub(crate) fn square(self) -> Option<Square> {
        Square::new(self.file.try_into().ok()?, self.rank.try_into().ok()?)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Origin {
    #[default]
    Unstated,
    Hand,
    Board(Coord),
    /// The board, with as much of the square as algebraic notation gives.
    Partly {
        file: Option<u32>,
        rank: Option<u32>,
        /// Any piece that shares the named one's letter may be meant.
        by_letter: bool,
    },
}

/// 左, 右 and 直, as the mover sees the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Across {
    Left,
    Right,
    Straight,
}

/// 上, 寄 and 引.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Along {
    Forward,
    Sideways,
    Back,
}

/// The words that tell apart like pieces that reach one square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Relative {
    pub(crate) across: Option<Across>,
    pub(crate) along: Option<Along>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Promotion {
    #[default]
    Unstated,
    Taken,
    Declined,
    /// CSA and Tanaka name the piece as it is after the move.
    InName,
    /// A `+` that marks a check, if the move gives one as it is.
    UnlessCheck,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Written {
    pub(crate) side: Option<Side>,
    pub(crate) piece: Option<Kind>,
    pub(crate) from: Origin,
    pub(crate) to: Option<Coord>,
    /// 同: to the square of the previous move.
    pub(crate) same: bool,
    pub(crate) relative: Relative,
    pub(crate) promotion: Promotion,
}
