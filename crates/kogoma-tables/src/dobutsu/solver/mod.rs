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
mod solution;
mod vector;

use std::sync::atomic::AtomicU64;

use rayon::prelude::*;

use self::chunk::{Chunk, Decide, Mark, Ply};
use self::graph::{Edge, Predecessors};
pub(crate) use self::solution::Solution;
pub(crate) use self::vector::Processor;
use super::layout::Layout;
use super::rules::Rules;
use super::transform::{self, Transforms};
use crate::Error;
use crate::memory::Zeroed;

/// Sweeps end when less than this part of the words changes in a ply.
const SPARSE_DIVISOR: usize = 4;

/// Solves on the current pool. `report` hears of each ply, and may stop the work.
pub(crate) fn solve(
    rules: &Rules,
    layout: &Layout,
    processor: Processor,
    report: impl Fn(u16) -> Result<(), Error>,
) -> Result<Solution, Error> {
    report(0)?;
    let mut solver = Solver::new(rules, layout, processor)?;
    let mut changed = layout.words();
    for ply in 1.. {
        report(ply)?;
        // The switch follows an even ply, whose sweep has just pruned the edges.
        let is_sparse = ply > 2 && ply % 2 == 0 && changed < layout.words() / SPARSE_DIVISOR;
        let lists = is_sparse || solver.predecessors.is_some();
        changed = solver.decide(ply, lists)?;
        // The wins at once were decided with the moves, so ply 1 may add none.
        if changed == 0 && ply > 1 {
            break;
        }
        if lists {
            solver.mark();
        }
    }
    Ok(solver.solution)
}

struct Solver {
    processor: Processor,
    transforms: Box<Transforms>,
    solution: Solution,
    chunks: Vec<Chunk>,
    /// Present once the sweeps have ended.
    predecessors: Option<Predecessors>,
    marks: Vec<AtomicU64>,
}

impl Solver {
    fn new(rules: &Rules, layout: &Layout, processor: Processor) -> Result<Self, Error> {
        let words = layout.words();
        assert!(words <= Edge::WORD_LIMIT, "no set of pieces has so many placements");
        let (mut unwon, mut lost) = (Zeroed::new(words)?, Zeroed::new(words)?);
        let sets = unwon.par_chunks_mut(chunk::WORDS).zip(lost.par_chunks_mut(chunk::WORDS));
        let chunks = sets
            .enumerate()
            .with_max_len(1)
            .map(|(n, (unwon, lost))| Chunk::new(rules, layout, n * chunk::WORDS, unwon, lost))
            .collect();
        Ok(Self {
            processor,
            transforms: transform::all(),
            solution: Solution { unwon, lost, planes: Vec::new() },
            chunks,
            predecessors: None,
            marks: (0..words.div_ceil(64)).map(|_| AtomicU64::new(0)).collect(),
        })
    }

    /// Decides the positions that end in `number` plies. Counts their words.
    fn decide(&mut self, number: u16, lists: bool) -> Result<usize, Error> {
        let Solution { unwon, lost, planes } = &mut self.solution;
        if number / 2 == 1 << planes.len() {
            planes.push(Zeroed::new(unwon.len())?);
        }
        let (targets, results) = if number % 2 == 1 { (&**lost, unwon) } else { (&**unwon, lost) };
        let marks = self.predecessors.is_some().then_some(self.marks.as_slice());
        let ply = Ply { number, transforms: &self.transforms, targets, marks, lists };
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
        let predecessors = &*self.predecessors.get_or_insert_with(|| {
            Predecessors::new(&self.chunks.iter().map(|chunk| &chunk.edges).collect::<Vec<_>>())
        });
        let (transforms, unwon, marks) = (&*self.transforms, &*self.solution.unwon, &*self.marks);
        self.chunks.par_iter().with_max_len(4).for_each(|chunk| {
            self.processor.run(Mark { chunk, predecessors, transforms, unwon, marks });
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_processor_finds_the_same_solution() {
        for counts in [[1, 1, 2], [2, 2, 0]] {
            let rules = Rules { counts, ..Rules::STANDARD };
            let layout = Layout::new(&rules);
            let sets = |processor| {
                let Solution { unwon, lost, planes } =
                    solve(&rules, &layout, processor, |_| Ok(())).unwrap();
                [unwon, lost].iter().chain(&planes).map(|set| set.to_vec()).collect::<Vec<_>>()
            };
            let solutions: Vec<_> = Processor::available().into_iter().map(sets).collect();
            assert!(solutions[0].len() > 4);
            assert!(solutions.iter().all(|solution| *solution == solutions[0]));
        }
    }
}
