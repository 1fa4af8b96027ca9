//! A public server's tables, to which no visitor can add.

use std::path::PathBuf;

use kogoma_api::host::{Background, Host, Status};
use kogoma_engine::Control;
use kogoma_rules::{Position, Variant};
use kogoma_tables::{Error, Probe, Store, Table};

/// Solves Dobutsu and its handicaps as it starts, and nothing else ever.
pub(crate) struct FixedTables {
    host: Background,
    own: Vec<PathBuf>,
}

impl FixedTables {
    pub fn start(store: Store) -> Self {
        let dobutsu = Variant::builtin("dobutsu").expect("Dobutsu is built in");
        let handicaps = dobutsu.handicaps().iter().filter_map(|it| dobutsu.handicap(&it.name).ok());
        let starts: Vec<_> = std::iter::once(dobutsu.start()).chain(handicaps).collect();
        let own =
            starts.iter().filter_map(|start| Some(store.path(&Table::of(start).ok()?))).collect();
        let tables = Self { host: Background::start(store), own };
        for start in &starts {
            // Asking is what orders a table, and the answer is that it is on its way.
            let _ = tables.supply(start, &Control::new());
        }
        tables
    }
}

impl Host for FixedTables {
    fn tables(&self) -> &dyn Probe {
        self.host.tables()
    }

    fn supply(&self, position: &Position, control: &Control) -> Result<bool, Error> {
        let path =
            Table::of(position).ok().zip(self.store()).map(|(table, store)| store.path(&table));
        if path.is_some_and(|path| self.own.contains(&path)) {
            return self.host.supply(position, control);
        }
        Ok(false)
    }

    fn take_mended(&self) -> Vec<PathBuf> {
        self.host.take_mended()
    }

    fn status(&self) -> Status {
        self.host.status()
    }

    fn store(&self) -> Option<&Store> {
        self.host.store()
    }
}
