//! A node's move loop: which moves are searched, and how deeply.

use std::ops::ControlFlow::{self, Break, Continue};

use kogoma_rules::raw::{Bits, Board};
use kogoma_rules::{Move, Piece};

use super::history::{Arrival, Context};
use super::margins::{self, Margins, PLY};
use super::node::{Node, Outlook};
use super::picker::Picker;
use super::scene::Scene;
use super::tactics::checking_squares;
use super::transposition::{Bound, Entry};
use super::worker::Worker;
use crate::eval::Played;
use crate::score::{INFINITE, Value, is_estimate, is_losing};

/// A move that is up for searching.
struct Candidate {
    mv: Move,
    piece: Piece,
    victim: Option<Piece>,
    /// Its place in the order, from 1.
    number: u32,
    /// How well it has done elsewhere.
    record: i32,
}

impl<B: Bits> Worker<'_, B> {
    #[inline(always)]
    pub(super) fn search_moves(
        &mut self,
        board: &Board<B>,
        mut node: Node,
        outlook: &Outlook,
    ) -> Value {
        let (asked, context) = (node, self.context(node.ply));
        let remembered = outlook.known.and_then(|entry| entry.mv);
        let extension = match self.singular_extension(board, &node, outlook) {
            Continue(extension) => extension,
            Break(value) => return value,
        };

        let mut picker = self.picker(node.ply, remembered);
        let (mut best, mut best_move, mut number) = (-INFINITE, None, 0);
        self.frames[node.ply].failures.clear();
        while best < node.beta
            && !self.stopped
            && let Some(mv) = picker.next(self, board)
        {
            if Some(mv) == node.excluded {
                continue;
            }
            number += 1;
            let candidate = self.candidate(board, node.ply, &context, mv, number);
            if !is_losing(best) && self.is_pruned(board, &node, outlook, &candidate, &mut picker) {
                number -= u32::from(!self.margins.counts_pruned_moves);
                continue;
            }
            let depth = node.depth - 1 + if Some(mv) == remembered { extension } else { 0 };
            let value = self.with_move(board, node.ply, mv, |this, child| {
                let extends_check = this.may_extend(&node)
                    && child.in_check()
                    && (depth + 1..=margins::CHECK_EXTENSION_DEPTH).contains(&node.depth)
                    && this.gains(board, mv, 0);
                let reduction =
                    reduction(this.margins, &asked, outlook, &candidate, child.in_check());
                this.search_child(
                    child,
                    &node,
                    asked.is_pv(),
                    (number > 1).then_some(reduction),
                    depth + i32::from(extends_check),
                )
            });
            best = best.max(value);
            if value > node.alpha {
                (node.alpha, best_move) = (value, Some(mv));
                self.extend_line(node.ply, mv);
            } else {
                self.frames[node.ply].failures.push(mv);
            }
        }
        self.retire(node.ply, picker);

        if number == 0 {
            return if node.excluded.is_some() {
                node.alpha
            } else {
                self.without_moves(board, node.ply)
            };
        }
        if !self.stopped {
            self.learn(board, &asked, outlook, best, best_move);
        }
        best
    }

    #[inline(always)]
    fn candidate(
        &self,
        board: &Board<B>,
        ply: usize,
        context: &Context,
        mv: Move,
        number: u32,
    ) -> Candidate {
        let Played { piece, victim, .. } = Played::new(board, mv);
        let arrival = Arrival::new(piece, mv);
        let record = match victim {
            Some(_) => self.history.capture(arrival, victim),
            None => {
                let situation = Scene::new(board, &self.forces[ply]).situation(piece, mv);
                self.history.quiet(context, arrival) + self.history.situation(situation) / 2
            }
        };
        Candidate { mv, piece, victim, number, record }
    }

    /// Whether late-move, SEE, history or futility pruning leaves the move out.
    #[inline(always)]
    fn is_pruned(
        &self,
        board: &Board<B>,
        node: &Node,
        outlook: &Outlook,
        candidate: &Candidate,
        picker: &mut Picker,
    ) -> bool {
        let Candidate { mv, piece, victim, number, record } = *candidate;
        if number >= self.margins.late_move_count(node.depth, outlook.improving) {
            picker.skip_quiets();
        }
        let placed = self.tables.promoted(piece).filter(|_| mv.is_promotion()).unwrap_or(piece);
        if victim.is_some() || checking_squares(self.tables, board, placed).has(mv.to()) {
            let loss = victim.map_or(self.margins.check_loss, |_| self.margins.capture_loss);
            return !self.gains(board, mv, -loss * node.depth);
        }
        if record < margins::worst_history(node.depth) {
            return true;
        }
        let reduction = self.margins.late_move_reduction(node.depth, number, record);
        let depth = (node.depth - 1 - reduction / PLY).max(0);
        let hope =
            outlook.evaluation.zip(self.margins.futility(depth)).map(|(now, gain)| now + gain);
        let is_futile = is_estimate(node.alpha) && hope.is_some_and(|hope| hope <= node.alpha);
        is_futile && !mv.is_promotion() || !self.gains(board, mv, -margins::quiet_loss(depth))
    }

    /// The value of the board after a move. A node's first move has no `reduction`; the
    /// others must show in a cheaper search that they beat alpha before they get the full one.
    #[inline(always)]
    fn search_child(
        &mut self,
        child: &Board<B>,
        node: &Node,
        is_pv: bool,
        reduction: Option<i32>,
        mut depth: i32,
    ) -> Value {
        let Some(reduction) = reduction else {
            return -self.search(child, Node { cut: !is_pv && !node.cut, ..node.child(depth) });
        };
        let is_favourite = reduction <= margins::FAVOURITE
            && self.margins.extends
            && (node.ply as i32) < self.root_depth;
        let reduced = (depth - reduction / PLY).max(1).min(depth + i32::from(is_favourite));
        let is_reduced = reduced < depth;
        let scout = node.scout(reduced, node.alpha, is_reduced || !node.cut);
        let mut value = -self.search(child, Node { is_reduced, ..scout });
        if value > node.alpha && is_reduced {
            let surprises = is_estimate(value) && value > node.alpha + margins::SURPRISE;
            depth += i32::from(surprises && self.may_extend(node));
            value = -self.search(child, node.scout(depth, node.alpha, !node.cut));
        }
        if value > node.alpha && node.is_pv() {
            value = -self.search(child, node.child(depth));
        }
        value
    }

    #[inline(always)]
    fn may_extend(&self, node: &Node) -> bool {
        self.margins.extends && !self.is_overlong(node)
    }

    /// No line is extended once it is twice as long as the iteration asks.
    #[inline(always)]
    fn is_overlong(&self, node: &Node) -> bool {
        node.ply as i32 >= 2 * self.root_depth
    }

    /// The plies to add for the remembered move, by how far the others fall short
    /// of it. It breaks if one of them beats beta as well, which is a multi-cut.
    #[inline(always)]
    fn singular_extension(
        &mut self,
        board: &Board<B>,
        node: &Node,
        outlook: &Outlook,
    ) -> ControlFlow<Value, i32> {
        let Some(Entry { mv: Some(mv), value, depth, bound, .. }) = outlook.known else {
            return Continue(0);
        };
        if node.depth < margins::SINGULAR_DEPTH
            || depth < node.depth - margins::SINGULAR_SHORTFALL
            || bound == Bound::Upper
            || !is_estimate(value)
            || self.is_overlong(node)
        {
            return Continue(0);
        }
        let beta = value - margins::singular(node.depth);
        let others = Node {
            depth: margins::singular_search_depth(node.depth),
            alpha: beta - 1,
            beta,
            excluded: Some(mv),
            ..*node
        };
        let second = self.search(board, others);
        self.frames[node.ply].line.clear();
        let is_double = !node.is_pv() && second < beta - margins::DOUBLE_EXTENSION;
        match second {
            _ if second < beta => Continue(1 + i32::from(is_double)),
            _ if second >= node.beta && is_estimate(second) && !node.is_pv() => Break(second),
            _ => Continue(-i32::from(value >= node.beta || node.cut)),
        }
    }
}

/// The late-move reduction: by how much to shorten the first search of a move, in fractions of a ply.
#[inline(always)]
fn reduction(
    margins: &Margins,
    node: &Node,
    outlook: &Outlook,
    candidate: &Candidate,
    gives_check: bool,
) -> i32 {
    let standing = match outlook.evaluation {
        None => -margins.spare_evasion,
        Some(now) if margins.trusts_evaluation => margins::reduce_when_behind(node.alpha - now),
        Some(_) => 0,
    };
    margins.late_move_reduction(node.depth, candidate.number, candidate.record)
        + standing
        + margins.reduction
        + margins::REDUCE_AT_CUT_NODE * i32::from(node.cut)
        + margins::REDUCE_UNLESS_IMPROVING * i32::from(!outlook.improving)
        - margins::SPARE_PV_NODE * i32::from(outlook.was_pv)
        - margins.spare_check * i32::from(gives_check)
        - margins::SPARE_CAPTURE * i32::from(candidate.victim.is_some())
}
