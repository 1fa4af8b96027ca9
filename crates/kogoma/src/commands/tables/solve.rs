use std::collections::HashSet;
use std::time::Instant;

use anyhow::Result;
use indicatif::{DecimalBytes, HumanBytes};
use kogoma_tables::{Cost, Store, Table};
use serde::Serialize;

use super::selection::{RunArgs, Selection};
use crate::terminal;

/// A solve that takes more memory than this says so before it starts.
const LONG_SOLVE_BYTES: u64 = 1 << 30;

/// Build the tables of exact values: all of Dobutsu, or Heian endings
///
/// Tables go in $KOGOMA_HOME, or else in the platform's data folder. Sound tables are kept and
/// damaged ones replaced, so an interrupted run resumes from the tables that it finished.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma solve
  kogoma solve --rule last-rank-drop=forbidden
  kogoma solve --handicap giraffe
  kogoma solve --variant heian-8x8 --material KGvKS
  kogoma solve --variant heian-9x9 --pieces 4")]
pub struct Args {
    /// Solve the chosen tables again, even if they exist
    #[arg(long)]
    force: bool,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    selection: Selection,
}

#[derive(Serialize)]
struct Report {
    tables: Vec<Solved>,
}

#[derive(Serialize)]
struct Solved {
    table: String,
    path: String,
    bytes: u64,
    /// `None` for a table that was there already.
    seconds: Option<f64>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (store, work) = (Store::open()?, self.run.work());
        let chosen = self.selection.tables()?;
        let is_chosen = |table: &Table| chosen.iter().any(|t| store.path(t) == store.path(table));
        let mut seen = HashSet::new();
        let mut steps = Vec::new();
        for table in chosen.iter().flat_map(Table::with_needs) {
            if seen.insert(store.path(&table)) {
                steps
                    .push(((self.force && is_chosen(&table)) || !is_sound(&store, &table)?, table));
            }
        }
        let unsolved = steps.iter().filter(|(solves, _)| *solves).map(|(_, table)| table.clone());
        announce(&store, &unsolved.collect::<Vec<_>>())?;

        let mut tables = Vec::new();
        for (solves, table) in steps.iter().filter(|(solves, table)| *solves || is_chosen(table)) {
            let started = Instant::now();
            match (solves, self.force) {
                (true, true) => store.solve_again(table, &work)?,
                (true, false) => store.solve(table, &work)?,
                (false, _) => {}
            }
            let (path, seconds) =
                (store.path(table), solves.then(|| started.elapsed().as_secs_f64()));
            let (bytes, path) = (path.metadata()?.len(), path.display().to_string());
            let solved = Solved { table: table.to_string(), path, bytes, seconds };
            if !self.run.json {
                say!("{solved}");
            }
            tables.push(solved);
        }
        if self.run.json {
            terminal::print_json(&Report { tables });
        }
        Ok(())
    }
}

/// Names a damaged file before it is replaced.
fn is_sound(store: &Store, table: &Table) -> Result<bool> {
    match store.check(table) {
        Ok(()) => Ok(true),
        Err(kogoma_tables::Error::Missing(_)) => Ok(false),
        Err(kogoma_tables::Error::Damaged { path, fault }) => {
            terminal::note(format_args!("{} {fault}; replacing it", path.display()));
            Ok(false)
        }
        Err(error) => Err(error.into()),
    }
}

/// States what a long solve needs, and refuses one that will not fit.
pub fn announce(store: &Store, unsolved: &[Table]) -> Result<()> {
    let cost = Cost::of_all(unsolved);
    if cost.memory > LONG_SOLVE_BYTES || unsolved.len() > 1 {
        let (memory, disk) = (HumanBytes(cost.memory), DecimalBytes(cost.disk));
        let tables =
            if unsolved.len() == 1 { "1 table" } else { &format!("{} tables", unsolved.len()) };
        terminal::note(format_args!(
            "Solving {tables} needs about {memory} of memory and {disk} of disk."
        ));
    }
    Ok(store.check_room(unsolved)?)
}

impl std::fmt::Display for Solved {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { table, path, bytes, seconds } = self;
        match seconds {
            Some(seconds) => write!(f, "Solved {table} in {seconds:.1} s")?,
            None => write!(f, "Already solved {table}")?,
        }
        write!(f, ": {path} ({})", DecimalBytes(*bytes))
    }
}
