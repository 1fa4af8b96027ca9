//! Solves what is missing, smallest first, so that each file is whole or absent.

use std::time::Duration;

use kogoma_rules::tr;

use super::{State, Store};
use crate::container::{Draft, Writer};
use crate::{Error, Table, Work};

/// How often a solve looks whether another of the same table has ended.
const PATIENCE: Duration = Duration::from_millis(25);

impl Store {
    /// Solves a table, and first those that it leads to. Sound files are kept
    /// and damaged ones replaced. If another process or thread is solving the
    /// same table, it waits for that one.
    pub fn solve(&self, table: &Table, work: &Work) -> Result<(), Error> {
        self.solve_in_order(&self.unsolved(table)?, false, work, |_| ())
    }

    /// As [`solve`](Self::solve), but solves this one table even if its file is sound.
    /// The old file stays until the new one is whole.
    pub fn solve_again(&self, table: &Table, work: &Work) -> Result<(), Error> {
        let mut tables = table.with_needs();
        tables.pop();
        let mut tables = self.unsound(tables)?;
        tables.push(table.clone());
        self.solve_in_order(&tables, true, work, |_| ())
    }

    /// Solves exactly these tables, whose needs are sound or come before them, and tells of each
    /// when it is done. Unless `again` is set, it keeps one that has become sound meanwhile.
    #[doc(hidden)]
    pub fn solve_in_order(
        &self,
        tables: &[Table],
        again: bool,
        work: &Work,
        mut done: impl FnMut(&Table),
    ) -> Result<(), Error> {
        self.check_room(tables)?;
        for (before, table) in tables.iter().enumerate() {
            self.build(table, &work.at(before, tables.len() - before - 1), again)?;
            done(table);
        }
        Ok(())
    }

    /// The tables that [`solve`](Self::solve) would build, in its order.
    pub fn unsolved(&self, table: &Table) -> Result<Vec<Table>, Error> {
        self.unsound(table.with_needs())
    }

    /// Solves a quick table that has no file, if the store was told to.
    pub(super) fn supply(&self, table: &Table) -> Result<(), Error> {
        match &self.on_missing {
            Some(work) if table.is_quick() && !self.has(table) => self.solve(table, work),
            _ => Ok(()),
        }
    }

    fn is_sound(&self, table: &Table) -> Result<bool, Error> {
        Ok(matches!(self.state(table)?, State::Sound))
    }

    fn unsound(&self, tables: Vec<Table>) -> Result<Vec<Table>, Error> {
        let unless_sound = |table| Ok((!self.is_sound(&table)?).then_some(table));
        tables.into_iter().map(unless_sound).filter_map(Result::transpose).collect()
    }

    fn build(&self, table: &Table, work: &Work, again: bool) -> Result<(), Error> {
        let (subject, path) = (&table.subject, self.path(table));
        let mut draft = Draft::new(&self.folder, &table.file_name())?;
        while draft.has_rival() {
            let task = tr!(
                "waiting for another solve of {table}",
                "{table} の別の解析が終わるのを待っています"
            );
            work.report(&task, 0, 1)?;
            std::thread::sleep(PATIENCE);
        }
        if again || !self.is_sound(table)? {
            draft.begin()?;
            let mut writer = Writer::new(draft, subject.label(), subject.index().entry_count())?;
            work.run(|| {
                subject.solve(&|need| self.load(need), &mut writer, work)?;
                writer.finish()
            })?;
        }
        self.open.forget(&path);
        self.findings.forget(&path);
        Ok(())
    }
}
