//! A Dobutsu table, from the solver to the file.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Variant, tr};

use super::Dobutsu;
use super::layout::Layout;
use super::rules::{Cast, Rules};
use super::solver::{self, Processor};
use crate::container::Writer;
use crate::index::{AnyIndex, Index, Loaded};
use crate::label::Label;
use crate::subject::{Cost, Load, Subject};
use crate::{Error, Work, verify};

/// The progress bar's length, and the part of it that is the solving.
const WHOLE: u64 = 1000;
const SOLVING: u64 = 800;
/// About half of the solving is over by this ply.
const HALFWAY_PLY: u64 = 18;

impl Subject for Dobutsu {
    fn variant(&self) -> &Variant {
        &self.variant
    }

    fn label(&self) -> Label {
        self.rules.label()
    }

    /// Those of the built-in game, which shares its tables with every variant that plays alike.
    fn arguments(&self) -> Vec<String> {
        let switches = self.rules.switches().into_iter().map(|switch| format!("--rule {switch}"));
        let pieces = self.rules.pieces();
        let square = |n| pieces.trim_start_matches('K').chars().nth(n).unwrap_or('1');
        let rank = |first: usize| match [first, first + 1, first + 2].map(square) {
            ['1', ..] => "3".to_owned(),
            [only, '1', _] => format!("{only}2"),
            letters => String::from_iter(letters),
        };
        let [top, bottom] = if self.rules.lions { ["k2", "2K"] } else { ["3", "3"] };
        let position = format!("'{top}/{}/{}/{bottom} b -'", rank(0), rank(3));
        switches.chain((pieces != Rules::STANDARD.pieces()).then_some(position)).collect()
    }

    fn index(&self) -> Box<dyn AnyIndex> {
        Box::new(DobutsuIndex::new(self))
    }

    fn cost(&self) -> Cost {
        let words = Layout::new(&self.rules).words() as u64;
        Cost { memory: 420 * words, disk: 60 * words }
    }

    fn is_quick(&self) -> bool {
        true
    }

    fn solve(&self, _: &Load, writer: &mut Writer, work: &Work) -> Result<(), Error> {
        let task = tr!("solving {}", "{} を解析中", self.label());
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

    fn verify(&self, own: &Loaded, needs: &[Loaded], work: &Work) -> Result<u64, Error> {
        verify::run(&DobutsuIndex::new(self), own, needs, work)
    }
}

struct DobutsuIndex {
    rules: Rules,
    cast: Cast,
    layout: Layout,
}

impl DobutsuIndex {
    fn new(game: &Dobutsu) -> Self {
        Self { rules: game.rules, cast: game.cast.clone(), layout: Layout::new(&game.rules) }
    }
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
