//! What the web app asks of its back end.
//!
//! Every [`Operation`] takes JSON and gives JSON. None keeps state, starts a thread, reads a clock
//! or opens a file, so HTTP and WebAssembly can carry them alike. They serve the page of the same
//! release, and may change with it.
//!
//! ```
//! use std::sync::Arc;
//! use kogoma_api::app::{Host, Operation};
//! use kogoma_engine::Control;
//! use kogoma_rules::Position;
//! use kogoma_tables::{Error, Probe, Value};
//!
//! struct NoTables;
//! impl Probe for NoTables {
//!     fn value(&self, _: &Position) -> Result<Option<Value>, Error> { Ok(None) }
//! }
//! impl Host for NoTables {
//!     fn tables(&self) -> Arc<dyn Probe> { Arc::new(NoTables) }
//! }
//!
//! let request = br#"{"game": {"variant": "dobutsu", "moves": ["2c2b"]}}"#;
//! let answer = Operation::named("view")?.call(request, &NoTables, &Control::new())?;
//! assert!(answer.contains(r#""sfen":"rkb/1P1/3/BKR w P 2""#));
//! # Ok::<(), kogoma_api::app::Error>(())
//! ```

#[cfg(feature = "native")]
mod endings;
mod error;
mod game;
mod layout;
mod operation;
mod practice;
mod record;
mod review;
mod search;
mod study;
mod variant;
mod view;
mod words;

use std::sync::Arc;

use kogoma_engine::{Control, Evaluation};
use kogoma_records::Language;
use kogoma_rules::Variant;
use kogoma_tables::Probe;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use self::error::{Code, Error};
pub use self::operation::{Effort, Operation};

/// What the operations need of the place where they run.
pub trait Host: Sync {
    /// Exact values. For a table that is on its way they fail with
    /// [`Missing`](kogoma_tables::Error::Missing), and the operation with [`Code::Pending`].
    fn tables(&self) -> Arc<dyn Probe>;

    /// How the engine judges a game's positions.
    fn evaluation(&self, _variant: &Variant) -> Evaluation {
        Evaluation::Best
    }

    /// What is being done in the background.
    fn status(&self) -> Status {
        Status::default()
    }

    /// The folder of tables, if there is one.
    #[cfg(feature = "native")]
    fn store(&self) -> Option<&kogoma_tables::Store> {
        None
    }

    /// Starts to solve a table of the [`store`](Self::store) in the background.
    #[cfg(feature = "native")]
    fn solve(&self, _table: kogoma_tables::Table) {}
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

/// All that an operation has besides its request.
#[derive(Clone, Copy)]
struct Context<'a> {
    host: &'a dyn Host,
    control: &'a Control,
    language: Language,
}

/// A request or an answer that says nothing.
#[derive(Serialize, Deserialize, ToSchema)]
struct Nothing {}

fn status(_: Nothing, context: Context) -> Result<Status, Error> {
    Ok(context.host.status())
}
