//! Finishing a game without drops: the side that leads closes in on the other.
//!
//! A search cannot see across a large board, so the way to the prey has to run uphill.

use std::ops::Range;

use kogoma_rules::raw::{Bits, Board};
use kogoma_rules::{BareKing, Side, Variant};

use super::distance::Distance;
use crate::score::Value;

/// A side with so few pieces, its king among them, can no longer threaten the other's king.
const SPENT: u32 = 4;
/// A side that has this many pieces more than a spent one has only to run it down.
const ROUT: u32 = 2;
/// The leads over which the chase grows from nothing to its whole worth.
const AGAINST_SPENT: Range<Value> = 0..200;
const AGAINST_OTHERS: Range<Value> = 700..1700;
/// How many of the hunter's nearest pieces count. The rest may stay at home.
const PACK: usize = 4;
/// The worth of each step: of a piece of the pack, of the hunter's king, and of the prey to the edge.
const PACK_STEP: Value = 14;
const KING_STEP: Value = 10;
const OUTWARD_STEP: Value = 10;

pub(super) struct Chase {
    files: Value,
    ranks: Value,
    /// Whether taking everything but the king wins.
    bares: bool,
}

impl Chase {
    /// With drops, nothing is ever used up.
    pub(super) fn new(variant: &Variant) -> Option<Self> {
        let (files, ranks) = (variant.files().into(), variant.ranks().into());
        let bares = variant.rules().bare_king != BareKing::Off;
        (!variant.rules().drops).then_some(Self { files, ranks, bares })
    }

    /// The side that has routed the other, if one has.
    #[inline(always)]
    pub(super) fn victor<B: Bits>(board: &Board<B>) -> Option<Side> {
        let count = |side| board.side(side).count();
        Side::BOTH
            .into_iter()
            .find(|&side| count(!side) <= SPENT && count(side) >= count(!side) + ROUT)
    }

    /// What it adds to the mover's lead. It only ever widens a lead, so a larger one stays better.
    #[inline]
    pub(super) fn worth<B: Bits>(&self, board: &Board<B>, lead: Value) -> Value {
        let hunter = if lead > 0 { board.turn() } else { !board.turn() };
        let is_spent = board.side(!hunter).count() <= SPENT;
        let Range { start, end } = if is_spent { AGAINST_SPENT } else { AGAINST_OTHERS };
        if lead.abs() <= start {
            return 0;
        }
        let progress = self.progress(board, hunter, is_spent).unwrap_or(0);
        lead.signum() * progress * (lead.abs().min(end) - start) / (end - start)
    }

    fn progress<B: Bits>(&self, board: &Board<B>, hunter: Side, is_spent: bool) -> Option<Value> {
        let commoners = |side| board.side(side) & !board.royals(side);
        let is_last = self.bares && commoners(!hunter).count() == 1;
        let prey = if is_last { commoners(!hunter).first() } else { board.king(!hunter)? };
        let nearness =
            |square| self.files + self.ranks - Value::from(Distance::between(square, prey).walk);
        let mut pack = [0; PACK];
        for (square, _) in board.pieces_on(commoners(hunter)) {
            let furthest = pack.iter_mut().min()?;
            *furthest = nearness(square).max(*furthest);
        }
        let king = board.king(hunter).filter(|_| is_spent).map_or(0, nearness);
        let from_middle = |place: u8, length: Value| (2 * Value::from(place) - length - 1).abs();
        let outwards = from_middle(prey.file(), self.files) + from_middle(prey.rank(), self.ranks);
        Some(
            PACK_STEP * pack.iter().sum::<Value>() + KING_STEP * king + OUTWARD_STEP * outwards / 2,
        )
    }
}
