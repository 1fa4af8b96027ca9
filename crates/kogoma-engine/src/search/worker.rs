//! One thread's state during a search, and the steps that every kind of node shares.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::Ordering::Relaxed;

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Move, Piece, Side, Square};

use super::allowance::Allowance;
use super::history::{Arrival, Context, History, Traits};
use super::margins::Margins;
use super::picker::{MoveList, Picker};
use super::tactics::sudden_win;
use super::timer::Timer;
use super::transposition::Transpositions;
use super::{MAX_PLY, Shared, exchange};
use crate::eval::{Evaluator, Force, Material, Played};
use crate::repetition::Path;
use crate::score::{DRAW, MAX_EVALUATION, Value, WINNING_CYCLE, delayed, loss_at, win_at};

/// The nodes between two looks at the clock and the other threads.
const POLL_INTERVAL: u64 = 256;
/// The first iteration may run this long whatever the limits, so that the answer is a searched move.
const GRACE_NODES: u64 = 2_000;

/// What the search remembers of one ply.
#[derive(Default)]
pub(super) struct Frame {
    /// The move that led here; `None` at the root and after a null move.
    pub played: Option<Played>,
    pub arrival: Arrival,
    /// A hash of where the cheapest pieces stand.
    pawns: u64,
    /// The corrected evaluation; `None` in check.
    pub evaluation: Option<Value>,
    /// The last quiet move that caused a cutoff at this ply.
    pub killer: Option<Move>,
    /// The best line from here.
    pub line: Vec<Move>,
    /// The moves that were searched here and failed.
    pub failures: Vec<Move>,
    list: MoveList,
}

pub(super) struct Worker<'a, B: Bits> {
    pub shared: &'a Shared<'a>,
    pub tables: &'a Tables<B>,
    pub material: &'a Material,
    pub transpositions: &'a Transpositions,
    pub history: &'a mut History,
    pub margins: &'static Margins,
    /// Only the main thread watches the time.
    pub timer: Option<Timer>,
    pub frames: Vec<Frame>,
    /// By ply: what each side attacks, if the evaluation has found that out.
    pub forces: Vec<[Force<B>; 2]>,
    pub nodes: u64,
    pub seldepth: usize,
    pub root_depth: i32,
    /// No null move is tried before this ply, while one is being verified.
    pub first_null_ply: usize,
    pub quiescence: Allowance,
    /// Once set, every value returned is meaningless.
    pub stopped: bool,
    evaluator: Evaluator<'a>,
    path: Path<'a>,
    reported_nodes: u64,
    next_poll: u64,
}

impl<'a, B: Bits> Worker<'a, B> {
    pub(super) fn new(
        shared: &'a Shared<'a>,
        (tables, root): (&'a Tables<B>, &Board<B>),
        history: &'a mut History,
        timer: Option<Timer>,
    ) -> Self {
        let evaluator = Evaluator::new(shared.job.knowledge, root);
        let mut worker = Self {
            shared,
            tables,
            material: shared.job.knowledge.material(),
            transpositions: shared.transpositions,
            history,
            margins: if evaluator.has_contacts() {
                &Margins::WITH_CONTACTS
            } else {
                &Margins::PLAIN
            },
            timer,
            frames: std::iter::repeat_with(Frame::default).take(MAX_PLY + 2).collect(),
            forces: vec![[Force::NONE; 2]; MAX_PLY + 2],
            nodes: 0,
            seldepth: 0,
            root_depth: 0,
            first_null_ply: 0,
            quiescence: Allowance::new(),
            stopped: false,
            evaluator,
            path: Path::new(shared.job.game),
            reported_nodes: 0,
            next_poll: 0,
        };
        let keys = root
            .pieces_on(root.occupied())
            .map(|(square, piece)| worker.pawn_key(Some(piece), square));
        worker.frames[0].pawns = keys.fold(0, |all, key| all ^ key);
        worker
    }

    /// Plays a move from `ply`, and returns the value that `search` gives the
    /// board after it, as the mover sees it.
    #[inline(always)]
    pub(super) fn with_move(
        &mut self,
        board: &Board<B>,
        ply: usize,
        mv: Move,
        search: impl FnOnce(&mut Self, &Board<B>) -> Value,
    ) -> Value {
        let mut child = *board;
        self.descend(&mut child, ply, Some(mv));
        let value = search(self, &child);
        self.path.pop();
        value
    }

    /// As [`with_move`](Self::with_move), but the mover passes.
    pub(super) fn with_pass(
        &mut self,
        board: &Board<B>,
        ply: usize,
        search: impl FnOnce(&mut Self, &Board<B>) -> Value,
    ) -> Value {
        let mut child = *board;
        self.descend(&mut child, ply, None);
        let value = search(self, &child);
        self.path.pop();
        value
    }

    #[inline(never)]
    fn descend(&mut self, board: &mut Board<B>, ply: usize, mv: Option<Move>) {
        let played = mv.map(|mv| Played::new(board, mv));
        match mv {
            Some(mv) => board.play(self.tables, mv),
            None => board.pass(self.tables),
        }
        self.transpositions.prefetch(board.key());
        self.nodes += 1;
        self.path.push(board.key(), board.in_check(), mv.is_none());
        self.evaluator.follow(board, ply + 1, played);
        let mut pawns = self.frames[ply].pawns;
        if let Some(Played { mv, piece, victim }) = played {
            pawns ^=
                self.pawn_key(victim, mv.to()) ^ self.pawn_key(board.piece_at(mv.to()), mv.to());
            pawns ^= mv.from().map_or(0, |from| self.pawn_key(Some(piece), from));
        }
        let frame = &mut self.frames[ply + 1];
        frame.pawns = pawns;
        frame.played = played;
        frame.arrival =
            played.map_or_else(Arrival::default, |played| Arrival::new(played.piece, played.mv));
    }

    /// Opens a node. It breaks with the node's value if that needs no search.
    #[inline(always)]
    pub(super) fn enter(&mut self, board: &Board<B>, ply: usize) -> ControlFlow<Value> {
        if self.nodes >= self.next_poll {
            self.poll();
        }
        self.frames[ply].line.clear();
        self.seldepth = self.seldepth.max(ply);
        if self.stopped {
            return Break(DRAW);
        }
        if let Some(outcome) = board.verdict(self.tables) {
            return Break(result(outcome.winner, board.turn(), win_at(ply)));
        }
        if let Some(cycle) = self.path.cycle(board.key(), self.tables.rules(), board.turn()) {
            let win = if cycle.is_final { win_at(ply) } else { WINNING_CYCLE };
            return Break(result(cycle.winner, board.turn(), win));
        }
        if let Some(mv) = sudden_win(self.tables, board) {
            return Break(self.win_by(mv, ply));
        }
        if let Some(oracle) = self.shared.job.oracle
            && self.frames[ply]
                .played
                .is_some_and(|played| played.victim.is_some() || played.mv.is_promotion())
            && let Some(score) = oracle.score_ending(board)
        {
            return Break(delayed(score.centipawns(), ply as i32));
        }
        if ply >= MAX_PLY {
            return Break(self.evaluate(board, ply));
        }
        Continue(())
    }

    /// The value of a node whose mover ends the game with `mv`.
    pub(super) fn win_by(&mut self, mv: Move, ply: usize) -> Value {
        self.frames[ply].line.push(mv);
        win_at(ply + 1)
    }

    /// The value of a node whose mover has no legal move.
    pub(super) fn without_moves(&self, board: &Board<B>, ply: usize) -> Value {
        result(board.without_moves(self.tables).winner, board.turn(), -loss_at(ply))
    }

    #[cold]
    fn poll(&mut self) {
        let (job, total) = (self.shared.job, self.report_nodes());
        let allowed = job.limits.nodes.unwrap_or(u64::MAX).saturating_sub(total);
        self.next_poll = self.nodes + allowed.clamp(1, POLL_INTERVAL);
        self.stopped |= match &mut self.timer {
            Some(_) if self.root_depth <= 1 && self.nodes < GRACE_NODES => false,
            Some(timer) => allowed == 0 || job.control.is_stopped() || timer.is_up(job.control),
            None => allowed == 0 || self.shared.finished.load(Relaxed),
        };
    }

    /// Adds this thread's new nodes to the count of all threads, and returns that.
    pub(super) fn report_nodes(&mut self) -> u64 {
        let new = self.nodes - std::mem::replace(&mut self.reported_nodes, self.nodes);
        self.shared.nodes.fetch_add(new, Relaxed) + new
    }

    /// The evaluation, less the error that it has shown in like positions.
    #[inline]
    pub(super) fn evaluate(&mut self, board: &Board<B>, ply: usize) -> Value {
        let correction = self.history.correction(&self.traits(board, ply));
        (self.evaluator.evaluate(self.tables, board, ply, &mut self.forces[ply]) + correction)
            .clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    #[inline(always)]
    pub(super) fn traits(&self, board: &Board<B>, ply: usize) -> Traits {
        let king = |side| board.king(side).map_or(255, |king| king.index() as u64);
        let (last, before) =
            (self.arrival(ply, 1).index() as u64, self.arrival(ply, 2).index() as u64);
        let turn = board.turn().index() as u64;
        [
            1 << 40 | king(Side::Sente) << 16 | king(Side::Gote) << 8 | turn,
            2 << 40 | last << 20 | before << 1 | turn,
            board.key() ^ board.board_key() ^ turn,
            self.frames[ply].pawns ^ turn << 1,
        ]
    }

    #[inline(always)]
    pub(super) fn context(&self, ply: usize) -> Context {
        Context::new(self.arrival(ply, 1), self.arrival(ply, 2), self.arrival(ply, 4))
    }

    /// The move that was played `back` plies before the node at `ply`.
    #[inline(always)]
    fn arrival(&self, ply: usize, back: usize) -> Arrival {
        self.frames[(ply + 1).saturating_sub(back)].arrival
    }

    /// What a piece on a square adds to the hash of the pawns.
    #[inline(always)]
    fn pawn_key(&self, piece: Option<Piece>, square: Square) -> u64 {
        piece
            .filter(|&piece| self.material.is_cheapest(piece))
            .map_or(0, |pawn| self.tables.key(pawn, square))
    }

    /// Lends a ply's move list to a picker; [`retire`](Self::retire) takes it back.
    #[inline]
    pub(super) fn picker(&mut self, ply: usize, remembered: Option<Move>) -> Picker {
        let context = self.context(ply);
        let frame = &mut self.frames[ply];
        Picker::new(std::mem::take(&mut frame.list), remembered, frame.killer, context, ply)
    }

    #[inline]
    pub(super) fn retire(&mut self, ply: usize, picker: Picker) {
        self.frames[ply].list = picker.into_list();
    }

    /// Makes `mv` and the line below it the best line from `ply`.
    pub(super) fn extend_line(&mut self, ply: usize, mv: Move) {
        let [frame, child] = &mut self.frames[ply..ply + 2] else { unreachable!() };
        frame.line.clear();
        frame.line.push(mv);
        frame.line.extend(&child.line);
    }

    #[inline(never)]
    pub(super) fn is_legal(&self, board: &Board<B>, mv: Move) -> bool {
        board.is_legal(self.tables, mv)
    }

    /// Whether the exchange that a move starts gains at least `threshold`.
    #[inline(never)]
    pub(super) fn gains(&self, board: &Board<B>, mv: Move, threshold: Value) -> bool {
        exchange::gains(
            self.tables,
            self.material,
            board,
            (Played::new(board, mv).piece, mv),
            threshold,
        )
    }

    /// What the evaluation should gain from taking `victim`.
    pub(super) fn prize(&self, victim: Option<Piece>) -> Value {
        victim.map_or(0, |victim| 2 * self.material.exchange(victim))
    }
}

fn result(winner: Option<Side>, mover: Side, win: Value) -> Value {
    winner.map_or(DRAW, |winner| if winner == mover { win } else { -win })
}
