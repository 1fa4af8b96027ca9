//! Hands out a node's moves, the most promising first, generating them only when needed.

use kogoma_rules::Move;
use kogoma_rules::raw::{Bits, Board, MoveSet, Selection};

use super::history::{Arrival, Context};
use super::margins;
use super::scene::Scene;
use super::tactics::checking_squares;
use super::worker::Worker;

/// A key holds a move's merit above its place in the list, so that finding the
/// best move is one maximum over plain integers, which vectorises.
const PLACE_BITS: u32 = 15;
const MAX_MERIT: i32 = (1 << (31 - PLACE_BITS)) - 1;
const TAKEN: i32 = i32::MIN;

const CHECK_MERIT: i32 = 3_000;
const PROMOTION_MERIT: i32 = 4_000;

/// One ply's lists, kept between nodes to spare allocations.
#[derive(Default)]
pub(super) struct MoveList {
    moves: Vec<Move>,
    keys: Vec<i32>,
    losing_captures: Vec<Move>,
}

impl MoveList {
    fn clear(&mut self) {
        self.moves.clear();
        self.keys.clear();
    }

    #[inline(always)]
    fn push(&mut self, mv: Move, merit: i32) {
        self.keys.push(merit.clamp(-MAX_MERIT, MAX_MERIT) << PLACE_BITS | self.moves.len() as i32);
        self.moves.push(mv);
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        let best = self.keys.iter().fold(TAKEN, |best, &key| best.max(key));
        (best != TAKEN).then(|| {
            let place = (best & ((1 << PLACE_BITS) - 1)) as usize;
            self.keys[place] = TAKEN;
            self.moves[place]
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    ListCaptures,
    Captures,
    Killer,
    ListQuiets,
    Quiets,
    LosingCaptures(usize),
}

pub(super) struct Picker {
    stage: Stage,
    list: MoveList,
    remembered: Option<Move>,
    killer: Option<Move>,
    context: Context,
    ply: usize,
    wants_quiets: bool,
    wants_losing_captures: bool,
}

impl Picker {
    /// Picks every move. `remembered` comes first and `killer` first of the quiet
    /// moves, if they are legal.
    #[inline]
    pub(super) fn new(
        mut list: MoveList,
        remembered: Option<Move>,
        killer: Option<Move>,
        context: Context,
        ply: usize,
    ) -> Self {
        list.losing_captures.clear();
        let killer = killer.filter(|_| killer != remembered);
        Self {
            stage: Stage::Remembered,
            list,
            remembered,
            killer,
            context,
            ply,
            wants_quiets: true,
            wants_losing_captures: true,
        }
    }

    /// Leaves out the quiet moves that are still to come.
    pub(super) fn skip_quiets(&mut self) {
        self.wants_quiets = false;
    }

    /// Leaves out all but the captures that lose nothing.
    pub(super) fn only_sound_captures(&mut self) {
        self.wants_quiets = false;
        self.wants_losing_captures = false;
    }

    pub(super) fn into_list(self) -> MoveList {
        self.list
    }

    pub(super) fn next<B: Bits>(&mut self, worker: &Worker<B>, board: &Board<B>) -> Option<Move> {
        worker.tables.cpu().run(
            #[inline(always)]
            || self.advance(worker, board),
        )
    }

    #[inline(always)]
    fn advance<B: Bits>(&mut self, worker: &Worker<B>, board: &Board<B>) -> Option<Move> {
        loop {
            let picked = match self.stage {
                Stage::Remembered => {
                    self.stage = Stage::ListCaptures;
                    self.remembered.filter(|&mv| {
                        (self.wants_quiets || board.piece_at(mv.to()).is_some())
                            && worker.is_legal(board, mv)
                    })
                }
                Stage::Killer => {
                    self.stage = Stage::ListQuiets;
                    self.killer.filter(|&mv| {
                        self.wants_quiets
                            && board.piece_at(mv.to()).is_none()
                            && worker.is_legal(board, mv)
                    })
                }
                Stage::ListQuiets | Stage::Quiets if !self.wants_quiets => {
                    self.stage = Stage::LosingCaptures(0);
                    None
                }
                Stage::ListCaptures | Stage::ListQuiets => {
                    let captures = self.stage == Stage::ListCaptures;
                    self.fill(worker, board, captures);
                    self.stage = if captures { Stage::Captures } else { Stage::Quiets };
                    None
                }
                Stage::Captures => self.next_capture(worker, board),
                Stage::Quiets => self.next_quiet(),
                Stage::LosingCaptures(next) => {
                    self.stage = Stage::LosingCaptures(next + 1);
                    return self
                        .list
                        .losing_captures
                        .get(next)
                        .copied()
                        .filter(|_| self.wants_losing_captures);
                }
            };
            if picked.is_some() {
                return picked;
            }
        }
    }

    #[inline(always)]
    fn next_capture<B: Bits>(&mut self, worker: &Worker<B>, board: &Board<B>) -> Option<Move> {
        let Some(mv) = self.list.take_best() else {
            self.stage = Stage::Killer;
            return None;
        };
        if Some(mv) == self.remembered {
            return None;
        }
        if worker.gains(board, mv, -margins::SOUND_CAPTURE) {
            return Some(mv);
        }
        self.list.losing_captures.push(mv);
        None
    }

    #[inline(always)]
    fn next_quiet(&mut self) -> Option<Move> {
        let best = self.list.take_best();
        if best.is_none() {
            self.stage = Stage::LosingCaptures(0);
        }
        best.filter(|_| best != self.remembered && best != self.killer)
    }

    #[inline(always)]
    fn fill<B: Bits>(&mut self, worker: &Worker<B>, board: &Board<B>, captures: bool) {
        let targets = if captures { board.side(!board.turn()) } else { !board.occupied() };
        self.list.clear();
        board.move_sets(
            worker.tables,
            Selection { drops: !captures, ..Selection::to(targets) },
            #[inline(always)]
            |mut set| {
                if (set.plain | set.promoting).is_empty() {
                    return;
                }
                if worker.material.always_promotes(set.piece) {
                    set.plain &= !set.promoting;
                }
                if captures {
                    self.add_captures(worker, board, set)
                } else {
                    self.add_quiets(worker, board, set)
                }
            },
        );
    }

    #[inline(always)]
    fn add_captures<B: Bits>(&mut self, worker: &Worker<B>, board: &Board<B>, set: MoveSet<B>) {
        let risk = worker.material.exchange(set.piece).min(2_000);
        set.for_each(
            #[inline(always)]
            |mv| {
                let victim = board.piece_at(mv.to());
                let prize = victim.map_or(0, |victim| worker.material.exchange(victim));
                let promotion = i32::from(mv.is_promotion()) * 500;
                let record = worker.history.capture(Arrival::new(set.piece, mv), victim);
                self.list.push(mv, 12 * prize - risk + promotion + record / 2);
            },
        );
    }

    #[inline(always)]
    fn add_quiets<B: Bits>(&mut self, worker: &Worker<B>, board: &Board<B>, set: MoveSet<B>) {
        let checks = checking_squares(worker.tables, board, set.piece);
        let scene = Scene::new(board, &worker.forces[self.ply]);
        set.for_each(
            #[inline(always)]
            |mv| {
                let record = worker.history.quiet(&self.context, Arrival::new(set.piece, mv))
                    + worker.history.situation(scene.situation(set.piece, mv));
                let check = i32::from(checks.has(mv.to())) * CHECK_MERIT;
                let promotion = i32::from(mv.is_promotion()) * PROMOTION_MERIT;
                self.list.push(mv, record + check + promotion);
            },
        );
    }
}
