//! The data folder, for a caller that can wait while a table is solved.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kogoma_engine::Control;
use kogoma_rules::Position;
use kogoma_tables::{Error, Probe, Store, Table, Work};

use super::{Bare, Host};

/// Solves on the caller's thread.
pub struct Folder {
    /// `None` where the platform has no data folder.
    store: Option<Store>,
    work: Box<dyn Fn(&Control) -> Work + Send + Sync>,
}

impl Folder {
    /// `work` gives each solve its threads and its progress bar.
    pub fn new(
        store: Option<Store>,
        work: impl Fn(&Control) -> Work + Send + Sync + 'static,
    ) -> Self {
        Self { store, work: Box::new(work) }
    }
}

impl Host for Folder {
    fn tables(&self) -> &dyn Probe {
        self.store.as_ref().map_or(&Bare, |store| store)
    }

    fn supply(&self, position: &Position, control: &Control) -> Result<bool, Error> {
        let Some(table) = quick_table(position) else { return Ok(false) };
        self.store.as_ref().ok_or(Error::NoFolder)?.solve(&table, &(self.work)(control))?;
        Ok(true)
    }

    fn store(&self) -> Option<&Store> {
        self.store.as_ref()
    }
}

/// The position's table, if it may be solved unasked.
pub(super) fn quick_table(position: &Position) -> Option<Table> {
    Table::of(position).ok().filter(Table::is_quick)
}

/// Solving that ends when `control` is stopped.
pub fn stoppable_work(control: &Control) -> Work {
    let (control, stop) = (control.clone(), Arc::new(AtomicBool::new(false)));
    let work = Work::new().stop_flag(stop.clone());
    work.on_progress(move |_| stop.store(control.is_stopped(), Ordering::Relaxed))
}
