//! The values of a run of rows while they are being solved.
//!
//! A code is 0 for a draw, or else the plies and one more, so wins are even and losses odd. Until
//! a position is decided, its code is that of its best capture or promotion.

use crate::Value;

pub(super) const DRAW: u16 = 0;
/// The worst code, and so also that of a position without a capture or promotion.
pub(super) const LOST: u16 = 1;

/// The rows in one share of the work. A multiple of 64, so that it has whole words of flags.
pub(super) const ROWS_PER_CHUNK: usize = 2048;

/// A byte for each entry, and a second only in the few chunks that pass 254 plies.
pub(super) struct Codes<'a> {
    low: &'a mut [u8],
    high: Vec<u8>,
}

impl<'a> Codes<'a> {
    pub fn new(low: &'a mut [u8]) -> Self {
        low.fill(LOST as u8);
        Self { low, high: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.low.len()
    }

    #[inline(always)]
    pub fn get(&self, entry: usize) -> u16 {
        u16::from_le_bytes([self.low[entry], self.high.get(entry).copied().unwrap_or(0)])
    }

    #[inline(always)]
    pub fn set(&mut self, entry: usize, code: u16) {
        let [low, high] = code.to_le_bytes();
        self.low[entry] = low;
        if high != 0 && self.high.is_empty() {
            self.high.resize(self.low.len(), 0);
        }
        if let Some(byte) = self.high.get_mut(entry) {
            *byte = high;
        }
    }

    /// Keeps the better of an entry's code and that of a move into a position of code `reply`.
    #[inline(always)]
    pub fn offer(&mut self, entry: usize, reply: u16) {
        let code = if reply == DRAW { DRAW } else { reply + 1 };
        if Value::from_code(code) > Value::from_code(self.get(entry)) {
            self.set(entry, code);
        }
    }

    /// The codes as bytes, if all fit one.
    pub fn as_bytes(&self) -> Option<&[u8]> {
        self.high.is_empty().then_some(self.low)
    }
}

#[inline(always)]
pub(super) fn is_loss(code: u16) -> bool {
    code % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_distances_are_kept_and_ranked() {
        let mut bytes = [0; 2];
        let mut codes = Codes::new(&mut bytes);
        let offered = [(400, 401), (254, 401), (DRAW, DRAW), (301, 302), (303, 302), (45, 46)];
        for (reply, expected) in offered {
            codes.offer(0, reply);
            assert_eq!((codes.get(0), codes.get(1)), (expected, LOST));
        }
    }
}
