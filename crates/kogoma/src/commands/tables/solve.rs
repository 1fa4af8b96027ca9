use std::collections::HashSet;
use std::time::Instant;

use anyhow::Result;
use indicatif::DecimalBytes;
use kogoma_rules::text::one_line;
use kogoma_rules::tr;
use kogoma_tables::{Error, State, Store, Table};
use serde::Serialize;

use super::estimate::Estimate;
use super::selection::{RunArgs, Selection, with_needs};
use crate::terminal;

/// Build the tables of exact values: all of Dobutsu, any small game, or Heian endings
///
/// Tables go in $KOGOMA_HOME, or else in the platform's data folder. A solve first says what it
/// needs, and is refused if that is not free. Sound tables are kept and damaged ones replaced,
/// and a long solve that is interrupted resumes when it is run again.
/// With no game or position given, it also replaces every other damaged table in the folder.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma solve
  kogoma solve --rule last-rank-drop=forbidden
  kogoma solve --handicap giraffe
  kogoma solve --variant my-game.toml
  kogoma solve --variant my-game.toml --estimate
  kogoma solve --variant heian-8x8 --material KGvKS
  kogoma solve --variant heian-9x9 --pieces 4")]
pub struct Args {
    /// Solve the chosen tables again, even if they exist
    #[arg(long)]
    force: bool,

    /// Only say what the solve would take
    #[arg(long)]
    estimate: bool,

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
        let (store, mut chosen, mut tables) =
            (Store::open()?, self.selection.tables()?, Vec::new());
        if self.estimate {
            let tables = with_needs(&store, &chosen);
            let estimate = Estimate::of(&tables, self.run.threads());
            if self.run.json {
                terminal::print_json(&estimate)
            } else {
                say!("{estimate}")
            }
            return Ok(store.check_room(&tables)?);
        }
        if self.selection.is_default() {
            chosen.extend(damaged_tables(&store)?);
        }
        solve_all(&store, &chosen, self.force, &self.run, |solved| {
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

/// The damaged tables of the built-in games. Other files that cannot be read are named.
fn damaged_tables(store: &Store) -> Result<Vec<Table>> {
    let mut tables = Vec::new();
    for file in store.list(true)? {
        let Err(error) = file.contents else { continue };
        match Table::of_file(&file.path).filter(|_| matches!(error, Error::Damaged { .. })) {
            Some(table) => tables.push(table),
            None => terminal::note(error),
        }
    }
    Ok(tables)
}

/// Solves the chosen tables and what they need. Tells of each that is chosen or was solved.
pub fn solve_all(
    store: &Store,
    chosen: &[Table],
    force: bool,
    run: &RunArgs,
    mut tell: impl FnMut(Solved),
) -> Result<()> {
    let chosen_paths: HashSet<_> = chosen.iter().map(|table| store.path(table)).collect();
    let mut unsolved = Vec::new();
    for table in with_needs(store, chosen) {
        let is_chosen = chosen_paths.contains(&store.path(&table));
        if (force && is_chosen) || !is_sound(store, &table)? {
            unsolved.push(table);
        } else if is_chosen {
            tell(Solved::new(store, &table, None));
        }
    }
    announce(store, &unsolved, run);
    let mut started = Instant::now();
    Ok(store.solve_in_order(&unsolved, force, &run.work(), |table| {
        tell(Solved::new(store, table, Some(started.elapsed().as_secs_f64())));
        started = Instant::now();
    })?)
}

/// Names a damaged table before it is replaced.
fn is_sound(store: &Store, table: &Table) -> Result<bool> {
    let state = store.state(table)?;
    if let State::Damaged(_) = state {
        terminal::note(tr!(
            "The table for {table} is damaged, and will be replaced.",
            "{table} の解析表は壊れているので、作り直します。"
        ));
    }
    Ok(matches!(state, State::Sound))
}

/// States what a solve needs, unless it is of a built-in game and takes only seconds.
fn announce(store: &Store, unsolved: &[Table], run: &RunArgs) {
    if unsolved.iter().any(|table| !table.is_quick() || table.variant().source().is_some()) {
        terminal::note(Estimate::of(unsolved, run.threads()));
    }
    for table in unsolved.iter().filter(|table| store.journal_bytes(table) > 0) {
        terminal::note(tr!(
            "Resuming the solve of {table} that was interrupted.",
            "中断した {table} の解析を再開します。"
        ));
    }
}

impl Solved {
    fn new(store: &Store, table: &Table, seconds: Option<f64>) -> Self {
        let path = store.path(table);
        let bytes = path.metadata().map_or(0, |facts| facts.len());
        Self { table: table.to_string(), path: path.display().to_string(), bytes, seconds }
    }
}

impl std::fmt::Display for Solved {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { table, path, bytes, seconds } = self;
        let done = match seconds {
            Some(seconds) => {
                tr!("Solved {table} in {seconds:.1} s", "{table} を{seconds:.1}秒で解析しました")
            }
            None => tr!("Already solved {table}", "{table} は解析済みです"),
        };
        write!(f, "{done}: {} ({})", one_line(path), DecimalBytes(*bytes))
    }
}
