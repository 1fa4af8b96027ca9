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
    #[error("{}", tr!("{mv} is illegal: {explanation}", "{mv} は指せません: {explanation}"))]
    #[non_exhaustive]
    Illegal {
        /// The move.
        mv: Move,
        /// The rule that it breaks.
        refusal: Refusal,
        /// The same in words, with the pieces and squares concerned.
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
        let explanation =
            tr!("the game is over: {}", "対局は終わっています（{}）", outcome.spoken());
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
            return (
                Refusal::OffBoard,
                tr!(
                    "{square} is not on the {files}×{ranks} board",
                    "{square} は{files}×{ranks}の盤の外です"
                ),
            );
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
            return (
                Refusal::NoPiece,
                tr!("there is no piece on {from}", "{from} に駒がありません"),
            );
        };
        let name = self.name(piece.kind());
        if piece.side() != us {
            let (owner, us) = (piece.side().spoken(), us.spoken());
            return (
                Refusal::NotYours,
                tr!(
                    "the {name} on {from} is {owner}'s, and {us} is to move",
                    "{from} の{name}は{owner}の駒ですが、{us}の手番です"
                ),
            );
        }
        if !self.tables.attacks(piece, from, B::EMPTY).has(to) {
            return (
                Refusal::OutOfReach,
                tr!(
                    "the {name} on {from} does not move to {to}",
                    "{from} の{name}は {to} へ動けません"
                ),
            );
        }
        if !self.tables.attacks(piece, from, self.board.occupied()).has(to) {
            let blocker = (self.tables.between(from, to) & self.board.occupied()).first();
            return (
                Refusal::Blocked,
                tr!("{} is in the way", "途中に {}があります", self.piece_on(blocker)),
            );
        }
        if self.board.side(us).has(to) {
            return (
                Refusal::Occupied,
                tr!("{} is {}'s own", "{}は{}の駒です", self.piece_on(to), us.spoken()),
            );
        }
        self.promotion_fault(piece, from).unwrap_or_else(|| self.check_fault())
    }

    fn promotion_fault(&self, piece: Piece, from: Square) -> Option<Fault> {
        let (name, to) = (self.name(piece.kind()), self.mv.to());
        let (plain, promoting) = self.tables.destinations(piece, from);
        let forced = self.tables.rules().promotion == Promotion::Forced;
        Some(match (self.mv.is_promotion(), plain.has(to), promoting.has(to)) {
            (true, _, true) | (false, true, _) => return None,
            (true, ..) if self.tables.promoted(piece).is_none() => (
                Refusal::CannotPromote,
                tr!("the {name} does not promote", "{name}は成れない駒です"),
            ),
            (true, ..) => (
                Refusal::CannotPromote,
                tr!(
                    "neither {from} nor {to} is in the promotion zone",
                    "{from} も {to} も敵陣ではありません"
                ),
            ),
            (false, _, true) if forced => (
                Refusal::MustPromote,
                tr!("the {name} must promote", "{name}は成らなければなりません"),
            ),
            (false, _, true) => (
                Refusal::MustPromote,
                tr!(
                    "the {name} must promote, or it could never move again",
                    "{name}は行き所がなくなるので、成らなければなりません"
                ),
            ),
            (false, _, false) => self.dead_piece(piece.kind()),
        })
    }

    fn drop_fault(&self, kind: Kind) -> Fault {
        let (us, to, name) = (self.board.turn(), self.mv.to(), self.name(kind));
        let piece = Piece::new(us, kind);
        if !self.tables.rules().drops {
            return (
                Refusal::NoDrops,
                tr!("{} has no drops", "{} では駒を打てません", self.position.variant()),
            );
        }
        if self.board.in_hand(us, kind) == 0 {
            return (
                Refusal::NotInHand,
                tr!("{} has no {name} in hand", "{}の持ち駒に{name}はありません", us.spoken()),
            );
        }
        if self.board.occupied().has(to) {
            let occupant = self.piece_on(to);
            return (
                Refusal::Occupied,
                tr!(
                    "a drop needs an empty square, and {occupant} is there",
                    "駒は空いたマスに打ちますが、{occupant}があります"
                ),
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
            return (
                Refusal::TwoPawns,
                tr!(
                    "{} is on that file already",
                    "同じ筋にすでに {}があります",
                    self.piece_on(twin)
                ),
            );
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
                (
                    Refusal::KingInCheck,
                    tr!(
                        "the {king} would be in check from {checker}",
                        "{king}が {checker}に取られてしまいます"
                    ),
                )
            }
            _ => {
                let name = self.mv.dropped().map(|kind| self.name(kind)).unwrap_or_default();
                (
                    Refusal::DropMate,
                    tr!(
                        "dropping the {name} may not give mate",
                        "{name}を打って詰ませることはできません"
                    ),
                )
            }
        }
    }

    fn declaration_fault(&self) -> String {
        let Declaration { king_in_camp, pieces, points, points_needed } =
            self.board.declaration(self.tables);
        let pieces_needed = Declaration::PIECES_NEEDED;
        if !self.tables.rules().impasse {
            tr!("{} has no impasse rule", "{} に入玉宣言はありません", self.position.variant())
        } else if !king_in_camp {
            tr!("the king is not in the far three ranks", "玉が敵陣三段に入っていません")
        } else if self.board.in_check() {
            tr!("the king is in check", "玉に王手がかかっています")
        } else if pieces < pieces_needed {
            tr!(
                "{pieces_needed} other pieces must be in the far three ranks, not {pieces}",
                "敵陣三段に玉のほか{pieces_needed}枚が必要ですが、{pieces}枚です"
            )
        } else {
            tr!(
                "it takes {points_needed} points, not {points}",
                "{points_needed}点が必要ですが、{points}点です"
            )
        }
    }

    fn dead_piece(&self, kind: Kind) -> Fault {
        (
            Refusal::DeadPiece,
            tr!(
                "the {} could never move from {}",
                "{}は {} では行き所がありません",
                self.name(kind),
                self.mv.to()
            ),
        )
    }

    fn name(&self, kind: Kind) -> String {
        self.position.variant().piece_name(kind)
    }

    fn piece_on(&self, square: Square) -> String {
        let name = self.board.piece_at(square).map(|piece| self.name(piece.kind()));
        tr!("the {} on {square}", "{square} の{}", name.unwrap_or_default())
    }
}
