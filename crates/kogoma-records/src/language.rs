//! The languages that Kogoma speaks.

use kogoma_rules::{Move, Position, message};
use serde::{Deserialize, Serialize};

use crate::notation;

/// A language of moves, comments and messages.
///
/// ```
/// use kogoma_records::Language;
/// use kogoma_rules::Variant;
///
/// let (start, mv) = (Variant::builtin("shogi")?.start(), "7g7f".parse()?);
/// assert_eq!(Language::Japanese.write_move(&start, mv, None), "▲７六歩");
/// assert_eq!(Language::Kana.write_move(&start, mv, None), "▲76ふ");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Japanese, with kanji.
    #[serde(rename = "ja")]
    Japanese,
    /// Japanese in hiragana alone. Sentences that have no such wording are in plain Japanese.
    #[serde(rename = "kana")]
    Kana,
}

impl Language {
    /// The one of two wordings that is in this language.
    pub fn pick<T>(self, english: T, japanese: T) -> T {
        match self {
            Self::English => english,
            Self::Japanese | Self::Kana => japanese,
        }
    }

    /// Runs `work` with this thread's errors and notes worded in this language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        message::with_japanese(self != Self::English, work)
    }

    /// The language of this thread's errors and notes: English, unless within [`Self::speak`].
    pub fn spoken() -> Self {
        if message::is_japanese() { Self::Japanese } else { Self::English }
    }

    /// A move as this language's players write it. `previous` is the move before it.
    pub fn write_move(self, position: &Position, mv: Move, previous: Option<Move>) -> String {
        match self {
            Self::English => notation::english(position, mv),
            Self::Japanese => notation::japanese(position, mv, previous),
            Self::Kana => notation::kana(position, mv),
        }
    }

    /// Moves that follow each other, each written by itself, for as long as they are legal.
    pub fn write_moves(
        self,
        position: &Position,
        moves: &[Move],
        mut previous: Option<Move>,
    ) -> Vec<String> {
        let mut position = position.clone();
        let written = moves.iter().map_while(|&mv| {
            let before = position.clone();
            position.play(mv).ok()?;
            Some(self.write_move(&before, mv, previous.replace(mv)))
        });
        written.collect()
    }

    /// Legal moves, one after another. `previous` is the move before the first.
    pub fn write_line(self, position: &Position, moves: &[Move], previous: Option<Move>) -> String {
        self.write_moves(position, moves, previous).join(" ")
    }
}
