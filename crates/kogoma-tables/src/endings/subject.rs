//! One ending as a table: its name, its cost, and the steps of its solve.

use std::sync::Arc;

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{BareKing, Position, Side, Variant, tr, with_raw};
use rayon::prelude::*;

use super::codes::{Codes, ROWS_PER_CHUNK};
use super::exits::{Beyond, Exits};
use super::layout::Layout;
use super::material::Material;
use super::moves::Moves;
use super::naming;
use super::retrograde::Retrograde;
use crate::container::Writer;
use crate::index::{AnyIndex, Index, Loaded};
use crate::label::Label;
use crate::memory::Zeroed;
use crate::subject::{Cost, Load, Subject, game_arguments};
use crate::{Error, Work, verify};

/// The progress bar's share for the exits, in plies, and the ply at which the rest is half full.
const EXITS_SHARE: u64 = 100;
const HALF_WAY_PLY: u64 = 25;
const WHOLE: u64 = 1000;

#[derive(Clone)]
pub(crate) struct Ending {
    pub(super) variant: Variant,
    pub(super) material: Material,
}

impl Ending {
    fn new(variant: &Variant, material: Material) -> Self {
        Self { variant: variant.clone(), material: material.stronger_first(variant) }
    }

    /// The ending that a position is in, or why there is none.
    pub fn of(position: &Position) -> Result<Self, String> {
        Ok(Self::new(position.variant(), Material::of(position)?))
    }

    /// An ending such as `KGvKS`, and the side that the one named first has in its table.
    pub fn parse(variant: &Variant, name: &str) -> Result<(Self, Side), String> {
        let material = Material::parse(variant, name)?;
        let ending = Self::new(variant, material.clone());
        let side = if ending.material == material { Side::Sente } else { Side::Gote };
        Ok((ending, side))
    }

    /// Every ending of up to so many pieces in which there is play, smallest first.
    pub fn all(variant: &Variant, most_pieces: usize) -> Result<Vec<Self>, String> {
        let all = Material::all(variant, most_pieces)?.into_iter();
        Ok(all.map(|material| Self::new(variant, material)).filter(Self::has_play).collect())
    }

    /// The ending of a built-in game whose files have this stem.
    pub fn named(stem: &str) -> Option<Self> {
        let (variant, pieces) = naming::read(stem)?;
        Self::parse(&variant, pieces).ok().map(|(it, _)| it).filter(|it| it.label().stem() == stem)
    }

    pub(super) fn shared(self) -> Arc<dyn Subject> {
        Arc::new(self)
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::new(&self.variant, &self.material)
    }

    /// Whether the bare-king rule ends every game within a move, so that nothing is stored.
    pub fn ends_at_once(&self) -> bool {
        self.material.has_bare_king() && self.variant.rules().bare_king != BareKing::Off
    }

    /// Whether some position of it is not over yet.
    fn has_play(&self) -> bool {
        let may_bare_back = self.variant.rules().bare_king == BareKing::Counter;
        !self.ends_at_once() || (may_bare_back && self.material.count() == 3)
    }

    fn entries(&self) -> u64 {
        if self.ends_at_once() { 0 } else { self.layout().entries() }
    }

    fn smaller(&self) -> impl Iterator<Item = Self> {
        self.material
            .exits(&self.variant)
            .into_iter()
            .map(|(next, _)| Self::new(&self.variant, next))
    }

    fn solve_with<B: Bits>(
        &self,
        tables: &Tables<B>,
        load: &Load,
        writer: &mut Writer,
        work: &Work,
    ) -> Result<(), Error> {
        let (layout, task) = (self.layout(), tr!("solving {}", "{} を解析中", self.label()));
        let mut bytes = Zeroed::<u8>::new(usize::try_from(layout.entries()).unwrap_or(usize::MAX))?;
        let (sente, gote) = bytes.split_at_mut(layout.rows() * layout.area());
        let mut codes: [Vec<_>; 2] = [sente, gote].map(|half| {
            half.par_chunks_mut(ROWS_PER_CHUNK * layout.area()).map(Codes::new).collect()
        });

        // One smaller table at a time, and before the bitboards exist, keeps the peak low.
        let groups = self.material.exits(&self.variant);
        for (done, (material, exits)) in groups.iter().enumerate() {
            let progress = EXITS_SHARE * done as u64 / groups.len() as u64;
            let next = Self::new(&self.variant, material.clone());
            let beyond = match next.ends_at_once() {
                true => Beyond::BareKing,
                false => Beyond::Table(Box::new(next.layout()), load(&next.shared())?),
            };
            let exits = Exits { tables, layout: &layout, exits, beyond };
            for (turn, codes) in Side::BOTH.into_iter().zip(&mut codes) {
                codes.par_iter_mut().enumerate().try_for_each(|(chunk, codes)| {
                    tables.cpu().run(
                        #[inline(always)]
                        || exits.offer(turn, chunk * ROWS_PER_CHUNK, codes),
                    );
                    work.report(&task, progress, WHOLE)
                })?;
            }
        }

        let mut retrograde = Retrograde::new(Moves::new(tables, &layout))?;
        for ply in 1.. {
            if !retrograde.advance(&mut codes) {
                break;
            }
            work.report(
                &task,
                EXITS_SHARE + (WHOLE - EXITS_SHARE) * ply / (ply + HALF_WAY_PLY),
                WHOLE,
            )?;
        }
        retrograde.finish(&mut codes);

        for codes in codes.iter().flatten() {
            match codes.as_bytes() {
                Some(bytes) => writer.append(bytes)?,
                None => writer
                    .append(&(0..codes.len()).map(|entry| codes.get(entry)).collect::<Vec<_>>())?,
            }
        }
        work.report(&task, WHOLE, WHOLE)
    }
}

impl Subject for Ending {
    fn variant(&self) -> &Variant {
        &self.variant
    }

    fn label(&self) -> Label {
        naming::label(&self.variant, self.material.to_string())
    }

    fn arguments(&self) -> Vec<String> {
        [game_arguments(&self.variant), vec![format!("--material {}", self.material)]].concat()
    }

    fn index(&self) -> Box<dyn AnyIndex> {
        if self.ends_at_once() { Box::new(NoEntries) } else { Box::new(self.layout()) }
    }

    fn cost(&self) -> Cost {
        let entries = self.entries();
        let rows = entries / self.layout().area() as u64;
        let bitboard = with_raw!(self.variant.start(), |tables, _| size_of_val(&tables.board()));
        let bitboards = rows * (2 * bitboard as u64 + 3);
        let largest_need = self.smaller().map(|need| need.entries()).max().unwrap_or(0);
        Cost {
            memory: entries + bitboards.max(largest_need) + (32 << 20),
            disk: entries / 3 + 1024,
            positions: entries,
            core_seconds: entries / 6_000_000,
        }
    }

    fn is_quick(&self) -> bool {
        self.ends_at_once()
    }

    fn needs(&self) -> Vec<Arc<dyn Subject>> {
        let needs = self.smaller().filter(|need| !self.ends_at_once() && need.has_play());
        needs.map(Self::shared).collect()
    }

    fn solve(&self, load: &Load, writer: &mut Writer, work: &Work) -> Result<(), Error> {
        if self.ends_at_once() {
            return Ok(());
        }
        with_raw!(self.variant.start(), |tables, _| self.solve_with(tables, load, writer, work))
    }

    fn verify(&self, own: &Loaded, needs: &[Loaded], work: &Work) -> Result<u64, Error> {
        if self.ends_at_once() { Ok(0) } else { verify::run(&self.layout(), own, needs, work) }
    }
}

/// The index of an ending in which every game ends at once.
struct NoEntries;

impl Index for NoEntries {
    fn entries(&self) -> u64 {
        0
    }

    fn entry<B: Bits>(&self, _: &Board<B>) -> Option<u64> {
        None
    }

    fn board<B: Bits>(&self, _: &Tables<B>, _: u64) -> Option<Board<B>> {
        None
    }
}
