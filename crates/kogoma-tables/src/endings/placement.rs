//! Every piece of an ending but gote's king. What holds for that king is worked out for all of
//! its squares at once, as a bitboard.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Piece, Side, Square};

use super::material::MOST_PIECES;

/// Sente's king comes first.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    men: [(Square, Piece); MOST_PIECES - 1],
    len: usize,
}

impl Placement {
    #[inline(always)]
    pub fn new(square: Square, sente_king: Piece) -> Self {
        Self { men: [(square, sente_king); MOST_PIECES - 1], len: 1 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: Square, piece: Piece) {
        self.men[self.len] = (square, piece);
        self.len += 1;
    }

    #[inline(always)]
    pub fn men(&self) -> &[(Square, Piece)] {
        &self.men[..self.len]
    }

    #[inline(always)]
    pub fn men_mut(&mut self) -> &mut [(Square, Piece)] {
        &mut self.men[..self.len]
    }

    #[inline(always)]
    pub fn remove(&mut self, number: usize) {
        self.len -= 1;
        self.men[number] = self.men[self.len];
    }

    #[inline(always)]
    pub fn gote_king(&self) -> Piece {
        turned(self.men[0].1)
    }

    /// All the pieces, with gote's king on `king`.
    #[inline(always)]
    pub fn with_king(&self, king: Square) -> impl Iterator<Item = (Square, Piece)> + Clone {
        self.men().iter().copied().chain([(king, self.gote_king())])
    }

    #[inline(always)]
    pub fn occupied<B: Bits>(&self) -> B {
        B::from_squares(self.men().iter().map(|&(square, _)| square))
    }

    /// The squares of gote's king that give a valid position with `turn` to move.
    #[inline(always)]
    pub fn valid<B: Bits>(&self, tables: &Tables<B>, turn: Side) -> B {
        let occupied: B = self.occupied();
        if occupied.count() as usize != self.len {
            return B::EMPTY;
        }
        tables.board() & !occupied & !self.checked(tables, !turn, occupied)
    }

    /// The squares of gote's king with which `side` is in check.
    #[inline(always)]
    pub fn checked<B: Bits>(&self, tables: &Tables<B>, side: Side, occupied: B) -> B {
        let (king_square, king) = self.men[0];
        let mut checked =
            if side == Side::Sente { tables.steps(king, king_square) } else { B::EMPTY };
        for &(from, piece) in self.men() {
            if piece.side() == side {
                continue;
            }
            let attacks = tables.attacks(piece, from, occupied);
            if side == Side::Gote {
                checked |= attacks;
            } else if attacks.has(king_square) {
                checked |= !path(tables, piece, from, king_square);
            }
        }
        checked
    }

    #[inline(always)]
    pub fn board<B: Bits>(&self, tables: &Tables<B>, king: Square, turn: Side) -> Board<B> {
        let mut board = Board::empty(turn);
        for (square, piece) in self.with_king(king) {
            board.put(tables, square, piece);
        }
        board.settle(tables);
        board
    }
}

/// The squares that must be empty for a piece to get from one square to another that it attacks.
#[inline(always)]
pub(super) fn path<B: Bits>(tables: &Tables<B>, piece: Piece, from: Square, to: Square) -> B {
    if tables.steps(piece, from).has(to) { B::EMPTY } else { tables.between(from, to) }
}

/// The opponent's like piece. Its moves are this one's, played backwards.
#[inline(always)]
pub(super) fn turned(piece: Piece) -> Piece {
    Piece::new(!piece.side(), piece.kind())
}
