//! What a solve keeps in memory, which depends on the size of the game.

use super::graph::Edge;
use crate::Cost;
use crate::memory::free_memory;
use crate::sliced::layout::Size;

/// With more words, the edges into one thread's part could outgrow their 32-bit counts.
const MOST_LISTED_WORDS: usize = 1 << 27;

/// Every plan gives the same file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Plan {
    /// Edges of 32 bits, and the distances in memory.
    Small,
    /// Edges of 64 bits, and the distances in the journal.
    Listed,
    /// No edges: each ply makes the moves again. The distances are in the journal.
    Streamed,
}

impl Plan {
    /// The fastest that fits this machine, or else the smallest.
    pub fn choose(size: Size) -> Self {
        let fits = || free_memory().is_none_or(|free| Self::Listed.cost(size).memory < free);
        match size.words {
            words if words as u64 <= u32::WORD_LIMIT => Self::Small,
            words if words <= MOST_LISTED_WORDS && fits() => Self::Listed,
            _ => Self::Streamed,
        }
    }

    /// The figures for a word were measured on Dobutsu's pieces.
    pub fn cost(self, size: Size) -> Cost {
        let (memory, journal, microseconds) = match self {
            Self::Small => (420, 0, 9),
            Self::Listed => (400, 200, 14),
            Self::Streamed => (110, 200, 70),
        };
        let words = size.words as u64;
        Cost {
            memory: memory * words,
            disk: (60 + journal) * words,
            positions: size.entries,
            core_seconds: microseconds * words / 1_000_000,
        }
    }

    /// About half of the solving is over by this ply.
    pub fn halfway_ply(self) -> u64 {
        if self == Self::Streamed { 40 } else { 18 }
    }
}
