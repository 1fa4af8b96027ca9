//! Checks a table against the general rules library.
//!
//! Each value must be the best of its moves' values. That is proof enough: the
//! wins and losses follow by induction on their distance, and a position that
//! is neither has no winning move and a move that does not lose.

use std::sync::atomic::{AtomicU64, Ordering};

use kogoma_rules::raw::{Bits, Board, MoveSet, Raw, Selection, Tables};
use kogoma_rules::{Royalty, tr};
use rayon::prelude::*;

use crate::container::BLOCK_ENTRIES;
use crate::index::{Index, Loaded, setup_of};
use crate::{Error, Value, Work, history};

/// How many plies may pass through positions that no table holds.
const LOOKAHEAD: u8 = 2;

/// Checks every entry on the current pool, and counts the positions.
pub(crate) fn run<I: Index>(
    index: &I,
    own: &Loaded,
    needs: &[Loaded],
    work: &Work,
) -> Result<u64, Error> {
    run_over(1, index, own, needs, work)
}

/// As [`run`], for one entry in every `stride`.
pub(crate) fn run_over<I: Index>(
    stride: usize,
    index: &I,
    own: &Loaded,
    needs: &[Loaded],
    work: &Work,
) -> Result<u64, Error> {
    match own.origin.variant.start().raw() {
        Raw::Narrow(tables, _) => {
            Verifier { stride, index, own, needs, tables, raw: |t, b| Raw::Narrow(t, b) }.run(work)
        }
        Raw::Wide(tables, _) => {
            Verifier { stride, index, own, needs, tables, raw: |t, b| Raw::Wide(t, b) }.run(work)
        }
    }
}

struct Verifier<'a, I, B: Bits> {
    stride: usize,
    index: &'a I,
    own: &'a Loaded,
    needs: &'a [Loaded],
    tables: &'a Tables<B>,
    raw: for<'r> fn(&'r Tables<B>, &'r Board<B>) -> Raw<'r>,
}

impl<I: Index, B: Bits> Verifier<'_, I, B> {
    fn run(&self, work: &Work) -> Result<u64, Error> {
        let task = tr!("verifying {}", "{} を検証中", self.own.origin.label);
        let (blocks, done) = (self.own.blocks.len(), AtomicU64::new(0));
        let check = |block| {
            let positions = self.tables.cpu().run(
                #[inline(always)]
                || self.check_block(block),
            )?;
            work.report(&task, done.fetch_add(1, Ordering::Relaxed) + 1, blocks as u64)?;
            Ok(positions)
        };
        (0..blocks).into_par_iter().with_max_len(4).map(check).try_reduce(|| 0, |a, b| Ok(a + b))
    }

    #[inline(always)]
    fn check_block(&self, block: usize) -> Result<u64, Error> {
        let first = block as u64 * BLOCK_ENTRIES as u64;
        let (mut positions, mut sets) = (0, Vec::new());
        let end = self.index.entries().min(first + BLOCK_ENTRIES as u64);
        for entry in (first.next_multiple_of(self.stride as u64)..end).step_by(self.stride) {
            let Some(board) = self.index.board(self.tables, entry) else { continue };
            if board.verdict(self.tables).is_some() {
                continue;
            }
            if self.index.entry(&board) != Some(entry) {
                let fault = tr!(
                    "entry {entry} is not where probes look",
                    "{entry}番目の値が参照先と合いません"
                );
                return Err(self.wrong(&board, &fault));
            }
            let stored = Value::from_code(self.own.code(entry));
            let variant = &self.own.origin.variant;
            let trapped =
                history::is_trapped(variant, stored, board.in_check(), || self.replies(&board));
            match self.best_move(&board, Some(entry), &mut sets, LOOKAHEAD) {
                Some(value) if trapped.unwrap_or(value == stored) => positions += 1,
                value => return Err(self.wrong(&board, &mismatch(stored, value))),
            }
        }
        Ok(positions)
    }

    /// The value that follows from the moves of a board without a verdict.
    #[inline(always)]
    fn best_move(
        &self,
        board: &Board<B>,
        entry: Option<u64>,
        sets: &mut Vec<MoveSet<B>>,
        depth: u8,
    ) -> Option<Value> {
        if self.takes_the_king(board) {
            return Some(Value::win(1));
        }
        sets.clear();
        board.move_sets(
            self.tables,
            Selection::all(),
            #[inline(always)]
            |set| sets.push(set),
        );
        let mut worst_reply = i32::MAX;
        for mut set in sets.iter().copied() {
            if let Some((entry, from)) = entry.zip(set.from) {
                let short_cut = self.index.short_cut(entry, board, from);
                for to in (set.plain & !board.occupied()).squares() {
                    if let Some(next) = short_cut(to) {
                        worst_reply = worst_reply.min(Value::merit_of_code(self.own.code(next)));
                        set.plain ^= B::of(to);
                    }
                }
            }
            let mut is_covered = true;
            set.for_each(
                #[inline(always)]
                |mv| match self.value(&board.after(self.tables, mv), depth) {
                    Some(reply) => worst_reply = worst_reply.min(reply.merit()),
                    None => is_covered = false,
                },
            );
            if !is_covered {
                return None;
            }
        }
        if worst_reply == i32::MAX {
            return Some(Value::of_outcome(board.without_moves(self.tables), board.turn()));
        }
        Some(Value::from_merit(worst_reply).before())
    }

    /// The value after each move, and whether the move gives check.
    #[inline(never)]
    fn replies(&self, board: &Board<B>) -> Option<Vec<(Value, bool)>> {
        let mut moves = Vec::new();
        board.moves(self.tables, &mut moves);
        let boards = moves.into_iter().map(|mv| board.after(self.tables, mv));
        boards.map(|after| Some((self.value(&after, LOOKAHEAD)?, after.in_check()))).collect()
    }

    /// Nothing beats that, and it settles half of Dobutsu without a move being made.
    #[inline(always)]
    fn takes_the_king(&self, board: &Board<B>) -> bool {
        let (tables, them) = (self.tables, !board.turn());
        // A piece may be barred from a square that it attacks, if it could never move on.
        let may_take = |(from, piece)| {
            let (plain, promoting) = tables.destinations(piece, from);
            ((plain | promoting) & board.royals(them)).any()
        };
        tables.rules().royalty == Royalty::Capture
            && board.pieces_on(board.king_attackers(tables, them)).any(may_take)
    }

    #[inline(always)]
    fn value(&self, board: &Board<B>, depth: u8) -> Option<Value> {
        if let Some(outcome) = board.verdict(self.tables) {
            return Some(Value::of_outcome(outcome, board.turn()));
        }
        if self.takes_the_king(board) {
            return Some(Value::win(1));
        }
        match self.index.entry(board) {
            Some(entry) => Some(Value::from_code(self.own.code(entry))),
            None => self.value_elsewhere(board, depth),
        }
    }

    #[inline(never)]
    fn value_elsewhere(&self, board: &Board<B>, depth: u8) -> Option<Value> {
        let raw = (self.raw)(self.tables, board);
        let held = self.needs.iter().find_map(|need| Some(need.code(need.index.entry_of(raw)?)));
        held.map(Value::from_code)
            .or_else(|| self.best_move(board, None, &mut Vec::new(), depth.checked_sub(1)?))
    }

    #[cold]
    fn wrong(&self, board: &Board<B>, fault: &str) -> Error {
        let origin = &self.own.origin;
        origin.wrong(setup_of(&origin.variant, board).to_string(), fault)
    }
}

/// The error for an entry whose moves lead to another value.
#[cold]
pub(crate) fn mismatch_at(own: &Loaded, entry: u64, stored: Value, found: Value) -> Error {
    let position = own.index.position(&own.origin.variant, entry);
    own.origin
        .wrong(position.map(|it| it.sfen()).unwrap_or_default(), &mismatch(stored, Some(found)))
}

/// Says how a stored value differs from the one that the moves lead to.
#[cold]
pub(crate) fn mismatch(stored: Value, found: Option<Value>) -> String {
    let stored = stored.spoken();
    match found.map(Value::spoken) {
        Some(found) => tr!(
            "it holds a {stored}, but the moves lead to a {found}",
            "表では{stored}ですが、指し手からは{found}になります"
        ),
        None => tr!(
            "it holds a {stored}, but the moves lead to a position in no table",
            "表では{stored}ですが、指した先の局面がどの表にもありません"
        ),
    }
}
