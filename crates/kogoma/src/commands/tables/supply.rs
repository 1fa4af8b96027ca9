//! Tables for the commands that only read them.

use anyhow::Result;
use kogoma_tables::Store;

use super::watched_work;
use crate::arguments::{thread_count, threads_or_all};

/// `--threads`, for a command whose own work takes one.
#[derive(clap::Args)]
pub struct SupplyArgs {
    /// The threads that solve Dobutsu, if its table is missing [default: all cores]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,
}

impl SupplyArgs {
    /// The tables on this machine, of which Dobutsu's is solved when it is first needed.
    pub fn store(&self) -> Result<Store> {
        Ok(Store::open()?.solve_missing(watched_work(threads_or_all(self.threads))))
    }
}
