//! What is known of a position.

use super::ancestors::Ancestors;
use super::hand::Hand;

/// More plies than any line has.
pub(super) const NEVER: u16 = u16::MAX;

/// The length of a mate that is over. It is not 0, because a futile interposition takes a ply back.
pub(super) const MATED: u16 = 2;

/// The longest mate that is looked for. The longest composed problem has 1,525 plies.
pub(super) const HORIZON: u16 = MATED + 4_001;

/// A proof or disproof number beyond all others.
pub(super) const INFINITE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) enum Value {
    /// Undecided, with guesses at the work to prove a mate and to disprove it.
    Open { proof: u32, disproof: u32 },
    /// Mate within `plies` for an attacker who holds `hand` or more.
    Mate { hand: Hand, plies: u16 },
    /// No mate in under `plies` for an attacker who holds `hand` or less. It may rest on the ban
    /// on returning to some `ancestors`, and then holds only below them.
    Safe { hand: Hand, plies: u16, ancestors: Option<Ancestors> },
}

impl Value {
    pub(super) fn safe(hand: Hand, plies: u16) -> Self {
        Self::Safe { hand, plies, ancestors: None }
    }

    /// The work for the attacker, or the defender, to win and to be refuted.
    pub(super) fn numbers(self, attacker: bool) -> (u32, u32) {
        let (proof, disproof) = match self {
            Self::Open { proof, disproof } => (proof, disproof),
            Self::Mate { .. } => (0, INFINITE),
            Self::Safe { .. } => (INFINITE, 0),
        };
        if attacker { (proof, disproof) } else { (disproof, proof) }
    }

    pub(super) fn is_open(self) -> bool {
        matches!(self, Self::Open { .. })
    }

    /// The length of the mate; `NEVER` if none is known.
    pub(super) fn mate_plies(self) -> u16 {
        if let Self::Mate { plies, .. } = self { plies } else { NEVER }
    }
}
