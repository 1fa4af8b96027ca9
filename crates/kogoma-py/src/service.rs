//! The service's questions. Each answer is the JSON that the command line gives.

use std::ffi::CString;
use std::sync::Arc;
use std::time::Duration;

use kogoma_api::host::{Folder, stoppable_work};
use kogoma_api::{MateQuestion, Service, app::Operation};
use kogoma_engine::Limits;
use pyo3::exceptions::PyRuntimeWarning;
use pyo3::prelude::*;

use crate::errors::{bad_value, refused};
use crate::game::Game;
use crate::json;
use crate::tables::store;
use crate::waiting::interruptibly;

/// The depth, the nodes and the milliseconds.
type Bounds = (Option<u32>, Option<u64>, Option<u64>);

fn limits((depth, nodes, movetime): Bounds) -> Limits {
    let mut limits = Limits::default();
    (limits.depth, limits.nodes, limits.movetime) =
        (depth, nodes, movetime.map(Duration::from_millis));
    limits
}

/// Puts a question that Ctrl-C can stop, and raises the service's warnings as Python's.
pub fn put<T: Send>(
    py: Python<'_>,
    question: impl FnOnce(&Service) -> PyResult<T> + Send,
) -> PyResult<T> {
    let host = Arc::new(Folder::new(store().ok(), stoppable_work));
    let (answer, warnings) = interruptibly(py, |control| {
        let service = Service::hosted(host).with_control(control);
        (question(&service), service.take_warnings())
    })?;
    for warning in warnings {
        PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), &CString::new(warning)?, 2)?;
    }
    answer
}

#[pyfunction]
pub fn probe(game: &Bound<'_, Game>) -> PyResult<String> {
    let (py, game) = (game.py(), game.try_borrow()?.0.clone());
    // A table at hand answers sooner than a thread can start.
    let at_hand = store().ok().and_then(|store| kogoma_api::probe(&game, &store).ok()?);
    Ok(json(&at_hand.map_or_else(|| put(py, |service| service.probe(&game).map_err(refused)), Ok)?))
}

#[pyfunction]
pub fn analyse(
    game: &Bound<'_, Game>,
    bounds: Bounds,
    multipv: usize,
    threads: usize,
) -> PyResult<String> {
    let (py, game) = (game.py(), game.try_borrow()?.0.clone());
    put(py, |service| {
        let mut searcher = service.searcher();
        searcher.engine().set_multipv(multipv);
        searcher.engine().set_threads(threads);
        Ok(json(&searcher.analyse(&game, &limits(bounds), |_| {}).map_err(refused)?))
    })
}

#[pyfunction]
pub fn choose(
    game: &Bound<'_, Game>,
    level: &str,
    bounds: Bounds,
    seed: u64,
) -> PyResult<Option<String>> {
    let (py, game) = (game.py(), game.try_borrow()?.0.clone());
    let level = level.parse().map_err(bad_value)?;
    let chosen = put(py, |service| {
        service.searcher().choose(&game, level, &limits(bounds), seed).map_err(refused)
    })?;
    Ok(chosen.map(|mv| mv.to_string()))
}

#[pyfunction]
pub fn mate(
    game: &Bound<'_, Game>,
    nodes: Option<u64>,
    movetime: Option<u64>,
    tsume: bool,
) -> PyResult<String> {
    let (py, game, mut question) =
        (game.py(), game.try_borrow()?.0.clone(), MateQuestion::default());
    (question.nodes, question.movetime) = (nodes, movetime.map(Duration::from_millis));
    question.tsume = tsume;
    put(py, |service| Ok(json(&service.mate(&game, question))))
}

#[pyfunction]
pub fn ask(py: Python<'_>, operation: &str, request: &str) -> PyResult<String> {
    put(py, |service| {
        Operation::named(operation)
            .and_then(|it| it.call(request.as_bytes(), service))
            .map_err(refused)
    })
}
