//! Text in both languages, and lines of moves written out.

use kogoma_records::notation;
use kogoma_rules::{Move, Position};
use serde::{Deserialize, Serialize};

/// A language of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[serde(rename = "en")]
    English,
    /// Japanese, with kanji.
    #[serde(rename = "ja")]
    Japanese,
}

impl Language {
    /// The one of two wordings that is in this language.
    pub fn pick<T>(self, english: T, japanese: T) -> T {
        match self {
            Self::English => english,
            Self::Japanese => japanese,
        }
    }

    /// A move as this language's players write it. `previous` is the move before it.
    pub fn write_move(self, position: &Position, mv: Move, previous: Option<Move>) -> String {
        match self {
            Self::English => notation::english(position, mv),
            Self::Japanese => notation::japanese(position, mv, previous),
        }
    }

    /// Legal moves, one after another. `previous` is the move before the first.
    pub fn write_line(
        self,
        position: &Position,
        moves: &[Move],
        mut previous: Option<Move>,
    ) -> String {
        let mut position = position.clone();
        let written = moves.iter().map_while(|&mv| {
            let text = self.write_move(&position, mv, previous.replace(mv));
            position.play(mv).ok().map(|()| text)
        });
        written.collect::<Vec<_>>().join(" ")
    }
}

/// The same words in each language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Text {
    en: String,
    ja: String,
}

impl Text {
    pub(crate) fn new(write: impl Fn(Language) -> String) -> Self {
        Self { en: write(Language::English), ja: write(Language::Japanese) }
    }

    /// The words in one language.
    pub fn get(&self, language: Language) -> &str {
        language.pick(&self.en, &self.ja)
    }
}
