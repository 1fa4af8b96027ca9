//! Which exception each error becomes.

use std::fmt::Display;
use std::io;

use kogoma_api::Code;
use kogoma_lab::{export, study};
use pyo3::exceptions::{PyLookupError, PyValueError};
use pyo3::{PyErr, create_exception};

create_exception!(kogoma, IllegalMoveError, PyValueError, "A move cannot be read or played.");
create_exception!(kogoma, RecordError, PyValueError, "A record cannot be read or written.");
create_exception!(kogoma, TableError, PyLookupError, "No sound table holds a position.");

pub fn bad_value(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub fn illegal_move(error: impl Display) -> PyErr {
    IllegalMoveError::new_err(error.to_string())
}

pub fn bad_record(error: kogoma_records::Error) -> PyErr {
    RecordError::new_err(error.to_string())
}

pub fn no_table(error: impl Display) -> PyErr {
    TableError::new_err(error.to_string().replace("`kogoma solve`", "kogoma.solve()"))
}

pub fn refused(error: kogoma_api::Error) -> PyErr {
    match error.code {
        Code::NoTable | Code::Internal => no_table(error),
        Code::BadMove => illegal_move(error),
        Code::BadRecord | Code::BadFormat => RecordError::new_err(error.error),
        _ => bad_value(error),
    }
}

/// What is wrong in a file is a `ValueError`, and what keeps it from being read an `OSError`.
pub fn bad_file(error: io::Error) -> PyErr {
    if error.kind() == io::ErrorKind::InvalidData { bad_value(error) } else { error.into() }
}

pub fn failed_study(error: study::Error) -> PyErr {
    match &error {
        study::Error::File { cause, .. } => io::Error::new(cause.kind(), error.to_string()).into(),
        _ => bad_value(error),
    }
}

pub fn failed_export(error: export::Error) -> PyErr {
    match error {
        export::Error::Table(cause) => no_table(cause),
        export::Error::Output(cause) => cause.into(),
        _ => bad_value(error),
    }
}
