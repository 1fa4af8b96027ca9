//! Whether a solve fits this machine.

use sysinfo::{MemoryRefreshKind, RefreshKind, System};

use super::Store;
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
        let lack = |needed: u64, of: &str, free: u64, mend: &str| {
            let (needed, free) = (needed.div_ceil(1 << 20), free >> 20);
            let fault = format!("needs about {needed} MiB of {of}, and only {free} MiB are free");
            Err(Error::TooLarge(format!("solving {last} {fault}; {mend}")))
        };
        if let Some(free) = free_memory().filter(|&free| free < cost.memory) {
            return lack(cost.memory, "memory", free, "free some, or solve fewer pieces");
        }
        // The folder itself may not exist yet.
        let folder = std::path::absolute(&self.folder).map_err(Error::io(&self.folder))?;
        match folder.ancestors().find_map(|folder| fs4::available_space(folder).ok()) {
            Some(free) if free < cost.disk => {
                let disk = format!("disk in {}", self.folder.display());
                lack(cost.disk, &disk, free, "free some, or set KOGOMA_HOME to another folder")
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
