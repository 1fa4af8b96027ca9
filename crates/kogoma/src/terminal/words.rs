//! Words that several commands share, in the spoken language.

use kogoma_api::Scored;
use kogoma_records::Language;
use kogoma_rules::{Game, Move, tr};

/// A move that may be played next.
pub fn next_move(game: &Game, mv: Move) -> String {
    Language::spoken().write_move(game.position(), mv, game.moves().last().copied())
}

/// `win in 5`, `draw` or `+120`.
pub fn score(score: Scored) -> String {
    match (score.result, score.plies) {
        (Some(result), Some(plies)) => tr!("{} in {plies}", "{plies}手で{}", result.spoken()),
        (Some(result), None) => result.spoken(),
        (None, _) => format!("{:+}", score.centipawns),
    }
}
