//! The places where the service runs. They differ in where tables and nets come from.

#[cfg(feature = "native")]
mod background;
#[cfg(feature = "native")]
mod folder;

use std::path::PathBuf;

use kogoma_engine::{Control, Evaluation};
use kogoma_rules::{Position, Variant};
use kogoma_tables::{Error, Probe, Value};
#[cfg(feature = "native")]
use kogoma_tables::{Store, Table};
use serde::Serialize;
use utoipa::ToSchema;

#[cfg(feature = "native")]
pub use self::{
    background::Background,
    folder::{Folder, stoppable_work},
};

/// What the service needs of the place where it runs.
pub trait Host: Send + Sync {
    /// The exact values that are at hand.
    fn tables(&self) -> &dyn Probe;

    /// Solves the position's table if that takes only seconds, and says whether it did. A host that
    /// cannot wait fails with [`Error::Missing`] for as long as the table is on its way.
    fn supply(&self, _position: &Position, _control: &Control) -> Result<bool, Error> {
        Ok(false)
    }

    /// The damaged tables that have been solved again in the background. Each is given once.
    fn take_mended(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// How the engine judges a game's positions, where the program does not carry its nets.
    fn evaluation(&self, _variant: &Variant) -> Option<Evaluation> {
        None
    }

    /// The same for the numbered levels.
    fn levels_evaluation(&self, variant: &Variant) -> Option<Evaluation> {
        self.evaluation(variant)
    }

    /// What is being done in the background.
    fn status(&self) -> Status {
        Status::default()
    }

    /// The folder of tables, if there is one.
    #[cfg(feature = "native")]
    fn store(&self) -> Option<&Store> {
        None
    }

    /// Whether it would [solve](Self::solve) a designed game's table.
    #[cfg(feature = "native")]
    fn has_room_for(&self, _table: &Table) -> bool {
        false
    }

    /// Starts to solve a table of the [`store`](Self::store) in the background.
    #[cfg(feature = "native")]
    fn solve(&self, _table: Table) {}

    /// How the table's solve stands, unless none was ordered or it has succeeded.
    #[cfg(feature = "native")]
    fn job(&self, _table: &Table) -> Option<Job> {
        None
    }
}

/// A host's background work.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Status {
    /// How far the table on its way has come, from 0 to 1.
    pub solving: Option<f64>,
    /// Why the last table could not be made.
    pub failure: Option<String>,
}

/// The solve of one table, and of the smaller ones that it needs.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Job {
    /// Which of those tables is being solved, from 1. It is 0 while the job waits for its turn.
    pub step: usize,
    /// How many there are.
    pub steps: usize,
    /// How far that one has come, from 0 to 1.
    pub progress: f64,
    /// Why the job has ended without its table.
    pub failure: Option<String>,
}

/// A host that has no table.
pub(crate) struct Bare;

impl Probe for Bare {
    fn value(&self, position: &Position) -> Result<Option<Value>, Error> {
        Ok(position.outcome().map(|outcome| Value::of_outcome(outcome, position.turn())))
    }

    fn most_pieces(&self, _: &Variant) -> usize {
        0
    }
}

impl Host for Bare {
    fn tables(&self) -> &dyn Probe {
        self
    }
}
