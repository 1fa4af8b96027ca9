//! One typed move, in any notation, in each built-in game.

#![no_main]

use std::sync::LazyLock;

use kogoma_records::notation;
use kogoma_rules::{Game, Move, Variant};

/// Each game's start, and a position with pieces in contact.
static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let played = |variant: &Variant, plies: usize| {
        let mut game = Game::new(variant);
        for ply in 0..plies {
            let moves = game.legal_moves();
            game.play(moves[ply * 7 % moves.len()]).expect("it is legal");
            if game.outcome().is_some() {
                game.undo();
            }
        }
        game
    };
    Variant::builtins().flat_map(|variant| [played(&variant, 0), played(&variant, 90)]).collect()
});

kogoma_fuzz::mutate_by!(RECORDS);

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(mv) = text.parse::<Move>() {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
    for game in GAMES.iter() {
        let (position, previous) = (game.position(), game.moves().last().copied());
        let read =
            [position.parse_usi(text).ok(), notation::read_move(position, previous, text).ok()];
        assert!(read.into_iter().flatten().all(|mv| position.is_legal(mv)));
    }
});
