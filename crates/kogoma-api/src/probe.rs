//! A position's exact value, and its moves ranked.

use kogoma_records::notation;
use kogoma_rules::Game;
use kogoma_tables::{Error, Probe, Verdict};
use serde::Serialize;
use utoipa::ToSchema;

/// The answer of `probe`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Probed {
    /// The game's name.
    pub variant: String,
    /// The position.
    pub sfen: String,
    /// `win`, `draw` or `loss`, for the side to move.
    #[schema(value_type = String)]
    pub result: Verdict,
    /// The plies until the game is over, when the winner hurries and the loser delays. Null in a draw.
    pub plies: Option<u16>,
    /// Every legal move, best first.
    pub moves: Vec<ProbedMove>,
}

/// A move with its value for the side that makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct ProbedMove {
    /// The move in USI.
    pub usi: String,
    /// The move as players write it: `▲C3きりん`.
    pub notation: String,
    /// `win`, `draw` or `loss`.
    #[schema(value_type = String)]
    pub result: Verdict,
    /// The plies until the game is over, this move counted. Null in a draw.
    pub plies: Option<u16>,
}

/// The value of the position that a game has reached, or `None` if `tables` do not cover it.
/// A value ignores the game's history, repetitions included.
pub fn probe(game: &Game, tables: &dyn Probe) -> Result<Option<Probed>, Error> {
    let position = game.position();
    let Some(ranking) = tables.rank(position)? else { return Ok(None) };
    let moves = ranking.moves.iter().map(|ranked| ProbedMove {
        usi: ranked.mv.to_string(),
        notation: notation::japanese(position, ranked.mv, game.moves().last().copied()),
        result: ranked.value.result(),
        plies: ranked.value.plies(),
    });
    Ok(Some(Probed {
        variant: game.variant().name().into(),
        sfen: position.sfen(),
        result: ranking.value.result(),
        plies: ranking.value.plies(),
        moves: moves.collect(),
    }))
}
