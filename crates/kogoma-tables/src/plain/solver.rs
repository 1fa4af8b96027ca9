//! Solves a ply at a time: an odd ply finds wins, and an even one losses.
//!
//! The first two plies try every position. After them, a position is tried only if it may have a
//! move into one that the ply before decided.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU16, AtomicU64};

use kogoma_rules::raw::{Bits, Board, Selection, Tables};
use kogoma_rules::{Move, Variant, tr};
use rayon::prelude::*;

use super::layout::Layout;
use super::perpetual::{self, Draw};
use super::unmoves::Unmoves;
use crate::container::Journal;
use crate::index::{Index, setup_of};
use crate::{Error, Value, Verdict};

/// The entries that a thread works on at a time. The journal notes each by its place among them.
pub(super) const PART: usize = 1 << 16;

/// Stands for an entry that no ply may decide: it is invalid, has a verdict, or is a stalemate
/// that draws.
const CLOSED: u16 = u16::MAX;

pub(super) struct Solver<'a, B: Bits> {
    variant: &'a Variant,
    tables: &'a Tables<B>,
    layout: &'a Layout,
    unmoves: Unmoves,
    /// As in a table. A ply reads only losses and writes only wins, or the reverse.
    codes: Vec<AtomicU16>,
    /// For the even and the odd plies, the entries to try.
    due: [Vec<AtomicU64>; 2],
}

impl<'a, B: Bits> Solver<'a, B> {
    /// Decides what is over, on the current pool. `report` hears of each part.
    pub fn new(
        variant: &'a Variant,
        tables: &'a Tables<B>,
        layout: &'a Layout,
        report: &(dyn Fn(u16) -> Result<(), Error> + Sync),
    ) -> Result<Self, Error> {
        let entries = layout.entries() as usize;
        let mut codes: Vec<_> = (0..entries).map(|_| AtomicU16::new(0)).collect();
        codes.par_chunks_mut(PART).enumerate().try_for_each(|(part, codes)| {
            for (entry, code) in ((part * PART) as u64..).zip(codes) {
                *code.get_mut() = match layout.board(tables, entry) {
                    Some(board) if board.has_move(tables) => 0,
                    Some(board) if board.verdict(tables).is_none() => {
                        board.without_moves(tables).winner.map_or(CLOSED, |_| 1)
                    }
                    _ => CLOSED,
                };
            }
            report(0)
        })?;
        let due = [0, 1].map(|_| (0..entries.div_ceil(64)).map(|_| AtomicU64::new(!0)).collect());
        Ok(Self {
            variant,
            tables,
            layout,
            unmoves: Unmoves::new(variant, &layout.codes),
            codes,
            due,
        })
    }

    /// Solves from where the journal ends.
    pub fn run(
        &self,
        mut journal: Option<Journal>,
        report: &(dyn Fn(u16) -> Result<(), Error> + Sync),
    ) -> Result<(), Error> {
        let parts = self.codes.len().div_ceil(PART);
        for ply in 1..Value::ENDLESS {
            let round = usize::from(ply - 1);
            if let Some(journal) = journal.as_ref().filter(|journal| round < journal.rounds()) {
                for (codes, notes) in self.codes.chunks(PART).zip(journal.read(round, 0..parts)?) {
                    let places = notes.as_chunks().0.iter().copied().map(u16::from_le_bytes);
                    places.for_each(|n| codes[usize::from(n)].store(ply + 1, Relaxed));
                }
                continue;
            }
            let decide = |part| {
                report(ply)?;
                self.tables.cpu().run(
                    #[inline(always)]
                    || self.decide(part, ply),
                )
            };
            let notes: Vec<_> =
                (0..parts).into_par_iter().with_max_len(1).map(decide).collect::<Result<_, _>>()?;
            if ply > 1 && notes.iter().all(Vec::is_empty) {
                break;
            }
            journal.iter_mut().try_for_each(|journal| journal.add(&notes))?;
        }
        Ok(())
    }

    /// Turns the draws that rest on perpetual check into wins and losses, once the plies are done.
    pub fn judge_perpetual_checks(&self) -> Result<(), Error> {
        let is_open = |&entry: &usize| self.codes[entry].load(Relaxed) == 0;
        let entries: Vec<_> = (0..self.codes.len()).into_par_iter().filter(is_open).collect();
        let draw = |&entry: &usize| {
            let board = self.layout.board(self.tables, entry as u64).expect("it is not closed");
            let (mut legal, mut moves, mut can_end) = (Vec::new(), Vec::new(), false);
            board.moves(self.tables, &mut legal);
            for after in legal.into_iter().map(|mv| board.after(self.tables, mv)) {
                if self.value(&after) == Value::DRAW {
                    let next =
                        self.layout.entry(&after).filter(|_| after.verdict(self.tables).is_none());
                    let place = next.and_then(|next| entries.binary_search(&(next as usize)).ok());
                    can_end |= place.is_none();
                    moves.extend(place.map(|place| place as u32));
                }
            }
            Draw { entry, is_in_check: board.in_check(), can_end, moves: moves.into() }
        };
        let draws: Vec<_> = entries.par_iter().map(draw).collect();
        let values = perpetual::judge(&draws).ok_or_else(|| {
            Error::Unsolvable(tr!(
                "a win by perpetual check takes more steps than a table can hold",
                "連続王手の千日手による勝ちが長すぎて、解析表に入りません"
            ))
        })?;
        for (draw, value) in draws.iter().zip(values).filter(|(_, it)| *it != Value::DRAW) {
            self.codes[draw.entry].store(value.remoteness() + 1, Relaxed);
        }
        Ok(())
    }

    /// The table's entries.
    pub fn into_codes(self) -> Vec<u16> {
        let codes = self.codes.into_iter().map(AtomicU16::into_inner);
        codes.map(|code| if code == CLOSED { 0 } else { code }).collect()
    }

    /// Tries the entries of a part that are due, and notes those that it decides.
    #[inline(always)]
    fn decide(&self, part: usize, ply: u16) -> Result<Vec<u8>, Error> {
        let [due, next] = [ply, ply + 1].map(|ply| &self.due[usize::from(ply % 2)]);
        let (mut notes, mut moves) = (Vec::new(), Vec::new());
        for (group, marks) in due.iter().enumerate().skip(part * PART / 64).take(PART / 64) {
            let mut marks = marks.swap(0, Relaxed);
            while marks != 0 {
                let entry = 64 * group + marks.trailing_zeros() as usize;
                marks &= marks - 1;
                let Some(code) = self.codes.get(entry).filter(|code| code.load(Relaxed) == 0)
                else {
                    continue;
                };
                let board = self.layout.board(self.tables, entry as u64).expect("it is not closed");
                if self.is_decided(&board, ply, &mut moves)? {
                    code.store(ply + 1, Relaxed);
                    notes.extend(((entry % PART) as u16).to_le_bytes());
                    // Every entry is due for ply 2 as it is.
                    if ply > 1 {
                        self.mark_earlier(&board, next);
                    }
                }
            }
        }
        Ok(notes)
    }

    /// On an odd ply, whether some move wins. On an even one, whether every move loses.
    #[inline(always)]
    fn is_decided(&self, board: &Board<B>, ply: u16, moves: &mut Vec<Move>) -> Result<bool, Error> {
        moves.clear();
        board.select_moves(self.tables, Selection::all(), moves);
        let (seeks_win, mut lasts) = (ply % 2 == 1, false);
        for &mv in &*moves {
            let reply = self.value(&board.after(self.tables, mv));
            match reply.result() {
                Verdict::Loss if seeks_win => return Ok(true),
                Verdict::Loss | Verdict::Draw if !seeks_win => return Ok(false),
                _ => lasts |= reply != Value::win(0),
            }
        }
        if lasts { Ok(!seeks_win) } else { Err(self.loses_by_own_move(board)) }
    }

    /// What is undecided counts as a draw.
    #[inline(always)]
    fn value(&self, board: &Board<B>) -> Value {
        if let Some(outcome) = board.verdict(self.tables) {
            return Value::of_outcome(outcome, board.turn());
        }
        let entry = self.layout.entry(board).expect("no move leaves the layout");
        match self.codes[entry as usize].load(Relaxed) {
            CLOSED => Value::DRAW,
            code => Value::from_code(code),
        }
    }

    #[inline(always)]
    fn mark_earlier(&self, board: &Board<B>, marks: &[AtomicU64]) {
        let mark = |entry: u64| {
            let (marks, bit) = (&marks[entry as usize / 64], 1 << (entry % 64));
            if marks.load(Relaxed) & bit == 0 {
                marks.fetch_or(bit, Relaxed);
            }
        };
        self.unmoves
            .for_each(self.tables, board, |earlier| self.layout.for_each_image(earlier, mark));
    }

    #[cold]
    fn loses_by_own_move(&self, board: &Board<B>) -> Error {
        let sfen = setup_of(self.variant, board);
        Error::Unsolvable(tr!(
            "in {sfen} every move loses on the spot, and a table holds only games in which the winner moves last",
            "{sfen} ではどの手も指した時点で負けになりますが、解析表にできるのは勝つ側が最後に指すゲームだけです"
        ))
    }
}

#[cfg(test)]
mod tests {
    use kogoma_rules::with_raw;

    use super::*;
    use crate::label::Label;
    use crate::plain::stock::Codes;

    #[test]
    fn a_stopped_solve_resumes_from_its_journal() {
        let text = "extends = 'minishogi'\nstart = 'k2/3/3/2K b GP'";
        let variant = Variant::from_toml(text).unwrap();
        let layout = Layout::new(&variant, Codes::new(&variant).named("KvK_GP").unwrap()).unwrap();
        let (folder, first_ply) = (tempfile::tempdir().unwrap(), AtomicU16::new(0));
        let label = Label { game: "game".into(), pieces: String::new(), rules: String::new() };
        let solve = |name: &str, last_ply: u16| {
            let parts = (layout.entries() as usize).div_ceil(PART);
            let journal = Journal::open(&folder.path().join(name), &label, parts).unwrap();
            first_ply.store(u16::MAX, Relaxed);
            with_raw!(variant.start(), |tables, _| {
                let solver = Solver::new(&variant, tables, &layout, &|_| Ok(())).unwrap();
                let ran = solver.run(Some(journal), &|ply| {
                    first_ply.fetch_min(ply, Relaxed);
                    if ply == last_ply { Err(Error::Stopped) } else { Ok(()) }
                });
                ran.ok().map(|()| solver.into_codes())
            })
        };
        let whole = solve("whole", 0).unwrap();
        for last_ply in [2, 5] {
            let name = format!("stopped-{last_ply}");
            assert!(solve(&name, last_ply).is_none());
            assert!(solve(&name, 0).unwrap() == whole);
            assert_eq!(first_ply.load(Relaxed), last_ply);
        }
        let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/format-1/plain.journal");
        std::fs::copy(sample, folder.path().join("stored.journal")).unwrap();
        assert!(solve("stored", 0).unwrap() == whole);
        assert_eq!(first_ply.load(Relaxed), 3);
    }
}
