//! The site's files: which there are, which have come, and which one the present operation lacks.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kogoma_engine::Control;
use kogoma_rules::{Position, Variant};
use kogoma_tables::{Error, Packed, Probe, Value};

pub(crate) struct Shelf {
    names: BTreeSet<String>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    arrived: HashMap<String, Vec<u8>>,
    wanted: Option<String>,
    control: Control,
}

impl Shelf {
    pub fn new(names: impl IntoIterator<Item = String>) -> Self {
        Self { names: names.into_iter().collect(), state: Mutex::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(String::as_str)
    }

    pub fn put(&self, name: &str, bytes: Vec<u8>) {
        self.state().arrived.insert(name.into(), bytes);
    }

    /// A file's bytes, which the taker keeps, or `None` if the site has no such file.
    pub fn take(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        if !self.names.contains(name) {
            return Ok(None);
        }
        let bytes = self.state().arrived.remove(name);
        bytes.map(Some).ok_or_else(|| {
            self.want(name);
            Error::Missing(name.into())
        })
    }

    /// Starts an operation, and gives the handle that stops it as soon as it lacks a file.
    pub fn begin(&self) -> Control {
        let mut state = self.state();
        (state.wanted, state.control) = (None, Control::new());
        state.control.clone()
    }

    pub fn want(&self, name: &str) {
        let mut state = self.state();
        state.wanted.get_or_insert_with(|| name.into());
        state.control.stop();
    }

    pub fn wanted(&self) -> Option<String> {
        self.state().wanted.clone()
    }
}

/// The packed tables, with each damaged file wanted anew.
pub(crate) struct Watched {
    pub tables: Packed,
    pub shelf: Arc<Shelf>,
}

impl Probe for Watched {
    fn value(&self, position: &Position) -> Result<Option<Value>, Error> {
        self.tables.value(position).inspect_err(|error| {
            if let Error::Damaged { path, .. } = error {
                self.shelf.want(&path.to_string_lossy());
            }
        })
    }

    fn most_pieces(&self, variant: &Variant) -> usize {
        self.tables.most_pieces(variant)
    }
}
