//! Exact values.

use std::sync::{Mutex, PoisonError};

use kogoma_api::host::stoppable_work;
use kogoma_engine::Control;
use kogoma_tables::{Store, Table};
use pyo3::prelude::*;

use crate::errors::no_table;
use crate::game::Variant;
use crate::waiting::interruptibly;

/// The store, whose cache lasts from call to call for as long as `KOGOMA_HOME` stays the same.
pub fn store() -> PyResult<Store> {
    static LAST: Mutex<Option<Store>> = Mutex::new(None);
    let fresh = Store::open().map_err(no_table)?;
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    last.take_if(|store| store.folder() != fresh.folder());
    Ok(last.get_or_insert(fresh).clone())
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
        store.solve(&table, &stoppable_work(control))?;
        if load { store.preload(&table) } else { Ok(()) }
    };
    interruptibly(py, solve)?.map_err(no_table)
}
