//! A Dobutsu table, from the solver to the file.

use kogoma_rules::raw::{Bits, Board, Tables};

use super::Dobutsu;
use super::layout::Layout;
use super::rules::{Cast, Rules};
use super::solver::{self, Processor};
use crate::container::Writer;
use crate::table::{AnyIndex, Cost, Index, Label, Subject};
use crate::{Error, Store, Work};

/// The progress bar's length, and the part of it that is the solving.
const WHOLE: u64 = 1000;
const SOLVING: u64 = 800;
/// About half of the solving is over by this ply.
const HALFWAY_PLY: u64 = 18;

impl Subject for Dobutsu {
    fn label(&self) -> Label {
        self.name()
    }

    fn index(&self) -> Box<dyn AnyIndex> {
        let (rules, cast) = (self.rules, self.cast.clone());
        Box::new(DobutsuIndex { rules, cast, layout: Layout::new(&rules) })
    }

    fn cost(&self) -> Cost {
        let words = Layout::new(&self.rules).words() as u64;
        Cost { memory: 420 * words, disk: 60 * words }
    }

    fn is_quick(&self) -> bool {
        true
    }

    fn solve(&self, _: &Store, writer: &mut Writer, work: &Work) -> Result<(), Error> {
        let task = format!("solving {}", self.label());
        let layout = Layout::new(&self.rules);
        let solution = solver::solve(&self.rules, &layout, Processor::best(), |ply| {
            work.report(&task, SOLVING * u64::from(ply) / (u64::from(ply) + HALFWAY_PLY), WHOLE)
        })?;
        let mut entries = vec![0; layout.entries_per_frame()];
        for frame in 0..layout.frames() {
            solution.write_frame(&layout, frame, &mut entries);
            writer.append(&entries)?;
            let written = (WHOLE - SOLVING) * (frame as u64 + 1) / layout.frames() as u64;
            work.report(&task, SOLVING + written, WHOLE)?;
        }
        Ok(())
    }
}

struct DobutsuIndex {
    rules: Rules,
    cast: Cast,
    layout: Layout,
}

impl Index for DobutsuIndex {
    fn entries(&self) -> u64 {
        (self.layout.frames() * self.layout.entries_per_frame()) as u64
    }

    #[inline(always)]
    fn entry<B: Bits>(&self, board: &Board<B>) -> Option<u64> {
        let seen = self.cast.see(board)?;
        Some(self.layout.entry(seen.placement, seen.state)? as u64)
    }

    #[inline(always)]
    fn board<B: Bits>(&self, tables: &Tables<B>, entry: u64) -> Option<Board<B>> {
        let (word, state) = self.layout.position(entry as usize);
        self.cast.board(&self.rules, tables, self.layout.placement(word), state)
    }
}
