//! A position's legal moves and outcome.

use kogoma_rules::{Game, Outcome};
use serde::Serialize;
use utoipa::ToSchema;

/// The answer of `show`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Show {
    /// The game's name.
    pub variant: String,
    /// The switches that differ from the game's own rules, each written `KEY=VALUE`.
    pub rules: Vec<String>,
    /// The position.
    pub sfen: String,
    /// The legal moves, in USI. A finished game has none.
    pub moves: Vec<String>,
    /// Whether the mover's only king is attacked.
    pub check: bool,
    /// `{"winner": "sente" | "gote" | null, "reason": …}` once the game has ended.
    #[schema(value_type = Option<Object>)]
    pub outcome: Option<Outcome>,
}

/// Describes the position that a game has reached.
pub fn show(game: &Game) -> Show {
    Show {
        variant: game.variant().name().into(),
        rules: game.variant().switches(),
        sfen: game.position().sfen(),
        moves: game.legal_moves().iter().map(ToString::to_string).collect(),
        check: game.position().is_check(),
        outcome: game.outcome(),
    }
}
