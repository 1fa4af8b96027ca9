use std::time::Instant;

use anyhow::Result;
use indicatif::HumanCount;
use kogoma_tables::Store;
use serde::Serialize;

use super::selection::{RunArgs, Selection};
use crate::terminal;

/// Check every value of a table against the general rules
///
/// Each position's moves are made by the rules library, which shares no code with the Dobutsu
/// solver, and its stored value must be that of its best move. The exit status is 1 if a value
/// is wrong or the file is damaged.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma verify
  kogoma verify --rule drops=off
  kogoma verify --variant heian-8x8 --material KGvKS")]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    selection: Selection,
}

#[derive(Serialize)]
struct Report {
    tables: Vec<Verified>,
}

#[derive(Serialize)]
struct Verified {
    table: String,
    positions: u64,
    seconds: f64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let work = self.run.work();
        let store = Store::open()?.solve_missing(work.clone());
        let mut tables = Vec::new();
        for table in self.selection.tables()? {
            let started = Instant::now();
            let positions = store.verify(&table, &work)?;
            let seconds = started.elapsed().as_secs_f64();
            if !self.run.json {
                let count = HumanCount(positions);
                say!(
                    "Verified {table} in {seconds:.1} s: all {count} values follow from the rules."
                );
            }
            tables.push(Verified { table: table.to_string(), positions, seconds });
        }
        if self.run.json {
            terminal::print_json(&Report { tables });
        }
        Ok(())
    }
}
