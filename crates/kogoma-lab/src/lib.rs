//! Experiments with Kogoma: [`matches`] between players, self-play in a [`study`] of the rules,
//! and the [`export`] of exactly labelled positions.

#![cfg_attr(target_family = "wasm", allow(dead_code))]

#[cfg(not(target_family = "wasm"))]
pub mod export;
#[cfg(not(target_family = "wasm"))]
pub mod matches;
mod opening;
mod parallel;
mod stats;
pub mod study;

/// The reason given for a game that was stopped for its length.
const MOVE_CAP: &str = "move-cap";

/// The move cap of matches and studies, unless another is set.
pub const DEFAULT_MAX_PLIES: u32 = 500;
