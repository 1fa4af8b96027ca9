//! The numbers that decide what is pruned, reduced and extended, in one place.

use std::sync::LazyLock;

use super::transposition::Entry;
use crate::score::{Value, is_estimate};

/// What a capture may gain in quiescence beyond its victim.
pub(super) const QUIESCENCE: Value = 150;
/// The captures tried at a quiescence node, besides recaptures and promotions.
pub(super) const QUIESCENCE_MOVES: u32 = 2;

/// The first window around a root move's last value.
pub(super) const ASPIRATION: Value = 30;

/// From this depth a cutoff by a null move is confirmed by real moves, in case of zugzwang.
pub(super) const VERIFICATION_DEPTH: i32 = 10;
pub(super) const SINGULAR_DEPTH: i32 = 6;
pub(super) const PROBCUT_DEPTH: i32 = 5;
pub(super) const PROBCUT: Value = 220;

/// Reductions are reckoned in this fraction of a ply.
pub(super) const PLY: i32 = 1024;

/// The evaluation, or a searched value that is known to be nearer the truth.
#[inline(always)]
pub(super) fn refined(evaluation: Value, known: Option<Entry>) -> Value {
    let better =
        |entry: &Entry| is_estimate(entry.value) && entry.bound.decides(entry.value, evaluation);
    known.filter(better).map_or(evaluation, |entry| entry.value)
}

/// A node this far above beta fails high unsearched.
pub(super) fn reverse_futility(depth: i32, improving: bool) -> Option<Value> {
    (depth <= 8).then_some(90 * depth - 60 * Value::from(improving))
}

/// A node this far below alpha gets only a quiescence search.
pub(super) fn razor(depth: i32) -> Option<Value> {
    (depth <= 3).then_some(400 + 300 * depth * depth)
}

pub(super) fn null_move_reduction(depth: i32, surplus: Value) -> i32 {
    4 + depth / 4 + (surplus / 200).min(3)
}

/// The moves after which a node's remaining quiet moves are left out.
pub(super) fn move_count(depth: i32, improving: bool) -> u32 {
    ((4 + depth * depth) / if improving { 1 } else { 2 }) as u32
}

/// What a quiet move may gain.
pub(super) fn futility(depth: i32) -> Option<Value> {
    (depth <= 7).then_some(120 + 110 * depth)
}

/// A quiet move with a worse record than this is left out.
pub(super) fn worst_record(depth: i32) -> i32 {
    -3_000 * depth
}

/// The material that a move may give away.
pub(super) fn sacrifice(depth: i32, is_forcing: bool) -> Value {
    if is_forcing { 120 * depth } else { 20 * depth * depth }
}

/// How far the other moves must fall short for the best to count as singular.
pub(super) fn singular(depth: i32) -> Value {
    2 * depth
}

/// The reduction of a node's `number`th move, before what is known of the move itself.
#[inline]
pub(super) fn late_move_reduction(depth: i32, number: u32) -> i32 {
    static LOGARITHMS: LazyLock<[i32; 64]> =
        LazyLock::new(|| std::array::from_fn(|n| (21.0 * (n.max(1) as f64).ln()).round() as i32));
    let logarithm = |n: usize| LOGARITHMS[n.min(63)];
    700 + logarithm(depth as usize) * logarithm(number as usize)
}
