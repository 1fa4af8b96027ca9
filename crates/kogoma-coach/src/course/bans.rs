//! The illegal moves that a child may try, where a problem is about the rule that they break.

use kogoma_rules::{Move, Piece, Position, Refusal, Square};

use super::answer::{Answer, Fault, Flaw};
use super::idea::Idea;
use super::shape::Scene;

/// The moves that break the rule which the idea teaches. `None` if it teaches one, and none does.
pub(super) fn banned(Scene { idea, position, .. }: Scene) -> Option<Vec<Answer>> {
    let (variant, mover) = (position.variant(), position.turn());
    let drops = |wanted: &dyn Fn(Square) -> bool| {
        let &(kind, _) = position.hand(mover).last()?;
        Some(variant.squares().filter(|&at| wanted(at)).map(|at| Move::drop(kind, at)).collect())
    };
    let (moves, refusal, flaw): (Vec<_>, _, _) = match idea {
        Idea::TwoChicks => (drops(&|_| true)?, Refusal::TwoPawns, Flaw::TwoChicks),
        Idea::DeadDrop => (drops(&|at| at.rank() <= 2)?, Refusal::DeadPiece, Flaw::DeadDrop),
        Idea::DropMate => {
            let lion = position.king(!mover)?;
            let before = Square::new(lion.file(), lion.rank() + 1);
            (drops(&|at| Some(at) == before)?, Refusal::DropMate, Flaw::DropMate)
        }
        Idea::Uncheck | Idea::Shield => {
            let lion = position.king(mover)?;
            let near =
                variant.squares().filter(|&at| position.attackers(at, mover).contains(&lion));
            (
                near.map(|at| Move::new(lion, at, false)).collect(),
                Refusal::KingInCheck,
                Flaw::InCheck,
            )
        }
        _ => return Some(Vec::new()),
    };
    let breaks =
        |&mv: &Move| position.check_move(mv).is_err_and(|it| it.refusal() == Some(refusal));
    let answer = |mv| Answer {
        points_at: culprits(position, mv, flaw),
        ..Answer::faulty(mv, Fault::plain(flaw))
    };
    let banned: Vec<_> = moves.into_iter().filter(breaks).map(answer).collect();
    (!banned.is_empty()).then_some(banned)
}

/// The pieces that make a move illegal: the chick on its file, or those that would take the lion.
fn culprits(position: &Position, mv: Move, flaw: Flaw) -> Vec<Square> {
    let mover = position.turn();
    if let Some(lion) = mv.from() {
        // The lion no longer shelters the square behind it.
        let mut setup = position.setup();
        setup.board.remove(&lion);
        let without = Position::from_setup(position.variant(), &setup);
        return without.map(|it| it.attackers(mv.to(), !mover)).unwrap_or_default();
    }
    let chick = mv.dropped().filter(|_| flaw == Flaw::TwoChicks).map(|it| Piece::new(mover, it));
    let is_twin =
        |&(at, piece): &(Square, Piece)| Some(piece) == chick && at.file() == mv.to().file();
    position.pieces().filter(is_twin).map(|(at, _)| at).collect()
}
