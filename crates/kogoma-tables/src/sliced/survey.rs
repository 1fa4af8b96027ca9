//! Counts every placement of a game, with two frames of its table in memory at a time.

use kogoma_rules::tr;
use rayon::prelude::*;

use super::Game;
use super::board::holds;
use super::layout::{Layout, reorder};
use super::moves::attackers;
use super::word::{OWNERS, Word};
use crate::subject::Read;
use crate::survey::Tally;
use crate::{Error, Value, Work};

/// The words that a thread counts at a time.
const RUN: usize = 1024;

/// Counts on the current pool.
pub(super) fn take(game: &Game, read: &Read, work: &Work) -> Result<Tally, Error> {
    let table = Layout::new(game);
    let space = Layout::with_frames(game, |[own, _]| !holds(game.goal, own));
    let (words, entries) = (space.words_per_frame(), space.entries_per_frame());
    let frame_of = |placement| {
        let Some((first, ..)) = table.entries_of(placement) else { return Ok(None) };
        let first = first - first % entries;
        read(first..first + entries).map(|codes| Some(Frame { first, codes }))
    };
    let mut tally = Tally::default();
    for first in (0..space.frames()).map(|frame| frame * words) {
        let empty = space.placement(first);
        let (own, twin) = (frame_of(empty)?, frame_of(game.grid.turn(empty))?);
        let weight = if game.grid.mirror(empty).lions == empty.lions { 1 } else { 2 };
        let counter = Counter { game, table: &table, space: &space, own, twin, weight };
        let runs = (first..first + words).into_par_iter().step_by(RUN);
        let runs = runs.map(|from| counter.count(from..(first + words).min(from + RUN)));
        tally = tally.merge(runs.reduce(Tally::default, Tally::merge));
        work.report(&tr!("counting", "集計中"), (first + words) as u64, space.words() as u64)?;
    }
    Ok(tally)
}

/// The entries of a frame.
struct Frame {
    first: usize,
    codes: Vec<u16>,
}

struct Counter<'a> {
    game: &'a Game,
    table: &'a Layout,
    space: &'a Layout,
    /// The frame, and that of its positions with the other side to move, unless they are left out.
    own: Option<Frame>,
    twin: Option<Frame>,
    /// How many positions an entry stands for.
    weight: u64,
}

impl Counter<'_> {
    fn count(&self, words: std::ops::Range<usize>) -> Tally {
        let mut tally = Tally::default();
        for word in words {
            let (placement, states) = (self.space.placement(word), &self.space.class(word).states);
            let Some((own, (first, ..))) = self.own.as_ref().zip(self.table.entries_of(placement))
            else {
                // The lion can be taken, or else its try stands.
                let plain: Word = states.iter().copied().collect();
                let wins = (plain & attackers(self.game, placement, placement.lions[1])).count();
                tally.add_ended(Value::win(1), self.weight * wins);
                tally.add_ended(Value::loss(0), self.weight * (plain.count() - wins));
                continue;
            };
            let codes = &own.codes[first - own.first..][..states.len()];
            tally.add(first, codes, self.weight);
            let turned = self.table.entries_of(self.game.grid.turn(placement));
            let Some((twin, (next, class, swaps))) = self.twin.as_ref().zip(turned) else {
                continue;
            };
            let twins = &twin.codes[next - twin.first..];
            for (entry, (&code, &state)) in (first..).zip(codes.iter().zip(states)) {
                let rank = class.state_ranks[usize::from(reorder(state ^ OWNERS, swaps))];
                tally.add_twins(entry, [code, twins[usize::from(rank)]], self.weight);
            }
        }
        tally
    }
}
