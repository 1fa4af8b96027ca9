//! The transposition table: what earlier searches found, shared by all threads.
//!
//! An entry is one atomic word, so threads need no lock and never see half of one.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kogoma_rules::Move;

use crate::score::{Value, delayed};

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

impl Bound {
    /// What a search in the window from `alpha` to `beta` proved by returning `value`.
    pub(super) fn of(value: Value, alpha: Value, beta: Value) -> Self {
        match value {
            _ if value >= beta => Self::Lower,
            _ if value <= alpha => Self::Upper,
            _ => Self::Exact,
        }
    }

    /// Whether the true value is on the same side of `threshold` as `value` is.
    pub(super) fn decides(self, value: Value, threshold: Value) -> bool {
        self != if value >= threshold { Self::Upper } else { Self::Lower }
    }
}

/// The result of one node's search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// Keys collide now and then, so this may be illegal.
    pub mv: Option<Move>,
    pub value: Value,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the node has been on a principal variation.
    pub was_pv: bool,
}

/// A run of bits in an entry's word.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    bits: u32,
}

const CHECK: Field = Field { shift: 0, bits: 16 };
const VALUE: Field = CHECK.then(16);
const MOVE: Field = VALUE.then(18);
const DEPTH: Field = MOVE.then(7);
const BOUND: Field = DEPTH.then(2);
const WAS_PV: Field = BOUND.then(1);
const GENERATION: Field = WAS_PV.then(4);

impl Field {
    const fn then(self, bits: u32) -> Self {
        Self { shift: self.shift + self.bits, bits }
    }

    const fn wrap(self, number: u64) -> u64 {
        number & ((1 << self.bits) - 1)
    }

    const fn get(self, word: u64) -> u64 {
        self.wrap(word >> self.shift)
    }

    const fn put(self, number: u64) -> u64 {
        self.wrap(number) << self.shift
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub(crate) struct Transpositions {
    buckets: Vec<Bucket>,
    generation: u64,
}

impl Transpositions {
    /// A table of this size, or the largest half, quarter and so on that memory allows.
    pub(crate) fn new(bytes: usize) -> Self {
        let mut count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        while count > 1 && buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        Self { buckets, generation: 0 }
    }

    pub(crate) fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.generation = 0;
    }

    /// Marks all that is stored as older than what the next search stores.
    pub(super) fn age(&mut self) {
        self.generation = GENERATION.wrap(self.generation + 1);
    }

    /// The thousandths of the table that the present search has filled.
    pub(super) fn fullness(&self) -> u32 {
        let sample = self.buckets.iter().take(64).flat_map(|bucket| &bucket.0);
        let is_current = |word| word != 0 && GENERATION.get(word) == self.generation;
        let current = sample.clone().filter(|slot| is_current(slot.load(Relaxed))).count();
        (current * 1000 / sample.count()) as u32
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let word = self
            .bucket(key)
            .iter()
            .map(|slot| slot.load(Relaxed))
            .find(|&word| holds(word, key))?;
        Some(Entry {
            mv: (MOVE.get(word) != 0).then(|| Move::from_bits(MOVE.get(word) as u32)),
            value: delayed(Value::from(VALUE.get(word) as i16), ply as i32),
            depth: DEPTH.get(word) as i32,
            bound: [Bound::Upper, Bound::Upper, Bound::Lower, Bound::Exact]
                [BOUND.get(word) as usize],
            was_pv: WAS_PV.get(word) != 0,
        })
    }

    #[inline]
    pub(super) fn store(&self, key: u64, ply: usize, entry: Entry) {
        let age = |word| GENERATION.wrap(self.generation.wrapping_sub(GENERATION.get(word))) as i32;
        let worth = |word| match word {
            _ if holds(word, key) => i32::MIN,
            0 => i32::MIN + 1,
            _ => DEPTH.get(word) as i32 - 4 * age(word),
        };
        let slots = self.bucket(key).iter().map(|slot| (slot, slot.load(Relaxed)));
        let (slot, old) = slots.min_by_key(|&(_, word)| worth(word)).expect("a bucket has slots");

        let mut mv = entry.mv.map_or(0, |mv| u64::from(mv.to_bits()));
        if holds(old, key) {
            let much_deeper = DEPTH.get(old) as i32 > entry.depth + 3;
            if much_deeper && age(old) == 0 && entry.bound != Bound::Exact {
                return;
            }
            mv = if mv == 0 { MOVE.get(old) } else { mv };
        }
        let word = CHECK.put(key)
            | VALUE.put(delayed(entry.value, -(ply as i32)) as u64)
            | MOVE.put(mv)
            | DEPTH.put(entry.depth.clamp(0, 127) as u64)
            | BOUND.put(entry.bound as u64)
            | WAS_PV.put(u64::from(entry.was_pv))
            | GENERATION.put(self.generation);
        slot.store(word, Relaxed);
    }

    /// Starts fetching a position's entries, so that other work hides the wait.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(super) fn prefetch(&self, key: u64) {
        let _bucket = self.bucket(key);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch only hints, and every x86-64 processor has SSE.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_bucket.as_ptr().cast());
        }
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize].0
    }
}

#[inline(always)]
fn holds(word: u64, key: u64) -> bool {
    CHECK.get(word) == CHECK.wrap(key) && word != 0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::{loss_at, win_at};

    fn entry(mv: &str, value: Value) -> Entry {
        Entry { mv: mv.parse().ok(), value, depth: 9, bound: Bound::Lower, was_pv: true }
    }

    #[test]
    fn entries_come_back_whole() {
        let table = Transpositions::new(1 << 10);
        for (key, stored) in
            [(1, entry("13m12l+", -321)), (2, entry("Z*13m", 7)), (3, entry("", 0))]
        {
            assert_eq!(table.probe(key, 4), None);
            table.store(key, 4, stored);
            assert_eq!(table.probe(key, 4), Some(stored));
        }
    }

    #[test]
    fn distances_follow_the_node() {
        let table = Transpositions::new(1 << 10);
        table.store(1, 4, entry("", win_at(9)));
        table.store(2, 4, entry("", loss_at(6)));
        assert_eq!(table.probe(1, 10).unwrap().value, win_at(15));
        assert_eq!(table.probe(2, 0).unwrap().value, loss_at(2));
    }
}
