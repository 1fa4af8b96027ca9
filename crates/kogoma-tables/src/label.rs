//! The identity of a table.

use std::fmt;

/// What a file says of itself. Equal labels mean equal contents, and no part holds a line break.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub game: String,
    /// Such as `KGvKS`; empty for a whole game.
    pub pieces: String,
    /// Whatever else the values depend on; empty if the game's name says it all.
    pub rules: String,
}

impl Label {
    /// FNV-1a over the three parts.
    pub fn fingerprint(&self) -> u64 {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        let text = format!("{}\n{}\n{}", self.game, self.pieces, self.rules);
        text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
    }

    /// The name of its files, without their ending.
    pub fn stem(&self) -> String {
        let pieces = if self.pieces.is_empty() { "" } else { &format!("-{}", self.pieces) };
        format!("{}{pieces}-{:016x}", self.game, self.fingerprint())
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pieces = if self.pieces.is_empty() { "" } else { &format!(" {}", self.pieces) };
        let rules = if self.rules.is_empty() { "" } else { &format!(" ({})", self.rules) };
        f.pad(&format!("{}{pieces}{rules}", self.game))
    }
}
