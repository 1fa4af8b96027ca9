//! What a move does to the states of a word, as a few shifts and masks.

use super::board::NO_PIECE;
use super::moves::{Action, Step};
use super::word::{THEIRS, Word};

/// Carries a set of states from the word that a move leads to, back to the
/// word that it starts from. Both are seen from the side that makes the move.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(128))]
pub(crate) struct Transform {
    /// The states in which the move is legal.
    pub legal: Word,
    /// The 32-bit halves that each lane is read from: the last pair's
    /// promotions, drops and order all pick other lanes.
    pub halves: [u32; 8],
    /// For each pair whose two pieces change order, the states in which only
    /// the first is the opponent's.
    pub swaps: [u64; 3],
    /// How far a capture moves a state.
    pub shift: u64,
}

/// How far apart two states are that differ in the order of one pair's owners.
pub(crate) const SWAP_DISTANCES: [i32; 3] = [1, 4, 16];

/// How many bits a transform's number takes.
pub(crate) const NUMBER_BITS: u32 = 10;

/// Every transform, by its [`number`].
pub(crate) type Transforms = [Transform; 1 << NUMBER_BITS];

/// Numbers the transform of a move that finds its word with these swaps.
#[inline]
pub(crate) fn number(step: Step, swaps: u8) -> usize {
    number_of(step.action, step.victim, swaps)
}

#[inline(always)]
fn number_of(action: Action, victim: u8, swaps: u8) -> usize {
    (usize::from(action.number()) * 7 + usize::from(victim)) << 3 | usize::from(swaps)
}

/// Makes every transform.
pub(crate) fn all() -> Box<Transforms> {
    let mut transforms = Box::new([Transform::new(Action::Lion, NO_PIECE, 0); 1 << NUMBER_BITS]);
    for action in Action::all() {
        for victim in 0..=NO_PIECE {
            for swaps in 0..8 {
                transforms[number_of(action, victim, swaps)] =
                    Transform::new(action, victim, swaps);
            }
        }
    }
    transforms
}

impl Transform {
    fn new(action: Action, victim: u8, swaps: u8) -> Self {
        let swapped = |pair: usize| swaps >> pair & 1 != 0;
        let lane_after = |lane: usize| {
            let promoted = usize::from(action.change(64 * lane as u8) / 64);
            if swapped(2) { [0, 2, 1, 3][promoted] } else { promoted }
        };
        Self {
            legal: action.states() & Word::theirs(victim.into()),
            halves: std::array::from_fn(|half| (2 * lane_after(half / 2) + half % 2) as u32),
            swaps: std::array::from_fn(|pair| {
                if swapped(pair) { THEIRS[2 * pair] & !THEIRS[2 * pair + 1] } else { 0 }
            }),
            shift: (1 << victim) % 64,
        }
    }

    /// The states from which the move leads into `after`.
    #[inline(always)]
    pub fn pull(&self, after: &Word) -> Word {
        let lane = |lane: usize| self.reorder(after.0[self.lane_after(lane)]) << self.shift;
        Word(std::array::from_fn(lane)) & self.legal
    }

    /// The states that the move leads into from `before`.
    #[inline]
    pub fn push(&self, before: Word) -> Word {
        let mut after = Word::NONE;
        for (lane, states) in (before & self.legal).0.into_iter().enumerate() {
            after.0[self.lane_after(lane)] |= self.reorder(states >> self.shift);
        }
        after
    }

    #[inline(always)]
    fn lane_after(&self, lane: usize) -> usize {
        self.halves[2 * lane] as usize / 2 % 4
    }

    #[inline(always)]
    fn reorder(&self, mut states: u64) -> u64 {
        for (mask, distance) in self.swaps.into_iter().zip(SWAP_DISTANCES) {
            let differ = (states ^ states >> distance) & mask;
            states ^= differ ^ differ << distance;
        }
        states
    }
}
