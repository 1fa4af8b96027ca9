use std::time::Instant;

use anyhow::{Result, ensure};
use indicatif::HumanCount;
use kogoma_rules::tr;
use kogoma_tables::{Store, Table};
use serde::Serialize;

use super::selection::{RunArgs, Selection, require, with_needs};
use crate::terminal;

/// Check every value of a table against the general rules
///
/// Each position's moves are made by the rules library, and its stored value must be that of its best move. The exit status is 1 if a value
/// is wrong or a file is damaged. An ending is checked after those that it leads to, and a Heian
/// game without --material or --pieces has all of its tables checked.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma verify
  kogoma verify --rule drops=off
  kogoma verify --variant my-game.toml --sample 100000
  kogoma verify --variant heian-8x8 --material KGvKS")]
pub struct Args {
    /// Take the smaller endings that it leads to on trust
    #[arg(long)]
    only: bool,

    /// Check only so many random positions of each table, which needs little memory
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    sample: Option<u64>,

    /// Decides which positions are drawn
    #[arg(long, value_name = "N", default_value_t = 0, requires = "sample")]
    seed: u64,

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
        let (chosen, mut tables) = (self.tables(&store)?, Vec::new());
        with_needs(&store, &chosen).iter().rev().try_for_each(|table| require(&store, table))?;
        for table in chosen {
            let started = Instant::now();
            let positions = match self.sample {
                Some(count) => store.verify_sample(&table, count, self.seed, &work)?,
                None => store.verify(&table, &work)?,
            };
            let seconds = started.elapsed().as_secs_f64();
            if !self.run.json {
                let count = HumanCount(positions);
                let verdict = match self.sample {
                    Some(_) => tr!(
                        "Sampled {table} in {seconds:.1} s: {count} random values follow from the rules.",
                        "{table} を{seconds:.1}秒で抜き取り検証しました。無作為に選んだ{count}個の値はルールどおりです。"
                    ),
                    None => tr!(
                        "Verified {table} in {seconds:.1} s: all {count} values follow from the rules.",
                        "{table} を{seconds:.1}秒で検証しました。{count}個の値はすべてルールどおりです。"
                    ),
                };
                say!("{verdict}");
            }
            tables.push(Verified { table: table.to_string(), positions, seconds });
        }
        if self.run.json {
            terminal::print_json(&Report { tables });
        }
        Ok(())
    }

    fn tables(&self, store: &Store) -> Result<Vec<Table>> {
        let Some(variant) = self.selection.game_of_endings()? else {
            let chosen = self.selection.tables()?;
            return Ok(if self.only { chosen } else { with_needs(store, &chosen) });
        };
        let existing = store.endings(&variant)?;
        ensure!(
            !existing.is_empty(),
            tr!(
                "{variant} has no tables yet; `kogoma solve` builds them, given the same game and --pieces 4",
                "{variant} の解析表はまだありません。同じゲームと --pieces 4 を指定して `kogoma solve` を実行すると作れます"
            )
        );
        Ok(with_needs(store, &existing))
    }
}
