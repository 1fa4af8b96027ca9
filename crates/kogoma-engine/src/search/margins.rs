//! The numbers that decide what is pruned, reduced and extended, under each technique's usual name.

use std::sync::LazyLock;

use super::transposition::Entry;
use crate::score::{Value, is_estimate};

/// Reductions are reckoned in this fraction of a ply.
pub(super) const PLY: i32 = 1024;

/// The numbers that depend on the evaluation.
pub(super) struct Margins {
    /// Reverse futility pruning's margin for each ply of depth.
    futility_step: Value,
    /// Scales the moves that late-move pruning lets through.
    late_moves: u32,
    /// Whether a pruned move makes the next one later. With drops, many moves only give a piece away.
    pub counts_pruned_moves: bool,
    /// SEE pruning: the material that a check or a capture may give away for each ply of depth.
    pub forcing_loss: Value,
    /// What is added to every late-move reduction, and what a check takes from it.
    pub reduction: i32,
    pub spare_check: i32,
}

impl Margins {
    /// The levels were rated with these, and the studies played.
    pub(super) const PLAIN: Self = Self {
        futility_step: 90,
        late_moves: 1,
        counts_pruned_moves: true,
        forcing_loss: 120,
        reduction: 0,
        spare_check: PLY,
    };

    /// A net that sees threats is trusted sooner, which leaves time for more moves.
    pub(super) const WITH_CONTACTS: Self = Self {
        futility_step: 65,
        late_moves: 2,
        counts_pruned_moves: false,
        forcing_loss: 240,
        reduction: PLY / 2,
        spare_check: PLY / 2,
    };

    /// A node this far above beta fails high unsearched.
    pub(super) fn reverse_futility(&self, depth: i32, improving: bool) -> Option<Value> {
        (depth <= 8).then_some(self.futility_step * depth - 60 * Value::from(improving))
    }

    /// Late-move pruning: the moves after which a node's remaining quiet moves are left out.
    pub(super) fn late_move_count(&self, depth: i32, improving: bool) -> u32 {
        self.late_moves * ((4 + depth * depth) / if improving { 1 } else { 2 }) as u32
    }
}

/// The evaluation, or a searched value that is known to be nearer the truth.
#[inline(always)]
pub(super) fn refined(evaluation: Value, known: Option<Entry>) -> Value {
    let better =
        |entry: &Entry| is_estimate(entry.value) && entry.bound.decides(entry.value, evaluation);
    known.filter(better).map_or(evaluation, |entry| entry.value)
}

// Aspiration windows.

/// The first window around a root move's last value.
pub(super) const ASPIRATION: Value = 30;
pub(super) const ASPIRATION_DEPTH: i32 = 4;

// Quiescence.

/// Delta pruning: what a capture may gain beyond its victim.
pub(super) const DELTA: Value = 150;
/// The captures tried at a node, besides recaptures and promotions.
pub(super) const QUIESCENCE_MOVES: u32 = 2;
/// What a capture may lose and still count as sound, so that a silver and a gold are a fair trade.
pub(super) const SOUND_CAPTURE: Value = 60;
/// The nodes past one leaf, after which only the first capture of each node is tried.
pub(super) const QUIESCENCE_NODES: u64 = 4_096;
/// The same, for the rest of a search in which one leaf has needed more.
pub(super) const CROWDED_QUIESCENCE_NODES: u64 = 32;

// Pruning before the move loop.

/// A node this far below alpha gets only a quiescence search.
pub(super) fn razoring(depth: i32) -> Option<Value> {
    (depth <= 3).then_some(400 + 300 * depth * depth)
}

pub(super) const NULL_MOVE_DEPTH: i32 = 2;
/// With fewer pieces and an empty hand, zugzwang is too likely.
pub(super) const NULL_MOVE_PIECES: u32 = 5;
/// From this depth a cutoff by a null move is confirmed by real moves, in case of zugzwang.
pub(super) const VERIFICATION_DEPTH: i32 = 10;

pub(super) fn null_move_reduction(depth: i32, surplus: Value) -> i32 {
    4 + depth / 4 + (surplus / 200).min(3)
}

/// The plies of a verification in which no null move is tried.
pub(super) fn verification_plies(depth: i32) -> usize {
    1 + depth.max(0) as usize * 3 / 4
}

/// Internal iterative reduction: from this depth a node without a remembered move loses a ply.
pub(super) const INTERNAL_REDUCTION_DEPTH: i32 = 4;

// Pruning in the move loop.

/// Futility pruning: what a quiet move may gain.
pub(super) fn futility(depth: i32) -> Option<Value> {
    (depth <= 7).then_some(120 + 110 * depth)
}

/// History pruning: a quiet move with a worse record than this is left out.
pub(super) fn worst_history(depth: i32) -> i32 {
    -3_000 * depth
}

/// SEE pruning: the material that a quiet move may give away.
pub(super) fn quiet_loss(depth: i32) -> Value {
    20 * depth * depth
}

// Singular extensions.

pub(super) const SINGULAR_DEPTH: i32 = 6;
/// By how many plies the remembered move's search may have been shallower.
pub(super) const SINGULAR_SHORTFALL: i32 = 3;
/// How much further the other moves must fall short for a second ply.
pub(super) const DOUBLE_EXTENSION: Value = 40;

/// How far the other moves must fall short for the best to count as singular.
pub(super) fn singular(depth: i32) -> Value {
    2 * depth
}

/// The depth to which the other moves are searched.
pub(super) fn singular_search_depth(depth: i32) -> i32 {
    (depth - 1) / 2
}

// Late-move reductions.

pub(super) const REDUCE_AT_CUT_NODE: i32 = PLY;
pub(super) const REDUCE_UNLESS_IMPROVING: i32 = PLY / 2;
pub(super) const SPARE_PV_NODE: i32 = PLY;
pub(super) const SPARE_CAPTURE: i32 = PLY;

/// The reduction of a node's `number`th move, whose record in the history is `record`.
#[inline]
pub(super) fn late_move_reduction(depth: i32, number: u32, record: i32) -> i32 {
    static LOGARITHMS: LazyLock<[i32; 64]> =
        LazyLock::new(|| std::array::from_fn(|n| (21.0 * (n.max(1) as f64).ln()).round() as i32));
    let logarithm = |n: usize| LOGARITHMS[n.min(63)];
    700 + logarithm(depth as usize) * logarithm(number as usize) - record / 6
}
