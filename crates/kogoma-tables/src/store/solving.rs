//! Solves what is missing, smallest first, so that each file is whole or absent.

use std::collections::HashSet;
use std::time::Duration;

use super::Store;
use crate::container::{Draft, Writer};
use crate::{Error, Table, Work};

/// How often a solve looks whether another of the same table has ended.
const PATIENCE: Duration = Duration::from_millis(25);

impl Store {
    /// Solves a table, and first those that it leads to. Sound files are kept
    /// and damaged ones replaced. If another process or thread is solving the
    /// same table, it waits for that one.
    pub fn solve(&self, table: &Table, work: &Work) -> Result<(), Error> {
        let unsolved = self.unsolved(table)?;
        self.check_room(&unsolved)?;
        unsolved.iter().try_for_each(|table| self.build(table, work, false))
    }

    /// As [`solve`](Self::solve), but solves this one table even if its file is sound.
    /// The old file stays until the new one is whole.
    pub fn solve_again(&self, table: &Table, work: &Work) -> Result<(), Error> {
        self.check_room(std::slice::from_ref(table))?;
        table.subject.needs().iter().try_for_each(|need| self.solve(need, work))?;
        self.build(table, work, true)
    }

    /// The tables that [`solve`](Self::solve) would build, in its order.
    pub fn unsolved(&self, table: &Table) -> Result<Vec<Table>, Error> {
        let mut unsolved = Vec::new();
        for table in table.with_needs() {
            if !self.is_sound(&table)? {
                unsolved.push(table);
            }
        }
        Ok(unsolved)
    }

    /// Solves a Dobutsu table that has no file, if the store was told to.
    pub(crate) fn supply(&self, table: &Table) -> Result<(), Error> {
        match &self.on_missing {
            Some(work) if table.subject.is_quick() && !self.has(table) => self.solve(table, work),
            _ => Ok(()),
        }
    }

    fn is_sound(&self, table: &Table) -> Result<bool, Error> {
        match self.check(table) {
            Ok(()) => Ok(true),
            Err(Error::Missing(_) | Error::Damaged { .. }) => Ok(false),
            Err(error) => Err(error),
        }
    }

    fn build(&self, table: &Table, work: &Work, again: bool) -> Result<(), Error> {
        let label = table.subject.label();
        let mut draft = Draft::new(&self.folder, &label.file_name())?;
        while draft.has_rival() {
            work.report(&format!("waiting for another solve of {table}"), 0, 1)?;
            std::thread::sleep(PATIENCE);
        }
        if again || !self.is_sound(table)? {
            draft.begin()?;
            let mut writer = Writer::new(draft, label, table.subject.index().entry_count())?;
            work.run(|| {
                table.subject.solve(self, &mut writer, work)?;
                writer.finish()
            })?;
        }
        self.open.forget(&self.path(table));
        Ok(())
    }
}

impl Table {
    /// Every table that play can lead into from this one, each after those
    /// that it needs, and last this one.
    pub fn with_needs(&self) -> Vec<Self> {
        fn visit(table: &Table, seen: &mut HashSet<String>, order: &mut Vec<Table>) {
            if seen.insert(table.subject.label().file_name()) {
                table.subject.needs().iter().for_each(|need| visit(need, seen, order));
                order.push(table.clone());
            }
        }
        let mut order = Vec::new();
        visit(self, &mut HashSet::new(), &mut order);
        order
    }
}
