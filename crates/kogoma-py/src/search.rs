//! The engine and the mate solver.

use std::sync::Arc;
use std::time::{Duration, Instant};

use kogoma_engine::mate::Solver;
use kogoma_engine::{Engine, Level, Limits, Line, Score};
use pyo3::prelude::*;

use crate::errors::{bad_value, no_table};
use crate::game::{Game, words};
use crate::tables::{store, work};
use crate::waiting::interruptibly;

/// The depth, the nodes and the milliseconds.
type Bounds = (Option<u32>, Option<u64>, Option<u64>);

/// The centipawns, the result and its plies if they are certain, and the moves.
type LineFields = (i32, Option<&'static str>, Option<u32>, Vec<String>);

fn limits((depth, nodes, movetime): Bounds) -> Limits {
    let mut limits = Limits::default();
    (limits.depth, limits.nodes, limits.movetime) =
        (depth, nodes, movetime.map(Duration::from_millis));
    limits
}

fn engine() -> PyResult<Engine> {
    let mut engine = Engine::new();
    engine.set_tables(Some(Arc::new(store()?)));
    Ok(engine)
}

fn fields(line: &Line) -> LineFields {
    let (result, plies) = match line.score {
        Score::Win(plies) => (Some("win"), Some(plies)),
        Score::Loss(plies) => (Some("loss"), Some(plies)),
        Score::Draw => (Some("draw"), None),
        Score::Estimate(_) => (None, None),
    };
    (line.score.centipawns(), result, plies, words(&line.moves))
}

/// The lines, the depth, the nodes, and whether the scores are exact.
#[pyfunction]
pub fn analyse(
    game: &Bound<'_, Game>,
    bounds: Bounds,
    multipv: usize,
    threads: usize,
) -> PyResult<(Vec<LineFields>, u32, u64, bool)> {
    let (py, game, mut engine) = (game.py(), game.try_borrow()?.0.clone(), engine()?);
    engine.set_multipv(multipv);
    engine.set_threads(threads);
    let found =
        interruptibly(py, |control| engine.analyse_with(&game, &limits(bounds), control, |_| {}))?;
    Ok((found.lines.iter().map(fields).collect(), found.depth, found.nodes, found.exact))
}

#[pyfunction]
pub fn choose(
    game: &Bound<'_, Game>,
    level: &str,
    bounds: Bounds,
    seed: u64,
) -> PyResult<Option<String>> {
    let (py, game, mut engine) = (game.py(), game.try_borrow()?.0.clone(), engine()?);
    let (level, store): (Level, _) = (level.parse().map_err(bad_value)?, store()?);
    interruptibly(py, |control| {
        if level == Level::BEST {
            let tables: &dyn kogoma_tables::Probe = &store.solve_missing(work(control));
            tables.value(game.position()).map_err(no_table)?;
        }
        let chosen = engine.choose_with(&game, level, &limits(bounds), seed, control, |_| {});
        Ok(chosen.best_move().map(|mv| mv.to_string()))
    })?
}

/// The status, the moves, and whether they are the shortest mate.
#[pyfunction]
pub fn mate(
    game: &Bound<'_, Game>,
    nodes: Option<u64>,
    movetime: Option<u64>,
) -> PyResult<(&'static str, Option<Vec<String>>, bool)> {
    let (py, game, started) = (game.py(), game.try_borrow()?.0.clone(), Instant::now());
    let is_late = || movetime.is_some_and(|time| started.elapsed() >= Duration::from_millis(time));
    let solver = Solver::new().nodes(nodes.unwrap_or(u64::MAX));
    let found =
        interruptibly(py, |control| solver.solve(&game, || control.is_stopped() || is_late()))?;
    Ok((found.verdict.status(), found.verdict.moves().map(words), found.shortest))
}
