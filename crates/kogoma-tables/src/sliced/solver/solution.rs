//! The solver's sets, and their way into a table's entries.

use rayon::prelude::*;

use super::{chunk, notes};
use crate::Error;
use crate::container::Journal;
use crate::memory::Zeroed;
use crate::sliced::layout::Layout;
use crate::sliced::word::{OWNERS, Word};

/// The chunks that are turned into entries at a time.
const BATCH: usize = 32;

/// Every value, as sets of states whose owners are swapped.
pub(crate) struct Solution {
    pub(super) unwon: Zeroed<Word>,
    pub(super) lost: Zeroed<Word>,
    /// Plane `k` has the states in which bit `k` of half the plies is set.
    pub(super) planes: Vec<Zeroed<Word>>,
    /// Stands in for the planes in a large game. Each ply is a round, and each chunk a part.
    pub(super) journal: Option<Journal>,
}

impl Solution {
    /// Hands over every entry in order, some millions at a time, on the current pool.
    pub fn entries(
        &self,
        layout: &Layout,
        mut take: impl FnMut(&[u16]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let start = |chunk: usize| layout.first_entry(layout.words().min(chunk * chunk::WORDS));
        let (chunks, mut buffer) = (layout.words().div_ceil(chunk::WORDS), Vec::new());
        for batch in (0..chunks).step_by(BATCH).map(|first| first..chunks.min(first + BATCH)) {
            let rounds = self.journal.iter().flat_map(|journal| {
                (0..journal.rounds()).map(|round| journal.read(round, batch.clone()))
            });
            let rounds: Vec<_> = rounds.collect::<Result<_, _>>()?;
            buffer.resize(start(batch.end) - start(batch.start), 0);
            let mut rest = buffer.as_mut_slice();
            let split = |chunk| rest.split_off_mut(..start(chunk + 1) - start(chunk));
            let parts: Vec<_> = batch.clone().filter_map(split).collect();
            parts.into_par_iter().enumerate().with_max_len(1).for_each(|(n, entries)| {
                let plies = rounds.iter().map(|parts| parts[n].as_slice());
                self.write_chunk(layout, (batch.start + n) * chunk::WORDS, plies, entries);
            });
            take(&buffer)?;
        }
        Ok(())
    }

    /// `plies` has the chunk's notes from the journal, if there is one.
    fn write_chunk<'a>(
        &self,
        layout: &Layout,
        first: usize,
        plies: impl ExactSizeIterator<Item = &'a [u8]>,
        mut entries: &mut [u16],
    ) {
        let depth = (plies.len() / 2).checked_ilog2().map_or(0, |top| top as usize + 1);
        let mut noted = vec![Word::NONE; depth * chunk::WORDS];
        for (bytes, ply) in plies.zip(1usize..) {
            for (n, states) in notes::read(bytes) {
                for (bit, plane) in noted[n * depth..][..depth].iter_mut().enumerate() {
                    *plane |= if (ply / 2) >> bit & 1 != 0 { states } else { Word::NONE };
                }
            }
        }
        for (n, word) in (first..layout.words()).take(chunk::WORDS).enumerate() {
            let states = &layout.class(word).states;
            let own;
            (own, entries) = entries.split_at_mut(states.len());
            let planes = self.planes.iter().map(|plane| &plane[word]);
            self.write_word(word, planes.chain(&noted[n * depth..][..depth]), states, own);
        }
    }

    fn write_word<'a>(
        &self,
        word: usize,
        planes: impl Iterator<Item = &'a Word>,
        states: &[u8],
        entries: &mut [u16],
    ) {
        // An entry is the plies and one more: odd for a loss, and for a win
        // twice one more than half the plies. Add that one to all states at once.
        let mut bits = [[Word::NONE; 8]; 2];
        let (mut carry, mut top) = (!self.unwon[word], 1);
        let sums = bits.as_flattened_mut();
        sums[0] = self.lost[word];
        for &plane in planes {
            (sums[top], carry) = (plane ^ carry, plane & carry);
            top += 1;
        }
        sums[top] = carry;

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
        let planes = (0..9).map(|_| set()).collect();
        let mut solution = Solution { unwon: set(), lost: set(), planes, journal: None };
        let plies = |state: u8| 3 * u16::from(state ^ OWNERS);
        solution.lost[0] = Word::from_fn(|state| plies(state) % 2 == 0);
        solution.unwon[0] = solution.lost[0];
        for (bit, plane) in solution.planes.iter_mut().enumerate() {
            plane[0] = Word::from_fn(|state| (plies(state) / 2) >> bit & 1 != 0);
        }
        let (states, mut entries) = ((0..=255).collect::<Vec<_>>(), [0; 256]);
        solution.write_word(
            0,
            solution.planes.iter().map(|plane| &plane[0]),
            &states,
            &mut entries,
        );
        assert_eq!(entries, std::array::from_fn(|state| 3 * state as u16 + 1));
    }
}
