//! What a node leaves for later ones: its entry in the table, and its marks in the history.

use kogoma_rules::Move;
use kogoma_rules::raw::{Bits, Board};

use super::history::{self, Arrival};
use super::node::{Node, Outlook};
use super::scene::Scene;
use super::transposition::{Bound, Entry};
use super::worker::Worker;
use crate::eval::Played;
use crate::score::{Value, is_estimate};

impl<B: Bits> Worker<'_, B> {
    /// Stores a finished node, and updates the statistics on its moves and its evaluation.
    pub(super) fn learn(
        &mut self,
        board: &Board<B>,
        node: &Node,
        outlook: &Outlook,
        value: Value,
        best_move: Option<Move>,
    ) {
        match best_move {
            Some(mv) => self.reward(board, node, mv),
            None => self.reward_last_move(node),
        }
        if node.excluded.is_some() {
            return;
        }
        let bound = Bound::of(value, node.alpha, node.beta);
        let entry =
            Entry { mv: best_move, value, depth: node.depth, bound, was_pv: outlook.was_pv };
        self.transpositions.store(board.key(), node.ply, entry);

        if let Some(evaluation) = outlook.evaluation
            && is_estimate(value)
            && bound.decides(value, evaluation)
            && best_move.is_none_or(|mv| board.piece_at(mv.to()).is_none())
        {
            self.history.correct(&self.traits(board, node.ply), value - evaluation, node.depth);
        }
    }

    fn reward(&mut self, board: &Board<B>, node: &Node, best: Move) {
        let (context, bonus) = (self.context(node.ply), history::bonus(node.depth));
        let is_quiet = board.piece_at(best.to()).is_none();
        let scene = Scene::new(board, &self.forces[node.ply]);
        let frame = &mut self.frames[node.ply];
        if is_quiet {
            frame.killer = Some(best);
        }
        let failures = frame.failures.iter().take(32).map(|&mv| (mv, -bonus));
        for (mv, bonus) in failures.chain([(best, bonus)]) {
            let piece = Played::new(board, mv).piece;
            let arrival = Arrival::new(piece, mv);
            match board.piece_at(mv.to()) {
                None if is_quiet => {
                    self.history.reward_quiet(&context, arrival, bonus);
                    self.history.reward_situation(scene.situation(piece, mv), bonus);
                }
                None => {}
                victim => self.history.reward_capture(arrival, victim, bonus),
            }
        }
    }

    /// A node that fails low speaks well of the quiet move that led to it.
    fn reward_last_move(&mut self, node: &Node) {
        let frame = &self.frames[node.ply];
        if (node.cut || node.is_pv()) && frame.played.is_some_and(|played| played.victim.is_none())
        {
            self.history.reward_quiet(
                &self.context(node.ply - 1),
                frame.arrival,
                history::bonus(node.depth),
            );
        }
    }
}
