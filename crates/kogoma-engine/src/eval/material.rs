//! What each piece is worth, reckoned from how it moves.

use kogoma_rules::{Kind, Offset, Piece, PieceInfo, Sanction, Side, Square, Variant};

use crate::score::Value;

/// The chance that a slide gets past one more square.
const OPENNESS: f64 = 0.65;
/// A jump cannot be blocked, and attacks pieces that do not attack back.
const JUMP: f64 = 1.7;
/// More than any exchange can win back.
const ROYAL: Value = 10_000;
/// Keeps a side's whole worth in range, whatever pieces a game invents.
const DEAREST: f64 = 2_500.0;

/// The worth of each kind, on a scale that makes the cheapest 100.
pub(crate) struct Material {
    on_board: [Value; Kind::COUNT],
    exchange: [Value; Kind::COUNT],
    always_promotes: [bool; Kind::COUNT],
    /// The value of reaching one square.
    unit: f64,
}

impl Material {
    pub(crate) fn new(variant: &Variant) -> Self {
        let drops = variant.rules().drops;
        let worth = |info: &PieceInfo| {
            let own = average_reach(variant, info);
            let promoted =
                promotion(variant, info).map_or(own, |promoted| average_reach(variant, promoted));
            // Without drops, promotion is the only way to gain force.
            own + (promoted - own).max(0.0) * if drops { 0.04 } else { 0.15 }
        };
        let commoners = variant.pieces().iter().filter(|info| !info.royal);
        let unit = 100.0 / commoners.map(worth).fold(f64::INFINITY, f64::min).clamp(0.5, 8.0);

        let mut material = Self {
            on_board: [0; Kind::COUNT],
            exchange: [0; Kind::COUNT],
            always_promotes: [false; Kind::COUNT],
            unit,
        };
        for info in variant.pieces() {
            material.on_board[info.kind.index()] = (unit * worth(info)).min(DEAREST) as Value;
        }
        for info in variant.pieces() {
            let on_board = material.on_board(info.kind);
            let exchange = if drops {
                on_board.midpoint(material.on_board(info.kind.unpromoted()))
            } else {
                on_board
            };
            material.exchange[info.kind.index()] = if info.royal { ROYAL } else { exchange };
            material.always_promotes[info.kind.index()] = promotion_only_gains(variant, info);
        }
        material
    }

    #[inline(always)]
    pub(crate) fn on_board(&self, kind: Kind) -> Value {
        self.on_board[kind.index()]
    }

    /// A piece in hand can go anywhere at once.
    #[inline(always)]
    pub(crate) fn in_hand(&self, kind: Kind) -> Value {
        self.on_board(kind) * 9 / 8
    }

    /// The piece's price in an exchange. With drops, half of a capture's gain is the piece in hand.
    #[inline(always)]
    pub(crate) fn exchange(&self, piece: Piece) -> Value {
        self.exchange[piece.kind().index()]
    }

    /// Whether the piece is the game's pawn.
    #[inline(always)]
    pub(crate) fn is_cheapest(&self, piece: Piece) -> bool {
        self.exchange(piece) <= 100
    }

    /// Whether the search may leave out this piece's refusals to promote.
    #[inline(always)]
    pub(crate) fn always_promotes(&self, piece: Piece) -> bool {
        self.always_promotes[piece.kind().index()]
    }

    /// How much more or less the piece reaches from this square than from most, in value.
    pub(super) fn placement(
        &self,
        variant: &Variant,
        info: &PieceInfo,
        side: Side,
    ) -> impl Fn(Square) -> f64 {
        let (average, unit) = (average_reach(variant, info), self.unit);
        move |square| unit * (reach(variant, info, side, square) - average)
    }
}

pub(super) fn promotion<'a>(variant: &'a Variant, info: &PieceInfo) -> Option<&'a PieceInfo> {
    variant.piece(info.promotes_to?)
}

fn promotion_only_gains(variant: &Variant, info: &PieceInfo) -> bool {
    // Where stalemate draws, a weaker piece can be the only way to win.
    variant.rules().stalemate == Sanction::Loss
        && promotion(variant, info).is_some_and(|promoted| {
            let keeps = |step| promoted.steps.contains(step) || promoted.slides.contains(step);
            promoted.royal == info.royal
                && info.steps.iter().all(keeps)
                && info.slides.iter().all(|slide| promoted.slides.contains(slide))
        })
}

fn average_reach(variant: &Variant, info: &PieceInfo) -> f64 {
    let total: f64 =
        variant.squares().map(|square| reach(variant, info, Side::Sente, square)).sum();
    total / variant.squares().count() as f64
}

/// The squares that the piece can expect to reach on a board in play.
fn reach(variant: &Variant, info: &PieceInfo, side: Side, from: Square) -> f64 {
    let is_jump = |step: &Offset| step.right.abs() > 1 || step.forward.abs() > 1;
    let steps = info.steps.iter().filter(|&&step| variant.step(side, from, step).is_some());
    let slide = |&direction: &Offset| {
        let ray = std::iter::successors(Some(from), |&last| variant.step(side, last, direction));
        ray.skip(1).zip(0..).map(|(_, passed)| OPENNESS.powi(passed)).sum::<f64>()
    };
    steps.map(|step| if is_jump(step) { JUMP } else { 1.0 }).sum::<f64>()
        + info.slides.iter().map(slide).sum::<f64>()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shogi_pieces_fall_in_the_order_that_players_know() {
        let material = Material::new(&Variant::builtin("shogi").unwrap());
        let values = ["P", "L", "S", "G", "B", "R", "+B", "+R"]
            .map(|kind| material.on_board(kind.parse().unwrap()));
        assert!(values.is_sorted(), "{values:?}");
        assert!((99..=100).contains(&values[0]));
    }

    #[test]
    fn only_pieces_that_lose_no_move_always_promote() {
        let material = Material::new(&Variant::builtin("shogi").unwrap());
        let always = ["P", "L", "N", "S", "B", "R"]
            .map(|piece| material.always_promotes(piece.parse().unwrap()));
        assert_eq!(always, [true, false, false, false, true, true]);
    }
}
