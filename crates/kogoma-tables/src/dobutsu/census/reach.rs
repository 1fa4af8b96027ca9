//! The positions that a game can reach.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kogoma_rules::tr;
use rayon::prelude::*;

use crate::memory::Zeroed;
use crate::sliced::Game;
use crate::sliced::Seen;
use crate::sliced::board::{Placement, holds};
use crate::sliced::layout::{Layout, reorder};
use crate::sliced::moves::{attackers, for_each_step};
use crate::sliced::transform::{self, Transforms};
use crate::sliced::word::Word;
use crate::{Error, Work};

/// Only for the progress bar: about this part of all entries is reached.
const REACHED_PERCENT: u64 = 34;

pub(super) struct Reach {
    /// Has every frame, as terminal positions count too.
    pub layout: Layout,
    /// One state for each position. Where both lions are on the middle file, a
    /// position's mirror image is in the set too.
    pub reached: Zeroed<Word>,
}

/// The states that Tanaka calls terminal: the wins, and the losses.
pub(super) fn terminal(game: &Game, placement: Placement) -> [Word; 2] {
    let wins = attackers(game, placement, placement.lions[1]);
    let has_tried = holds(game.goal, game.grid.turned[placement.lions[1]]);
    [wins, if has_tried { !wins } else { Word::NONE }]
}

impl Reach {
    /// Spreads from the start, on the current pool, until a round adds nothing.
    pub fn from(game: &Game, start: Seen, work: &Work) -> Result<Self, Error> {
        let layout = Layout::with_frames(game, |_| true);
        let mut reached = Zeroed::<Word>::new(layout.words())?;
        let arrivals = (0..layout.words()).map(|_| Default::default()).collect();
        let spread = Spread { game, layout: &layout, transforms: transform::all(), arrivals };
        spread.arrive(start.placement, [start.state].into_iter().collect());
        let expected = layout.entries() as u64 * REACHED_PERCENT / 100;
        let mut found = 0;
        loop {
            work.report(
                &tr!("finding the reachable positions", "到達できる局面を探索中"),
                found,
                expected.max(found + 1),
            )?;
            let words = reached.par_iter_mut().enumerate().with_max_len(super::RUN);
            match words.map(|(word, reached)| spread.visit(word, reached)).sum() {
                0 => return Ok(Self { layout, reached }),
                new => found += new,
            }
        }
    }
}

struct Spread<'a> {
    game: &'a Game,
    layout: &'a Layout,
    transforms: Box<Transforms>,
    /// The states that moves have led to since their word was last visited.
    arrivals: Vec<[AtomicU64; 4]>,
}

impl Spread<'_> {
    /// Takes in a word's arrivals and moves on from the new ones, which it counts.
    fn visit(&self, word: usize, reached: &mut Word) -> u64 {
        let take =
            |lane: &AtomicU64| if lane.load(Relaxed) == 0 { 0 } else { lane.swap(0, Relaxed) };
        let arrived = Word(self.arrivals[word].each_ref().map(take)) & !*reached;
        if arrived.is_empty() {
            return 0;
        }
        let class = self.layout.class(word);
        let new = arrived.states().map(|state| class.plain(state)).collect::<Word>() & !*reached;
        *reached |= new;
        let placement = self.layout.placement(word);
        if self.game.grid.mirror(placement).lions == placement.lions {
            self.arrive(self.game.grid.mirror(placement), new);
        }
        let [wins, losses] = terminal(self.game, placement);
        let playing = new & !(wins | losses);
        if !playing.is_empty() {
            for_each_step(self.game, placement, playing, |step| {
                let spot = self.layout.spot(step.after);
                let transform = &self.transforms[transform::number(step, spot.swaps)];
                self.add(spot.word, transform.push(playing).swap_sides());
            });
        }
        new.count()
    }

    fn arrive(&self, placement: Placement, states: Word) {
        let spot = self.layout.spot(placement);
        self.add(spot.word, states.states().map(|state| reorder(state, spot.swaps)).collect());
    }

    fn add(&self, word: usize, states: Word) {
        for (lane, states) in self.arrivals[word].iter().zip(states.0) {
            if states & !lane.load(Relaxed) != 0 {
                lane.fetch_or(states, Relaxed);
            }
        }
    }
}
