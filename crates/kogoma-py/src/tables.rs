//! Exact values.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use kogoma_engine::Control;
use kogoma_tables::{Error, Probe, Store, Table, Work};
use pyo3::prelude::*;

use crate::errors::no_table;
use crate::game::{Game, Variant};
use crate::waiting::interruptibly;

/// The store, whose cache lasts from call to call for as long as `KOGOMA_HOME` stays the same.
pub fn store() -> PyResult<Store> {
    static LAST: Mutex<Option<Store>> = Mutex::new(None);
    let fresh = Store::open().map_err(no_table)?;
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last.take_if(|store| store.folder() != fresh.folder());
    Ok(last.get_or_insert(fresh).clone())
}

/// Solving that ends when `control` is stopped.
pub fn work(control: &Control) -> Work {
    let (control, stop) = (control.clone(), Arc::new(AtomicBool::new(false)));
    let work = Work::new().stop_flag(stop.clone());
    work.on_progress(move |_| stop.store(control.is_stopped(), Ordering::Relaxed))
}

/// Why the tables have no value for a position.
pub fn uncovered(position: &kogoma_rules::Position) -> Error {
    Table::of(position).map_or_else(|error| error, |table| Error::Missing(table.to_string()))
}

#[pyfunction]
pub fn probe(py: Python<'_>, game: &Bound<'_, Game>) -> PyResult<String> {
    let store = store()?;
    let game = game.try_borrow()?.0.clone();
    let ask = |tables: &dyn Probe| kogoma_api::probe(&game, tables).map_err(no_table);
    let probed = match ask(&store)? {
        Some(probed) => Some(probed),
        None => interruptibly(py, |control| ask(&store.solve_missing(work(control))))??,
    };
    probed.map(|it| crate::json(&it)).ok_or_else(|| no_table(uncovered(game.position())))
}

#[pyfunction]
pub fn solve(
    py: Python<'_>,
    variant: &Variant,
    material: Option<&str>,
    load: bool,
) -> PyResult<()> {
    let table = match material {
        Some(material) => Table::ending(&variant.0, material),
        None => Table::of(&variant.0.start()),
    };
    let (store, table) = (store()?, table.map_err(no_table)?);
    let solve = |control: &Control| {
        store.solve(&table, &work(control))?;
        if load { store.preload(&table) } else { Ok(()) }
    };
    interruptibly(py, solve)?.map_err(no_table)
}
