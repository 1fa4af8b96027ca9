//! Data to learn from.

use std::path::PathBuf;
use std::sync::Arc;

use kogoma_api::host::stoppable_work;
use kogoma_engine::{Evaluation, Net, train::SelfPlay};
use kogoma_lab::export::{Export, Format, Split};
use pyo3::prelude::*;

use crate::errors::{bad_value, failed_export};
use crate::files::replace;
use crate::game::Variant;
use crate::lab::stop_if;
use crate::tables::store;
use crate::waiting::{interruptibly, unless_stopped};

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
    let (store, format) = (store()?, if parquet { Format::Parquet } else { Format::Csv });
    interruptibly(py, |control| {
        let store = store.solve_missing(stoppable_work(control));
        replace(&path, |file| {
            export.write(&store, format, file, |_| unless_stopped(control)).map_err(failed_export)
        })
    })?
}

/// The file of the games whose numbers are in the `range` with this start, stop and step.
#[pyfunction]
#[pyo3(signature = (variant, numbers, nodes, seed, net, cancelled = None))]
pub fn training_games(
    py: Python<'_>,
    variant: &Variant,
    numbers: (u64, u64, std::num::NonZeroUsize),
    nodes: u64,
    seed: u64,
    net: Option<&[u8]>,
    cancelled: Option<Py<PyAny>>,
) -> PyResult<Vec<u8>> {
    let evaluation = match net.map(Net::from_bytes).transpose().map_err(bad_value)? {
        Some(net) if net.fits(&variant.0) => Evaluation::Net(Arc::new(net)),
        Some(_) => return Err(bad_value(format!("the net is not one for {}", variant.0))),
        None => Evaluation::Best,
    };
    let (start, stop, step) = numbers;
    let series = SelfPlay::new(&variant.0, &evaluation, nodes, seed).map_err(bad_value)?;
    interruptibly(py, |control| {
        let numbers = (start..stop).step_by(step.get());
        series.play(numbers.inspect(|_| stop_if(cancelled.as_ref(), control)), control).to_bytes()
    })
}
