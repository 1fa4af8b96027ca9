//! Counting the replies to all of a board's moves without playing them.
//!
//! Where nothing slides and no check binds, a move changes the replies only through the square
//! that it empties and the square that it fills.

use super::{Bits, Board, MoveSet, Selection, Tables};
use crate::{BareKing, Piece, PieceInfo, Royalty, Rules, Square, Try};

/// Whether a game's moves are as local as that.
pub(super) fn has_local_moves(rules: &Rules, pieces: &[PieceInfo]) -> bool {
    let keeps_its_rank = |info: &PieceInfo| {
        pieces.iter().all(|other| info.promotes_to != Some(other.kind) || other.royal == info.royal)
    };
    rules.royalty == Royalty::Capture
        && rules.bare_king == BareKing::Off
        && pieces
            .iter()
            .all(|info| info.slides.is_empty() && !info.one_per_file && keeps_its_rank(info))
}

impl<B: Bits> Board<B> {
    /// The leaves two plies down in a game with local moves, unless a side has no king or several.
    /// Call it inside [`Cpu::run`](super::Cpu::run).
    #[inline(always)]
    pub(super) fn count_replies(&self, tables: &Tables<B>) -> Option<u64> {
        if self.verdict(tables).is_some() {
            return Some(0);
        }
        let them = !self.turn();
        let kings = [self.king(self.turn())?, self.king(them)?];
        let mut unchanged = 0;
        for from in self.side(them).squares() {
            unchanged += self.steps_from(tables, from);
        }
        for (kind, _) in self.hand(them) {
            unchanged += (tables.drop_squares(Piece::new(them, kind)) & !self.occupied()).count();
        }
        let mut leaves = 0;
        self.move_sets(
            tables,
            Selection::to(!self.royals(them)),
            #[inline(always)]
            |set| {
                leaves += self.replies_to(tables, self.without_tries(tables, set, kings), unchanged)
            },
        );
        Some(leaves)
    }

    /// Leaves out the moves after which either king has won by a try.
    #[inline(always)]
    fn without_tries(
        &self,
        tables: &Tables<B>,
        mut set: MoveSet<B>,
        [our_king, their_king]: [Square; 2],
    ) -> MoveSet<B> {
        let (us, them, rule) = (self.turn(), !self.turn(), tables.rules.try_rule);
        if rule == Try::Off {
            return set;
        }
        if set.from == Some(our_king) {
            for to in ((set.plain | set.promoting) & tables.goal(us)).squares() {
                if self.attackers(tables, to, them, self.occupied()).is_empty() {
                    set = set.within(!B::of(to));
                }
            }
        } else if tables.goal(us).has(our_king)
            && let Some(attacker) = self.checkers().single()
        {
            set = set.within(!B::of(attacker));
        }
        if tables.goal(them).has(their_king) {
            let staying = self.occupied() ^ set.from.map_or(B::EMPTY, B::of);
            if rule == Try::Survive {
                set = set.within(B::EMPTY);
            } else if self.attackers(tables, their_king, us, staying).is_empty() {
                // Their like piece on the king's square steps to just those squares that attack it.
                let attacking =
                    |piece: Piece| tables.steps(Piece::new(them, piece.kind()), their_king);
                set.plain &= attacking(set.piece);
                set.promoting &= tables.promoted(set.piece).map_or(B::EMPTY, attacking);
            }
        }
        set
    }

    /// `unchanged` is the number of moves that the other side would have if it were its turn.
    #[inline(always)]
    fn replies_to(&self, tables: &Tables<B>, set: MoveSet<B>, unchanged: u32) -> u64 {
        let them = !self.turn();
        let (theirs, moves) = (self.side(them), set.count());
        let (mut gained, mut lost) = (moves * unchanged, 0);
        for (kind, _) in self.hand(them) {
            let drops = tables.drop_squares(Piece::new(them, kind));
            gained += moves * u32::from(set.from.is_some_and(|from| drops.has(from)));
            lost += set.within(drops & !theirs).count();
        }
        for to in ((set.plain | set.promoting) & theirs).squares() {
            let ways = set.within(B::of(to)).count();
            lost += ways * self.steps_from(tables, to);
            for (from, piece) in
                self.pieces_on(tables.around(to).steppers_from[them.index()] & theirs)
            {
                gained += ways * Self::moves_to(tables, piece, from, B::of(to)).count();
            }
        }
        (gained - lost).into()
    }

    /// The number of moves of a piece of the side that is not to move.
    #[inline(always)]
    fn steps_from(&self, tables: &Tables<B>, from: Square) -> u32 {
        Self::moves_to(tables, self.occupant(from), from, !self.side(!self.turn())).count()
    }
}
