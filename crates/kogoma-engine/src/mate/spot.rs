//! Positions and moves as a composer counts them, for whom a futile interposition is no move.
//!
//! After an interposition, the attacker has one more kind of move: to capture the piece and not
//! keep it. That takes back the interposition's ply and costs none of its own, so a reply that it
//! answers adds nothing to the length of the mate.

use kogoma_rules::Move;
use kogoma_rules::raw::{Bits, Board, Tables};

use super::hand::Id;
use super::value::NEVER;

/// How a move counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edge {
    Plain,
    /// It blocks a check, and may turn out to be futile.
    Interposes,
    /// It captures the interposed piece, and does without it.
    Dismisses,
}

impl Edge {
    /// The length of a mate before the move, given its length afterwards.
    #[inline(always)]
    pub(super) fn before(self, plies: u16) -> u16 {
        if self == Self::Dismisses && plies != NEVER { plies - 1 } else { plies.saturating_add(1) }
    }

    /// The plies that are left after the move.
    #[inline(always)]
    pub(super) fn after(self, horizon: u16) -> u16 {
        if self == Self::Dismisses { horizon + 1 } else { horizon - 1 }
    }
}

/// A position, with the interposition that has just been made, if it may be futile.
#[derive(Clone, Copy)]
pub(super) struct Spot<B: Bits> {
    pub(super) board: Board<B>,
    pub(super) interposed: Option<Move>,
}

impl<B: Bits> Spot<B> {
    pub(super) fn new(board: &Board<B>) -> Self {
        Self { board: *board, interposed: None }
    }

    pub(super) fn key(&self) -> u64 {
        self.board.key() ^ self.interposed.map_or(0, mark)
    }

    #[inline(always)]
    pub(super) fn after(&self, tables: &Tables<B>, mv: Move, edge: Edge) -> Self {
        let mut board = self.board.after(tables, mv);
        if edge == Edge::Dismisses {
            self.give_up_capture(tables, &mut board, mv);
        }
        Self { board, interposed: (edge == Edge::Interposes).then_some(mv) }
    }

    /// A dropped piece goes back to the defender, as if it had never been played.
    #[cold]
    fn give_up_capture(&self, tables: &Tables<B>, after: &mut Board<B>, capture: Move) {
        let Some(victim) = self.board.piece_at(capture.to()) else { return };
        if tables.rules().drops {
            after.take_from_hand(self.board.turn(), victim.kind());
        }
        if self.interposed.is_some_and(|mv| mv.dropped().is_some()) {
            after.add_to_hand(victim.side(), victim.kind());
        }
    }

    /// Whether the move takes the interposed piece and checks from there. The check then comes
    /// nearer each time, so a run of futile interpositions must end.
    pub(super) fn may_dismiss(&self, tables: &Tables<B>, mv: Move) -> bool {
        self.interposed.is_some_and(|block| block.to() == mv.to())
            && self.board.after(tables, mv).checkers().has(mv.to())
    }
}

/// The id of a position after this interposition, from its plain id, or the other way round.
pub(super) fn marked(id: Id, interposed: Move) -> Id {
    Id { key: id.key ^ mark(interposed), ..id }
}

fn mark(interposed: Move) -> u64 {
    let number = 2 * interposed.to().index() as u64 + u64::from(interposed.dropped().is_some());
    (number + 1).wrapping_mul(0xa076_1d64_78bd_642f)
}
