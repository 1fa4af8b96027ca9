//! What happens when a table is missing or damaged.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kogoma_engine::Control;
use kogoma_rules::{Position, Variant, tr};
use kogoma_tables::{Error, Probe, Value};

use crate::Code;
use crate::host::Host;

/// The tables for a question that must be exact. It solves what is quick to solve.
#[derive(Clone)]
pub(super) struct Exact {
    pub host: Arc<dyn Host>,
    pub control: Control,
    warnings: Arc<Mutex<Warnings>>,
}

/// They are worded when they are taken, in the taker's language.
#[derive(Default)]
struct Warnings {
    new: Vec<Warning>,
    /// A search meets the same damage many times, and in many blocks.
    known: HashSet<String>,
}

enum Warning {
    Mended(String),
    PassedOver(Error),
}

impl Exact {
    pub fn new(host: Arc<dyn Host>, control: Control) -> Self {
        Self { host, control, warnings: Arc::default() }
    }

    fn warnings(&self) -> MutexGuard<'_, Warnings> {
        self.warnings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take_warnings(&self) -> Vec<String> {
        let word = |warning| match warning {
            Warning::Mended(file) => tr!(
                "{file} was damaged, and has been solved again",
                "{file} が壊れていたので、解き直しました"
            ),
            Warning::PassedOver(error) => tr!(
                "{error}. The engine searches instead, and may err.",
                "{error}。代わりにエンジンが探索するので、誤ることがあります。"
            ),
        };
        let mended = self.host.take_mended().into_iter();
        let mended = mended.map(|path| Warning::Mended(path.display().to_string()));
        mended.chain(self.warnings().new.drain(..)).map(word).collect()
    }

    fn pass_over(&self, error: Error) {
        let mut warnings = self.warnings();
        if warnings.known.insert(damaged_file(&error).unwrap_or_else(|| error.to_string())) {
            warnings.new.push(Warning::PassedOver(error));
        }
    }
}

fn damaged_file(error: &Error) -> Option<String> {
    if let Error::Damaged { path, .. } = error { Some(path.display().to_string()) } else { None }
}

impl Probe for Exact {
    fn value(&self, position: &Position) -> Result<Option<Value>, Error> {
        let found = self.host.tables().value(position);
        let is_lacking = matches!(found, Ok(None) | Err(Error::Damaged { .. }));
        if !is_lacking || !self.host.supply(position, &self.control)? {
            return found;
        }
        let mended = found.err().as_ref().and_then(damaged_file);
        self.warnings().new.extend(mended.map(Warning::Mended));
        self.host.tables().value(position)
    }

    fn most_pieces(&self, variant: &Variant) -> usize {
        self.host.tables().most_pieces(variant)
    }
}

/// The tables for a question that the engine can answer too. A fault becomes a warning.
pub(super) struct Estimable {
    exact: Exact,
    /// Lowered by a fault, so that a solve that fails is not tried for every position.
    may_solve: AtomicBool,
}

impl Estimable {
    pub fn solving(exact: &Exact) -> Self {
        Self { exact: exact.clone(), may_solve: true.into() }
    }

    /// For use inside a search, whose clock may be running.
    pub fn at_hand(exact: &Exact) -> Self {
        Self { exact: exact.clone(), may_solve: false.into() }
    }

    /// Reads every value that a search of the position starts from.
    pub fn prepare(&self, position: &Position) -> Result<(), Error> {
        self.rank(position).map(drop)
    }
}

impl Probe for Estimable {
    fn value(&self, position: &Position) -> Result<Option<Value>, Error> {
        let tables =
            if self.may_solve.load(Relaxed) { &self.exact } else { self.exact.host.tables() };
        match tables.value(position) {
            // A table that is on its way is worth waiting for.
            Err(error) if !matches!(error, Error::Missing(_) | Error::Stopped) => {
                self.may_solve.store(false, Relaxed);
                self.exact.pass_over(error);
                Ok(None)
            }
            found => found,
        }
    }

    fn most_pieces(&self, variant: &Variant) -> usize {
        self.exact.most_pieces(variant)
    }
}

/// Says why no table can hold the position, or gives the command that solves the one that does.
#[cfg(feature = "native")]
pub(super) fn uncovered(position: &Position) -> crate::Error {
    let cause = match kogoma_tables::Table::of(position) {
        Err(error) => tr!(
            "{error}; `kogoma analyse` gives the engine's view",
            "{error}。`kogoma analyse` でエンジンの見立てがわかります"
        ),
        Ok(table) => {
            let command = table.solve_command();
            tr!(
                "there is no table for {table} yet; build it with: {command}",
                "{table} の解析表はまだありません。次のコマンドで作れます: {command}"
            )
        }
    };
    crate::Error::new(Code::NoTable, cause)
}

#[cfg(not(feature = "native"))]
pub(super) fn uncovered(_: &Position) -> crate::Error {
    crate::Error::new(
        Code::NoTable,
        tr!("no table covers this position", "この局面の解析表はありません"),
    )
}
