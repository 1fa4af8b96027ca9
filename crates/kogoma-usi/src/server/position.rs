//! The game that a `position` command gives.
//!
//! The GUI is the referee, so a game that it plays on goes on here too.

use kogoma_rules::{Game, Try, Variant};

pub(super) fn read_game(variant: &Variant, text: &str) -> Result<Game, String> {
    let is_running = |game: &Game| game.outcome().is_none();
    let game = replay(variant, text);
    if variant.rules().try_rule != Try::Survive || game.as_ref().is_ok_and(is_running) {
        return game;
    }
    // On lishogi a lion that has survived on the far rank wins only once nothing attacks it.
    let lenient = variant.with_rule("try", "unattacked").ok();
    match lenient.and_then(|variant| replay(&variant, text).ok()) {
        Some(other) if is_running(&other) || game.is_err() => Ok(other),
        _ => game,
    }
}

fn replay(variant: &Variant, text: &str) -> Result<Game, String> {
    let mut words = text.split_whitespace();
    let start: Vec<_> = words.by_ref().take_while(|word| *word != "moves").collect();
    if start.is_empty() {
        return Err("write `position startpos` or `position sfen SFEN`, then any `moves`".into());
    }
    let mut game = Game::from_usi(variant, &start.join(" ")).map_err(|error| error.to_string())?;
    for (word, number) in words.zip(1..) {
        let played = game.position().parse_usi(word).and_then(|mv| game.play_on(mv));
        played.map_err(|error| format!("move {number}: {error}"))?;
    }
    let has_repeated = game.outcome().is_some() && game.position().outcome().is_none();
    Ok(if has_repeated { Game::from_position(game.position().clone()) } else { game })
}
