//! The module `kogoma._native`. It passes plain values and JSON; the Python files beside it give
//! them their types and their documentation.

#![cfg(feature = "python")]

mod arrays;
mod data;
mod errors;
mod files;
mod game;
mod lab;
mod records;
mod service;
mod tables;
mod waiting;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        arrays::{plane_names, tensors, values},
        data::{export, training_games},
        errors::{IllegalMoveError, RecordError, TableError},
        files::{decode, read, read_net, write},
        game::{Game, Variant, variants},
        lab::{report, run_study},
        records::Record,
        service::{analyse, ask, choose, mate, probe},
        tables::solve,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("results have only string keys")
}
