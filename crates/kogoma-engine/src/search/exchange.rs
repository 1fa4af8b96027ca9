//! Static exchange evaluation: what the captures on one square come to.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Move, Piece};

use crate::eval::Material;
use crate::score::Value;

/// Whether `piece` gains at least `threshold` by `mv`, when both sides then take
/// with their cheapest piece for as long as it pays. Pins are ignored.
pub(super) fn gains<B: Bits>(
    tables: &Tables<B>,
    material: &Material,
    board: &Board<B>,
    (piece, mv): (Piece, Move),
    threshold: Value,
) -> bool {
    let target = mv.to();
    let victim = board.piece_at(target).map_or(0, |victim| material.exchange(victim));
    // What the side that captured last can lose and still have its way.
    let mut slack = victim - threshold;
    if slack < 0 {
        return false;
    }
    let mut exposed = material.exchange(piece);
    let mut occupied = board.occupied() & !B::of(target) & !mv.from().map_or(B::EMPTY, B::of);
    let mut leader = board.turn();
    while exposed > slack {
        let attackers = board.pieces_on(board.attackers(tables, target, !leader, occupied));
        let priced = attackers.map(|(from, attacker)| (material.exchange(attacker), from));
        let Some((cheapest, from)) = priced.min_by_key(|&(value, _)| value) else { break };
        slack = exposed - slack - 1;
        exposed = cheapest;
        occupied ^= B::of(from);
        leader = !leader;
    }
    leader == board.turn()
}

#[cfg(test)]
mod tests {
    use kogoma_rules::{Position, Variant, with_raw};

    use super::*;

    /// The greatest threshold that the move meets, and the worth of the pieces named.
    fn exchange<const N: usize>(sfen: &str, usi: &str, pieces: [&str; N]) -> (Value, [Value; N]) {
        let shogi = Variant::builtin("shogi").unwrap();
        let material = Material::new(&shogi);
        let position = Position::from_sfen(&shogi, sfen).unwrap();
        let mv = position.parse_usi(usi).unwrap();
        let piece = position.piece_at(mv.from().unwrap()).unwrap();
        let meets = |&t: &Value| {
            with_raw!(position, |tables, board| gains(tables, &material, board, (piece, mv), t))
        };
        let best = (-3000..3000).rev().find(meets).unwrap();
        (best, pieces.map(|piece| material.exchange(piece.parse().unwrap())))
    }

    #[test]
    fn a_guarded_pawn_costs_the_rook() {
        let (value, [pawn, rook]) = exchange("k8/9/4g4/4p4/9/9/9/4R4/K8 b -", "5h5d", ["P", "R"]);
        assert_eq!(value, pawn - rook);
    }

    #[test]
    fn a_lance_behind_joins_in() {
        let (value, [pawn]) = exchange("k8/9/4g4/4p4/4P4/9/9/4L4/K8 b -", "5e5d", ["P"]);
        assert_eq!(value, pawn);
    }

    #[test]
    fn a_king_does_not_retake_a_guarded_piece() {
        let (value, [pawn]) = exchange("9/9/4k4/4p4/4G4/9/9/4L4/K8 b -", "5e5d", ["P"]);
        assert_eq!(value, pawn);
    }
}
