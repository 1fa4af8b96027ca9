//! The engine with exact values.

use std::sync::Arc;

use kogoma_engine::{Engine, Level, Limits, Score};
use kogoma_rules::{Game, Side};
use kogoma_tables::{Probe, Store, Table, Verdict, Work};

use crate::support::{assert_lines_replay, best, engine, game, play_out, variant};

fn store() -> Store {
    Store::at(concat!(env!("CARGO_TARGET_TMPDIR"), "/tables")).solve_missing(Work::new())
}

fn engine_with(store: Store) -> Engine {
    let mut engine = engine();
    engine.set_tables(Some(Arc::new(store)));
    engine
}

#[test]
fn dobutsu_is_analysed_exactly() {
    let (mut engine, game) = (engine_with(store()), game("dobutsu", "startpos"));
    engine.set_multipv(4);
    let analysis = engine.analyse(&game, &Limits::default());
    assert_lines_replay(&game, &analysis);
    assert!(analysis.exact);
    let scores: Vec<Score> = analysis.lines.iter().map(|line| line.score).collect();
    assert_eq!(scores, [78, 78, 78, 76].map(Score::Loss));
}

#[test]
fn the_best_level_never_lets_a_result_slip_and_wins_by_the_shortest_way() {
    let (store, mut engine) = (store(), engine_with(store()));
    for seed in 0..6 {
        let side = Side::BOTH[seed as usize % 2];
        let finished = play_out(Game::new(&variant("dobutsu")), |game| {
            let level =
                if game.position().turn() == side { Level::BEST } else { Level::new(7).unwrap() };
            let mv = engine.choose(game, level, &Limits::default(), seed).unwrap();
            let ranking = store.rank(game.position()).unwrap().unwrap();
            let played = ranking.value_of(mv).unwrap();
            if level == Level::BEST && ranking.value.result() != Verdict::Loss {
                assert_eq!(played, ranking.value, "{}", game.position());
            }
            mv
        });
        assert_ne!(finished.outcome().unwrap().winner, Some(!side));
    }
}

#[test]
fn the_stubborn_level_lasts_as_long_as_the_table_says() {
    let (mut engine, limits) = (engine_with(store()), Limits::default());
    let mut plies = |level| {
        let start = Game::new(&variant("dobutsu"));
        play_out(start, |game| engine.choose(game, level, &limits, 1).unwrap()).moves().len()
    };
    assert_eq!(plies(Level::STUBBORN), 78);
    assert!(plies(Level::BEST) < 78);
}

#[test]
fn the_winner_shuns_a_repetition_that_the_table_knows_nothing_of() {
    let game = game("dobutsu", "startpos moves 1d1c 3a3b 1c1d 3b3a 1d1c 3a3b 1c1d");
    let mut limits = Limits::default();
    assert_ne!(best(&engine_with(store()).analyse(&game, &limits)), "3b3a");
    limits.searchmoves = vec!["3b3a".parse().unwrap()];
    assert_eq!(engine_with(store()).analyse(&game, &limits).score(), Score::Draw);
}

#[test]
fn the_search_sees_into_an_ending() {
    let (store, heian) = (store(), variant("heian-8x8 bare-king=off"));
    store.solve(&Table::ending(&heian, "KGvK").unwrap(), &Work::new()).unwrap();
    let game = Game::from_usi(&heian, "k7/8/8/1K6/8/8/6p1/6G1 b -").unwrap();
    let after = game.position().after("2h2g".parse().unwrap()).unwrap();
    let exact = store.value(&after).unwrap().unwrap().before();
    assert_eq!(exact.result(), Verdict::Win);

    let analysis = engine_with(store).analyse(&game, &Limits::default().depth(1));
    assert_eq!(
        (best(&analysis).as_str(), analysis.score()),
        ("2h2g", Score::Win(exact.plies().unwrap().into()))
    );
}
