//! The search past the horizon: captures and answers to check, until the position is quiet.

use std::ops::ControlFlow::Break;

use kogoma_rules::BareKing;
use kogoma_rules::raw::{Bits, Board};

use super::margins;
use super::node::Node;
use super::tactics::mate_in_one;
use super::transposition::{Bound, Entry};
use super::worker::Worker;
use crate::score::{INFINITE, Value, is_estimate, is_losing};

impl<B: Bits> Worker<'_, B> {
    pub(super) fn quiescence_search(&mut self, board: &Board<B>, node: &Node) -> Value {
        self.quiescence.renew(self.nodes);
        self.quiesce(board, node.ply, node.alpha, node.beta)
    }

    fn quiesce(&mut self, board: &Board<B>, ply: usize, alpha: Value, beta: Value) -> Value {
        if let Break(value) = self.enter(board, ply) {
            return value;
        }
        let known = self.transpositions.probe(board.key(), ply);
        if let Some(entry) = known
            && beta - alpha == 1
            && entry.bound.decides(entry.value, beta)
        {
            return entry.value;
        }

        // A side that must answer a check, or bare back, cannot stand pat.
        let bares_back =
            self.tables.rules().bare_king == BareKing::Counter && board.is_bare(board.turn());
        let standing = (!board.in_check() && !bares_back)
            .then(|| margins::refined(self.evaluate(board, ply), known));
        if let Some(standing) = standing {
            if standing >= beta {
                // A value that no search has tested is drawn towards the window.
                let is_drawn_in = self.margins.trusts_evaluation && is_estimate(beta);
                return if is_drawn_in { standing.midpoint(beta) } else { standing };
            }
            if let Some(mv) = mate_in_one(self.tables, board) {
                return self.win_by(mv, ply);
            }
        }

        let mut picker = self.picker(ply, known.and_then(|entry| entry.mv));
        let last_target = self.frames[ply].played.map(|played| played.mv.to());
        let (mut best, mut best_move, mut tried) = (standing.unwrap_or(-INFINITE), None, 0);
        while best < beta {
            if !is_losing(best) {
                if tried > 0 && self.quiescence.is_spent(self.nodes) {
                    break;
                }
                picker.only_sound_captures();
            }
            let Some(mv) = picker.next(self, board) else { break };
            tried += 1;
            if let Some(standing) = standing
                && Some(mv.to()) != last_target
                && !mv.is_promotion()
            {
                let hope = standing + margins::DELTA + self.prize(board.piece_at(mv.to()));
                if tried > margins::QUIESCENCE_MOVES || hope <= alpha && is_estimate(alpha) {
                    best = if hope <= alpha { best.max(hope) } else { best };
                    continue;
                }
            }
            let floor = alpha.max(best);
            let value = self.with_move(board, ply, mv, |this, child| {
                -this.quiesce(child, ply + 1, -beta, -floor)
            });
            best = best.max(value);
            if value > floor {
                best_move = Some(mv);
                self.extend_line(ply, mv);
            }
        }
        self.retire(ply, picker);

        if best == -INFINITE {
            return self.without_moves(board, ply);
        }
        if !self.stopped && tried > 0 {
            let bound = if best >= beta { Bound::Lower } else { Bound::Upper };
            let was_pv = known.is_some_and(|entry| entry.was_pv);
            self.transpositions.store(
                board.key(),
                ply,
                Entry { mv: best_move, value: best, depth: 0, bound, was_pv },
            );
        }
        best
    }
}
