//! The opponents.

use std::collections::HashSet;

use kogoma_engine::{Level, Limits};
use kogoma_rules::{Game, Variant};

use crate::support::{engine, game};

#[test]
fn every_level_plays_every_game() {
    let limits = Limits::default().nodes(1_000);
    for variant in Variant::builtins() {
        let (mut engine, mut game) = (engine(), Game::new(&variant));
        for level in Level::all().cycle().take(36) {
            let Some(mv) = engine.choose(&game, level, &limits, 5) else { break };
            game.play(mv).unwrap();
        }
        assert!(game.moves().len() == 36 || game.outcome().is_some());
    }
}

#[test]
fn a_seed_fixes_the_move_and_seeds_vary_it() {
    let (game, limits) = (game("heian-9x9", "startpos"), Limits::default().nodes(1_000));
    for level in Level::all() {
        let choose = |seed| engine().choose(&game, level, &limits, seed);
        assert_eq!(choose(1), choose(1));
        assert!((0..12).map(choose).collect::<HashSet<_>>().len() > 1, "level {level}");
    }
}

#[test]
fn levels_have_names() {
    for level in Level::all() {
        assert_eq!(level.to_string().parse(), Ok(level));
    }
    assert!(["0", "9", "", "easy"].iter().all(|text| text.parse::<Level>().is_err()));
}
