//! What a child can see without a table: a move, any reply, and the captures that follow.

use std::cmp::Reverse;

use kogoma_rules::{Kind, Move, Position, Royalty, Side, Square, Try};

use crate::exact::{after, royal_attacker};

/// A score is the worth of the pieces won, or beyond this if the game is won.
pub(super) const DECISIVE: i32 = 5_000;
const BEYOND: i32 = 4 * DECISIVE;
/// The plies that are followed after a move.
const DEPTH: u8 = 6;
/// On a board of more squares, the only quiet replies that are seen are mates.
const SMALL_BOARD: u8 = 30;

/// A rough worth from a piece's moves. A promoted one is worth less than it moves, since its
/// captor gets it unpromoted.
pub(super) fn worth(position: &Position, kind: Kind) -> i32 {
    let reach = |kind| {
        position.variant().piece(kind).map_or(0, |it| it.steps.len() + 3 * it.slides.len()) as i32
    };
    (reach(kind) + reach(kind.unpromoted())) / 2
}

/// The worth of what a move takes.
pub(super) fn taken(position: &Position, mv: Move) -> i32 {
    position.piece_at(mv.to()).map_or(0, |piece| worth(position, piece.kind()))
}

/// How many steps a side has to go from a square to its far rank.
pub(super) fn to_go(position: &Position, side: Side, square: Square) -> u8 {
    if side == Side::Sente { square.rank() - 1 } else { position.variant().ranks() - square.rank() }
}

/// A try that would win at once, if it were this side's turn.
pub(super) fn open_try(position: &Position, side: Side) -> Option<Move> {
    let variant = position.variant();
    let has_tries = variant.rules().try_rule != Try::Off;
    let lion = position.king(side).filter(|&at| has_tries && to_go(position, side, at) == 1)?;
    let steps = &variant.piece(position.piece_at(lion)?.kind())?.steps;
    let goal = steps.iter().filter_map(|&step| variant.step(side, lion, step)).find(|&square| {
        to_go(position, side, square) == 0
            && position.piece_at(square).is_none_or(|piece| piece.side() != side)
            && position.attackers(square, !side).is_empty()
    });
    goal.map(|goal| Move::new(lion, goal, false))
}

/// Whether the game is won by taking the lion, and not by mate.
pub(super) fn lion_is_taken(position: &Position) -> bool {
    position.variant().rules().royalty == Royalty::Capture
}

/// A move that takes the lion or makes a safe try.
pub(super) fn sudden_win(position: &Position) -> Option<Move> {
    lion_is_taken(position)
        .then(|| royal_attacker(position).or_else(|| open_try(position, position.turn())))?
}

/// The same position with the other side to move.
pub(super) fn passed(position: &Position) -> Option<Position> {
    let mut setup = position.setup();
    setup.turn = !setup.turn;
    Position::from_setup(position.variant(), &setup).ok()
}

/// The mover's score and best move, which is `None` where it does best to leave things alone.
fn search(position: &Position, depth: u8, alpha: i32, beta: i32) -> (i32, Option<Move>) {
    let (mover, won) = (position.turn(), 2 * DECISIVE + 100 * i32::from(depth));
    if let Some(outcome) = position.outcome() {
        return (outcome.winner.map_or(0, |side| if side == mover { won } else { -won }), None);
    }
    if let Some(mv) = sudden_win(position) {
        return (won - 100, Some(mv));
    }
    let variant = position.variant();
    let must_move = position.is_check()
        || open_try(position, !mover).is_some()
        || depth == DEPTH && variant.files() * variant.ranks() <= SMALL_BOARD;
    if depth == 0 || !must_move && beta <= 0 {
        return (0, None);
    }
    let mut moves = position.legal_moves();
    moves.retain(|&mv| {
        must_move
            || position.piece_at(mv.to()).is_some()
            || depth == DEPTH && wins(position, mv, 1, Way::Checks)
    });
    moves.sort_by_cached_key(|&mv| Reverse((taken(position, mv), mv.is_promotion())));
    let mut best = (if must_move { -BEYOND } else { 0 }, None);
    for mv in moves {
        let (gain, least) = (taken(position, mv), alpha.max(best.0));
        let score = gain - search(&after(position, mv), depth - 1, gain - beta, gain - least).0;
        if score > best.0 {
            best = (score, Some(mv));
        }
        if score >= beta {
            break;
        }
    }
    best
}

/// What a move wins or loses.
pub(super) fn score(position: &Position, mv: Move) -> i32 {
    taken(position, mv) - search(&after(position, mv), DEPTH, -BEYOND, BEYOND).0
}

/// Whether a move scores at least so much. It is quicker to tell than the score.
pub(super) fn reaches(position: &Position, mv: Move, least: i32) -> bool {
    let most = taken(position, mv) - least;
    search(&after(position, mv), DEPTH, most, most + 1).0 <= most
}

/// The capture that wins the mover most, if any wins something.
pub(super) fn best_capture(position: &Position) -> Option<Move> {
    let (score, mv) = search(position, DEPTH - 1, 0, BEYOND);
    mv.filter(|&mv| score > 0 && taken(position, mv) > 0)
}

/// The moves behind a move's score, from the reply on.
pub(super) fn sequel(position: &Position, mv: Move) -> Vec<Move> {
    let mut position = after(position, mv);
    let next = |depth| {
        let mv = search(&position, depth, -BEYOND, BEYOND).1?;
        position = after(&position, mv);
        Some(mv)
    };
    (0..=DEPTH).rev().map_while(next).collect()
}

/// How a game may be won.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Any,
    /// By one check after another.
    Checks,
}

/// Whether a move wins within so many plies, itself counted, against every defence.
pub(super) fn wins(position: &Position, mv: Move, plies: u8, way: Way) -> bool {
    let (mover, next) = (position.turn(), after(position, mv));
    if way == Way::Checks && !next.is_check() {
        return position.king(!mover) == Some(mv.to());
    }
    if let Some(outcome) = next.outcome() {
        return outcome.winner == Some(mover);
    }
    let loses = |reply| {
        let then = after(&next, reply);
        let can_win = || winning_move(&then, plies - 2, way).is_some();
        then.outcome().map_or_else(can_win, |outcome| outcome.winner == Some(mover))
    };
    plies >= 3 && sudden_win(&next).is_none() && next.legal_moves().into_iter().all(loses)
}

/// A move that wins within so many plies.
pub(super) fn winning_move(position: &Position, plies: u8, way: Way) -> Option<Move> {
    if lion_is_taken(position) {
        let at_once = if way == Way::Any { sudden_win(position) } else { royal_attacker(position) };
        if at_once.is_some() || plies < 3 {
            return at_once;
        }
    }
    position.legal_moves().into_iter().find(|&mv| wins(position, mv, plies, way))
}
