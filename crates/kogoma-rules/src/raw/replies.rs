//! Counting the replies to all of a board's moves without playing them.
//!
//! Where nothing slides and no check binds, a move changes the replies only through the square
//! that it empties and the square that it fills.

use super::{Bits, Board, MoveSet, Selection, Tables};
use crate::{BareKing, Piece, PieceInfo, Royalty, Rules, Side, Square, Try};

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
    /// The leaves two plies down in a game with local moves, unless a king is missing or is
    /// making a try. Call it inside [`Cpu::run`](super::Cpu::run).
    #[inline(always)]
    pub(super) fn count_replies(&self, tables: &Tables<B>) -> Option<u64> {
        let (us, them) = (self.turn(), !self.turn());
        let tries = |side: Side| match tables.rules.try_rule {
            Try::Off => B::EMPTY,
            _ => tables.goal(side),
        };
        let is_home = |side| self.king(side).is_some_and(|king| !tries(side).has(king));
        if !(is_home(us) && is_home(them)) {
            return None;
        }

        let vacant = !self.occupied();
        let mut unchanged = 0;
        for from in self.side(them).squares() {
            unchanged += self.steps_from(tables, from);
        }
        for (kind, _) in self.hand(them) {
            unchanged += (tables.drop_squares(Piece::new(them, kind)) & vacant).count();
        }
        let mut leaves = 0;
        self.move_sets(
            tables,
            Selection::all(),
            #[inline(always)]
            |set| {
                // Taking the king leaves no reply, and a try may leave none.
                let set = set.within(!self.royals(them));
                let doubtful = if tables.is_royal(set.piece) { tries(us) } else { B::EMPTY };
                leaves += self.replies_to(tables, set.within(!doubtful), unchanged);
                set.within(doubtful).for_each(|mv| {
                    leaves += self.after(tables, mv).perft(tables, 1, tables.cpu());
                });
            },
        );
        Some(leaves)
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
