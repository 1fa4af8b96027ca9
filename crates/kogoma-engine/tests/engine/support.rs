use kogoma_engine::{Analysis, Engine, Limits};
use kogoma_rules::{Game, Move, Side, Variant};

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
    let analysis = engine().analyse(game, &Limits::default().nodes(30_000));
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

/// Plays the game to its end.
pub fn play_out(mut game: Game, mut player: impl FnMut(&Game) -> Move) -> Game {
    while game.outcome().is_none() {
        game.play(player(&game)).unwrap();
    }
    game
}

/// The first player's share of the points, each starting half of the games.
pub fn share(
    variant: &Variant,
    games: u64,
    mut player: impl FnMut(bool, &Game, u64) -> Move,
) -> f64 {
    let points = (0..games).map(|seed| {
        let first = Side::BOTH[seed as usize % 2];
        let finished = play_out(Game::new(variant), |game| {
            player(game.position().turn() == first, game, seed)
        });
        finished.outcome().unwrap().winner.map_or(0.5, |winner| f64::from(winner == first))
    });
    points.sum::<f64>() / games as f64
}
