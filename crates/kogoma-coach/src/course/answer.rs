//! What is said of each move that a child may try, and what is then played out for her.

use kogoma_rules::{Kind, Move, Position, Reason, Square};
use serde::Serialize;

use super::shape::{checked_lion, targets};
use super::sight::{self, DECISIVE, Way};
use crate::exact::{after, royal_attacker};

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    /// The lion is taken at once.
    LionLeft,
    /// The opponent's try cannot be stopped.
    TryAllowed,
    /// The lion is mated.
    MateAllowed,
    /// A piece is taken, for nothing or for less.
    PieceLeft,
    /// Two pieces are attacked at once, and one is lost.
    ForkAllowed,
    /// The game could have been won.
    WinMissed,
    /// A piece could have been taken for nothing.
    CaptureMissed,
    /// The lion is attacked, and saves itself for now.
    GetsAway,
    /// It wins, but later than was asked.
    Slower,
    /// It loses nothing that can be seen, but is not what was asked.
    BesideThePoint,
    /// It breaks the ban on two chicks in a file.
    TwoChicks,
    /// It breaks the ban on a drop that could never move.
    DeadDrop,
    /// It breaks the ban on mate by a dropped chick.
    DropMate,
    /// It breaks the rule that a check must be answered.
    InCheck,
}

/// A flaw, and how to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// What is wrong.
    pub flaw: Flaw,
    /// The piece that is lost or was there to be taken, or else the one that takes the lion.
    pub piece: Option<Kind>,
    /// The moves that follow the wrong one; for a chance that was missed, those in its place.
    pub line: Vec<Move>,
}

/// A move that may be tried.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The move. One that breaks a rule is offered where the rule is being taught.
    pub mv: Move,
    /// `None` if it is right.
    pub fault: Option<Fault>,
    /// The squares that the moved piece then bears on, or of the pieces that make the move illegal.
    pub points_at: Vec<Square>,
    /// The opponent's reply to a right move and the answers to that, if there is more to do.
    pub next: Option<(Move, Vec<Answer>)>,
}

impl Fault {
    pub(super) fn plain(flaw: Flaw) -> Self {
        Self { flaw, piece: None, line: Vec::new() }
    }

    /// What a move loses, if that happens soon enough for a child to follow.
    pub(super) fn of(position: &Position, mv: Move) -> Option<Self> {
        const LONGEST_DEFEAT: usize = 5;
        const LONGEST_LOSS: usize = 3;
        if sight::reaches(position, mv, 0) {
            return None;
        }
        let (mut line, start) = (sight::sequel(position, mv), after(position, mv));
        let mut end = start.clone();
        let mut lost = Vec::new();
        for (index, &next) in line.iter().enumerate() {
            let piece = end.piece_at(next.to()).filter(|_| index % 2 == 0 && index < LONGEST_LOSS);
            lost.extend(piece.map(|piece| (index, piece.kind())));
            end = after(&end, next);
        }
        if let Some(outcome) = end.outcome().filter(|it| it.winner == Some(start.turn())) {
            let (flaw, captor) = match (outcome.reason, &line[..]) {
                (Reason::Try, _) => (Flaw::TryAllowed, None),
                (Reason::Capture, [capture]) => (Flaw::LionLeft, capture.from()),
                _ => (Flaw::MateAllowed, None),
            };
            let piece = captor.and_then(|at| start.piece_at(at)).map(|piece| piece.kind());
            return (line.len() <= LONGEST_DEFEAT).then_some(Self { flaw, piece, line });
        }
        let dearest = lost.into_iter().rev().max_by_key(|&(_, kind)| sight::worth(&start, kind));
        let (index, piece) = dearest?;
        let is_fork = index > 0 && targets(&start, line[0]).len() >= 2;
        line.truncate(index + 1);
        let flaw = if is_fork { Flaw::ForkAllowed } else { Flaw::PieceLeft };
        Some(Self { flaw, piece: Some(piece), line })
    }
}

impl Answer {
    pub(super) fn right(mv: Move) -> Self {
        Self { mv, fault: None, points_at: Vec::new(), next: None }
    }

    pub(super) fn faulty(mv: Move, fault: Fault) -> Self {
        Self { fault: Some(fault), ..Self::right(mv) }
    }

    /// A legal move that is not what was asked for.
    pub(super) fn wrong(position: &Position, mv: Move) -> Self {
        let fault = Fault::of(position, mv);
        Self::faulty(mv, fault.unwrap_or_else(|| Fault::plain(Flaw::BesideThePoint)))
    }

    /// Whether it is right.
    pub fn is_right(&self) -> bool {
        self.fault.is_none()
    }
}

/// The right answers come first, and of those the first is the one to hint at.
pub(super) fn sorted(answers: impl IntoIterator<Item = Answer>) -> Vec<Answer> {
    let mut answers: Vec<_> = answers.into_iter().collect();
    answers.sort_by_key(|answer| !answer.is_right());
    answers
}

/// The answers where the game is to be won within so many plies. It is played to its end.
pub(super) fn to_win(position: &Position, plies: u8) -> Vec<Answer> {
    let answer = |mv| {
        let next = after(position, mv);
        if sight::wins(position, mv, plies, Way::Any) {
            let go_on = |reply| (reply, to_win(&after(&next, reply), plies - 2));
            let next = toughest_reply(&next, plies).map(go_on);
            return Answer { points_at: checked_lion(position, mv), next, ..Answer::right(mv) };
        }
        let otherwise = || match next.is_check().then(|| toughest_reply(&next, plies)).flatten() {
            _ if sight::reaches(position, mv, DECISIVE) => Fault::plain(Flaw::Slower),
            Some(reply) => Fault { line: vec![reply], ..Fault::plain(Flaw::GetsAway) },
            _ => Fault::plain(Flaw::BesideThePoint),
        };
        Answer::faulty(mv, Fault::of(position, mv).unwrap_or_else(otherwise))
    };
    sorted(position.legal_moves().into_iter().map(answer))
}

/// The defence that lasts longest against a win in so many plies. Of equals it is the one that a
/// person would try: it saves the lion for now, takes what it can, or runs.
fn toughest_reply(position: &Position, plies: u8) -> Option<Move> {
    let defender = position.turn();
    position.legal_moves().into_iter().max_by_key(|&reply| {
        let then = after(position, reply);
        let survives = |&plies: &u8| sight::winning_move(&then, plies, Way::Any).is_none();
        let lasts = (1..plies).step_by(2).take_while(survives).count();
        let runs = reply.from() == position.king(defender);
        let progress = runs.then(|| u8::MAX - sight::to_go(position, defender, reply.to()));
        (lasts, royal_attacker(&then).is_none(), sight::taken(position, reply), progress)
    })
}

/// After a move that attacks: the opponent's best reply, and the answers that then take the prize.
/// `None` unless it is as simple as that.
pub(super) fn to_collect(position: &Position, mv: Move) -> Option<(Move, Vec<Answer>)> {
    let (next, &reply) = (after(position, mv), sight::sequel(position, mv).first()?);
    let then = after(&next, reply);
    let collects = |prize| sight::taken(&then, prize) > 0 && sight::reaches(&then, prize, 1);
    let moves = then.legal_moves();
    let is_simple = sight::taken(&next, reply) == 0
        && !sight::reaches(position, mv, DECISIVE)
        && moves.iter().any(|&prize| prize.from() == Some(mv.to()) && collects(prize));
    let answer = |mv| if collects(mv) { Answer::right(mv) } else { Answer::wrong(&then, mv) };
    is_simple.then(|| (reply, sorted(moves.into_iter().map(answer))))
}
