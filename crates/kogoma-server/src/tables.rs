//! The store, with a thread that solves missing tables while requests go on being answered.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};

use kogoma_api::app::{Host, Status};
use kogoma_rules::{Position, Variant};
use kogoma_tables::{Error, Probe, Store, Table, Value, Work};

#[derive(Clone)]
pub(crate) struct Tables {
    store: Store,
    ledger: Arc<Mutex<Ledger>>,
    orders: mpsc::Sender<Table>,
}

#[derive(Default)]
struct Ledger {
    /// Whether each table that was ordered is still to come, by its file.
    ordered: HashMap<PathBuf, bool>,
    progress: f64,
    failure: Option<String>,
}

fn lock(ledger: &Mutex<Ledger>) -> MutexGuard<'_, Ledger> {
    ledger.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Tables {
    pub fn start(store: Store) -> Self {
        let (orders, inbox) = mpsc::channel();
        let tables = Self { store, ledger: Arc::default(), orders };
        let (store, ledger) = (tables.store.clone(), tables.ledger.clone());
        std::thread::spawn(move || inbox.iter().for_each(|table| make(&table, &store, &ledger)));
        if let Ok(dobutsu) = Variant::builtin("dobutsu") {
            // Asking is what orders a table.
            let _ = tables.value(&dobutsu.start());
        }
        tables
    }

    /// Orders a table unless that has been tried, and says whether it is to come.
    fn order(&self, table: Table) -> bool {
        let mut ledger = lock(&self.ledger);
        let entry = ledger.ordered.entry(self.store.path(&table));
        *entry.or_insert_with(|| self.orders.send(table).is_ok())
    }
}

fn make(table: &Table, store: &Store, ledger: &Arc<Mutex<Ledger>>) {
    let watcher = ledger.clone();
    let work = Work::new().on_progress(move |progress| {
        lock(&watcher).progress = progress.done as f64 / progress.total.max(1) as f64;
    });
    let result = store.solve(table, &work);
    let mut ledger = lock(ledger);
    ledger.ordered.insert(store.path(table), false);
    ledger.progress = 0.0;
    ledger.failure = result.err().map(|error| error.to_string());
}

impl Probe for Tables {
    /// A missing or damaged Dobutsu table is solved unasked, since that takes only seconds. If
    /// that fails the status says why, and the engine takes over.
    fn value(&self, position: &Position) -> Result<Option<Value>, Error> {
        let answer = self.store.value(position);
        // Of the games that have tables, only Dobutsu has a board this small.
        let is_dobutsu = (position.variant().files(), position.variant().ranks()) == (3, 4);
        if !is_dobutsu || matches!(answer, Ok(Some(_))) {
            return answer;
        }
        match Table::of(position) {
            Ok(table) if self.order(table.clone()) => Err(Error::Missing(table.to_string())),
            // It may have been finished since the probe above.
            Ok(_) => Ok(self.store.value(position).unwrap_or(None)),
            Err(_) => answer,
        }
    }

    fn most_pieces(&self, variant: &Variant) -> usize {
        self.store.most_pieces(variant)
    }
}

impl Host for Tables {
    fn tables(&self) -> Arc<dyn Probe> {
        Arc::new(self.clone())
    }

    fn status(&self) -> Status {
        let (ledger, mut status) = (lock(&self.ledger), Status::default());
        status.solving = ledger.ordered.values().any(|&to_come| to_come).then_some(ledger.progress);
        status.failure.clone_from(&ledger.failure);
        status
    }

    fn store(&self) -> Option<&Store> {
        Some(&self.store)
    }

    /// The user has asked for this one, so it is tried again even if it failed before.
    fn solve(&self, table: Table) {
        let path = self.store.path(&table);
        lock(&self.ledger).ordered.retain(|other, &mut to_come| to_come || *other != path);
        self.order(table);
    }
}
