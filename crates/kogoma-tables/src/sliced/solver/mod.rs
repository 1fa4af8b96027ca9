//! Solves every position of one set of pieces, a ply at a time.
//!
//! A [`Word`] holds the 256 positions that share a placement, so one pass over
//! a placement's moves decides them all. Two sets of words carry the state: on
//! an odd ply a position with a move into the *lost* set is won, and on an even
//! ply one with no move into the *unwon* set is lost. Both sets are kept with
//! the owners as the previous mover sees them, which is how moves read them.
//!
//! Early plies sweep every word. Once few words change, each ply visits only
//! those with a move into what the last ply decided.

mod chunk;
mod graph;
mod notes;
mod origins;
mod plan;
mod solution;
#[cfg(test)]
mod tests;
mod vector;

use std::sync::atomic::AtomicU64;

use rayon::prelude::*;

use self::chunk::{Begin, Chunk, Decide, Mark, Ply};
use self::graph::{Edge, Edges, Predecessors};
use self::origins::Origins;
pub(crate) use self::plan::Plan;
pub(crate) use self::solution::Solution;
pub(crate) use self::vector::Processor;
use super::Game;
use super::layout::Layout;
use super::transform::{self, Transforms};
use crate::Error;
use crate::container::Journal;
use crate::memory::Zeroed;

/// Sweeps end when less than this part of the words changes in a ply. Without edges a
/// change marks more words, so they end later.
const SPARSE_DIVISOR: usize = 4;
const STREAMED_SPARSE_DIVISOR: usize = 10;

/// How many parts a round of the journal has.
pub(crate) fn parts(layout: &Layout) -> usize {
    layout.words().div_ceil(chunk::WORDS)
}

/// Solves on the current pool, from where the journal ends. `report` hears of each ply, and may
/// stop the work.
pub(crate) fn solve(
    game: &Game,
    layout: &Layout,
    plan: Plan,
    journal: Option<Journal>,
    processor: Processor,
    report: impl Fn(u16) -> Result<(), Error>,
) -> Result<Solution, Error> {
    report(0)?;
    match plan {
        Plan::Small => Solver::<u32>::new(game, layout, plan, journal, processor)?.run(&report),
        _ => Solver::<u64>::new(game, layout, plan, journal, processor)?.run(&report),
    }
}

struct Solver<'a, E> {
    processor: Processor,
    /// Present if the chunks keep no edges.
    streamed: Option<Origins<'a>>,
    transforms: Box<Transforms>,
    solution: Solution,
    chunks: Vec<Chunk<E>>,
    /// Whether the sweeps have ended.
    is_sparse: bool,
    /// Present from then on, if the chunks keep edges.
    predecessors: Option<Predecessors<E>>,
    marks: Vec<AtomicU64>,
}

impl<'a, E: Edge> Solver<'a, E> {
    fn new(
        game: &'a Game,
        layout: &'a Layout,
        plan: Plan,
        journal: Option<Journal>,
        processor: Processor,
    ) -> Result<Self, Error> {
        let words = layout.words();
        assert!(words as u64 <= E::WORD_LIMIT, "the plan suits the size");
        let (mut unwon, mut lost) = (Zeroed::new(words)?, Zeroed::new(words)?);
        let sets = unwon.par_chunks_mut(chunk::WORDS).zip(lost.par_chunks_mut(chunk::WORDS));
        let chunks = sets.enumerate().with_max_len(1).map(|(n, (unwon, lost))| {
            let edges = (plan != Plan::Streamed).then(Edges::with_room);
            processor.run(Begin { game, layout, first: n * chunk::WORDS, unwon, lost, edges })
        });
        Ok(Self {
            processor,
            streamed: (plan == Plan::Streamed).then(|| Origins::new(game, layout)),
            is_sparse: false,
            transforms: transform::all(),
            chunks: chunks.collect(),
            solution: Solution { unwon, lost, planes: Vec::new(), journal },
            predecessors: None,
            marks: (0..words.div_ceil(64)).map(|_| AtomicU64::new(0)).collect(),
        })
    }

    fn run(mut self, report: &dyn Fn(u16) -> Result<(), Error>) -> Result<Solution, Error> {
        let words = self.solution.unwon.len();
        let sparse =
            words / self.streamed.as_ref().map_or(SPARSE_DIVISOR, |_| STREAMED_SPARSE_DIVISOR);
        let mut changed = words;
        for ply in self.resume()? + 1.. {
            report(ply)?;
            // The switch follows an even ply, whose sweep has just pruned the edges.
            let lists = self.is_sparse || (ply > 2 && ply % 2 == 0 && changed < sparse);
            changed = self.decide(ply, lists)?;
            // The wins at once were decided with the moves, so ply 1 may add none.
            if changed == 0 && ply > 1 {
                break;
            }
            if let Some(journal) = &mut self.solution.journal {
                let notes = self.chunks.iter_mut().map(|chunk| std::mem::take(&mut chunk.notes));
                journal.add(&notes.collect::<Vec<_>>())?;
            }
            if lists {
                self.mark();
            }
        }
        Ok(self.solution)
    }

    /// Takes in the plies that the journal has, and counts them.
    fn resume(&mut self) -> Result<u16, Error> {
        let Solution { unwon, lost, journal: Some(journal), .. } = &mut self.solution else {
            return Ok(0);
        };
        for round in 0..journal.rounds() {
            let results = if round % 2 == 0 { &mut *unwon } else { &mut *lost };
            let parts = journal.read(round, 0..self.chunks.len())?;
            results.par_chunks_mut(chunk::WORDS).zip(parts).for_each(|(results, bytes)| {
                notes::read(&bytes).for_each(|(n, states)| results[n] = results[n] ^ states);
            });
        }
        Ok(journal.rounds() as u16)
    }

    /// Decides the positions that end in `number` plies. Counts their words.
    fn decide(&mut self, number: u16, lists: bool) -> Result<usize, Error> {
        let Solution { unwon, lost, planes, journal } = &mut self.solution;
        let notes = journal.is_some();
        if !notes && number / 2 == 1 << planes.len() {
            planes.push(Zeroed::new(unwon.len())?);
        }
        let (targets, results) = if number % 2 == 1 { (&**lost, unwon) } else { (&**unwon, lost) };
        let marks = self.is_sparse.then_some(self.marks.as_slice());
        let (transforms, streamed) =
            (&*self.transforms, self.streamed.as_ref().map(|it| (it.game, it.layout)));
        let ply = Ply { number, transforms, targets, marks, lists, notes, streamed };
        let mut noting: Vec<_> = (planes.iter_mut().enumerate())
            .filter(|(bit, _)| (number / 2) >> bit & 1 != 0)
            .map(|(_, plane)| plane.chunks_mut(chunk::WORDS))
            .collect();
        let jobs: Vec<_> = (self.chunks.iter_mut().zip(results.chunks_mut(chunk::WORDS)))
            .map(|(chunk, results)| {
                let planes = noting.iter_mut().filter_map(Iterator::next).collect();
                Decide { ply, chunk, results, planes }
            })
            .collect();
        Ok(jobs.into_par_iter().with_max_len(4).map(|job| self.processor.run(job)).sum())
    }

    /// Marks the words that the next ply must visit.
    fn mark(&mut self) {
        self.is_sparse = true;
        if let Some(origins) = &self.streamed {
            let chunks = self.chunks.par_iter().with_max_len(4);
            return chunks.for_each(|chunk| chunk.mark_origins(origins, &self.marks));
        }
        let predecessors = &*self.predecessors.get_or_insert_with(|| {
            self.chunks.iter_mut().for_each(|chunk| chunk.edges.list.shrink_to_fit());
            Predecessors::new(&self.chunks.iter().map(|chunk| &chunk.edges).collect::<Vec<_>>())
        });
        let (transforms, unwon, marks) = (&*self.transforms, &*self.solution.unwon, &*self.marks);
        self.chunks.par_iter().with_max_len(4).for_each(|chunk| {
            self.processor.run(Mark { chunk, predecessors, transforms, unwon, marks });
        });
    }
}
