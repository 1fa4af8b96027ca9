//! Words that several commands share, in the spoken language.

use kogoma_api::Scored;
use kogoma_records::Language;
use kogoma_rules::{Game, Move, tr};
use kogoma_tables::Verdict;

/// A move that may be played next.
pub fn next_move(game: &Game, mv: Move) -> String {
    Language::spoken().write_move(game.position(), mv, game.moves().last().copied())
}

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Win => tr!("win", "勝ち"),
        Verdict::Draw => tr!("draw", "引き分け"),
        Verdict::Loss => tr!("loss", "負け"),
    }
}

/// `win in 5`, `draw` or `+120`.
pub fn score(score: Scored) -> String {
    match (score.result, score.plies) {
        (Some(result), Some(plies)) => tr!("{} in {plies}", "{} {plies}手", verdict(result)),
        (Some(result), None) => verdict(result),
        (None, _) => format!("{:+}", score.centipawns),
    }
}
