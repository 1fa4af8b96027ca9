//! From a game to the positions that a net learns from, and what it should say of them.

use kogoma_rules::{Position, Side, Variant, with_raw};

use super::games::Record;
use super::stretch;
use crate::Score;
use crate::eval::net::Features;

/// A position's target blends its own search with the next position's target, in
/// this proportion: TD(λ). Results alone are too noisy, and searches alone too slow to learn.
const LAMBDA: f64 = 0.75;
/// Each ply draws a lead towards even, so that one that never wins loses its worth.
const FADING: f64 = 0.002;

pub(super) struct Sample {
    /// The length of the mover's view, then that view, then the other.
    rows: Box<[u16]>,
    /// The mover's expected points.
    pub target: f32,
}

impl Sample {
    pub(super) fn new(features: &Features, position: &Position, target: f64) -> Self {
        let mut views = Side::BOTH.map(|_| Vec::with_capacity(192));
        with_raw!(position, |tables, board| {
            for side in Side::BOTH {
                features.view(board, side).list(board, &mut views[side.index()]);
            }
            features.list_contacts(tables, board, &mut views);
        });
        let [mover, other] =
            [position.turn(), !position.turn()].map(|side| &views[side.index()][..]);
        Self { rows: [&[mover.len() as u16], mover, other].concat().into(), target: target as f32 }
    }

    /// The rows of view 0, the mover's, or of view 1.
    #[inline(always)]
    pub(super) fn features(&self, view: usize) -> &[u16] {
        let (mover, other) = self.rows[1..].split_at(self.rows[0].into());
        [mover, other][view]
    }
}

/// The game's quiet positions. The search never stops in the others, so the net need not know them.
pub(super) fn samples(variant: &Variant, features: &Features, record: &Record) -> Vec<Sample> {
    let discount = 1.0 - FADING / stretch(variant) as f64;
    let mut targets = vec![None; record.moves.len()];
    let mut lead = f64::from(record.result) / 2.0;
    for (target, &value) in targets.iter_mut().rev().zip(record.values.iter().rev()) {
        lead = (1.0 - LAMBDA) * (Score::Estimate(value).expectation() - 0.5)
            - LAMBDA * discount * lead;
        *target = Some(0.5 + lead);
    }
    let (mut position, mut samples) = (variant.start(), Vec::new());
    for (&mv, target) in record.moves.iter().zip(targets) {
        let is_quiet = !position.is_check() && position.piece_at(mv.to()).is_none();
        samples.extend(
            target.filter(|_| is_quiet).map(|target| Sample::new(features, &position, target)),
        );
        position.play(mv).expect("a record's moves are legal");
    }
    samples
}
