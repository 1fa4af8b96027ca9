//! Names and moves in the page's three languages.

use kogoma_records::notation;
use kogoma_rules::{Game, Move, Position};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Language {
    /// Japanese in hiragana alone.
    Kana,
    Ja,
    #[default]
    En,
}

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

impl Language {
    /// Writes a legal move of the position that `previous` led to.
    pub fn notation(self, position: &Position, mv: Move, previous: Option<Move>) -> String {
        match self {
            Self::Kana => kana_notation(position, mv),
            Self::Ja => notation::japanese(position, mv, previous),
            Self::En => notation::english(position, mv),
        }
    }

    pub fn name(self, position: &Position, mv: Move, previous: Option<Move>) -> NamedMove {
        NamedMove { usi: mv.to_string(), notation: self.notation(position, mv, previous) }
    }

    /// Writes a move that may be played next in a game.
    pub fn name_next(self, game: &Game, mv: Move) -> NamedMove {
        self.name(game.position(), mv, game.moves().last().copied())
    }

    /// Writes moves that follow each other, for as long as they are legal.
    pub fn line(self, start: &Position, previous: Option<Move>, moves: &[Move]) -> Vec<NamedMove> {
        let (mut position, mut previous) = (start.clone(), previous);
        let name = |&mv: &Move| {
            let next = position.after(mv).ok()?;
            let named = self.name(&position, mv, previous.replace(mv));
            position = next;
            Some(named)
        };
        moves.iter().map_while(name).collect()
    }
}

/// `▲B2ひよこ`, `△88かくなる`. The origin is added where two like pieces could arrive.
fn kana_notation(position: &Position, mv: Move) -> String {
    let (variant, mark) = (position.variant(), ['▲', '△'][position.turn().index()]);
    let kind = mv.dropped().or_else(|| Some(position.piece_at(mv.from()?)?.kind()));
    let Some(piece) = kind.and_then(|kind| variant.piece(kind)).filter(|_| mv != Move::WIN) else {
        return format!("{mark}にゅうぎょく");
    };
    let square = |square: kogoma_rules::Square| match variant.coordinates() {
        kogoma_rules::Coordinates::Letters => notation::english_square(variant, square),
        _ if variant.ranks() > 9 => format!("{}-{}", square.file(), square.rank()),
        _ => format!("{}{}", square.file(), square.rank()),
    };
    let is_alike = |&from: &_| position.piece_at(from).is_some_and(|it| it.kind() == piece.kind);
    let rivals = position.attackers(mv.to(), position.turn()).into_iter().filter(is_alike).count();
    let manner = match mv.from() {
        None => "うつ".into(),
        Some(from) if rivals > 1 => format!("({})", square(from)),
        Some(_) => String::new(),
    };
    let promotion = if mv.is_promotion() { "なる" } else { "" };
    format!("{mark}{}{}{promotion}{manner}", square(mv.to()), piece.kana)
}
