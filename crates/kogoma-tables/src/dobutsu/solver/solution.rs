//! The solver's sets, and their way into a table's entries.

use rayon::prelude::*;

use crate::dobutsu::layout::Layout;
use crate::dobutsu::word::{OWNERS, Word};
use crate::memory::Zeroed;

/// The words that a thread turns into entries at a time.
const RUN: usize = 256;

/// Every value, as sets of states whose owners are swapped.
pub(crate) struct Solution {
    pub(super) unwon: Zeroed<Word>,
    pub(super) lost: Zeroed<Word>,
    /// Plane `k` has the states in which bit `k` of half the plies is set.
    pub(super) planes: Vec<Zeroed<Word>>,
}

impl Solution {
    /// Fills `entries` with those of one frame, on the current pool.
    pub fn write_frame(&self, layout: &Layout, frame: usize, mut entries: &mut [u16]) {
        let mut runs = Vec::new();
        for class in layout.classes() {
            let own;
            (own, entries) = entries.split_at_mut(class.placements.len() * class.states.len());
            let firsts = class.placements.clone().step_by(RUN);
            let parts = own.chunks_mut(RUN * class.states.len());
            runs.extend(firsts.zip(parts).map(|(first, part)| (&class.states, first, part)));
        }
        runs.into_par_iter().with_max_len(1).for_each(|(states, first, entries)| {
            let words = frame * layout.words_per_frame() + first..;
            for (word, entries) in words.zip(entries.chunks_mut(states.len())) {
                self.write_word(word, states, entries);
            }
        });
    }

    fn write_word(&self, word: usize, states: &[u8], entries: &mut [u16]) {
        // An entry is the plies and one more: odd for a loss, and for a win
        // twice one more than half the plies. Add that one to all states at once.
        let mut bits = [[Word::NONE; 8]; 2];
        let mut carry = !self.unwon[word];
        let (lowest, higher) = bits.as_flattened_mut().split_at_mut(1);
        lowest[0] = self.lost[word];
        for (sum, plane) in higher.iter_mut().zip(&self.planes) {
            (*sum, carry) = (plane[word] ^ carry, plane[word] & carry);
        }
        higher[self.planes.len()] = carry;

        let low = Bytes::from_bits(bits[0]);
        entries.iter_mut().zip(states).for_each(|(entry, &state)| *entry = low.of(state));
        if bits[1] != [Word::NONE; 8] {
            let high = Bytes::from_bits(bits[1]);
            entries
                .iter_mut()
                .zip(states)
                .for_each(|(entry, &state)| *entry |= high.of(state) << 8);
        }
    }
}

/// A byte for each state of a word.
struct Bytes([u8; 256]);

impl Bytes {
    /// Gathers each state's bit from eight words, by transposing 8×8 squares of bits.
    fn from_bits(mut words: [Word; 8]) -> Self {
        for (step, mask) in [(1, !0 / 3), (2, !0 / 5), (4, !0 / 17)] {
            for low in (0..8).filter(|low| low & step == 0) {
                for lane in 0..4 {
                    let differ: u64 =
                        (words[low].0[lane] >> step ^ words[low + step].0[lane]) & mask;
                    words[low].0[lane] ^= differ << step;
                    words[low + step].0[lane] ^= differ;
                }
            }
        }
        Self(bytemuck::cast(words.map(|word| word.0.map(u64::to_le_bytes))))
    }

    #[inline]
    fn of(&self, state: u8) -> u16 {
        // The low three bits of a state chose the word, and the rest the byte.
        self.0[usize::from((state ^ OWNERS).rotate_right(3))].into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn distances_past_255_plies_keep_their_high_byte() {
        let set = || Zeroed::<Word>::new(1).unwrap();
        let mut solution =
            Solution { unwon: set(), lost: set(), planes: (0..9).map(|_| set()).collect() };
        let plies = |state: u8| 3 * u16::from(state ^ OWNERS);
        solution.lost[0] = Word::from_fn(|state| plies(state) % 2 == 0);
        solution.unwon[0] = solution.lost[0];
        for (bit, plane) in solution.planes.iter_mut().enumerate() {
            plane[0] = Word::from_fn(|state| (plies(state) / 2) >> bit & 1 != 0);
        }
        let (states, mut entries) = ((0..=255).collect::<Vec<_>>(), [0; 256]);
        solution.write_word(0, &states, &mut entries);
        assert_eq!(entries, std::array::from_fn(|state| 3 * state as u16 + 1));
    }
}
