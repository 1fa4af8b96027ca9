use std::fmt;

use serde::{Deserialize, Serialize};

use super::Side;

keywords! {
    /// The rule that ended a game.
    #[non_exhaustive]
    pub enum Reason {
        /// The last royal piece was captured.
        Capture = "capture",
        /// A royal piece reached the far rank safely.
        Try = "try",
        /// A king lost its last companion.
        BareKing = "bare-king",
        /// The side to move is in check and has no move.
        Checkmate = "checkmate",
        /// The side to move is not in check and has no move.
        Stalemate = "stalemate",
        /// A position occurred too often.
        Repetition = "repetition",
        /// A position occurred too often, and one side gave check throughout.
        PerpetualCheck = "perpetual-check",
        /// A win was declared by the 27-point rule.
        Impasse = "impasse",
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Side>,
    /// The rule that ended it.
    pub reason: Reason,
}

impl Outcome {
    /// The outcome in the language of messages.
    #[doc(hidden)]
    pub fn spoken(self) -> String {
        if !crate::message::is_japanese() {
            return self.to_string();
        }
        let reason = match self.reason {
            Reason::Capture => "キャッチ",
            Reason::Try => "トライ",
            Reason::BareKing => "裸玉",
            Reason::Checkmate => "詰み",
            Reason::Stalemate => "手詰まり",
            Reason::Repetition => "千日手",
            Reason::PerpetualCheck => "連続王手の千日手",
            Reason::Impasse => "入玉宣言",
        };
        match self.winner {
            Some(side) => format!("{reason}で{}の勝ち", side.spoken()),
            None => format!("{reason}で引き分け"),
        }
    }

    /// A win for `winner`.
    pub const fn win(winner: Side, reason: Reason) -> Self {
        Self { winner: Some(winner), reason }
    }

    /// A draw.
    pub const fn draw(reason: Reason) -> Self {
        Self { winner: None, reason }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.winner, self.reason) {
            (None, Reason::BareKing) => write!(f, "a draw, as both kings are bare"),
            (None, reason) => write!(f, "a draw by {reason}"),
            (Some(side), Reason::BareKing) => write!(f, "{side} wins by baring the king"),
            (Some(side), Reason::PerpetualCheck) => {
                write!(f, "{side} wins, as {} gave perpetual check", !side)
            }
            (Some(side), reason) => write!(f, "{side} wins by {reason}"),
        }
    }
}
