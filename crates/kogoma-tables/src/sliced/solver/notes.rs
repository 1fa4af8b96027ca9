//! What one ply decided in one chunk, as the journal keeps it.
//!
//! Each word that changed has its place in the chunk (2 bytes), the number of its new states less
//! one (1), and those states (1 each).

use crate::sliced::word::Word;

#[inline(always)]
pub(super) fn write(bytes: &mut Vec<u8>, n: usize, states: Word) {
    let Some(more) = states.count().checked_sub(1) else { return };
    bytes.extend([n as u8, (n >> 8) as u8, more as u8]);
    states.states().for_each(|state| bytes.push(state));
}

pub(super) fn read(mut bytes: &[u8]) -> impl Iterator<Item = (usize, Word)> {
    std::iter::from_fn(move || {
        let &[low, high, more] = bytes.split_off(..3)?.as_array()?;
        let states = bytes.split_off(..usize::from(more) + 1)?;
        Some((u16::from_le_bytes([low, high]).into(), states.iter().copied().collect()))
    })
}
