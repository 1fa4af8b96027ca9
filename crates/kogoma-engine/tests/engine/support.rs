use kogoma_engine::{Analysis, Engine, Limits};
use kogoma_rules::{Game, Variant};

/// A built-in game's name, with any switches after it.
pub fn variant(description: &str) -> Variant {
    let mut words = description.split(' ');
    let builtin = Variant::builtin(words.next().unwrap()).unwrap();
    builtin.with_rules(words.collect::<Vec<_>>()).unwrap()
}

pub fn game(description: &str, position: &str) -> Game {
    Game::from_usi(&variant(description), position).unwrap()
}

pub fn engine() -> Engine {
    let mut engine = Engine::new();
    engine.set_hash_size(1);
    engine
}

pub fn analyse(game: &Game) -> Analysis {
    let analysis = engine().search(game, &Limits::default().nodes(30_000));
    assert_lines_replay(game, &analysis);
    analysis
}

pub fn best(analysis: &Analysis) -> String {
    analysis.best_move().unwrap().to_string()
}

pub fn assert_lines_replay(game: &Game, analysis: &Analysis) {
    for line in &analysis.lines {
        let mut game = game.clone();
        for &mv in &line.moves {
            game.play(mv).unwrap_or_else(|error| panic!("{}: {error}", game.to_usi()));
        }
    }
}
