//! Decides an ending one ply at a time, from the mates outwards.
//!
//! Each row has two bitboards of gote's king: where the mover has not been shown to win, and where
//! it has not been shown to lose. An odd ply finds wins and reads only losses; an even ply does the
//! reverse. So threads write only their own rows, and the result never depends on their timing.
//! A row is looked at only after a row that it leads to has changed, or when the distance of one
//! of its exits comes up.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kogoma_rules::raw::Bits;
use kogoma_rules::{Sanction, Side};
use rayon::prelude::*;

use super::codes::{Codes, DRAW, LOST, ROWS_PER_CHUNK, is_loss};
use super::moves::Moves;
use crate::Error;

const NEVER: u16 = u16::MAX;

/// What is known of all the rows with one side to move.
struct Knowledge<B> {
    /// Valid, and not known to be won.
    not_won: Vec<B>,
    lost: Vec<B>,
    /// The next ply at which one of a row's exits matters.
    alarms: Vec<u16>,
    /// The earliest alarm in each chunk.
    chunk_alarms: Vec<u16>,
}

pub(super) struct Retrograde<'a, B> {
    moves: Moves<'a, B>,
    sides: [Knowledge<B>; 2],
    /// A bit for each row to look at, by the parity of the ply and then by side.
    flags: [[Vec<AtomicU64>; 2]; 2],
    ply: u16,
}

impl<'a, B: Bits> Retrograde<'a, B> {
    pub fn new(moves: Moves<'a, B>) -> Result<Self, Error> {
        let (tables, layout) = (moves.tables, moves.layout);
        let rows = layout.rows();
        let knowledge = |turn| {
            let valid = |row| {
                tables.cpu().run(
                    #[inline(always)]
                    || layout.placement(row).valid(tables, turn),
                )
            };
            Ok(Knowledge {
                not_won: filled(rows, valid)?,
                lost: filled(rows, |_| B::EMPTY)?,
                alarms: filled(rows, |_| 0)?,
                chunk_alarms: vec![0; rows.div_ceil(ROWS_PER_CHUNK)],
            })
        };
        let sides = [knowledge(Side::Sente)?, knowledge(Side::Gote)?];
        let flags = || (0..rows.div_ceil(64)).map(|_| AtomicU64::new(0)).collect();
        Ok(Self { moves, sides, flags: [[flags(), flags()], [flags(), flags()]], ply: 0 })
    }

    /// Decides the positions of the next distance. Returns whether any further one may be decided.
    pub fn advance(&mut self, codes: &mut [Vec<Codes>; 2]) -> bool {
        let (ply, parity) = (self.ply, usize::from(self.ply % 2));
        let mut changed = false;
        for turn in Side::BOTH {
            let [sente, gote] = &mut self.sides;
            let (own, other) = if turn == Side::Sente { (sente, gote) } else { (gote, sente) };
            let step = Step {
                moves: &self.moves,
                turn,
                ply,
                other,
                flags: &self.flags[parity][turn.index()],
                next_flags: &self.flags[1 - parity][(!turn).index()],
            };
            let chunks = (
                own.not_won.par_chunks_mut(ROWS_PER_CHUNK),
                own.lost.par_chunks_mut(ROWS_PER_CHUNK),
                own.alarms.par_chunks_mut(ROWS_PER_CHUNK),
                &mut own.chunk_alarms,
                &mut codes[turn.index()],
            );
            changed |= (chunks.into_par_iter().enumerate())
                .map(|(number, (not_won, lost, alarms, alarm, codes))| {
                    let mut chunk =
                        Chunk { first: number * ROWS_PER_CHUNK, not_won, lost, alarms, codes };
                    step.moves.tables.cpu().run(
                        #[inline(always)]
                        || step.sweep(&mut chunk, alarm),
                    )
                })
                .reduce(|| false, |a, b| a | b);
        }
        self.ply += 1;
        changed
            || self.sides.iter().flat_map(|side| &side.chunk_alarms).any(|&alarm| alarm != NEVER)
    }

    /// Makes draws of the undecided positions. An invalid entry repeats the one before it, which
    /// packs best.
    pub fn finish(self, codes: &mut [Vec<Codes>; 2]) {
        let (tables, layout) = (self.moves.tables, self.moves.layout);
        for ((turn, known), codes) in Side::BOTH.into_iter().zip(&self.sides).zip(codes) {
            codes.par_iter_mut().enumerate().for_each(|(number, codes)| {
                for local in 0..codes.len() / layout.area() {
                    let (row, start) = (number * ROWS_PER_CHUNK + local, local * layout.area());
                    for king in (known.not_won[row] & !known.lost[row]).squares() {
                        codes.set(start + layout.cell(king), DRAW);
                    }
                    for king in
                        (tables.board() & !layout.placement(row).valid(tables, turn)).squares()
                    {
                        let entry = start + layout.cell(king);
                        codes.set(entry, codes.get(entry.saturating_sub(1)));
                    }
                }
            });
        }
    }
}

/// One thread's share of the rows.
struct Chunk<'a, 'c, B> {
    first: usize,
    not_won: &'a mut [B],
    lost: &'a mut [B],
    alarms: &'a mut [u16],
    codes: &'a mut Codes<'c>,
}

/// One ply for one side to move.
struct Step<'a, B> {
    moves: &'a Moves<'a, B>,
    turn: Side,
    ply: u16,
    other: &'a Knowledge<B>,
    flags: &'a [AtomicU64],
    next_flags: &'a [AtomicU64],
}

impl<B: Bits> Step<'_, B> {
    #[inline(always)]
    fn sweep(&self, chunk: &mut Chunk<B>, chunk_alarm: &mut u16) -> bool {
        let (ringing, mut changed) = (*chunk_alarm == self.ply, false);
        for start in (0..chunk.alarms.len()).step_by(64) {
            let word = &self.flags[(chunk.first + start) / 64];
            let mut flagged = word.load(Relaxed);
            if flagged != 0 {
                word.store(0, Relaxed);
            }
            if ringing {
                for (bit, &alarm) in chunk.alarms[start..].iter().take(64).enumerate() {
                    flagged |= u64::from(alarm == self.ply) << bit;
                }
            }
            while flagged != 0 {
                changed |= self.visit(chunk, start + flagged.trailing_zeros() as usize);
                flagged &= flagged - 1;
            }
        }
        if ringing {
            *chunk_alarm = chunk.alarms.iter().copied().min().unwrap_or(NEVER);
        }
        changed
    }

    #[inline(always)]
    fn visit(&self, chunk: &mut Chunk<B>, local: usize) -> bool {
        let (layout, row) = (self.moves.layout, chunk.first + local);
        let entry = |king| local * layout.area() + layout.cell(king);
        let open = chunk.not_won[local] & !chunk.lost[local];
        let code = self.ply + 1;

        let mut decided = B::EMPTY;
        if chunk.alarms[local] == self.ply {
            let mut next = NEVER;
            for king in open.squares() {
                let exit = chunk.codes.get(entry(king));
                if exit == code && !is_loss(code) {
                    decided |= B::of(king);
                }
                next = next.min(if exit > code { exit - 1 } else { NEVER });
            }
            chunk.alarms[local] = next;
        }
        if open.is_empty() {
            return false;
        }
        if is_loss(code) {
            let escapes =
                self.moves.reaching(self.turn, row, open, |next| self.other.not_won[next]);
            for king in (open ^ escapes).squares() {
                let exit = chunk.codes.get(entry(king));
                if exit == LOST && self.ply == 0 && self.is_drawn_stalemate(row, B::of(king)) {
                    chunk.codes.set(entry(king), DRAW);
                } else if is_loss(exit) && exit <= code {
                    decided |= B::of(king);
                }
            }
            chunk.lost[local] |= decided;
        } else {
            decided |= self.moves.reaching(self.turn, row, open, |next| self.other.lost[next]);
            chunk.not_won[local] ^= decided;
        }

        if decided.any() {
            decided.squares().for_each(|king| chunk.codes.set(entry(king), code));
            self.moves.rows_before(
                !self.turn,
                row,
                #[inline(always)]
                |before| self.flag(before),
            );
        }
        decided.any()
    }

    fn is_drawn_stalemate(&self, row: usize, king: B) -> bool {
        let (tables, placement) = (self.moves.tables, self.moves.layout.placement(row));
        tables.rules().stalemate == Sanction::Draw
            && (placement.checked(tables, self.turn, placement.occupied()) & king).is_empty()
    }

    #[inline(always)]
    fn flag(&self, row: usize) {
        let (word, bit) = (&self.next_flags[row / 64], 1 << (row % 64));
        if word.load(Relaxed) & bit == 0 {
            word.fetch_or(bit, Relaxed);
        }
    }
}

/// An array built on all threads, or an error where memory is short.
fn filled<T: Send>(len: usize, item: impl Fn(usize) -> T + Send + Sync) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|cause| Error::TooLarge(cause.to_string()))?;
    (0..len).into_par_iter().map(item).collect_into_vec(&mut items);
    Ok(items)
}
