//! Whether a solve fits this machine.

use kogoma_rules::tr;
use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use super::Store;
use crate::error::shown;
use crate::{Cost, Error, Table};

impl Cost {
    /// What solving these tables one after another takes.
    pub fn of_all(tables: &[Table]) -> Self {
        tables.iter().map(Table::cost).fold(Self { memory: 0, disk: 0 }, |all, one| Self {
            memory: all.memory.max(one.memory),
            disk: all.disk.saturating_add(one.disk),
        })
    }
}

impl Store {
    /// Fails with [`Error::TooLarge`] if solving these tables would exhaust the memory or the
    /// disk. Every solve asks this first.
    pub fn check_room(&self, tables: &[Table]) -> Result<(), Error> {
        let Some(last) = tables.last() else { return Ok(()) };
        let cost = Cost::of_all(tables);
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

/// `None` where the system does not say.
fn free_memory() -> Option<u64> {
    let refresh = RefreshKind::nothing().with_memory(MemoryRefreshKind::everything());
    let system = System::new_with_specifics(refresh).ok()?;
    let container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    let free = system.available_memory().saturating_add(system.free_swap());
    (system.total_memory() > 0).then_some(free.min(container))
}
