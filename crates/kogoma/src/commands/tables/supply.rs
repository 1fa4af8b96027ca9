//! Tables for the commands that only read them.

use std::sync::Arc;

use anyhow::Result;
use kogoma_api::{Service, host::Folder};
use kogoma_tables::Store;

use super::watched_work;
use crate::arguments::{thread_count, threads_or_all};

/// `--threads`, for a command whose own work takes one.
#[derive(clap::Args, Default)]
pub struct SupplyArgs {
    /// The threads that solve Dobutsu, if its table is missing [default: all cores]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,
}

impl SupplyArgs {
    /// For a command that has a `--threads` of its own.
    pub fn on_threads(threads: usize) -> Self {
        Self { threads: Some(threads) }
    }

    /// The service with the tables on this machine. It shows a bar while it solves one.
    pub fn service(&self) -> Service {
        let threads = threads_or_all(self.threads);
        Service::hosted(Arc::new(Folder::new(Store::open().ok(), move |_| watched_work(threads))))
    }

    /// The tables on this machine, of which Dobutsu's is solved when it is first needed.
    pub fn store(&self) -> Result<Store> {
        Ok(Store::open()?.solve_missing(watched_work(threads_or_all(self.threads))))
    }
}
