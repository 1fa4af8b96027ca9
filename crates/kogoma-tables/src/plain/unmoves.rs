//! The positions from which a move may have led to a board.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Kind, Piece, Side, Variant};

use super::stock::Codes;

/// Takes moves back by the pieces' geometry alone. It finds too many and never too few, so whoever
/// uses it must make the moves forwards too.
pub(super) struct Unmoves {
    /// For each kind, what it can have been before its move.
    earlier: Vec<Vec<Kind>>,
    /// Every kind, and whether its captor takes it in hand.
    victims: Vec<(Kind, bool)>,
}

impl Unmoves {
    pub fn new(variant: &Variant, codes: &Codes) -> Self {
        let mut earlier = vec![Vec::new(); Kind::COUNT];
        for piece in variant.pieces() {
            for later in [piece.kind].into_iter().chain(piece.promotes_to) {
                earlier[later.index()].push(piece.kind);
            }
        }
        let victims = variant.pieces().iter().map(|it| (it.kind, codes.goes_to_hand(it.kind)));
        Self { earlier, victims: victims.collect() }
    }

    /// Visits boards with gote to move, given one with sente to move.
    #[inline(always)]
    pub fn for_each<B: Bits>(
        &self,
        tables: &Tables<B>,
        after: &Board<B>,
        mut visit: impl FnMut(&Board<B>),
    ) {
        let mut turned = *after;
        turned.pass(tables);
        for (to, piece) in after.pieces_on(after.side(Side::Gote)) {
            let mut lifted = turned;
            lifted.lift(tables, to);
            if tables.rules().drops && !piece.kind().is_promoted() && !tables.is_royal(piece) {
                let mut board = lifted;
                board.add_to_hand(Side::Gote, piece.kind());
                visit(&board);
            }
            let is_there =
                |&&(kind, is_held): &&(Kind, bool)| !is_held || after.in_hand(Side::Gote, kind) > 0;
            for victim in self.victims.iter().filter(is_there).map(Some).chain([None]) {
                let mut board = lifted;
                if let Some(&(kind, is_held)) = victim {
                    board.put(tables, to, Piece::new(Side::Sente, kind));
                    if is_held {
                        board.take_from_hand(Side::Gote, kind);
                    }
                }
                for &kind in &self.earlier[piece.kind().index()] {
                    // Sente's like piece goes from here to just where gote's can have come from.
                    let origins =
                        tables.attacks(Piece::new(Side::Sente, kind), to, after.occupied());
                    for from in (origins & !after.occupied()).squares() {
                        board.put(tables, from, Piece::new(Side::Gote, kind));
                        visit(&board);
                        board.lift(tables, from);
                    }
                }
            }
        }
    }
}
