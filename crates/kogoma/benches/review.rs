//! `review --all` on a library of Dobutsu games: `cargo bench -p kogoma --bench review`.
//!
//! The time is the whole program's, from reading the KIF files to printing the JSON.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use kogoma::api::Service;
use kogoma::records::{Format, Record};
use kogoma::rules::{Game, Variant};

const GAMES_A_FILE: usize = 1000;

fn main() -> Result<()> {
    let (service, folder) = (Service::open(), tempfile::tempdir()?);
    let mut moves = 0;
    for file in 0..10 {
        let mut text = String::new();
        for number in 0..GAMES_A_FILE {
            let game = game(&service, file * GAMES_A_FILE + number)?;
            moves += game.moves().len();
            text += &Record::from_game(&game).write(Format::Kif)?.text;
        }
        std::fs::write(folder.path().join(format!("{file}.kifu")), text)?;
        if file == 0 || file == 9 {
            let started = Instant::now();
            let mut review = Command::new(env!("CARGO_BIN_EXE_kogoma"));
            let output = review.args(["review", "--all", "--json"]).arg(folder.path()).output()?;
            let (time, games) = (started.elapsed(), (file + 1) * GAMES_A_FILE);
            let lines = output.stdout.iter().filter(|&&byte| byte == b'\n').count();
            ensure!(output.status.success() && lines == games, "{lines} games were reviewed");
            println!("{games:6} games {moves:7} moves {time:8.2?}");
        }
    }
    Ok(())
}

/// A game of players who see four plies ahead and otherwise move at random, so that faults, which
/// cost a review most, are many.
fn game(service: &Service, seed: usize) -> Result<Game> {
    let mut game = Game::new(&Variant::builtin("dobutsu")?);
    while game.outcome().is_none() {
        let mut ranked = Vec::new();
        for mv in game.legal_moves() {
            let value = service.value(&game.position().after(mv)?)?.before();
            let is_in_sight = value.plies().is_some_and(|plies| plies <= 4);
            let seen = if is_in_sight { value } else { kogoma::tables::Value::DRAW };
            let luck = (game.position().after(mv)?.key() ^ seed as u64)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15);
            ranked.push(((seen, luck), mv));
        }
        game.play(ranked.into_iter().max_by_key(|it| it.0).expect("the game goes on").1)?;
    }
    Ok(game)
}
