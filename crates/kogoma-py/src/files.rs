//! Users' files, with the command line's limits and its care.

use std::io::Write;
use std::path::PathBuf;

use kogoma_api::files;
use pyo3::prelude::*;

use crate::errors::bad_file;

#[pyfunction]
pub fn read(py: Python<'_>, path: PathBuf, limit: usize) -> PyResult<Vec<u8>> {
    py.detach(|| files::read(&path, limit)).map_err(bad_file)
}

#[pyfunction]
pub fn read_net(py: Python<'_>, path: PathBuf) -> PyResult<Vec<u8>> {
    read(py, path, files::MAX_NET_BYTES)
}

#[pyfunction]
pub fn decode(bytes: &[u8]) -> PyResult<String> {
    files::decode(bytes).map_err(bad_file)
}

#[pyfunction]
pub fn write(py: Python<'_>, path: PathBuf, content: &[u8]) -> PyResult<()> {
    py.detach(|| replace(&path, |file| Ok(file.write_all(content)?)))
}

/// Replaces a file by what `fill` writes, unless that fails.
pub fn replace<T>(
    path: &std::path::Path,
    fill: impl FnOnce(&mut std::fs::File) -> PyResult<T>,
) -> PyResult<T> {
    enum Failure {
        File(std::io::Error),
        Filling(PyErr),
    }
    impl From<std::io::Error> for Failure {
        fn from(error: std::io::Error) -> Self {
            Self::File(error)
        }
    }
    files::replace(path, |file| fill(file).map_err(Failure::Filling)).map_err(|failure| {
        match failure {
            Failure::Filling(error) => error,
            Failure::File(cause) => std::io::Error::new(
                cause.kind(),
                format!("cannot write {}: {cause}", path.display()),
            )
            .into(),
        }
    })
}
