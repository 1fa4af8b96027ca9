//! A set of positions that share one placement.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

use super::board::LAST_PAIR;

/// One bit for each of the 256 *states* of a placement.
///
/// Bit `n < 6` of a state says that piece `n` is the opponent's, and bits 6
/// and 7 that the first and the second of the last pair is promoted. States that
/// differ only in what has no meaning, such as a promotion in hand, are the same
/// position and always agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(32))]
pub(crate) struct Word(pub [u64; 4]);

/// The bits of a state that name owners.
pub(crate) const OWNERS: u8 = 0b11_1111;

/// The states of one lane in which each piece is the opponent's. A move that captures no piece
/// asks nothing of the state, so all states follow.
pub(crate) const THEIRS: [u64; 8] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
    !0,
    !0,
];

impl Word {
    pub const NONE: Self = Self([0; 4]);
    pub const ALL: Self = Self([!0; 4]);

    /// The states in which a piece is the opponent's.
    #[inline]
    pub fn theirs(piece: usize) -> Self {
        Self([THEIRS[piece]; 4])
    }

    /// The states in which a piece is the mover's.
    #[inline]
    pub fn ours(piece: usize) -> Self {
        !Self::theirs(piece)
    }

    /// The states in which a piece of the last pair is promoted.
    #[inline]
    pub fn promoted(piece: usize) -> Self {
        Self(if piece == LAST_PAIR { [0, !0, 0, !0] } else { [0, 0, !0, !0] })
    }

    /// The same states with every piece given to the other side.
    #[inline]
    pub fn swap_sides(self) -> Self {
        Self(self.0.map(u64::reverse_bits))
    }

    /// The states that pass a test.
    #[inline]
    pub fn from_fn(test: impl Fn(u8) -> bool) -> Self {
        let lane = |first: u8| (0..64).fold(0, |bits, n| bits | u64::from(test(first + n)) << n);
        Self([0, 64, 128, 192].map(lane))
    }

    #[inline]
    pub fn has(self, state: u8) -> bool {
        self.0[usize::from(state / 64)] >> (state % 64) & 1 != 0
    }

    /// Its states, in rising order.
    #[inline]
    pub fn states(self) -> impl Iterator<Item = u8> {
        [0, 64, 128, 192].into_iter().zip(self.0).flat_map(|(first, mut bits)| {
            std::iter::from_fn(move || {
                let state = (bits != 0).then(|| first + bits.trailing_zeros() as u8);
                bits &= bits.wrapping_sub(1);
                state
            })
        })
    }

    #[inline]
    pub fn count(self) -> u64 {
        self.0.iter().map(|lane| u64::from(lane.count_ones())).sum()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, lane| any | lane) == 0
    }
}

impl FromIterator<u8> for Word {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(states: I) -> Self {
        states.into_iter().fold(Self::NONE, |mut word, state| {
            word.0[usize::from(state / 64)] |= 1 << (state % 64);
            word
        })
    }
}

impl Not for Word {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}

impl BitAnd for Word {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane] & other.0[lane]))
    }
}

impl BitOr for Word {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane] | other.0[lane]))
    }
}

impl BitXor for Word {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane] ^ other.0[lane]))
    }
}

impl BitOrAssign for Word {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
