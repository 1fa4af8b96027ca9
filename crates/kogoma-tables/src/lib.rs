//! Exact values of positions: solving, storing, probing and verifying tables.
//!
//! A [`Probe`] gives the [`Value`] of a position and the [`Ranking`] of its
//! moves. The usual one is a `Store`, the folder of tables on this machine,
//! which needs the `native` feature. [`Packed`] reads smaller files of Dobutsu's
//! values, and does not.

#![cfg_attr(not(feature = "native"), allow(dead_code))]

// Each module uses only those of the groups above its own.

mod error;
mod history;
mod label;
mod value;

#[cfg(feature = "native")]
mod container;
#[cfg(feature = "native")]
mod memory;
mod probe;
#[cfg(feature = "native")]
mod work;

#[cfg(feature = "native")]
mod index;
#[cfg(feature = "native")]
mod survey;

#[cfg(feature = "native")]
mod subject;
#[cfg(feature = "native")]
mod verify;

#[cfg(feature = "native")]
mod endings;
#[cfg(feature = "native")]
mod plain;
mod sliced;

mod dobutsu;

#[cfg(feature = "native")]
mod table;

#[cfg(feature = "native")]
mod store;

pub use dobutsu::packed::Packed;
pub use error::Error;
pub use probe::{Probe, RankedMove, Ranking};
pub use value::{Value, Verdict};
#[cfg(feature = "native")]
pub use {
    dobutsu::census::{Census, Notable},
    endings::{EndingCensus, Longest},
    store::{Contents, Damage, Listed, State, Store},
    subject::Cost,
    survey::{FirstMove, Survey, Valued},
    table::Table,
    work::{Progress, Work},
};
