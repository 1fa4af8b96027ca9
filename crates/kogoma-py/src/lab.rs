//! Studies.

use std::ops::ControlFlow;
use std::path::PathBuf;

use kogoma_engine::Control;
use kogoma_lab::study::{Merged, Strength, Study};
use pyo3::prelude::*;

use crate::errors::{bad_value, failed_study};
use crate::game::Game;
use crate::waiting::{interruptibly, unless_stopped};

/// The attributes of `kogoma.Study`.
#[derive(FromPyObject)]
pub struct StudyFields {
    games: u64,
    nodes: Option<u64>,
    seed: u64,
    opening_plies: Option<u32>,
    max_plies: u32,
    learned: bool,
    name: Option<String>,
}

/// The shard's file name, its games that are stored, and all its games. Unless it is to `play`,
/// it only checks the folder and starts the file.
#[pyfunction]
#[pyo3(signature = (start, fields, folder, shard, threads, play, cancelled = None))]
pub fn run_study(
    start: &Bound<'_, Game>,
    fields: StudyFields,
    folder: PathBuf,
    shard: &str,
    threads: usize,
    play: bool,
    cancelled: Option<Py<PyAny>>,
) -> PyResult<(String, u64, u64)> {
    let strength = fields.nodes.map_or(Strength::Random, Strength::Nodes);
    let mut study = Study::new(start.try_borrow()?.0.clone(), strength, fields.games);
    (study.seed, study.learned, study.name) = (fields.seed, fields.learned, fields.name);
    study.opening_plies = fields.opening_plies.unwrap_or(study.opening_plies);
    study.max_plies = fields.max_plies;
    let shard = shard.parse().map_err(bad_value)?;
    let progress = interruptibly(start.py(), |control| {
        let watch = |_| {
            stop_if(cancelled.as_ref(), control);
            if play { unless_stopped(control) } else { ControlFlow::Break(()) }
        };
        study.run(&folder, shard, threads, watch)
    })?;
    progress.map(|it| (shard.file_name(), it.stored, it.total)).map_err(failed_study)
}

/// Stops the work if the Python function says so. A Dask worker hears no Ctrl-C.
pub fn stop_if(cancelled: Option<&Py<PyAny>>, control: &Control) {
    let ask = |it: &Py<PyAny>| Python::attach(|py| it.call0(py)?.is_truthy(py));
    if cancelled.is_some_and(|it| ask(it).unwrap_or(false)) {
        control.stop();
    }
}

/// The report as JSON, text, CSV and HTML, and the shards that lack games.
#[pyfunction]
pub fn report(py: Python<'_>, folders: Vec<PathBuf>) -> PyResult<([String; 4], Vec<String>)> {
    let Merged { report, gaps, .. } = py.detach(|| Merged::read(&folders)).map_err(failed_study)?;
    Ok(([crate::json(&report), report.to_string(), report.to_csv(), report.to_html()], gaps))
}
