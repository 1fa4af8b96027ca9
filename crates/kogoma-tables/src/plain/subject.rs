//! A plain table: which one holds a position, its cost, and its way into the file.

use std::sync::Arc;

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Position, RepetitionResult, Sanction, Side, Try, Variant, tr, with_raw};
use rayon::prelude::*;

use super::layout::{Layout, MOST_ENTRIES};
use super::solver::{PART, Solver};
use super::stock::{Codes, Stock};
use crate::container::Writer;
use crate::index::{AnyIndex, Index, Loaded};
use crate::label::Label;
use crate::subject::{
    Cost, Load, Read, Subject, WholeGame, whole_game_arguments, whole_game_label,
};
use crate::survey::Tally;
use crate::{Error, Value, Work, verify};

/// The progress bar's length, and the ply at which it is half full.
const WHOLE: u64 = 1000;
const HALFWAY_PLY: u64 = 6;
/// A table of up to so many entries takes seconds.
const QUICK_ENTRIES: u64 = 1 << 21;
/// On a larger board, or in a built-in game larger than Dobutsu, a few pieces are a problem to be
/// searched, and not a game to be solved unasked.
const QUICK_SQUARES: usize = 36;
const QUICK_BUILT_IN_SQUARES: usize = 12;
/// Judging perpetual checks takes the moves of all draws in memory, at about so many bytes a draw.
const BYTES_PER_DRAW: u64 = 90;
const MOST_WITH_PERPETUAL_CHECK: u64 = 200_000_000;
/// A declaration needs a king and ten other pieces.
const FEWEST_FOR_IMPASSE: usize = 11;

pub(crate) struct Plain {
    variant: Variant,
    seed: Stock,
    layout: Arc<Layout>,
}

impl Plain {
    /// The start's table if that holds the position, or else the position's own.
    pub fn of(position: &Position) -> Result<Self, String> {
        let variant = position.variant();
        let seeded = |position| Self::new(variant, seed(position)?);
        let start = variant.start();
        let whole = seeded(&start).filter(|table| table.holds(position));
        let table = whole.or_else(|| seeded(position)).ok_or_else(|| too_large(variant))?;
        table.honours_history()?;
        if variant.rules().impasse && table.seed.codes().count() >= FEWEST_FOR_IMPASSE {
            return Err(tr!(
                "with so many pieces a win could be declared, which the tables leave out; they are exact with --rule impasse=off",
                "駒がこれだけあると入玉宣言ができますが、解析表は宣言を扱いません。--rule impasse=off を付ければ正確です"
            ));
        }
        Ok(table)
    }

    /// The table of this game whose files have this stem.
    pub fn named(variant: &Variant, stem: &str) -> Option<Self> {
        let pieces = stem.rsplit('-').nth(1)?;
        let is_ours =
            stem.starts_with(variant.name()) && label(variant, pieces.into()).stem() == stem;
        let table = Self::new(variant, is_ours.then(|| Codes::new(variant).named(pieces))??)?;
        table.honours_history().is_ok().then_some(table)
    }

    fn new(variant: &Variant, seed: Stock) -> Option<Self> {
        Some(Self { variant: variant.clone(), seed, layout: Layout::new(variant, seed)?.into() })
    }

    fn honours_history(&self) -> Result<(), String> {
        let rules = self.variant.rules();
        if rules.repetition_result != RepetitionResult::Draw {
            return Err(tr!(
                "in {} a repetition loses for sente, but a table serves both sides alike; it is exact with --rule repetition-result=draw",
                "{} では千日手が先手の負けですが、解析表は先手と後手を区別しません。--rule repetition-result=draw を付ければ正確です",
                self.variant
            ));
        }
        if self.checks_can_lose() && self.layout.entries() > MOST_WITH_PERPETUAL_CHECK {
            return Err(tr!(
                "a loss for perpetual check can be solved only up to {MOST_WITH_PERPETUAL_CHECK} positions; this game can be solved with --rule perpetual-check=draw",
                "連続王手の千日手を負けとして解析できるのは{MOST_WITH_PERPETUAL_CHECK}局面までです。--rule perpetual-check=draw を付ければ解析できます"
            ));
        }
        Ok(())
    }

    fn checks_can_lose(&self) -> bool {
        self.variant.rules().perpetual_check == Sanction::Loss
    }

    pub fn holds(&self, position: &Position) -> bool {
        let stock = with_raw!(position, |_, board| self.layout.codes.stock(board));
        stock.is_some_and(|stock| self.layout.holds(stock))
    }

    fn solve_with<B: Bits>(
        &self,
        tables: &Tables<B>,
        writer: &mut Writer,
        work: &Work,
    ) -> Result<(), Error> {
        let task = tr!("solving {}", "{} を解析中", self.label());
        let report = |ply: u16| {
            work.report(&task, WHOLE * u64::from(ply) / (u64::from(ply) + HALFWAY_PLY), WHOLE)
        };
        let entries = self.layout.entries();
        let journal =
            (entries > QUICK_ENTRIES).then(|| writer.journal((entries as usize).div_ceil(PART)));
        let solver = Solver::new(&self.variant, tables, &self.layout, &report)?;
        solver.run(journal.transpose()?, &report)?;
        if self.checks_can_lose() {
            solver.judge_perpetual_checks()?;
        }
        writer.append(&solver.into_codes())?;
        work.report(&task, WHOLE, WHOLE)
    }

    fn count<B: Bits>(&self, tables: &Tables<B>, codes: &[u16], first: usize) -> Tally {
        let mut tally = Tally::default();
        let goal =
            if tables.rules().try_rule == Try::Off { B::EMPTY } else { tables.goal(Side::Sente) };
        for entry in first..codes.len().min(first + PART) {
            let board = self.layout.board(tables, entry as u64);
            let Some(mut board) = board.filter(|it| (it.royals(Side::Sente) & goal).is_empty())
            else {
                continue;
            };
            let weight = self.layout.weight(&board);
            if let Some(outcome) = board.verdict(tables) {
                tally.add_ended(Value::of_outcome(outcome, Side::Sente), weight);
                continue;
            }
            tally.add(entry, &codes[entry..=entry], weight);
            // A twin that is invalid or has a verdict is stored as a draw.
            board.pass(tables);
            if let Some(twin) = self.layout.entry(&board) {
                tally.add_twins(entry, [codes[entry], codes[twin as usize]], weight);
            }
        }
        tally
    }
}

fn seed(position: &Position) -> Option<Stock> {
    let codes = Codes::new(position.variant());
    codes.seed(with_raw!(position, |_, board| codes.stock(board))?)
}

fn label(variant: &Variant, pieces: String) -> Label {
    whole_game_label(variant, pieces, "plain")
}

fn too_large(variant: &Variant) -> String {
    let billions = MOST_ENTRIES / 1_000_000_000;
    let size = tr!(
        "with these pieces it has over {billions} billion positions or over {} pieces, too many to solve whole",
        "この駒では局面が{billions}0億を超えるか駒が{}枚を超えるので、全体は解析できません",
        super::MOST_PIECES
    );
    match variant.rules().drops {
        true => tr!(
            "{variant} has drops, so its pieces never get fewer, and {size}",
            "{variant} には持駒があって駒が減らず、{size}"
        ),
        false => size,
    }
}

impl Subject for Plain {
    fn variant(&self) -> &Variant {
        &self.variant
    }

    fn label(&self) -> Label {
        label(&self.variant, self.layout.codes.name(self.seed))
    }

    fn arguments(&self) -> Vec<String> {
        let example = || {
            let mut entries = self.layout.entries_of(self.seed);
            entries.find_map(|entry| self.layout.position(&self.variant, entry))
        };
        let example = if seed(&self.variant.start()) == Some(self.seed) { None } else { example() };
        whole_game_arguments(&self.variant, example.as_ref())
    }

    fn index(&self) -> Box<dyn AnyIndex> {
        Box::new(self.layout.clone())
    }

    fn cost(&self) -> Cost {
        let positions = self.layout.entries();
        // Their number is not known yet. This allows for a game in which half of all entries draw.
        let draws = if self.checks_can_lose() { positions / 2 } else { 0 };
        Cost {
            memory: 3 * positions + BYTES_PER_DRAW * draws + (32 << 20),
            disk: if positions > QUICK_ENTRIES { 2 * positions } else { positions / 2 },
            positions,
            core_seconds: 3 * positions / 1_000_000,
        }
    }

    fn is_quick(&self) -> bool {
        let most = self.variant.source().map_or(QUICK_BUILT_IN_SQUARES, |_| QUICK_SQUARES);
        self.layout.entries() <= QUICK_ENTRIES && self.variant.squares().count() <= most
    }

    fn solve(&self, _: &Load, writer: &mut Writer, work: &Work) -> Result<(), Error> {
        with_raw!(self.variant.start(), |tables, _| self.solve_with(tables, writer, work))
    }

    fn verify(&self, own: &Loaded, needs: &[Loaded], work: &Work) -> Result<u64, Error> {
        verify::run(&*self.layout, own, needs, work)
    }
}

impl WholeGame for Plain {
    fn survey(&self, read: &Read, work: &Work) -> Result<Tally, Error> {
        let (codes, task) = (read(0..self.layout.entries() as usize)?, tr!("counting", "集計中"));
        let (start, done) = (self.variant.start(), std::sync::atomic::AtomicU64::new(0));
        let count = |first| {
            let tally = with_raw!(start, |tables, _| self.count(tables, &codes, first));
            let done = done.fetch_add(1, std::sync::atomic::Ordering::Relaxed) + 1;
            work.report(&task, done, codes.len().div_ceil(PART) as u64).map(|()| tally)
        };
        let parts = (0..codes.len()).into_par_iter().step_by(PART).map(count);
        parts.try_reduce(Tally::default, |a, b| Ok(a.merge(b)))
    }
}

/// A layout is made once, and shared with every open file.
impl Index for Arc<Layout> {
    fn entries(&self) -> u64 {
        Layout::entries(self)
    }

    fn entry<B: Bits>(&self, board: &Board<B>) -> Option<u64> {
        Layout::entry(self, board)
    }

    fn board<B: Bits>(&self, tables: &Tables<B>, entry: u64) -> Option<Board<B>> {
        Layout::board(self, tables, entry)
    }
}
