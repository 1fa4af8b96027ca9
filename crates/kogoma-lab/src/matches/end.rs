//! The ways in which a game of a match ends.

use kogoma_rules::{Outcome, Side};

/// Why a game of a match ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// By the rules.
    Rules(Outcome),
    /// It reached the move cap, and counts as a draw.
    MoveCap,
    /// Both players agreed that this side is far ahead, so it wins.
    Adjudication(Side),
    /// This side resigned.
    Resignation(Side),
    /// This side overstepped its time, or hung.
    Time(Side),
    /// This side chose a move that is illegal for the given reason.
    IllegalMove(Side, String),
    /// This side's engine exited or could not be made ready, for the given reason.
    Crash(Side, String),
}

impl End {
    /// The side that won.
    pub fn winner(&self) -> Option<Side> {
        match self {
            Self::Rules(outcome) => outcome.winner,
            Self::MoveCap => None,
            Self::Adjudication(winner) => Some(*winner),
            Self::Resignation(loser)
            | Self::Time(loser)
            | Self::IllegalMove(loser, _)
            | Self::Crash(loser, _) => Some(!*loser),
        }
    }

    /// An outcome's reason, or `move-cap`, `adjudication`, `resignation`, `time`,
    /// `illegal-move` or `crash`.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::Rules(outcome) => outcome.reason.as_str(),
            Self::MoveCap => crate::MOVE_CAP,
            Self::Adjudication(_) => "adjudication",
            Self::Resignation(_) => "resignation",
            Self::Time(_) => "time",
            Self::IllegalMove(..) => "illegal-move",
            Self::Crash(..) => "crash",
        }
    }

    /// What the loser did wrong, if it lost by a fault.
    pub fn fault(&self) -> Option<&str> {
        match self {
            Self::Time(_) => Some("it did not move in time"),
            Self::IllegalMove(_, cause) | Self::Crash(_, cause) => Some(cause),
            _ => None,
        }
    }
}
