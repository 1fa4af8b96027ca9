//! Recognises an idea on the board, from the rules alone.

use kogoma_rules::{Move, Position, Square};

use super::idea::{Aim, Idea, Threat};
use super::sight::{self, Way};
use crate::exact::{after, royal_attacker};

/// A position in which the opponent threatens what an idea is about.
#[derive(Clone, Copy)]
pub(super) struct Scene<'p> {
    pub idea: Idea,
    pub position: &'p Position,
    /// The move that the opponent threatens.
    pub threat: Option<Move>,
}

impl<'p> Scene<'p> {
    pub fn of(idea: Idea, position: &'p Position) -> Option<Self> {
        let mover = position.turn();
        let (is_check, open_try) = (position.is_check(), sight::open_try(position, !mover));
        let capture = || sight::best_capture(&sight::passed(position)?);
        let threat = match idea.threat() {
            Threat::Lion => {
                let lion = position.king(mover).filter(|_| is_check)?;
                Some(Move::new(*position.attackers(lion, !mover).first()?, lion, false))
            }
            _ if is_check => return None,
            Threat::Try => Some(open_try?),
            _ if open_try.is_some() => return None,
            Threat::Piece => Some(capture()?),
            Threat::Mate => {
                let plies = mate_plies(position, 1);
                Some(sight::winning_move(&sight::passed(position)?, plies, Way::Checks)?)
            }
            Threat::Nothing if capture().is_some() => return None,
            Threat::Nothing | Threat::NothingGrave => None,
        };
        Some(Self { idea, position, threat })
    }

    /// Whether a move looks like the idea, be it good or bad.
    pub fn resembles(&self, mv: Move) -> bool {
        use Idea::*;
        let (position, mover) = (self.position, self.position.turn());
        let next = || after(position, mv);
        let (takes, drops) = (position.piece_at(mv.to()).is_some(), mv.dropped().is_some());
        let (is_lion, takes_lion) =
            (mv.from() == position.king(mover), position.king(!mover) == Some(mv.to()));
        let victim = self.threat.map(Move::to);
        let takes_with = |letter, distance| {
            mv.from().is_some_and(|from| {
                let kind = position.piece_at(from).map(|piece| piece.kind());
                takes
                    && kind.is_some_and(|kind| kind.letter() == letter)
                    && from
                        .rank()
                        .abs_diff(mv.to().rank())
                        .max(from.file().abs_diff(mv.to().file()))
                        >= distance
            })
        };
        let shuts_goal = || sight::open_try(&next(), !mover).is_none();
        match self.idea {
            Catch => takes_lion,
            _ if takes_lion => false,
            Free => takes,
            Run => is_lion && !takes,
            Goal => is_lion && sight::to_go(position, mover, mv.to()) == 0,
            StrikeBack => self.threat.and_then(Move::from) == Some(mv.to()),
            Escape => mv.from() == victim && !takes,
            Careful => !takes && !drops,
            Guard => victim.is_some_and(|victim| {
                let guards = |position: &Position| position.attackers(victim, mover);
                !takes
                    && mv
                        .from()
                        .is_none_or(|from| from != victim && !guards(position).contains(&from))
                    && guards(&next()).contains(&mv.to())
            }),
            Hen | Promote => mv.is_promotion(),
            StopTry => !drops && shuts_goal(),
            Block => drops && shuts_goal(),
            DropAttack => drops && !targets(position, mv).is_empty(),
            Fork => !takes && targets(position, mv).len() >= 2,
            StopMate => !next().is_check(),
            Race => is_lion && sight::to_go(position, mover, mv.to()) == 1 && is_at_large(&next()),
            MateOne | MateThree | Check | Checkmate | DropMate | CheckmateThree | ForestMate
            | ForestMateThree => next().is_check(),
            Uncheck => true,
            TwoChicks | DeadDrop | Shield => drops,
            Dog => takes_with('G', 1),
            Cat => takes_with('S', 1),
            Rabbit => takes_with('N', 1),
            Boar => takes_with('L', 2),
            Giraffe => takes_with('R', 2),
            Elephant => takes_with('B', 2),
        }
    }

    /// The plies in which the idea wins the game, if it does.
    pub fn plies(&self) -> Option<u8> {
        match self.idea.aim() {
            Aim::Win(plies) => Some(plies),
            Aim::Mate(plies) => Some(mate_plies(self.position, plies)),
            _ => None,
        }
    }

    /// Whether a move shows the idea, and is seen to work.
    pub fn shows(&self, mv: Move) -> bool {
        let position = self.position;
        self.resembles(mv)
            && match self.idea.aim() {
                Aim::Win(plies) => sight::wins(position, mv, plies, Way::Any),
                Aim::Mate(plies) => {
                    sight::wins(position, mv, mate_plies(position, plies), Way::Checks)
                }
                Aim::Gain => sight::reaches(position, mv, sight::taken(position, mv).max(1)),
                Aim::Keep | Aim::Obey => sight::reaches(position, mv, 0),
            }
    }

    /// Whether a move that does not show the idea would be seen to do as well.
    pub fn is_rival(&self, mv: Move) -> bool {
        match self.plies() {
            Some(plies) => sight::wins(self.position, mv, plies, Way::Any),
            None => sight::reaches(self.position, mv, i32::from(self.idea.aim() != Aim::Keep)),
        }
    }

    /// Whether the game can be won sooner than the idea wins it.
    pub fn has_shortcut(&self) -> bool {
        let sooner = self.plies().map_or(Some(1), |plies| plies.checked_sub(2));
        sooner.is_some_and(|plies| sight::winning_move(self.position, plies, Way::Any).is_some())
    }

    /// The squares that a right move bears on, for arrows to point at.
    pub fn points_at(&self, mv: Move) -> Vec<Square> {
        let (next, mover) = (after(self.position, mv), self.position.turn());
        match self.idea {
            Idea::Guard | Idea::StopTry | Idea::Block => {
                let held = |&square: &Square| next.attackers(square, mover).contains(&mv.to());
                self.threat.map(Move::to).filter(held).into_iter().collect()
            }
            Idea::Fork | Idea::DropAttack => targets(self.position, mv),
            _ => checked_lion(self.position, mv),
        }
    }
}

/// Whether the mover's lion is out of attack, and can stay so.
fn is_at_large(position: &Position) -> bool {
    let is_safe = |mv| royal_attacker(&after(position, mv)).is_none();
    !position.is_check() && position.legal_moves().into_iter().any(is_safe)
}

/// The plies to the end of the game, where a mate takes so many.
pub(super) fn mate_plies(position: &Position, plies: u8) -> u8 {
    plies + 2 * u8::from(sight::lion_is_taken(position))
}

/// The squares of the opponent's pieces that the moved piece then attacks.
pub(super) fn targets(position: &Position, mv: Move) -> Vec<Square> {
    let (next, mover) = (after(position, mv), position.turn());
    let theirs = next.pieces().filter(|(_, piece)| piece.side() != mover).map(|(at, _)| at);
    theirs.filter(|&square| next.attackers(square, mover).contains(&mv.to())).collect()
}

/// The square of the opponent's lion, if the moved piece then attacks it.
pub(super) fn checked_lion(position: &Position, mv: Move) -> Vec<Square> {
    let lion = position.king(!position.turn());
    targets(position, mv).into_iter().filter(|&square| Some(square) == lion).collect()
}
