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
    /// Futility pruning: what a quiet move may gain, at once and for each ply of depth.
    quiet_gain: [Value; 2],
    /// Scales the moves that late-move pruning lets through.
    late_moves: u32,
    /// Whether a pruned move makes the next one later. With drops, many moves only give a piece away.
    pub counts_pruned_moves: bool,
    /// SEE pruning: the material that a capture or a check may give away for each ply of depth.
    pub capture_loss: Value,
    pub check_loss: Value,
    /// The sixteenths by which late-move reductions grow with the depth and the move's number.
    reduction_growth: i32,
    /// What is added to every late-move reduction, and what is taken from it for a check and for
    /// an answer to one.
    pub reduction: i32,
    pub spare_check: i32,
    pub spare_evasion: i32,
    /// The plies by which a move at the root is reduced less.
    pub root_lenience: i32,
    /// Whether the evaluation of a single position may change a move's history and its depth.
    pub trusts_evaluation: bool,
    /// Whether moves other than a singular one may gain a ply.
    pub extends: bool,
}

impl Margins {
    /// The levels were rated with these, and the studies played.
    pub(super) const PLAIN: Self = Self {
        futility_step: 90,
        quiet_gain: [120, 110],
        late_moves: 1,
        counts_pruned_moves: true,
        capture_loss: 120,
        check_loss: 120,
        reduction_growth: 16,
        reduction: 0,
        spare_check: PLY,
        spare_evasion: 0,
        root_lenience: 1,
        trusts_evaluation: false,
        extends: false,
    };

    /// A net that sees threats is trusted sooner, which leaves time for more moves.
    pub(super) const WITH_CONTACTS: Self = Self {
        futility_step: 75,
        quiet_gain: [20, 80],
        late_moves: 3,
        counts_pruned_moves: false,
        capture_loss: 300,
        check_loss: 110,
        reduction_growth: 11,
        reduction: PLY / 3,
        spare_check: PLY / 3,
        spare_evasion: PLY / 2,
        root_lenience: 2,
        trusts_evaluation: true,
        extends: true,
    };

    /// A node this far above beta fails high unsearched.
    pub(super) fn reverse_futility(&self, depth: i32, improving: bool) -> Option<Value> {
        (depth <= 8).then_some(self.futility_step * depth - 60 * Value::from(improving))
    }

    /// Late-move pruning: the moves after which a node's remaining quiet moves are left out.
    pub(super) fn late_move_count(&self, depth: i32, improving: bool) -> u32 {
        self.late_moves * ((4 + depth * depth) / if improving { 1 } else { 2 }) as u32
    }

    /// Futility pruning: what a quiet move may gain.
    pub(super) fn futility(&self, depth: i32) -> Option<Value> {
        (depth <= 7).then_some(self.quiet_gain[0] + self.quiet_gain[1] * depth)
    }

    /// The reduction of a node's `number`th move, whose record in the history is `record`.
    #[inline]
    pub(super) fn late_move_reduction(&self, depth: i32, number: u32, record: i32) -> i32 {
        static LOGARITHMS: LazyLock<[i32; 64]> = LazyLock::new(|| {
            std::array::from_fn(|n| (21.0 * (n.max(1) as f64).ln()).round() as i32)
        });
        let logarithm = |n: usize| LOGARITHMS[n.min(63)];
        let growth = logarithm(depth as usize) * logarithm(number as usize);
        700 + growth * self.reduction_growth / 16 - record / 6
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

// Other extensions.

/// A check that gives nothing away gains a ply at this depth or less.
pub(super) const CHECK_EXTENSION_DEPTH: i32 = 2;
/// So does a reduced move that beats alpha by more than this,
pub(super) const SURPRISE: Value = 150;
/// and one whose reduction comes to this or less.
pub(super) const FAVOURITE: i32 = -PLY;

// Late-move reductions.

pub(super) const REDUCE_AT_CUT_NODE: i32 = PLY;
pub(super) const REDUCE_UNLESS_IMPROVING: i32 = PLY / 2;
pub(super) const SPARE_PV_NODE: i32 = PLY;
pub(super) const SPARE_CAPTURE: i32 = PLY;
/// A reduced move loses another ply if the evaluation falls by more than this after it.
pub(super) const DISAPPOINTMENT: Value = 450;

/// What is added for a node that stands this far below alpha.
pub(super) fn reduce_when_behind(shortfall: Value) -> i32 {
    3 * shortfall.clamp(-400, 400)
}
