//! The principal-variation search of one node, up to its move loop.

use std::ops::ControlFlow::{self, Break, Continue};

use kogoma_rules::Move;
use kogoma_rules::raw::{Bits, Board};

use super::margins::{self, Margins};
use super::tactics::mate_in_one;
use super::transposition::Entry;
use super::worker::Worker;
use crate::score::{Value, is_estimate, loss_at, win_at};

/// What a node is asked.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub ply: usize,
    pub depth: i32,
    pub alpha: Value,
    pub beta: Value,
    /// Whether it is expected to fail high.
    pub cut: bool,
    /// Whether a late-move reduction has shortened it.
    pub is_reduced: bool,
    /// A move to leave out, to see whether the others are nearly as good.
    pub excluded: Option<Move>,
}

impl Node {
    /// The node after a move, asked for its value within the parent's window.
    pub(super) fn child(&self, depth: i32) -> Self {
        Self {
            ply: self.ply + 1,
            depth,
            alpha: -self.beta,
            beta: -self.alpha,
            cut: false,
            is_reduced: false,
            excluded: None,
        }
    }

    /// The node after a move, asked only whether the move is worth more than `value`.
    pub(super) fn scout(&self, depth: i32, value: Value, cut: bool) -> Self {
        Self { alpha: -value - 1, beta: -value, cut, ..self.child(depth) }
    }

    pub(super) fn is_pv(&self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// What is known of a node before any move is searched.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub known: Option<Entry>,
    /// `None` in check.
    pub evaluation: Option<Value>,
    /// Whether the mover stands better than two plies ago.
    pub improving: bool,
    pub was_pv: bool,
}

impl<B: Bits> Worker<'_, B> {
    pub(super) fn search(&mut self, board: &Board<B>, node: Node) -> Value {
        if node.depth <= 0 {
            return self.quiescence_search(board, &node);
        }
        match self.try_shortcuts(board, node) {
            Break(value) => value,
            Continue((node, outlook)) => self.search_moves(board, node, &outlook),
        }
    }

    /// Breaks with the node's value if it can be had without the move loop.
    #[inline(always)]
    fn try_shortcuts(
        &mut self,
        board: &Board<B>,
        mut node: Node,
    ) -> ControlFlow<Value, (Node, Outlook)> {
        // 1. The game may be over. Mate distance pruning: a quicker win may be known already.
        self.enter(board, node.ply)?;
        if loss_at(node.ply) >= node.beta {
            return Break(loss_at(node.ply));
        }
        if win_at(node.ply) <= node.alpha {
            return Break(win_at(node.ply));
        }

        // 2. An earlier search may have answered the question.
        let known =
            self.transpositions.probe(board.key(), node.ply).filter(|_| node.excluded.is_none());
        if let Some(entry) = known
            && !node.is_pv()
            && entry.depth >= node.depth
            && entry.bound.decides(entry.value, node.beta)
        {
            return Break(entry.value);
        }
        if let Some(mv) = mate_in_one(self.tables, board) {
            return Break(self.win_by(mv, node.ply));
        }

        let outlook = self.outlook(board, &node, known);
        if self.margins.trusts_evaluation && node.excluded.is_none() {
            self.judge_last_move(&mut node);
        }

        // 3. Far from the window, a cheaper search will do.
        if let Some(evaluation) = outlook.evaluation
            && !node.is_pv()
            && node.excluded.is_none()
            && is_estimate(node.beta)
        {
            let evaluation = margins::refined(evaluation, known);
            reverse_futility_pruning(self.margins, &node, &outlook, evaluation)?;
            self.razoring(board, &node, evaluation)?;
            self.null_move_pruning(board, &node, evaluation)?;
        }

        // 4. Internal iterative reduction: a node that has never had a best move is unlikely to matter.
        if node.depth >= margins::INTERNAL_REDUCTION_DEPTH
            && (node.is_pv() || node.cut)
            && node.excluded.is_none()
        {
            node.depth -= i32::from(known.is_none_or(|entry| entry.mv.is_none()));
        }
        Continue((node, outlook))
    }

    #[inline(always)]
    fn outlook(&mut self, board: &Board<B>, node: &Node, known: Option<Entry>) -> Outlook {
        let evaluation = (!board.in_check()).then(|| self.evaluate(board, node.ply));
        self.frames[node.ply].evaluation = evaluation;
        self.frames[node.ply + 1].killer = None;
        let earlier =
            [2, 4].into_iter().find_map(|back| self.frames[node.ply.checked_sub(back)?].evaluation);
        Outlook {
            known,
            evaluation,
            improving: evaluation > earlier,
            was_pv: node.is_pv() || known.is_some_and(|entry| entry.was_pv),
        }
    }

    /// What the last move did to the evaluation goes into its history, and may reduce it further.
    #[inline(always)]
    fn judge_last_move(&mut self, node: &mut Node) {
        let (frame, parent) = (&self.frames[node.ply], &self.frames[node.ply - 1]);
        let Some((now, before)) = frame.evaluation.zip(parent.evaluation) else { return };
        let fall = now + before;
        if frame.played.is_some_and(|played| played.victim.is_none()) {
            self.history.reward_evaluation(frame.arrival, fall);
        }
        let is_reduced = std::mem::take(&mut node.is_reduced);
        node.depth -= i32::from(is_reduced && node.depth > 1 && fall > margins::DISAPPOINTMENT);
    }

    /// Far below alpha, only a capture could help.
    #[inline(always)]
    fn razoring(&mut self, board: &Board<B>, node: &Node, evaluation: Value) -> ControlFlow<Value> {
        if margins::razoring(node.depth).is_some_and(|margin| evaluation + margin <= node.alpha) {
            return Break(self.quiescence_search(board, node));
        }
        Continue(())
    }

    /// If passing holds beta, some move will too, unless the mover is in zugzwang.
    fn null_move_pruning(
        &mut self,
        board: &Board<B>,
        node: &Node,
        evaluation: Value,
    ) -> ControlFlow<Value> {
        let us = board.turn();
        if evaluation < node.beta
            || node.depth < margins::NULL_MOVE_DEPTH
            || node.ply < self.first_null_ply
            || self.frames[node.ply].played.is_none()
            || !board.has_hand(us) && board.side(us).count() < margins::NULL_MOVE_PIECES
        {
            return Continue(());
        }
        let depth = node.depth - margins::null_move_reduction(node.depth, evaluation - node.beta);
        let scout = node.scout(depth, node.alpha, false);
        let value = self.with_pass(board, node.ply, |this, child| -this.search(child, scout));
        if value < node.beta {
            return Continue(());
        }
        if node.depth >= margins::VERIFICATION_DEPTH && self.first_null_ply == 0 {
            self.first_null_ply = node.ply + margins::verification_plies(depth);
            let verified = self.search(board, Node { depth, cut: false, ..*node });
            self.first_null_ply = 0;
            if verified < node.beta {
                return Continue(());
            }
        }
        Break(if is_estimate(value) { value } else { node.beta })
    }
}

/// Far above beta, no reply is likely to bring the value down to it.
#[inline(always)]
fn reverse_futility_pruning(
    margins: &Margins,
    node: &Node,
    outlook: &Outlook,
    evaluation: Value,
) -> ControlFlow<Value> {
    let margin = margins.reverse_futility(node.depth, outlook.improving);
    if !outlook.was_pv && margin.is_some_and(|margin| evaluation - margin >= node.beta) {
        return Break(evaluation.midpoint(node.beta));
    }
    Continue(())
}
