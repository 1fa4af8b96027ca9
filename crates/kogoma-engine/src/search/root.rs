//! Iterative deepening over the root's moves.

use std::cmp::Reverse;

use kogoma_rules::Move;
use kogoma_rules::raw::{Bits, Board};

use super::margins::{self, PLY};
use super::node::Node;
use super::worker::Worker;
use super::{MAX_DEPTH, Report};
use crate::score::{DECISIVE, INFINITE, Score, Value, WIN, is_estimate};
use crate::{Analysis, Line};

struct RootMove {
    /// The move and the best play after it.
    line: Vec<Move>,
    /// Added to the move's estimates, to vary or weaken the choice.
    bias: Value,
    /// Its biased value; `None` unless it is one of the best few.
    value: Option<Value>,
    /// The nodes spent on it.
    effort: u64,
}

/// Shifts an estimate and leaves a proven result alone.
fn shifted(value: Value, bias: Value) -> Value {
    if is_estimate(value) { value + bias } else { value }
}

/// How the best move has fared from one iteration to the next.
#[derive(Default)]
struct Trend {
    best: Option<(Move, Value)>,
    steady_iterations: u32,
}

impl Trend {
    /// How much time the move deserves: more if the choice wavers, its rivals
    /// take long to refute or its value falls.
    fn difficulty(&mut self, moves: &[RootMove], nodes: u64) -> f64 {
        let (mv, value) = (moves[0].line[0], moves[0].value.unwrap_or(0));
        let (last_move, last_value) = self.best.replace((mv, value)).unwrap_or((mv, value));
        self.steady_iterations = if mv == last_move { self.steady_iterations + 1 } else { 0 };
        let wavering = 1.4 - 0.1 * f64::from(self.steady_iterations.min(6));
        let rivalry = 1.7 - moves[0].effort as f64 / nodes.max(1) as f64;
        let falling = (1.0 + f64::from(last_value - value) / 200.0).clamp(0.9, 1.5);
        if moves.len() == 1 { 0.0 } else { wavering * rivalry * falling }
    }
}

impl<B: Bits> Worker<'_, B> {
    /// Searches ever deeper until a limit is met, and reports each iteration.
    pub(super) fn deepen(&mut self, board: &Board<B>, report: Report) -> Analysis {
        let job = self.shared.job;
        let mut moves = self.root_moves(board);
        let wanted = job.multipv.clamp(1, moves.len());
        self.frames[0].evaluation = (!board.in_check()).then(|| self.evaluate(board, 0));
        let (mut trend, mut finished) = (Trend::default(), 0);

        for depth in 1..=job.limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            self.root_depth = depth as i32;
            self.iterate(board, &mut moves, wanted);
            if self.stopped {
                // Some of the best now have this iteration's value, and some the last's.
                moves[..wanted].sort_by_key(|root| Reverse(root.value));
                break;
            }
            finished = depth;
            report(&self.analysis(board, &moves[..wanted], finished));
            let difficulty = trend.difficulty(&moves, self.nodes);
            let is_satisfied = self
                .timer
                .as_mut()
                .is_some_and(|timer| timer.is_satisfied(job.control, difficulty));
            if is_satisfied || moves[..wanted].iter().all(|root| self.is_settled(root)) {
                break;
            }
        }
        self.analysis(board, &moves[..wanted], finished)
    }

    /// The job's moves, in the order in which an inner node would try them.
    fn root_moves(&mut self, board: &Board<B>) -> Vec<RootMove> {
        let remembered = self.transpositions.probe(board.key(), 0).and_then(|entry| entry.mv);
        let mut picker = self.picker(0, remembered);
        let favourites: Vec<Move> =
            std::iter::from_fn(|| picker.next(self, board)).take(16).collect();
        let root_move = |&(mv, bias)| RootMove { line: vec![mv], bias, value: None, effort: 0 };
        let mut moves: Vec<RootMove> = self.shared.job.moves.iter().map(root_move).collect();
        moves.sort_by_cached_key(|root| {
            favourites.iter().position(|&mv| mv == root.line[0]).unwrap_or(usize::MAX)
        });
        moves
    }

    /// Whether a win or a loss is proven, and deeper searches are unlikely to change its length.
    fn is_settled(&self, root: &RootMove) -> bool {
        root.value.is_some_and(|value| {
            value.abs() >= DECISIVE && self.root_depth >= 2 * (WIN - value.abs()) + 2
        })
    }

    /// Finds the values of the `wanted` best moves, and brings them to the front.
    /// Stopped at any point, it leaves the best that is known there.
    fn iterate(&mut self, board: &Board<B>, moves: &mut [RootMove], wanted: usize) {
        for index in 0..moves.len() {
            let to_beat = (index >= wanted).then(|| moves[wanted - 1].value).flatten();
            let (root, nodes) = (&mut moves[index], self.nodes);
            self.with_move(board, 0, root.line[0], |this, child| {
                match to_beat {
                    None => this.resolve(child, root, -INFINITE),
                    Some(value) => this.challenge(child, root, value, (index + 2 - wanted) as u32),
                }
                0
            });
            root.effort += self.nodes - nodes;
            if root.value.is_some() {
                moves[..=index].sort_by_key(|root| Reverse(root.value));
            }
            if self.stopped {
                return;
            }
        }
    }

    /// Gives a move a value only if it is worth more than `to_beat`.
    fn challenge(&mut self, child: &Board<B>, root: &mut RootMove, to_beat: Value, number: u32) {
        let (floor, depth) = (shifted(to_beat, -root.bias), self.root_depth - 1);
        let is_capture = self.frames[1].played.is_some_and(|played| played.victim.is_some());
        let late = self.margins.late_move_reduction(self.root_depth, number, 0);
        let lenience =
            self.margins.root_lenience + i32::from(is_capture) + i32::from(child.in_check());
        let reduction = late / PLY - lenience;
        let reduced = (depth - reduction).max(1).min(depth);

        root.value = None;
        let mut value = self.search_below_root(child, reduced, floor, floor + 1);
        if value > floor && reduced < depth {
            value = self.search_below_root(child, depth, floor, floor + 1);
        }
        if value > floor && !self.stopped {
            root.line.truncate(1);
            root.value = Some(shifted(value, root.bias));
            self.resolve(child, root, floor);
        }
    }

    /// Finds a move's value, in ever wider windows around its last. One of no
    /// more than `floor` is left unknown.
    fn resolve(&mut self, child: &Board<B>, root: &mut RootMove, floor: Value) {
        let guess = root.value.map(|value| shifted(value, -root.bias));
        let mut width = margins::ASPIRATION;
        let (mut alpha, mut beta) = match guess {
            Some(guess) if is_estimate(guess) && self.root_depth >= margins::ASPIRATION_DEPTH => {
                (guess - width, guess + width)
            }
            _ => (-INFINITE, INFINITE),
        };
        loop {
            alpha = alpha.max(floor);
            let value = self.search_below_root(child, self.root_depth - 1, alpha, beta);
            if self.stopped {
                return;
            }
            width = if is_estimate(value) { (width * 2).min(INFINITE) } else { 2 * INFINITE };
            if value <= floor {
                root.value = None;
                return;
            } else if value <= alpha {
                alpha = (value - width).max(-INFINITE);
            } else if value >= beta {
                beta = (value + width).min(INFINITE);
            } else {
                root.value = Some(shifted(value, root.bias));
                root.line.truncate(1);
                root.line.extend(&self.frames[1].line);
                return;
            }
        }
    }

    fn search_below_root(
        &mut self,
        child: &Board<B>,
        depth: i32,
        alpha: Value,
        beta: Value,
    ) -> Value {
        let (alpha, beta, cut) = (-beta, -alpha, beta - alpha == 1);
        let node = Node { ply: 1, depth, alpha, beta, cut, is_reduced: false, excluded: None };
        -self.search(child, node)
    }

    fn analysis(&mut self, board: &Board<B>, best: &[RootMove], depth: u32) -> Analysis {
        let line = |root: &RootMove, value| Line {
            score: Score::from_value(value),
            moves: root.line.clone(),
        };
        let valued =
            best.iter().filter_map(|root| Some(line(root, shifted(root.value?, -root.bias))));
        let mut lines: Vec<Line> = valued.collect();
        if lines.is_empty() {
            lines.push(line(&best[0], self.evaluate(board, 0)));
        }
        Analysis {
            lines,
            depth,
            seldepth: self.seldepth as u32,
            nodes: self.report_nodes(),
            time: self.timer.as_ref().map(|timer| timer.elapsed()).unwrap_or_default(),
            hashfull: self.transpositions.fullness(),
            exact: false,
        }
    }
}
