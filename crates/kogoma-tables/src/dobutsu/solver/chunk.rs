//! A run of words, which one thread works on at a time.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::graph::{Edge, Edges, Predecessors};
use super::vector::{Job, Vector};
use crate::dobutsu::layout::Layout;
use crate::dobutsu::moves::{for_each_step, wins_at_once};
use crate::dobutsu::rules::Rules;
use crate::dobutsu::transform::{self, Transforms};
use crate::dobutsu::word::Word;

/// The words in a chunk: a multiple of the 64 in a word of marks.
pub(super) const WORDS: usize = 2048;

/// How many edges ahead a sweep asks for the words that it will read.
const LOOKAHEAD: usize = 64;

pub(super) struct Chunk {
    /// The number of its first word.
    first: usize,
    pub edges: Edges,
    /// The states that the last ply decided, with their word's place here.
    pub decided: Vec<(u32, Word)>,
    /// Stalemates that are draws, which no ply may take for losses.
    pub stalemates: Vec<(u32, Word)>,
}

impl Chunk {
    /// Lists the moves, and decides what is over or ends at once.
    pub fn new(
        rules: &Rules,
        layout: &Layout,
        first: usize,
        unwon: &mut [Word],
        lost: &mut [Word],
    ) -> Self {
        let mut edges = Edges { list: Vec::with_capacity(24 * WORDS), starts: vec![0] };
        let mut stalemates = Vec::new();
        for (n, (unwon, lost)) in unwon.iter_mut().zip(lost).enumerate() {
            let placement = layout.placement(first + n);
            let won = wins_at_once(rules, placement);
            let mut can_move = won;
            for_each_step(rules, placement, |step| {
                let states = step.states() & !won;
                can_move |= states;
                // A move out of the layout gives the lion away, and needs no edge.
                if let Some(spot) = layout.locate(step.after).filter(|_| !states.is_empty()) {
                    let transform = transform::number(step, spot.swaps);
                    edges.list.push(Edge::new(spot.word, transform));
                }
            });
            edges.starts.push(edges.list.len() as u32);
            *unwon = !won.swap_sides();
            if rules.stalemate_loses {
                *lost = !can_move.swap_sides();
            } else if can_move != Word::ALL {
                stalemates.push((n as u32, !can_move.swap_sides()));
            }
        }
        edges.list.shrink_to_fit();
        Self { first, edges, decided: Vec::new(), stalemates }
    }
}

/// What one ply shares among the chunks.
#[derive(Clone, Copy)]
pub(super) struct Ply<'a> {
    pub number: u16,
    pub transforms: &'a Transforms,
    /// The set that moves lead into: the losses on an odd ply, and all but the
    /// wins on an even one.
    pub targets: &'a [Word],
    /// The words that may change, a bit each; or all of them.
    pub marks: Option<&'a [AtomicU64]>,
    /// Whether to fill [`Chunk::decided`].
    pub lists: bool,
}

/// Decides one ply in one chunk, and counts the words that changed.
pub(super) struct Decide<'a> {
    pub ply: Ply<'a>,
    pub chunk: &'a mut Chunk,
    /// The chunk's part of the set that is not the targets.
    pub results: &'a mut [Word],
    /// Its part of each plane that notes this ply's number.
    pub planes: Vec<&'a mut [Word]>,
}

impl Job for Decide<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> usize {
        self.chunk.decided.clear();
        match self.ply.marks {
            None if self.seeks_losses() => self.sweep::<V, true>(),
            None => self.sweep::<V, false>(),
            Some(marks) => self.visit_marked::<V>(marks),
        }
    }
}

impl Decide<'_> {
    #[inline(always)]
    fn seeks_losses(&self) -> bool {
        self.ply.number.is_multiple_of(2)
    }

    /// The undecided states of a word.
    #[inline(always)]
    fn open(&self, n: usize) -> Word {
        // The lost are among the unwon, so whichever is which, they differ in the rest.
        self.ply.targets[self.chunk.first + n] ^ self.results[n]
    }

    /// Decides the marked words, and clears their marks.
    #[inline(always)]
    fn visit_marked<V: Vector>(&mut self, marks: &[AtomicU64]) -> usize {
        let Ply { targets, transforms, .. } = self.ply;
        let mut marked = Vec::new();
        let marks = &marks[self.chunk.first / 64..][..self.results.len().div_ceil(64)];
        for (group, marks) in marks.iter().enumerate() {
            let mut bits = marks.load(Relaxed);
            marks.store(0, Relaxed);
            while bits != 0 {
                let n = 64 * group + bits.trailing_zeros() as usize;
                V::prefetch(self.chunk.edges.of(n).as_ptr());
                marked.push(n);
                bits &= bits - 1;
            }
        }
        for &n in &marked {
            V::prefetch(&targets[self.chunk.first + n]);
            V::prefetch(&self.results[n]);
            self.chunk.edges.of(n).iter().for_each(|edge| V::prefetch(&targets[edge.word()]));
        }
        let mut changed = 0;
        for n in marked {
            let mut reaching = V::new(Word::NONE);
            for edge in self.chunk.edges.of(n) {
                reaching =
                    reaching.union(V::pull(edge.transform(transforms), &targets[edge.word()]));
            }
            changed += self.record(n, reaching.word());
        }
        changed
    }

    /// Decides every word. Pruning, on an even ply, drops the edges that no
    /// longer lead from an open state to one that the opponent has not won.
    #[inline(always)]
    fn sweep<V: Vector, const PRUNE: bool>(&mut self) -> usize {
        let Ply { targets, transforms, .. } = self.ply;
        let (mut changed, mut start, mut kept) = (0, 0, 0);
        for n in 0..self.results.len() {
            let open = V::new(self.open(n).swap_sides());
            let Edges { list, starts } = &mut self.chunk.edges;
            let list = list.as_mut_slice();
            self.planes.iter().for_each(|plane| V::prefetch(plane.as_ptr().wrapping_add(n + 16)));
            let end = starts[n + 1] as usize;
            let mut reaching = V::new(Word::NONE);
            for at in start..end {
                if let Some(later) = list.get(at + LOOKAHEAD) {
                    V::prefetch(targets.as_ptr().wrapping_add(later.word()));
                }
                let edge = list[at];
                let states = V::pull(edge.transform(transforms), &targets[edge.word()]);
                reaching = reaching.union(states);
                if PRUNE {
                    list[kept] = edge;
                    kept += usize::from(states.meets(open));
                }
            }
            start = end;
            if PRUNE {
                starts[n + 1] = kept as u32;
            }
            changed += self.record(n, reaching.word());
        }
        if PRUNE {
            self.chunk.edges.list.truncate(kept);
        }
        changed
    }

    /// Takes note of the states that have a move into the targets.
    #[inline(always)]
    fn record(&mut self, n: usize, reaching: Word) -> usize {
        let reaching = reaching.swap_sides();
        let mut new = self.open(n) & if self.seeks_losses() { !reaching } else { reaching };
        if new.is_empty() {
            return 0;
        }
        if let Ok(at) = self.chunk.stalemates.binary_search_by_key(&(n as u32), |&(n, _)| n) {
            new = new & !self.chunk.stalemates[at].1;
        }
        self.results[n] = self.results[n] ^ new;
        self.planes.iter_mut().for_each(|plane| plane[n] |= new);
        if self.ply.lists {
            self.chunk.decided.push((n as u32, new));
        }
        usize::from(!new.is_empty())
    }
}

/// Marks the words with an open state that moves into what a chunk last decided.
pub(super) struct Mark<'a> {
    pub chunk: &'a Chunk,
    pub predecessors: &'a Predecessors,
    pub transforms: &'a Transforms,
    pub unwon: &'a [Word],
    pub marks: &'a [AtomicU64],
}

impl Job for Mark<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let edges_into = |n: u32| self.predecessors.of(self.chunk.first + n as usize);
        self.chunk.decided.iter().for_each(|&(n, _)| V::prefetch(edges_into(n).as_ptr()));
        for &(n, _) in &self.chunk.decided {
            edges_into(n).iter().for_each(|edge| V::prefetch(&self.unwon[edge.word()]));
        }
        for (n, decided) in &self.chunk.decided {
            for edge in edges_into(*n) {
                let states = V::pull(edge.transform(self.transforms), decided);
                if states.meets(V::new(self.unwon[edge.word()].swap_sides())) {
                    self.marks[edge.word() / 64].fetch_or(1 << (edge.word() % 64), Relaxed);
                }
            }
        }
    }
}
