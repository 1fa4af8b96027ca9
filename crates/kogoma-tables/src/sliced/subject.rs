//! A bit-sliced table, from the solver to the file.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Variant, tr};

use super::layout::{Layout, Size};
use super::solver::{self, Plan, Processor};
use super::{Cast, Game, survey, verifier};
use crate::container::Writer;
use crate::index::{AnyIndex, Index, Loaded};
use crate::label::Label;
use crate::subject::{Cost, Load, Read, Subject, WholeGame};
use crate::survey::Tally;
use crate::{Error, Work, verify};

/// The progress bar's length, and the part of it that is the solving.
const WHOLE: u64 = 1000;
const SOLVING: u64 = 800;
/// A table of up to so many words takes seconds. Every one of Dobutsu's is among them.
const QUICK_WORDS: usize = 2_500_000;
/// After the word by word check, one entry in so many is checked move by move. It is a prime, and
/// less than most words have.
const STRIDE: usize = 127;

pub(crate) struct Sliced {
    variant: Variant,
    cast: Cast,
    game: Game,
    size: Size,
    label: Label,
    arguments: Vec<String>,
}

impl Sliced {
    pub fn new(
        variant: Variant,
        cast: Cast,
        game: Game,
        label: Label,
        arguments: Vec<String>,
    ) -> Self {
        Self { variant, cast, size: Size::of(&game), game, label, arguments }
    }

    fn sliced_index(&self) -> SlicedIndex {
        let Self { cast, game, .. } = self;
        SlicedIndex { cast: cast.clone(), held: game.held, layout: Layout::new(game) }
    }

    #[cfg(test)]
    pub(super) fn game(&self) -> &Game {
        &self.game
    }
}

impl Subject for Sliced {
    fn variant(&self) -> &Variant {
        &self.variant
    }

    fn label(&self) -> Label {
        self.label.clone()
    }

    fn arguments(&self) -> Vec<String> {
        self.arguments.clone()
    }

    fn index(&self) -> Box<dyn AnyIndex> {
        Box::new(self.sliced_index())
    }

    fn cost(&self) -> Cost {
        Plan::choose(self.size).cost(self.size)
    }

    fn is_quick(&self) -> bool {
        self.size.words <= QUICK_WORDS
    }

    fn solve(&self, _: &Load, writer: &mut Writer, work: &Work) -> Result<(), Error> {
        let task = tr!("solving {}", "{} を解析中", self.label);
        let (layout, plan) = (Layout::new(&self.game), Plan::choose(self.size));
        let journal = (plan != Plan::Small).then(|| writer.journal(solver::parts(&layout)));
        let solution = solver::solve(
            &self.game,
            &layout,
            plan,
            journal.transpose()?,
            Processor::best(),
            |ply| {
                let ply = u64::from(ply);
                work.report(&task, SOLVING * ply / (ply + plan.halfway_ply()), WHOLE)
            },
        )?;
        let mut written = 0;
        solution.entries(&layout, |entries| {
            writer.append(entries)?;
            written += entries.len() as u64;
            work.report(&task, SOLVING + (WHOLE - SOLVING) * written / self.size.entries, WHOLE)
        })
    }

    fn verify(&self, own: &Loaded, needs: &[Loaded], work: &Work) -> Result<u64, Error> {
        let index = self.sliced_index();
        match verifier::run(&index, &self.game, own, work)? {
            Some(positions) => {
                verify::run_over(STRIDE, &index, own, needs, work).map(|_| positions)
            }
            None => verify::run(&index, own, needs, work),
        }
    }
}

impl WholeGame for Sliced {
    fn survey(&self, read: &Read, work: &Work) -> Result<Tally, Error> {
        survey::take(&self.game, read, work)
    }
}

pub(super) struct SlicedIndex {
    pub cast: Cast,
    held: u8,
    pub layout: Layout,
}

impl Index for SlicedIndex {
    fn entries(&self) -> u64 {
        self.layout.entries() as u64
    }

    #[inline(always)]
    fn entry<B: Bits>(&self, board: &Board<B>) -> Option<u64> {
        let seen = self.cast.see(board)?;
        Some(self.layout.entry(seen.placement, seen.state)? as u64)
    }

    #[inline(always)]
    fn board<B: Bits>(&self, tables: &Tables<B>, entry: u64) -> Option<Board<B>> {
        let (word, state) = self.layout.position(entry as usize);
        self.cast.board(tables, self.held, self.layout.placement(word), state)
    }
}
