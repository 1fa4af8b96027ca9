//! What it is to copy a move.

use kogoma_rules::{Game, Kind, Move, Piece, Square, Variant};

/// How a move is copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// Turned about the centre, so that each player sees the same move: 7g7f gets 3c3d.
    Point,
    /// Reflected in the middle rank, on the same file: 7g7f gets 7c7d.
    Mirror,
}

impl Symmetry {
    /// `point` or `mirror`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Point => "point",
            Self::Mirror => "mirror",
        }
    }

    /// The copy of the game's last move, if it is legal and the side to move has copied all along.
    pub fn reply(self, game: &Game) -> Option<Move> {
        let (moves, positions) = (game.moves(), game.positions());
        let copy = |ply: usize| {
            let kind = |ply: usize| move |square| positions[ply].piece_at(square).map(Piece::kind);
            self.copy(game.variant(), moves[ply], kind(ply), kind(ply + 1))
        };
        let last = moves.len().checked_sub(1).filter(|last| last % 2 == 0)?;
        let has_copied = (0..last).step_by(2).all(|ply| copy(ply) == Some(moves[ply + 1]));
        copy(last).filter(|&mv| has_copied && game.position().is_legal(mv))
    }

    /// The like move of a like piece, legal or not, given the boards before and after `mv`.
    pub(super) fn copy(
        self,
        variant: &Variant,
        mv: Move,
        before: impl Fn(Square) -> Option<Kind>,
        after: impl Fn(Square) -> Option<Kind>,
    ) -> Option<Move> {
        let image = |square: Square| {
            let turned = variant.files() + 1 - square.file();
            let file = if self == Self::Point { turned } else { square.file() };
            Square::new(file, variant.ranks() + 1 - square.rank())
        };
        if let Some(kind) = mv.dropped() {
            return Some(Move::drop(kind, image(mv.to())?));
        }
        let from = mv.from()?;
        let copy = Move::new(image(from)?, image(mv.to())?, mv.is_promotion());
        (before(from) == after(image(from)?)).then_some(copy)
    }
}
