//! An evaluation for any game, derived from its rules alone.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Piece, PieceInfo, Side, Square, Try, Variant};

use super::chase::Chase;
use super::distance::Distance;
use super::material::{Material, promotion};
use crate::score::{MAX_EVALUATION, Value};

const TEMPO: Value = 15;
/// The worth of each square that a sliding piece reaches.
const MOBILITY: Value = 5;

/// The share of a piece's weight, in 256ths, that counts at each distance from a king.
struct Closeness {
    to_enemy: [Value; 6],
    to_own: [Value; 6],
}

/// With drops a king needs guards. Without, it is a fighter and its pieces go hunting.
const WITH_DROPS: Closeness =
    Closeness { to_enemy: [0, 60, 56, 28, 10, 0], to_own: [0, 44, 28, 8, 0, 0] };
const WITHOUT_DROPS: Closeness =
    Closeness { to_enemy: [0, 24, 24, 16, 8, 0], to_own: [0, 10, 8, 4, 0, 0] };

#[derive(Clone, Copy, Default)]
struct Traits {
    in_hand: Value,
    /// How much its distance from the kings matters.
    weight: Value,
    slides: bool,
}

pub(crate) struct Derived {
    /// By piece and square.
    placed: Vec<i16>,
    traits: [Traits; Piece::COUNT],
    closeness: &'static Closeness,
    chase: Option<Chase>,
}

impl Derived {
    pub(super) fn new(variant: &Variant, material: &Material) -> Self {
        let mut derived = Self {
            placed: vec![0; Piece::COUNT * Square::COUNT],
            traits: [Traits::default(); Piece::COUNT],
            closeness: if variant.rules().drops { &WITH_DROPS } else { &WITHOUT_DROPS },
            chase: Chase::new(variant),
        };
        for (info, side) in
            variant.pieces().iter().flat_map(|info| Side::BOTH.map(|side| (info, side)))
        {
            let (piece, worth) = (Piece::new(side, info.kind), material.on_board(info.kind));
            let weight = if info.royal { 0 } else { worth.min(500) };
            derived.traits[piece.index()] = Traits {
                in_hand: material.in_hand(info.kind),
                weight,
                slides: !info.slides.is_empty(),
            };
            let placement = material.placement(variant, info, side);
            for square in variant.squares() {
                let standing =
                    Standing { reach: placement(square), advance: advance(variant, side, square) };
                let bonus = if info.royal {
                    standing.of_royal(variant)
                } else {
                    standing.of_commoner(variant, material, info)
                };
                derived.placed[piece.index() * Square::COUNT + square.index()] =
                    (worth + bonus as Value) as i16;
            }
        }
        derived
    }

    /// The board's worth to its mover.
    pub(crate) fn evaluate<B: Bits>(&self, tables: &Tables<B>, board: &Board<B>) -> Value {
        let us = board.turn();
        let lead = tables.cpu().run(
            #[inline(always)]
            || self.worth(tables, board, us) - self.worth(tables, board, !us),
        );
        let chase = self.chase.as_ref().map_or(0, |chase| chase.worth(board, lead));
        (TEMPO + lead + chase).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// A net's value, or its own where that says more for the victor of a rout. A net sees too
    /// few of those to learn the way across a large board.
    #[inline(always)]
    pub(super) fn amend<B: Bits>(
        &self,
        tables: &Tables<B>,
        board: &Board<B>,
        value: Value,
    ) -> Value {
        match self.chase.as_ref().and_then(|_| Chase::victor(board)) {
            Some(victor) if victor == board.turn() => value.max(self.evaluate(tables, board)),
            Some(_) => value.min(self.evaluate(tables, board)),
            None => value,
        }
    }

    #[inline(always)]
    fn worth<B: Bits>(&self, tables: &Tables<B>, board: &Board<B>, side: Side) -> Value {
        let (own_king, enemy_king) = (board.king(side), board.king(!side));
        let (mut worth, mut closeness) = (0, 0);
        for (square, piece) in board.pieces_on(board.side(side)) {
            let traits = &self.traits[piece.index()];
            worth += Value::from(self.placed[piece.index() * Square::COUNT + square.index()]);
            if traits.slides {
                worth += MOBILITY
                    * (tables.attacks(piece, square, board.occupied()) & !board.side(side)).count()
                        as Value;
            }
            let share = |king: Option<Square>, shares: &[Value; 6]| {
                king.map_or(0, |king| {
                    shares[usize::from(Distance::between(king, square).steps.min(5))]
                })
            };
            closeness += traits.weight
                * (share(enemy_king, &self.closeness.to_enemy)
                    + share(own_king, &self.closeness.to_own));
        }
        let held = board.hand(side).map(|(kind, count)| {
            self.traits[Piece::new(side, kind).index()].in_hand * Value::from(count)
        });
        worth + closeness / 256 + held.sum::<Value>()
    }
}

/// How a piece stands on a square.
struct Standing {
    /// The value of the squares that it reaches here, less that of an average square.
    reach: f64,
    /// From 0 on its home rank to 1 on the far rank.
    advance: f64,
}

impl Standing {
    fn of_royal(&self, variant: &Variant) -> f64 {
        let rules = variant.rules();
        match (rules.try_rule, rules.drops) {
            (Try::Off, true) => -200.0 * self.advance.min(1.0 - self.advance / 2.0),
            (Try::Off, false) => self.reach / 8.0 + 30.0 * self.advance.min(1.0 - self.advance),
            _ => self.reach / 10.0 + 120.0 * self.advance,
        }
    }

    fn of_commoner(&self, variant: &Variant, material: &Material, info: &PieceInfo) -> f64 {
        let gain = promotion(variant, info)
            .map_or(0, |promoted| material.on_board(promoted.kind) - material.on_board(info.kind));
        // A slider is as near to promoting at home as anywhere, and a defender can be dropped in the way.
        let prospect = match (info.slides.is_empty(), variant.rules().drops) {
            (false, _) => 0.0,
            (true, true) => 0.1,
            (true, false) => 0.35,
        };
        self.reach / 6.0 + f64::from(gain.max(0)) * prospect * self.advance * self.advance
    }
}

fn advance(variant: &Variant, side: Side, square: Square) -> f64 {
    let from_home =
        if side == Side::Sente { variant.ranks() - square.rank() } else { square.rank() - 1 };
    f64::from(from_home) / f64::from(variant.ranks().max(2) - 1)
}

#[cfg(test)]
mod tests {
    use kogoma_rules::with_raw;

    use super::*;

    #[test]
    fn every_start_is_level() {
        for variant in Variant::builtins() {
            let derived = Derived::new(&variant, &Material::new(&variant));
            let start = variant.start();
            assert_eq!(
                with_raw!(start, |tables, board| derived.evaluate(tables, board)),
                TEMPO,
                "{variant}"
            );
        }
    }
}
