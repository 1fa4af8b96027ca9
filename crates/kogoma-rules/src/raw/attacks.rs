//! Who attacks what.

use super::{Bits, Board, Tables};
use crate::{Side, Square};

impl<B: Bits> Board<B> {
    /// The pieces of `by` that attack `target`, as if only those on `occupied` were on the board.
    #[inline(always)]
    pub fn attackers(&self, tables: &Tables<B>, target: Square, by: Side, occupied: B) -> B {
        let (around, theirs) = (tables.around(target), self.side(by) & occupied);
        let mut attackers = B::EMPTY;
        for (from, piece) in self.pieces_on(around.steppers_from[by.index()] & theirs) {
            if tables.steps(piece, from).has(target) {
                attackers |= B::of(from);
            }
        }
        for (from, between) in self.sliders_aimed_at(tables, target, by) {
            if (between & occupied).is_empty() {
                attackers |= B::of(from) & occupied;
            }
        }
        attackers
    }

    /// The enemies that attack the side's only royal piece.
    #[inline(always)]
    pub fn king_attackers(&self, tables: &Tables<B>, side: Side) -> B {
        match self.king(side) {
            Some(king) => self.attackers(tables, king, !side, self.occupied()),
            None => B::EMPTY,
        }
    }

    /// The pieces, of either side, that alone shield `target` from a slider of `by`.
    #[inline(always)]
    pub fn shields(&self, tables: &Tables<B>, target: Square, by: Side) -> B {
        let mut shields = B::EMPTY;
        for (_, between) in self.sliders_aimed_at(tables, target, by) {
            let blockers = between & self.occupied();
            if blockers.without_first().is_empty() {
                shields |= blockers;
            }
        }
        shields
    }

    /// The sliders of `by` that would attack `target` on an empty board, with the squares between.
    #[inline(always)]
    pub(super) fn sliders_aimed_at(
        &self,
        tables: &Tables<B>,
        target: Square,
        by: Side,
    ) -> impl Iterator<Item = (Square, B)> {
        let in_line = tables.around(target).sliders_from[by.index()] & self.sliders & self.side(by);
        let mut sliders = self.pieces_on(in_line);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                loop {
                    let (from, piece) = sliders.next()?;
                    if tables.reach(piece, from).slides.has(target) {
                        return Some((from, tables.between(from, target)));
                    }
                }
            },
        )
    }

    /// Those of `steps` to which the king on `king` can go without being attacked there.
    #[inline(always)]
    pub fn safe_steps(&self, tables: &Tables<B>, king: Square, mut steps: B) -> B {
        let us = self.occupant(king).side();
        let theirs = self.side(!us);
        for (from, piece) in self.pieces_on(tables.around(king).guards_from[us.index()] & theirs) {
            steps &= !tables.steps(piece, from);
        }
        let without_king = self.occupied() ^ B::of(king);
        for (from, piece) in self.pieces_on(self.sliders & theirs) {
            if (tables.reach(piece, from).slides & steps).any() {
                steps &= !tables.attacks(piece, from, without_king);
            }
        }
        steps
    }
}
