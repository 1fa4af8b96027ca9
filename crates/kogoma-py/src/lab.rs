//! Studies, exports and training games.

use std::fs::File;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

use kogoma_engine::train::SelfPlay;
use kogoma_engine::{Evaluation, Net};
use kogoma_lab::export::{Export, Format, Split};
use kogoma_lab::study::{Merged, Strength, Study};
use pyo3::prelude::*;

use crate::errors::{bad_value, failed_export, failed_study};
use crate::game::{Game, Variant};
use crate::tables::{store, work};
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
pub fn run_study(
    start: &Bound<'_, Game>,
    fields: StudyFields,
    folder: PathBuf,
    shard: &str,
    threads: usize,
    play: bool,
) -> PyResult<(String, u64, u64)> {
    let strength = fields.nodes.map_or(Strength::Random, Strength::Nodes);
    let mut study = Study::new(start.try_borrow()?.0.clone(), strength, fields.games);
    (study.seed, study.learned, study.name) = (fields.seed, fields.learned, fields.name);
    study.opening_plies = fields.opening_plies.unwrap_or(study.opening_plies);
    study.max_plies = fields.max_plies;
    let shard = shard.parse().map_err(bad_value)?;
    let progress = interruptibly(start.py(), |control| {
        let watch = |_| if play { unless_stopped(control) } else { ControlFlow::Break(()) };
        study.run(&folder, shard, threads, watch)
    })?;
    progress.map(|it| (shard.file_name(), it.stored, it.total)).map_err(failed_study)
}

/// The report as JSON, text, CSV and HTML, and the shards that lack games.
#[pyfunction]
pub fn report(py: Python<'_>, folders: Vec<PathBuf>) -> PyResult<([String; 4], Vec<String>)> {
    let Merged { report, gaps, .. } = py.detach(|| Merged::read(&folders)).map_err(failed_study)?;
    Ok(([crate::json(&report), report.to_string(), report.to_csv(), report.to_html()], gaps))
}

/// The keyword arguments of `kogoma.export`.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct ExportFields {
    count: u64,
    seed: u64,
    material: Option<String>,
    test_share: f64,
    split: Option<String>,
    min_plies: u16,
    best_moves: bool,
}

#[pyfunction]
pub fn export(
    py: Python<'_>,
    variant: &Variant,
    path: PathBuf,
    parquet: bool,
    fields: ExportFields,
) -> PyResult<u64> {
    let mut export = Export::new(variant.0.clone(), fields.count);
    (export.seed, export.material, export.test_share) =
        (fields.seed, fields.material, fields.test_share);
    (export.min_plies, export.best_moves) = (fields.min_plies, fields.best_moves);
    let split = |word: String| {
        let known = [Split::Train, Split::Test].into_iter().find(|split| split.as_str() == word);
        known.ok_or_else(|| bad_value("split is 'train', 'test' or None"))
    };
    export.split = fields.split.map(split).transpose()?;
    let (store, file) = (store()?, File::create(path)?);
    let format = if parquet { Format::Parquet } else { Format::Csv };
    let written = interruptibly(py, |control| {
        export.write(&store.solve_missing(work(control)), format, file, |_| unless_stopped(control))
    })?;
    written.map_err(failed_export)
}

/// The file of the games whose numbers are in the `range` with this start, stop and step.
#[pyfunction]
pub fn training_games(
    py: Python<'_>,
    variant: &Variant,
    numbers: (u64, u64, std::num::NonZeroUsize),
    nodes: u64,
    seed: u64,
    net: Option<&[u8]>,
) -> PyResult<Vec<u8>> {
    let evaluation = match net.map(Net::from_bytes).transpose().map_err(bad_value)? {
        Some(net) if net.fits(&variant.0) => Evaluation::Net(Arc::new(net)),
        Some(_) => return Err(bad_value(format!("the net is not one for {}", variant.0))),
        None => Evaluation::Best,
    };
    let (start, stop, step) = numbers;
    let series = SelfPlay::new(&variant.0, &evaluation, nodes, seed).map_err(bad_value)?;
    interruptibly(py, |control| series.play((start..stop).step_by(step.get()), control).to_bytes())
}
