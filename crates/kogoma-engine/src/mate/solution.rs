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

/// A problem's solution as its composer would give it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tsume {
    /// The line has no futile interposition, and may end where only such replies are left.
    pub solution: Solution,
    /// Whether the side to move was taken as the defender.
    pub defender_to_move: bool,
    /// Whether the attacker has just one way to mate at every step of the line but the last.
    /// `None` if there is no line, or if the search ended before it knew.
    pub sound: Option<bool>,
    /// If it is not sound: a line from the start in which the attacker mates in another way.
    pub second_solution: Option<Vec<Move>>,
}

impl Tsume {
    pub(super) fn unchecked(verdict: Verdict, nodes: u64, defender_to_move: bool) -> Self {
        let solution = Solution { verdict, shortest: false, nodes };
        Self { solution, defender_to_move, sound: None, second_solution: None }
    }
}
