//! What the solver answers.

use kogoma_rules::Move;

/// What a search has shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A mate, with one line of it that plays to the end of the game.
    Mate(Vec<Move>),
    /// No series of checks mates.
    NoMate,
    /// The search ended before it knew.
    Unknown,
}

impl Verdict {
    /// `mate`, `no-mate` or `unknown`.
    pub fn status(&self) -> &'static str {
        match self {
            Self::Mate(_) => "mate",
            Self::NoMate => "no-mate",
            Self::Unknown => "unknown",
        }
    }

    /// The mating line, if there is one.
    pub fn moves(&self) -> Option<&[Move]> {
        if let Self::Mate(moves) = self { Some(moves) } else { None }
    }
}

/// The result of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether there is a mate.
    pub verdict: Verdict,
    /// Whether the line is proved to be the quickest mate against the longest defence.
    pub shortest: bool,
    /// The positions expanded.
    pub nodes: u64,
}
