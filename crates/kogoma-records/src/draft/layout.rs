//! A start position that is put together piece by piece, as diagrams, CSA and JKF give it.

use kogoma_rules::{Kind, Piece, Position, Setup, Side, Variant};

use crate::notation::written::Coord;
use crate::{Error, ErrorKind};

pub(crate) struct Layout {
    variant: Variant,
    pub(crate) setup: Setup,
}

impl Layout {
    pub(crate) fn empty(variant: &Variant) -> Self {
        Self { variant: variant.clone(), setup: Setup::empty(variant) }
    }

    pub(crate) fn of(position: &Position) -> Self {
        Self { variant: position.variant().clone(), setup: position.setup() }
    }

    /// Puts a piece on a square, and says whether that square exists and was empty.
    pub(crate) fn place(&mut self, coord: Coord, side: Side, kind: Kind) -> bool {
        let square = coord.square().filter(|&square| self.variant.contains(square));
        square
            .is_some_and(|square| self.setup.board.insert(square, Piece::new(side, kind)).is_none())
    }

    /// Adds to a hand. A count past all reason stays past it, so that the position is refused.
    pub(crate) fn give(&mut self, side: Side, kind: Kind, count: u32) {
        if count > 0 {
            let held = self.setup.hands.entry(Piece::new(side, kind)).or_default();
            *held = held.saturating_add(u8::try_from(count).unwrap_or(u8::MAX));
        }
    }

    pub(crate) fn empty_hand(&mut self, side: Side) {
        self.setup.hands.retain(|piece, _| piece.side() != side);
    }

    /// Gives a side every piece of the set that is not in play yet, save the kings.
    pub(crate) fn give_the_rest(&mut self, side: Side) {
        let count = |setup: &Setup, kind: Kind| {
            let all = setup.board.values().map(|piece| (piece, &1)).chain(&setup.hands);
            all.filter(|(piece, _)| piece.kind().unpromoted() == kind)
                .map(|(_, &count)| u32::from(count))
                .sum::<u32>()
        };
        let (variant, set) = (self.variant.clone(), self.variant.start().setup());
        for piece in
            variant.pieces().iter().filter(|piece| !piece.royal && !piece.kind.is_promoted())
        {
            self.give(
                side,
                piece.kind,
                count(&set, piece.kind).saturating_sub(count(&self.setup, piece.kind)),
            );
        }
    }

    pub(crate) fn position(&self) -> Result<Position, Error> {
        Position::from_setup(&self.variant, &self.setup)
            .map_err(|cause| Error::new(ErrorKind::Position, cause))
    }
}

/// The middle one of the ranks' lengths, which one damaged rank does not change.
pub(crate) fn usual_length(lengths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut lengths: Vec<_> = lengths.collect();
    lengths.sort_unstable();
    lengths.get(lengths.len() / 2).copied()
}
