//! The moves between words, listed once and thinned as positions are decided.

use std::ops::Range;

use rayon::prelude::*;

use crate::dobutsu::transform::{NUMBER_BITS, Transform, Transforms};

/// A move: the word at its other end, and its transform.
#[derive(Clone, Copy, Default)]
pub(super) struct Edge(u32);

impl Edge {
    /// How many words the edges can tell apart.
    pub const WORD_LIMIT: usize = 1 << (u32::BITS - NUMBER_BITS);

    #[inline]
    pub fn new(word: usize, transform: usize) -> Self {
        Self((word << NUMBER_BITS | transform) as u32)
    }

    #[inline]
    pub fn word(self) -> usize {
        (self.0 >> NUMBER_BITS) as usize
    }

    #[inline]
    fn number(self) -> usize {
        self.0 as usize % (1 << NUMBER_BITS)
    }

    #[inline]
    pub fn transform(self, transforms: &Transforms) -> &Transform {
        &transforms[self.number()]
    }
}

/// The edges of a run of words.
pub(super) struct Edges {
    pub list: Vec<Edge>,
    /// Where each word's edges start in the list, and where the last one's end.
    pub starts: Vec<u32>,
}

impl Edges {
    #[inline]
    pub fn of(&self, word: usize) -> &[Edge] {
        &self.list[self.starts[word] as usize..self.starts[word + 1] as usize]
    }

    fn words(&self) -> usize {
        self.starts.len() - 1
    }
}

/// The edges into every word.
pub(super) struct Predecessors {
    parts: Vec<Edges>,
    words_per_part: usize,
}

impl Predecessors {
    /// Turns round the edges of consecutive runs of words.
    pub fn new(runs: &[&Edges]) -> Self {
        let words: usize = runs.iter().map(|run| run.words()).sum();
        // Each part reads every edge, so more parts than threads would be waste.
        let words_per_part = words.div_ceil(rayon::current_num_threads());
        let parts = (0..words)
            .into_par_iter()
            .step_by(words_per_part)
            .map(|first| reverse(runs, first..first + words_per_part))
            .collect();
        Self { parts, words_per_part }
    }

    #[inline]
    pub fn of(&self, word: usize) -> &[Edge] {
        self.parts[word / self.words_per_part].of(word % self.words_per_part)
    }
}

/// Sorts the edges that lead into some words by their end, by counting.
fn reverse(runs: &[&Edges], targets: Range<usize>) -> Edges {
    let mut starts = vec![0u32; targets.len() + 2];
    for edge in runs.iter().flat_map(|run| &run.list) {
        if targets.contains(&edge.word()) {
            starts[edge.word() - targets.start + 2] += 1;
        }
    }
    for n in 1..starts.len() {
        starts[n] += starts[n - 1];
    }
    let mut list = vec![Edge::default(); starts[targets.len() + 1] as usize];
    let sources = runs.iter().flat_map(|run| (0..run.words()).map(|word| run.of(word)));
    for (source, edges) in sources.enumerate() {
        for edge in edges.iter().filter(|edge| targets.contains(&edge.word())) {
            let next = &mut starts[edge.word() - targets.start + 1];
            list[*next as usize] = Edge::new(source, edge.number());
            *next += 1;
        }
    }
    starts.pop();
    Edges { list, starts }
}
