//! Studies, through the library.

mod reports;
mod storage;

use std::ops::ControlFlow;
use std::path::Path;

use kogoma_lab::study::{Error, Merged, Progress, Strength, Study};
use kogoma_rules::{Game, Variant};

fn study(variant: &str, strength: Strength, games: u64) -> Study {
    Study::new(Game::new(&Variant::builtin(variant).unwrap()), strength, games)
}

fn run(study: &Study, folder: &Path, shard: &str, threads: usize) -> Result<Progress, Error> {
    study.run(folder, shard.parse().unwrap(), threads, |_| ControlFlow::Continue(()))
}

fn read(folder: &Path) -> Merged {
    Merged::read(&[folder]).unwrap()
}
