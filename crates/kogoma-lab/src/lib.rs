//! Experiments with Kogoma: [`mod@matches`] between players, self-play in a [`study`] of the rules,
//! and the [`export`] of exactly labelled positions.

#![cfg_attr(target_family = "wasm", allow(dead_code))]

#[cfg(not(target_family = "wasm"))]
pub mod export;
#[cfg(not(target_family = "wasm"))]
pub mod matches;
mod opening;
mod parallel;
mod reason;
mod stats;
pub mod study;

use reason::MOVE_CAP;
#[doc(hidden)]
pub use reason::spoken_reason;

/// The move cap of matches and studies, unless another is set.
pub const DEFAULT_MAX_PLIES: u32 = 500;
