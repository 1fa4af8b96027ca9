//! The module `kogoma._native`. It passes plain values and JSON; the Python files beside it give
//! them their types and their documentation.

#![cfg(feature = "python")]

mod arrays;
mod errors;
mod game;
mod lab;
mod records;
mod search;
mod tables;
mod waiting;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        arrays::{plane_names, tensors, values},
        errors::{IllegalMoveError, RecordError, TableError},
        game::{Game, Variant, variants},
        lab::{export, report, run_study, training_games},
        records::Record,
        search::{analyse, choose, mate},
        tables::{probe, solve},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("results have only string keys")
}
