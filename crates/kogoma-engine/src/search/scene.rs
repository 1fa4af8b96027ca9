//! A quiet move's circumstances, by which the history can judge a move that it has never seen.

use kogoma_rules::raw::{Bits, Board};
use kogoma_rules::{Move, Piece, Square};

use crate::eval::{FORCES, Force};

/// Squares further from the king than this many files or ranks count as being this far.
const REACH: i32 = 3;
/// The places beside the king, and one more that stands for any place.
const PLACES: usize = ((2 * REACH + 1) * (REACH + 1)) as usize + 1;
/// A drop, or a move that may escape an attack and may promote.
const ORIGINS: usize = 5;

/// A move's two keys in the history: with its place beside the enemy's king, and without.
pub(super) type Situation = [usize; 2];

/// What one node's moves are compared with.
pub(super) struct Scene<'a, B> {
    own: &'a Force<B>,
    enemy: &'a Force<B>,
    /// `None` unless the evaluation has filled in the forces, which it never does in check.
    enemy_king: Option<Square>,
}

impl<'a, B: Bits> Scene<'a, B> {
    #[inline(always)]
    pub(super) fn new(board: &Board<B>, forces: &'a [Force<B>; 2]) -> Self {
        let us = board.turn();
        let (own, enemy) = (&forces[us.index()], &forces[(!us).index()]);
        let enemy_king = board.king(!us).filter(|_| own.once.any() && !board.in_check());
        Self { own, enemy, enemy_king }
    }

    #[inline(always)]
    pub(super) fn situation(&self, piece: Piece, mv: Move) -> Option<Situation> {
        let (to, king) = (mv.to(), self.enemy_king?);
        let origin = mv.from().map_or(0, |from| {
            1 + usize::from(self.enemy.once.has(from)) + 2 * usize::from(mv.is_promotion())
        });
        let safety = self.enemy.on(to) * FORCES + self.own.on(to);
        let manner = (piece.index() * ORIGINS + origin) * FORCES * FORCES + safety;
        let files = (i32::from(to.file()) - i32::from(king.file())).abs().min(REACH);
        let ranks = (i32::from(to.rank()) - i32::from(king.rank())).clamp(-REACH, REACH);
        let place = ((ranks + REACH) * (REACH + 1) + files) as usize;
        Some([manner * PLACES + place, manner * PLACES + PLACES - 1])
    }
}
