//! Statistics on which moves have worked, for ordering and reductions.
//!
//! Boards and piece sets differ in size by orders of magnitude, so every table
//! is indexed by hashing into a fixed size instead of by its true dimensions.

use kogoma_rules::{Move, Piece, Square};

use super::scene::Situation;
use crate::score::Value;

/// Entries stay within this bound, in either sign.
const LIMIT: i32 = 8_192;

/// Small numbers that drift towards the bonuses given to them.
struct Counters<const N: usize>(Box<[i16; N]>);

impl<const N: usize> Counters<N> {
    fn new() -> Self {
        Self(vec![0; N].try_into().expect("the vector has N entries"))
    }

    fn get(&self, index: usize) -> i32 {
        i32::from(self.0[index % N])
    }

    fn add(&mut self, index: usize, bonus: i32) {
        let entry = &mut self.0[index % N];
        let old = i32::from(*entry);
        *entry = (old + bonus - old * bonus.abs() / LIMIT) as i16;
    }
}

/// A piece's arrival on a square: what the statistics know of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Arrival(u32);

impl Arrival {
    #[inline(always)]
    pub(super) fn new(piece: Piece, mv: Move) -> Self {
        Self(mv.to_bits() | (piece.index() as u32) << 24)
    }

    /// Tells apart the piece, its destination and whether it was dropped.
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        let mv = Move::from_bits(self.0 & 0xff_ffff);
        let manner = (self.0 >> 24) as usize * 2 + usize::from(mv.dropped().is_some());
        manner * Square::COUNT + mv.to().index()
    }

    /// Tells apart its origin and promotion too.
    #[inline(always)]
    fn route(self) -> usize {
        scatter(u64::from(self.0 & !0xff)) + (self.0 & 0xff) as usize
    }
}

#[inline(always)]
fn scatter(key: u64) -> usize {
    (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize
}

/// Where the replies to the last moves are counted.
#[derive(Clone, Copy, Default)]
pub(super) struct Context([usize; 3]);

impl Context {
    #[inline(always)]
    pub(super) fn new(last: Arrival, second: Arrival, fourth: Arrival) -> Self {
        let row = |arrival: Arrival| scatter(arrival.index() as u64);
        Self([row(last), row(second), row(fourth)])
    }
}

/// Traits of a position under which the evaluation's error is averaged.
pub(super) type Traits = [u64; 4];

pub(crate) struct History {
    quiet: Counters<{ 1 << 16 }>,
    continuation: Counters<{ 1 << 18 }>,
    situation: Counters<{ 1 << 17 }>,
    capture: Counters<{ 1 << 15 }>,
    correction: Counters<{ 1 << 15 }>,
}

impl History {
    pub(crate) fn new() -> Self {
        Self {
            quiet: Counters::new(),
            continuation: Counters::new(),
            situation: Counters::new(),
            capture: Counters::new(),
            correction: Counters::new(),
        }
    }

    #[inline(always)]
    pub(super) fn quiet(&self, context: &Context, arrival: Arrival) -> i32 {
        let after = |row: &usize| self.continuation.get(row + arrival.index());
        self.quiet.get(arrival.route()) + context.0.iter().map(after).sum::<i32>()
    }

    pub(super) fn reward_quiet(&mut self, context: &Context, arrival: Arrival, bonus: i32) {
        self.quiet.add(arrival.route(), bonus);
        for (row, weight) in context.0.into_iter().zip([4, 3, 2]) {
            self.continuation.add(row + arrival.index(), bonus * weight / 4);
        }
    }

    /// Marks a quiet move by how far the mover's evaluation fell.
    #[inline(always)]
    pub(super) fn reward_evaluation(&mut self, arrival: Arrival, fall: Value) {
        self.quiet.add(arrival.route(), evaluation_bonus(fall));
    }

    /// How well other quiet moves have done in the same situation.
    #[inline(always)]
    pub(super) fn situation(&self, situation: Option<Situation>) -> i32 {
        situation
            .map_or(0, |[here, anywhere]| self.situation.get(here) + self.situation.get(anywhere))
    }

    pub(super) fn reward_situation(&mut self, situation: Option<Situation>, bonus: i32) {
        for key in situation.into_iter().flatten() {
            self.situation.add(key, bonus / 2);
        }
    }

    #[inline(always)]
    pub(super) fn capture(&self, arrival: Arrival, victim: Option<Piece>) -> i32 {
        self.capture.get(Self::capture_index(arrival, victim))
    }

    pub(super) fn reward_capture(&mut self, arrival: Arrival, victim: Option<Piece>, bonus: i32) {
        self.capture.add(Self::capture_index(arrival, victim), bonus);
    }

    fn capture_index(arrival: Arrival, victim: Option<Piece>) -> usize {
        scatter(victim.map_or(0, |victim| victim.index() as u64 + 1)) + arrival.index()
    }

    /// By how much searches have outdone the evaluation in like positions.
    #[inline(always)]
    pub(super) fn correction(&self, traits: &Traits) -> Value {
        traits.iter().map(|&key| self.correction.get(scatter(key))).sum::<i32>() / 112
    }

    pub(super) fn correct(&mut self, traits: &Traits, error: Value, depth: i32) {
        let bonus = (error * depth / 2).clamp(-LIMIT / 4, LIMIT / 4);
        for &key in traits {
            self.correction.add(scatter(key), bonus);
        }
    }
}

/// The reward for the best move of a search of this depth.
pub(super) fn bonus(depth: i32) -> i32 {
    (170 * depth - 70).clamp(0, 1_500)
}

/// The reward for a quiet move after which the mover's evaluation fell by this much.
#[inline(always)]
fn evaluation_bonus(fall: Value) -> i32 {
    /// Some fall is usual, since the turn is gone.
    const USUAL_FALL: Value = 350;
    const MOST: i32 = 1_000;
    (4 * (USUAL_FALL - fall)).clamp(-MOST, MOST)
}
