//! Why a move is illegal, in a player's terms.

use crate::{
    Kind, Move, Outcome, Piece, Position, Promotion, Square, SyntaxError,
    raw::{Bits, Board, Declaration, Tables},
    with_raw,
};

keywords! {
    /// The rule that a move breaks.
    #[non_exhaustive]
    pub enum Refusal {
        /// The game has ended.
        GameOver = "game-over",
        /// A square is not on the board.
        OffBoard = "off-board",
        /// The square left is empty.
        NoPiece = "no-piece",
        /// The piece is the opponent's.
        NotYours = "not-yours",
        /// The piece does not move that way.
        OutOfReach = "out-of-reach",
        /// Another piece is in the way.
        Blocked = "blocked",
        /// The mover's own piece, or any piece for a drop, is on the square.
        Occupied = "occupied",
        /// The piece cannot promote on this move.
        CannotPromote = "cannot-promote",
        /// The piece must promote on this move.
        MustPromote = "must-promote",
        /// The piece could never move again.
        DeadPiece = "dead-piece",
        /// The mover's king would be in check.
        KingInCheck = "king-in-check",
        /// The game has no drops.
        NoDrops = "no-drops",
        /// The piece is not in the mover's hand.
        NotInHand = "not-in-hand",
        /// The file holds an unpromoted pawn of the mover's.
        TwoPawns = "two-pawns",
        /// The drop would give mate.
        DropMate = "drop-mate",
        /// The conditions for declaring a win are not met.
        NoImpasse = "no-impasse",
    }
}

/// Why a move was not played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is no USI move.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// The move breaks a rule.
    #[error("{mv} is illegal: {explanation}")]
    #[non_exhaustive]
    Illegal {
        /// The move.
        mv: Move,
        /// The rule that it breaks.
        refusal: Refusal,
        /// The same in English, with the pieces and squares concerned.
        explanation: String,
    },
}

impl MoveError {
    /// The rule that the move breaks, if it is a move at all.
    pub fn refusal(&self) -> Option<Refusal> {
        match self {
            Self::Syntax(_) => None,
            Self::Illegal { refusal, .. } => Some(*refusal),
        }
    }

    pub(crate) fn game_over(mv: Move, outcome: Outcome) -> Self {
        let explanation = format!("the game is over: {outcome}");
        Self::Illegal { mv, refusal: Refusal::GameOver, explanation }
    }
}

/// Explains a move that is known to be illegal.
pub(super) fn explain(position: &Position, mv: Move) -> MoveError {
    if let Some(outcome) = position.outcome() {
        return MoveError::game_over(mv, outcome);
    }
    let (refusal, explanation) =
        with_raw!(position, |tables, board| Inquiry { position, tables, board, mv }.fault());
    MoveError::Illegal { mv, refusal, explanation }
}

type Fault = (Refusal, String);

struct Inquiry<'a, B: Bits> {
    position: &'a Position,
    tables: &'a Tables<B>,
    board: &'a Board<B>,
    mv: Move,
}

impl<B: Bits> Inquiry<'_, B> {
    fn fault(&self) -> Fault {
        let variant = self.position.variant();
        let mut squares = self.mv.from().into_iter().chain([self.mv.to()]);
        if let Some(square) = squares.find(|&square| !variant.contains(square)) {
            let (files, ranks) = (variant.files(), variant.ranks());
            return (Refusal::OffBoard, format!("{square} is not on the {files}×{ranks} board"));
        }
        match (self.mv.from(), self.mv.dropped()) {
            (Some(from), _) => self.move_fault(from),
            (_, Some(kind)) => self.drop_fault(kind),
            _ => (Refusal::NoImpasse, self.declaration_fault()),
        }
    }

    fn move_fault(&self, from: Square) -> Fault {
        let (us, to) = (self.board.turn(), self.mv.to());
        let Some(piece) = self.board.piece_at(from) else {
            return (Refusal::NoPiece, format!("there is no piece on {from}"));
        };
        let name = self.name(piece.kind());
        if piece.side() != us {
            let owner = piece.side();
            return (
                Refusal::NotYours,
                format!("the {name} on {from} is {owner}'s, and {us} is to move"),
            );
        }
        if !self.tables.attacks(piece, from, B::EMPTY).has(to) {
            return (Refusal::OutOfReach, format!("the {name} on {from} does not move to {to}"));
        }
        if !self.tables.attacks(piece, from, self.board.occupied()).has(to) {
            let blocker = (self.tables.between(from, to) & self.board.occupied()).first();
            return (Refusal::Blocked, format!("{} is in the way", self.piece_on(blocker)));
        }
        if self.board.side(us).has(to) {
            return (Refusal::Occupied, format!("{} is {us}'s own", self.piece_on(to)));
        }
        self.promotion_fault(piece, from).unwrap_or_else(|| self.check_fault())
    }

    fn promotion_fault(&self, piece: Piece, from: Square) -> Option<Fault> {
        let (name, to) = (self.name(piece.kind()), self.mv.to());
        let (plain, promoting) = self.tables.destinations(piece, from);
        let forced = self.tables.rules().promotion == Promotion::Forced;
        Some(match (self.mv.is_promotion(), plain.has(to), promoting.has(to)) {
            (true, _, true) | (false, true, _) => return None,
            (true, ..) if self.tables.promoted(piece).is_none() => {
                (Refusal::CannotPromote, format!("the {name} does not promote"))
            }
            (true, ..) => (
                Refusal::CannotPromote,
                format!("neither {from} nor {to} is in the promotion zone"),
            ),
            (false, _, true) if forced => {
                (Refusal::MustPromote, format!("the {name} must promote"))
            }
            (false, _, true) => (
                Refusal::MustPromote,
                format!("the {name} must promote, or it could never move again"),
            ),
            (false, _, false) => self.dead_piece(piece.kind()),
        })
    }

    fn drop_fault(&self, kind: Kind) -> Fault {
        let (us, to, name) = (self.board.turn(), self.mv.to(), self.name(kind));
        let piece = Piece::new(us, kind);
        if !self.tables.rules().drops {
            return (Refusal::NoDrops, format!("{} has no drops", self.position.variant()));
        }
        if self.board.in_hand(us, kind) == 0 {
            return (Refusal::NotInHand, format!("{us} has no {name} in hand"));
        }
        if self.board.occupied().has(to) {
            let occupant = self.piece_on(to);
            return (
                Refusal::Occupied,
                format!("a drop needs an empty square, and {occupant} is there"),
            );
        }
        if !self.tables.drop_squares(piece).has(to) {
            return self.dead_piece(kind);
        }
        let one_per_file = self.position.variant().piece(kind).is_some_and(|p| p.one_per_file);
        let mut own = self.board.pieces_on(self.board.side(us));
        if one_per_file
            && let Some((twin, _)) = own.find(|&(s, p)| p == piece && s.file() == to.file())
        {
            return (Refusal::TwoPawns, format!("{} is on that file already", self.piece_on(twin)));
        }
        self.check_fault()
    }

    /// What is left when a move is sound in itself: it ignores a check, or is a drop that mates.
    fn check_fault(&self) -> Fault {
        let (us, after) = (self.board.turn(), self.board.after(self.tables, self.mv));
        let checker = after.king_attackers(self.tables, us).squares().next();
        match (checker, after.king(us).and_then(|king| after.piece_at(king))) {
            (Some(checker), Some(king)) => {
                let (king, checker) = (self.name(king.kind()), self.piece_on(checker));
                (Refusal::KingInCheck, format!("the {king} would be in check from {checker}"))
            }
            _ => {
                let name = self.mv.dropped().map(|kind| self.name(kind)).unwrap_or_default();
                (Refusal::DropMate, format!("dropping the {name} may not give mate"))
            }
        }
    }

    fn declaration_fault(&self) -> String {
        let Declaration { king_in_camp, pieces, points, points_needed } =
            self.board.declaration(self.tables);
        let pieces_needed = Declaration::PIECES_NEEDED;
        if !self.tables.rules().impasse {
            format!("{} has no impasse rule", self.position.variant())
        } else if !king_in_camp {
            "the king is not in the far three ranks".into()
        } else if self.board.in_check() {
            "the king is in check".into()
        } else if pieces < pieces_needed {
            format!("{pieces_needed} other pieces must be in the far three ranks, not {pieces}")
        } else {
            format!("it takes {points_needed} points, not {points}")
        }
    }

    fn dead_piece(&self, kind: Kind) -> Fault {
        (
            Refusal::DeadPiece,
            format!("the {} could never move from {}", self.name(kind), self.mv.to()),
        )
    }

    fn name(&self, kind: Kind) -> String {
        self.position.variant().piece_name(kind)
    }

    fn piece_on(&self, square: Square) -> String {
        let name = self.board.piece_at(square).map(|piece| self.name(piece.kind()));
        format!("the {} on {square}", name.unwrap_or_default())
    }
}
