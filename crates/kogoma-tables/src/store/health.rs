//! Which tables are sound, and which have been found damaged.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use kogoma_rules::tr;

use super::Store;
use crate::Error;
use crate::container::{Failure, Fault};
use crate::table::Table;

/// A file that is younger could change again and keep its time, so it is not taken on trust.
const SETTLED: Duration = Duration::from_secs(2);

/// How a table stands in a [`Store`].
#[derive(Clone, Debug)]
pub enum State {
    /// It has not been solved.
    Missing,
    /// Its file is whole.
    Sound,
    /// Its file is there, and a solve would replace it.
    Damaged(Damage),
}

/// A table whose file is damaged. It displays as the fault and the command that mends it.
#[derive(Clone, Debug)]
pub struct Damage {
    table: Table,
    path: PathBuf,
    fault: Fault,
}

impl Damage {
    /// The table to solve again.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The error that reading the table gives.
    pub fn error(&self) -> Error {
        let Self { table, path, fault } = self;
        let command = table.solve_command();
        let fault = tr!(
            "{fault}; to replace the table for {table}, run `{command}`",
            "{fault}。{table} の解析表は `{command}` で作り直せます"
        );
        Error::Damaged { path: path.clone(), fault }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error().fmt(f)
    }
}

/// A file's size and time, which tell that it has changed.
type Stamp = (u64, SystemTime);

fn stamp(path: &Path) -> Option<Stamp> {
    let facts = path.metadata().ok()?;
    Some((facts.len(), facts.modified().ok()?))
}

/// What was last found of each file: its damage, or that it had none.
#[derive(Default)]
pub(super) struct Findings(Mutex<BTreeMap<PathBuf, (Stamp, Option<Damage>)>>);

impl Findings {
    fn lock(&self) -> MutexGuard<'_, BTreeMap<PathBuf, (Stamp, Option<Damage>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn forget(&self, path: &Path) {
        self.lock().remove(path);
    }

    /// Runs the check of a whole file, unless the file has passed it and is unchanged.
    pub fn unless_sound(
        &self,
        path: &Path,
        check: impl FnOnce() -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let now = stamp(path);
        if matches!(self.lock().get(path), Some((then, None)) if Some(*then) == now) {
            return Ok(());
        }
        let settled = now.filter(|(_, time)| time.elapsed().is_ok_and(|age| age > SETTLED));
        check()?;
        self.forget(path);
        self.lock().extend(settled.map(|stamp| (path.into(), (stamp, None))));
        Ok(())
    }
}

impl Store {
    /// Whether a table is missing, sound or damaged. Every block is compared with its checksum,
    /// but only once while the file stays unchanged.
    ///
    /// ```
    /// use kogoma_rules::Variant;
    /// use kogoma_tables::{State, Store, Table, Work};
    ///
    /// let heian = Variant::builtin("heian-8x8")?.with_rule("bare-king", "off")?;
    /// let (table, folder) = (Table::ending(&heian, "KvK")?, tempfile::tempdir()?);
    /// let store = Store::at(folder.path());
    /// std::fs::write(store.path(&table), "not a table")?;
    /// assert!(matches!(store.state(&table)?, State::Damaged(_)));
    ///
    /// store.solve(&table, &Work::new())?;
    /// assert!(matches!(store.state(&table)?, State::Sound));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn state(&self, table: &Table) -> Result<State, Error> {
        let checked = self.read(table).and_then(|file| {
            let Some((reader, _)) = file else { return Ok(State::Missing) };
            self.findings.unless_sound(&self.path(table), || reader.check())?;
            Ok(State::Sound)
        });
        match checked {
            Err(Failure::Damaged(fault)) => Ok(State::Damaged(self.note_damage(table, fault))),
            checked => checked.map_err(|failure| self.blame(table, failure)),
        }
    }

    /// Checks that a table's file is there and is that table, and compares every block with
    /// its checksum.
    pub fn check(&self, table: &Table) -> Result<(), Error> {
        self.existing(table)?.0.check().map_err(|failure| self.blame(table, failure))
    }

    /// The tables in which this store or a clone of it has met damage, and which have not been
    /// replaced since. A search passes over a probe that fails, so ask this after it.
    pub fn damaged(&self) -> Vec<Damage> {
        let mut findings = self.findings.lock();
        findings.retain(|path, (then, damage)| damage.is_none() || stamp(path) == Some(*then));
        findings.values().filter_map(|(_, damage)| damage.clone()).collect()
    }

    /// The error for a failure to read a table, whose damage is remembered.
    pub(super) fn blame(&self, table: &Table, failure: Failure) -> Error {
        match failure {
            Failure::Damaged(fault) => self.note_damage(table, fault).error(),
            Failure::System(cause) => Error::io(&self.path(table))(cause),
        }
    }

    fn note_damage(&self, table: &Table, fault: Fault) -> Damage {
        let path = self.path(table);
        let damage = Damage { table: table.clone(), path: path.clone(), fault };
        self.findings.lock().extend(stamp(&path).map(|now| (path, (now, Some(damage.clone())))));
        damage
    }
}
