//! The positions that a game can reach.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kogoma_rules::tr;
use rayon::prelude::*;

use crate::dobutsu::board::{GOAL, Placement, holds, turn};
use crate::dobutsu::layout::{Layout, reorder};
use crate::dobutsu::moves::{attackers, for_each_step};
use crate::dobutsu::rules::Rules;
use crate::dobutsu::seen::Seen;
use crate::dobutsu::transform::{self, Transforms};
use crate::dobutsu::word::Word;
use crate::memory::Zeroed;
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
pub(super) fn terminal(rules: &Rules, placement: Placement) -> [Word; 2] {
    let wins = attackers(placement, placement.lions[1]);
    let has_tried = rules.tries() && holds(GOAL, turn(placement.lions[1]));
    [wins, if has_tried { !wins } else { Word::NONE }]
}

impl Reach {
    /// Spreads from the start, on the current pool, until a round adds nothing.
    pub fn from(rules: &Rules, start: Seen, work: &Work) -> Result<Self, Error> {
        let layout = Layout::with_frames(rules, |_| true);
        let mut reached = Zeroed::<Word>::new(layout.words())?;
        let arrivals = (0..layout.words()).map(|_| Default::default()).collect();
        let spread = Spread { rules, layout: &layout, transforms: transform::all(), arrivals };
        spread.arrive(start.placement, [start.state].into_iter().collect());
        let expected =
            (layout.frames() * layout.entries_per_frame()) as u64 * REACHED_PERCENT / 100;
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
    rules: &'a Rules,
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
        if placement.mirrored().lions == placement.lions {
            self.arrive(placement.mirrored(), new);
        }
        let [wins, losses] = terminal(self.rules, placement);
        let playing = new & !(wins | losses);
        if !playing.is_empty() {
            for_each_step(self.rules, placement, |step| {
                if !(playing & step.states()).is_empty() {
                    let spot = self.layout.spot(step.after);
                    let transform = &self.transforms[transform::number(step, spot.swaps)];
                    self.add(spot.word, transform.push(playing).swap_sides());
                }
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
