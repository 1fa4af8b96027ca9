//! Limits, stopping, pondering, threads and MultiPV.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use kogoma_engine::{Clock, Control, Engine, Limits, Score};
use kogoma_rules::{Game, Variant};

use crate::support::{assert_lines_replay, engine, game};

/// An engine whose clock gains a millisecond each time it is read.
fn engine_on_a_mock_clock() -> Engine {
    let (mut engine, ticks) = (engine(), AtomicU64::new(0));
    engine.set_time_source(move || Duration::from_millis(ticks.fetch_add(1, Relaxed)));
    engine
}

#[test]
fn a_node_limit_is_exact_and_repeatable_in_every_game() {
    let (mut used, limits) = (engine(), Limits::default().nodes(5_000));
    for variant in Variant::builtins() {
        let game = Game::new(&variant);
        let fresh = engine().analyse(&game, &limits);
        assert_lines_replay(&game, &fresh);
        assert!((5_000..5_010).contains(&fresh.nodes), "{variant}: {}", fresh.nodes);
        used.analyse(&game, &limits);
        used.clear();
        assert_eq!(used.analyse(&game, &limits).lines, fresh.lines);
    }
}

#[test]
fn every_iteration_is_reported_and_the_last_report_is_the_answer() {
    let mut reports = Vec::new();
    let limits = Limits::default().depth(6);
    let answer =
        engine().analyse_with(&game("gorogoro", "startpos"), &limits, &Control::new(), |report| {
            reports.push(report.clone())
        });
    assert_eq!(reports.iter().map(|report| report.depth).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6]);
    assert_eq!(reports[5].lines, answer.lines);
}

#[test]
fn multi_pv_ranks_different_moves() {
    let (mut engine, game) = (engine(), game("dobutsu", "startpos"));
    engine.set_multipv(99);
    let analysis = engine.analyse(&game, &Limits::default().nodes(5_000));
    assert_lines_replay(&game, &analysis);
    assert!(analysis.lines.is_sorted_by(|a, b| a.score >= b.score));
    let (mut ranked, mut legal) =
        (analysis.lines.iter().map(|line| line.moves[0]).collect::<Vec<_>>(), game.legal_moves());
    ranked.sort();
    legal.sort();
    assert_eq!(ranked, legal);
}

#[test]
fn a_search_that_is_stopped_before_it_starts_still_moves() {
    let control = Control::new();
    control.stop();
    let crowded =
        game("shogi", "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p");
    let analysis = engine().analyse_with(&crowded, &Limits::default(), &control, |_| {});
    assert!(crowded.position().is_legal(analysis.best_move().unwrap()));
    assert!(analysis.nodes < 3_000);
}

#[test]
fn movetime_and_clocks_are_kept() {
    let (game, ms) = (game("heian-9x9", "startpos"), Duration::from_millis);
    let time = |limits: Limits| engine_on_a_mock_clock().analyse(&game, &limits).time.as_millis();
    assert!((200..205).contains(&time(Limits::default().movetime(ms(200)))));
    assert!((180..185).contains(&time(Limits::default().clock(Clock::new(ms(0), ms(0), ms(200))))));
    assert!((20..410).contains(&time(Limits::default().clock(Clock::new(
        ms(3_000),
        ms(0),
        ms(0)
    )))));
}

#[test]
fn the_clock_of_a_pondering_search_runs_from_the_ponderhit() {
    let mut limits = Limits::default().movetime(Duration::from_millis(10));
    limits.ponder = true;
    let control = Control::new();
    let analysis = engine_on_a_mock_clock().analyse_with(
        &game("shogi", "startpos"),
        &limits,
        &control,
        |report| {
            if report.nodes > 30_000 {
                control.ponderhit();
            }
        },
    );
    assert!(analysis.nodes > 30_000);
}

#[test]
fn an_infinite_search_holds_even_a_mate_until_it_is_stopped() {
    let mut limits = Limits::default();
    limits.infinite = true;
    let (control, game) = (Control::new(), game("shogi", "4k4/9/4P4/9/9/9/9/9/4K4 b G"));
    std::thread::scope(|scope| {
        let search = scope.spawn(|| {
            (engine().analyse_with(&game, &limits, &control, |_| {}), control.is_stopped())
        });
        std::thread::sleep(Duration::from_millis(100));
        control.stop();
        let (analysis, was_stopped) = search.join().unwrap();
        assert_eq!((analysis.score(), was_stopped), (Score::Win(1), true));
    });
}

#[test]
fn threads_share_the_node_limit() {
    let (mut engine, game) = (engine(), game("shogi", "startpos"));
    engine.set_threads(3);
    let analysis = engine.analyse(&game, &Limits::default().nodes(60_000));
    assert_lines_replay(&game, &analysis);
    assert!((60_000..64_000).contains(&analysis.nodes), "{}", analysis.nodes);
}
