//! The rules, through their public interface.

mod endings;
mod heian_dai;
mod moves;
mod perft;
mod plain;
mod positions;
mod random_games;
mod variant_files;

use kogoma_rules::{Game, Variant};

/// A built-in game's name, then any switches: `heian-9x9 bare-king=off`.
fn variant(words: &str) -> Variant {
    let mut words = words.split_whitespace();
    Variant::builtin(words.next().unwrap()).unwrap().with_rules(words).unwrap()
}

fn game(words: &str, line: &str) -> Game {
    Game::from_usi(&variant(words), line).unwrap_or_else(|error| panic!("{line}: {error}"))
}

/// The legal moves that start with `prefix`, sorted.
fn moves_from(game: &Game, prefix: &str) -> Vec<String> {
    let moves = game.legal_moves().into_iter().map(|mv| mv.to_string());
    let mut moves: Vec<_> = moves.filter(|usi| usi.starts_with(prefix)).collect();
    moves.sort();
    moves
}
