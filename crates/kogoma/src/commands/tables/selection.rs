//! The arguments that choose tables.

use anyhow::Result;
use kogoma_tables::{Table, Work};

use super::watched_work;
use crate::arguments::{PositionArgs, all_cores, thread_count};

/// `--threads` and `--json`.
#[derive(clap::Args)]
pub struct RunArgs {
    /// The threads to work with [default: all cores]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,

    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl RunArgs {
    pub fn work(&self) -> Work {
        watched_work(self.threads.unwrap_or_else(all_cores))
    }
}

/// A whole game, the table of one position, or endings.
#[derive(clap::Args)]
#[command(mut_arg("position", |arg| arg.help("Take the table that holds this position")))]
pub struct Selection {
    #[command(flatten)]
    position: PositionArgs,
}

impl Selection {
    pub fn tables(&self) -> Result<Vec<Table>> {
        Ok(vec![Table::of(self.position.game()?.position())?])
    }
}
