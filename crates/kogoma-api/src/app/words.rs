//! Names and moves in the page's three languages.

use kogoma_records::Language;
use kogoma_rules::{Game, Move, Position};
use serde::Serialize;
use utoipa::ToSchema;

/// A name in hiragana, in Japanese and in English.
#[derive(Serialize, ToSchema)]
pub(super) struct Names {
    kana: String,
    ja: String,
    en: String,
}

impl Names {
    pub fn new(kana: &str, ja: &str, en: &str) -> Self {
        // The middle dot counts as katakana.
        Self { kana: kana.replace('・', "、"), ja: ja.into(), en: en.into() }
    }
}

/// A move for programs and for people.
#[derive(Serialize, ToSchema)]
pub(super) struct NamedMove {
    pub usi: String,
    pub notation: String,
}

impl NamedMove {
    /// A legal move of the position that `previous` led to.
    pub fn new(language: Language, position: &Position, mv: Move, previous: Option<Move>) -> Self {
        Self { usi: mv.to_string(), notation: language.write_move(position, mv, previous) }
    }

    /// A move that may be played next in a game.
    pub fn next(language: Language, game: &Game, mv: Move) -> Self {
        Self::new(language, game.position(), mv, game.moves().last().copied())
    }

    /// Moves that follow each other, for as long as they are legal.
    pub fn line(
        language: Language,
        start: &Position,
        previous: Option<Move>,
        moves: &[Move],
    ) -> Vec<Self> {
        let written = moves.iter().zip(language.write_moves(start, moves, previous));
        written.map(|(mv, notation)| Self { usi: mv.to_string(), notation }).collect()
    }
}
