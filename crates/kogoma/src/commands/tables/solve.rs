use std::collections::HashSet;
use std::time::Instant;

use anyhow::Result;
use indicatif::{DecimalBytes, HumanBytes};
use kogoma_tables::{Cost, Store, Table, Work};
use serde::Serialize;

use super::selection::{RunArgs, Selection, with_needs};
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
pub struct Solved {
    table: String,
    path: String,
    bytes: u64,
    /// `None` for a table that was there already.
    seconds: Option<f64>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (chosen, mut tables) = (self.selection.tables()?, Vec::new());
        solve_all(&Store::open()?, &chosen, self.force, &self.run.work(), |solved| {
            if !self.run.json {
                say!("{solved}");
            }
            tables.push(solved);
        })?;
        if self.run.json {
            terminal::print_json(&Report { tables });
        }
        Ok(())
    }
}

/// Solves the chosen tables and what they need. Tells of each that is chosen or was solved.
pub fn solve_all(
    store: &Store,
    chosen: &[Table],
    force: bool,
    work: &Work,
    mut tell: impl FnMut(Solved),
) -> Result<()> {
    let chosen_paths: HashSet<_> = chosen.iter().map(|table| store.path(table)).collect();
    let mut steps = Vec::new();
    for table in with_needs(store, chosen) {
        let is_chosen = chosen_paths.contains(&store.path(&table));
        let solves = (force && is_chosen) || !is_sound(store, &table)?;
        steps.extend((solves || is_chosen).then_some((table, solves)));
    }
    let unsolved = steps.iter().filter(|(_, solves)| *solves).map(|(table, _)| table.clone());
    announce(store, &unsolved.collect::<Vec<_>>())?;

    for (table, solves) in steps {
        let started = Instant::now();
        match (solves, force) {
            (true, true) => store.solve_again(&table, work)?,
            (true, false) => store.solve(&table, work)?,
            (false, _) => {}
        }
        let (path, seconds) = (store.path(&table), solves.then(|| started.elapsed().as_secs_f64()));
        let (bytes, path) = (path.metadata()?.len(), path.display().to_string());
        tell(Solved { table: table.to_string(), path, bytes, seconds });
    }
    Ok(())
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
fn announce(store: &Store, unsolved: &[Table]) -> Result<()> {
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
