//! Which squares a side's pieces attack.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Piece, Side, Square};

/// A square's attackers count as none, one or more.
pub(crate) const FORCES: usize = 3;

/// The attacks of one side, without those of its king.
#[derive(Clone, Copy)]
pub(crate) struct Force<B> {
    pub once: B,
    twice: B,
    /// The pieces that attack an enemy.
    pub(super) engaged: B,
}

impl<B: Bits> Force<B> {
    pub(crate) const NONE: Self = Self { once: B::EMPTY, twice: B::EMPTY, engaged: B::EMPTY };

    /// Surveys a side, and tells `slider` how many squares each sliding piece can move to.
    #[inline(always)]
    pub(super) fn of(
        tables: &Tables<B>,
        board: &Board<B>,
        side: Side,
        king: Square,
        mut slider: impl FnMut(Piece, u32),
    ) -> Self {
        let (own, enemies) = (board.side(side), board.side(!side));
        let (mut force, pieces) = (Self::NONE, own & !B::of(king));
        for (square, piece) in board.pieces_on(pieces & !board.sliders()) {
            force.add(square, tables.steps(piece, square), enemies);
        }
        for (square, piece) in board.pieces_on(pieces & board.sliders()) {
            let attacks = tables.attacks(piece, square, board.occupied());
            force.add(square, attacks, enemies);
            slider(piece, (attacks & !own).count());
        }
        force
    }

    /// How many pieces attack the square, as a number below [`FORCES`].
    #[inline(always)]
    pub(crate) fn on(&self, square: Square) -> usize {
        usize::from(self.once.has(square)) + usize::from(self.twice.has(square))
    }

    #[inline(always)]
    fn add(&mut self, from: Square, attacks: B, enemies: B) {
        self.twice |= self.once & attacks;
        self.once |= attacks;
        if (attacks & enemies).any() {
            self.engaged |= B::of(from);
        }
    }
}
