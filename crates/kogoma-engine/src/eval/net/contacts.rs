//! What a net is told of the attacks on the board, which it would need far more games to work out.
//!
//! These rows change with every move, so they are listed afresh for each evaluation. A side's
//! view has those of its own pieces and of its own king.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Piece, Side, Variant};

use super::features::View;
use crate::eval::{FORCES, Force};

/// The squares that matter to a king are at most this many files and ranks from it.
const ZONE_REACH: i8 = 2;
const ZONE_WIDTH: usize = 2 * ZONE_REACH as usize + 1;
const OCCUPANTS: [Option<Side>; 3] = [None, Some(Side::Sente), Some(Side::Gote)];
/// A slider that reaches more squares counts as reaching this many.
const MOST_FREEDOM: u8 = 15;

/// What one row stands for. As in every feature, the viewer is sente.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Contact {
    /// A square near the king that the enemy attacks, or one beside it that only the king defends.
    Zone {
        right: i8,
        ahead: i8,
        occupant: Option<Side>,
        attackers: u8,
        defenders: u8,
    },
    Threat {
        attacker: Piece,
        victim: Piece,
        is_defended: bool,
    },
    /// The squares that a sliding piece can move to.
    Freedom {
        piece: Piece,
        squares: u8,
    },
}

/// One game's numbering of the contacts.
pub(super) struct Contacts {
    zone: u16,
    kinds: [KindRows; Piece::COUNT],
}

/// Where a kind of piece has its rows.
#[derive(Clone, Copy, Default)]
struct KindRows {
    /// The first row of the threats that it makes.
    as_attacker: u16,
    /// Its place among the threats of any attacker.
    as_victim: u16,
    freedom: u16,
}

impl Contacts {
    /// Numbers the game's contacts from `first`, and returns them in that order.
    pub(super) fn new(variant: &Variant, first: usize) -> (Self, Vec<Contact>) {
        let mut all = Vec::new();
        let next = |all: &Vec<Contact>| (first + all.len()) as u16;
        let zone = next(&all);
        let places = || -ZONE_REACH..=ZONE_REACH;
        for (right, ahead) in places().flat_map(|ahead| places().map(move |right| (right, ahead))) {
            for occupant in OCCUPANTS {
                all.extend((0..FORCES * FORCES).map(|forces| {
                    let (attackers, defenders) = ((forces / FORCES) as u8, (forces % FORCES) as u8);
                    Contact::Zone { right, ahead, occupant, attackers, defenders }
                }));
            }
        }
        let mut kinds = [KindRows::default(); Piece::COUNT];
        for (place, info) in variant.pieces().iter().enumerate() {
            let [piece, attacker] = Side::BOTH.map(|side| Piece::new(side, info.kind));
            let as_attacker = next(&all);
            for victim in variant.pieces().iter().map(|info| Piece::new(Side::Sente, info.kind)) {
                let threat = |is_defended| Contact::Threat { attacker, victim, is_defended };
                all.extend([false, true].map(threat));
            }
            let freedom = next(&all);
            if !info.slides.is_empty() {
                all.extend((0..=MOST_FREEDOM).map(|squares| Contact::Freedom { piece, squares }));
            }
            let rows = KindRows { as_attacker, as_victim: 2 * place as u16, freedom };
            (kinds[piece.index()], kinds[attacker.index()]) = (rows, rows);
        }
        (Self { zone, kinds }, all)
    }

    /// Appends the rows of sente's view and of gote's, and returns the two sides' forces.
    #[inline(always)]
    pub(super) fn list<B: Bits>(
        &self,
        tables: &Tables<B>,
        board: &Board<B>,
        views: [View; 2],
        rows: &mut [Vec<u16>; 2],
    ) -> [Force<B>; 2] {
        let mut forces = [Force::NONE; 2];
        for (index, view) in views.iter().enumerate() {
            forces[index] = Force::of(tables, board, view.side, view.king, |piece, squares| {
                let freedom = squares.min(MOST_FREEDOM.into()) as u16;
                rows[index].push(self.kinds[piece.index()].freedom + freedom);
            });
        }
        for (index, (view, rows)) in views.into_iter().zip(rows).enumerate() {
            let (own, enemy) = (&forces[index], &forces[1 - index]);
            let king = board.piece_at(view.king).expect("a view is from a king's square");
            let ring = tables.steps(king, view.king);
            for (from, attacker) in board.pieces_on(enemy.engaged) {
                let attacks = tables.attacks(attacker, from, board.occupied());
                for (square, victim) in board.pieces_on(attacks & board.side(view.side)) {
                    let threat = self.kinds[attacker.index()].as_attacker
                        + self.kinds[victim.index()].as_victim;
                    rows.push(threat + u16::from((own.once | ring).has(square)));
                }
            }
            let zone = ring.squares().fold(ring, |zone, square| zone | tables.steps(king, square));
            for square in (zone & enemy.once | ring & !own.once).squares() {
                let occupant = usize::from(board.occupied().has(square))
                    + usize::from(board.side(!view.side).has(square));
                let place = zone_place(view.beside_king(square)) * OCCUPANTS.len() + occupant;
                let row = (place * FORCES + enemy.on(square)) * FORCES + own.on(square);
                rows.push(self.zone + row as u16);
            }
        }
        forces
    }
}

#[inline(always)]
fn zone_place((right, ahead): (i8, i8)) -> usize {
    let index = |steps: i8| (steps.clamp(-ZONE_REACH, ZONE_REACH) + ZONE_REACH) as usize;
    index(ahead) * ZONE_WIDTH + index(right)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use kogoma_rules::{Position, with_raw};

    use super::*;
    use crate::eval::net::{Feature, Features};

    fn views(sfen: &str) -> [HashSet<Feature>; 2] {
        let shogi = Variant::builtin("shogi").unwrap();
        let (features, position) =
            (Features::new(&shogi), Position::from_sfen(&shogi, sfen).unwrap());
        let mut rows = Default::default();
        with_raw!(position, |tables, board| {
            features.list_contacts(tables, board, &mut rows);
        });
        rows.map(|rows| rows.iter().map(|&row| features.all()[usize::from(row)]).collect())
    }

    #[test]
    fn each_view_has_the_attacks_on_its_own_side() {
        let piece = |side, kind: &str| Piece::new(side, kind.parse().unwrap());
        let threat = |attacker, victim, is_defended| Contact::Threat {
            attacker: piece(Side::Gote, attacker),
            victim: piece(Side::Sente, victim),
            is_defended,
        };
        let zone = |right, ahead, occupant, attackers, defenders| Contact::Zone {
            right,
            ahead,
            occupant,
            attackers,
            defenders,
        };
        let sente = [
            threat("R", "G", true),
            threat("P", "G", true),
            zone(-2, 1, None, 1, 0),
            zone(-1, 1, None, 1, 1),
            zone(0, 1, Some(Side::Sente), 2, 0),
            zone(-1, 0, None, 0, 0),
            zone(1, 0, None, 0, 0),
        ];
        let gote = [
            threat("G", "P", false),
            Contact::Freedom { piece: piece(Side::Sente, "R"), squares: 12 },
            zone(1, 0, None, 0, 0),
            zone(1, 1, None, 0, 0),
            zone(0, 1, None, 0, 0),
        ];
        let expected =
            [&sente[..], &gote].map(|view| view.iter().copied().map(Feature::Contact).collect());
        assert_eq!(views("8k/9/9/9/9/9/4p4/r3G4/4K4 b -"), expected);
    }

    #[test]
    fn a_position_and_its_twins_have_the_same_contacts() {
        let [sente, gote] = views("1k7/2g6/1N1B5/9/9/9/6s2/r5G2/7K1 b -");
        assert_eq!(views("7k1/6g2/5B1N1/9/9/9/2s6/2G5r/1K7 b -"), [sente.clone(), gote.clone()]);
        assert_eq!(views("1k7/2g5R/2S6/9/9/9/5b1n1/6G2/7K1 w -"), [gote, sente]);
    }
}
