//! Whether a solve fits this machine.

use kogoma_rules::tr;

use super::Store;
use crate::container::Journal;
use crate::error::shown;
use crate::memory::free_memory;
use crate::{Cost, Error, Table};

impl Cost {
    /// What solving these tables one after another takes.
    pub fn of_all(tables: &[Table]) -> Self {
        let none = Self { memory: 0, disk: 0, positions: 0, core_seconds: 0 };
        tables.iter().map(Table::cost).fold(none, |all, one| Self {
            memory: all.memory.max(one.memory),
            disk: all.disk.saturating_add(one.disk),
            positions: all.positions.saturating_add(one.positions),
            core_seconds: all.core_seconds.saturating_add(one.core_seconds),
        })
    }
}

impl Store {
    /// The size of the journal from which a solve of this table would resume; 0 if it has none.
    #[doc(hidden)]
    pub fn journal_bytes(&self, table: &Table) -> u64 {
        Journal::path_of(&self.path(table)).metadata().map_or(0, |facts| facts.len())
    }

    /// Fails with [`Error::TooLarge`] if solving these tables would exhaust the memory or the
    /// disk. Every solve asks this first.
    pub fn check_room(&self, tables: &[Table]) -> Result<(), Error> {
        let Some(last) = tables.last() else { return Ok(()) };
        let mut cost = Cost::of_all(tables);
        cost.disk = cost.disk.saturating_sub(tables.iter().map(|it| self.journal_bytes(it)).sum());
        let mebibytes = |needed: u64, free: u64| (needed.div_ceil(1 << 20), free >> 20);
        if let Some(free) = free_memory().filter(|&free| free < cost.memory) {
            let (needed, free) = mebibytes(cost.memory, free);
            return Err(Error::TooLarge(tr!(
                "solving {last} needs about {needed} MiB of memory, and only {free} MiB are free; free some, or solve fewer pieces",
                "{last} の解析には約{needed} MiBのメモリが必要ですが、空きは{free} MiBです。メモリを空けるか、駒を減らしてください"
            )));
        }
        // The folder itself may not exist yet.
        let folder = std::path::absolute(&self.folder).map_err(Error::io(&self.folder))?;
        match folder.ancestors().find_map(|folder| fs4::available_space(folder).ok()) {
            Some(free) if free < cost.disk => {
                let ((needed, free), folder) = (mebibytes(cost.disk, free), shown(&self.folder));
                Err(Error::TooLarge(tr!(
                    "solving {last} needs about {needed} MiB of disk in {folder}, and only {free} MiB are free; free some, or set KOGOMA_HOME to another folder",
                    "{last} の解析には {folder} に約{needed} MiBのディスクが必要ですが、空きは{free} MiBです。ディスクを空けるか、KOGOMA_HOME に別のフォルダーを指定してください"
                )))
            }
            _ => Ok(()),
        }
    }
}
