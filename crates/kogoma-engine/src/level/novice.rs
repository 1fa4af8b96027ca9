//! The levels that do not search: a parent who lets a child win, and a beginner.

use kogoma_rules::raw::{Bits, Board, Tables};
use kogoma_rules::{Game, Move, Position, Try, with_raw};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Chooser;
use crate::eval::Knowledge;
use crate::exact::final_score;
use crate::score::Value;
use crate::{Line, Score};

/// A novice thinks about this many moves at most, which also bounds its time.
const MOVES_CONSIDERED: usize = 40;

/// How often, from 0 to 1, a novice does each thing on a move.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    /// It plays a move that wins on the spot. Otherwise it overlooks all such moves.
    pub takes_win: f64,
    /// It looks for the move that gives the opponent most.
    pub gives_chance: f64,
    /// It asks what the opponent can take in reply.
    pub checks_reply: f64,
    /// By about how much it misjudges each move.
    pub whim: f64,
}

impl Chooser {
    pub(crate) fn as_novice(
        &mut self,
        habits: &Habits,
        game: &Game,
        moves: &[Move],
        knowledge: &Knowledge,
    ) -> Line {
        let position = game.position();
        let (wins, mut others): (Vec<Move>, Vec<Move>) = moves
            .iter()
            .partition(|&&mv| glance(knowledge, position, mv, 0) == Score::Win(1).centipawns());
        let plays_to_win = others.is_empty() || self.rng.random_bool(habits.takes_win);
        if plays_to_win && let Some(&mv) = wins.choose(&mut self.rng) {
            return Line { score: Score::Win(1), moves: vec![mv] };
        }
        // Even a rash try wins against a child who doesn't see it.
        if !plays_to_win && others.iter().any(|&mv| !is_try(position, mv)) {
            others.retain(|&mv| !is_try(position, mv));
        }

        // Captures catch the eye, so they are never among the moves passed over.
        others.shuffle(&mut self.rng);
        others.sort_by_key(|mv| position.piece_at(mv.to()).is_none());
        others.truncate(MOVES_CONSIDERED);

        let gives_chance = self.rng.random_bool(habits.gives_chance);
        let replies = u32::from(gives_chance || self.rng.random_bool(habits.checks_reply));
        let judged = others.into_iter().map(|mv| {
            let value = glance(knowledge, position, mv, replies);
            (if gives_chance { -value } else { value } + self.bias(), mv, value)
        });
        let (_, mv, value) = judged.max().expect("an unfinished game has a move");
        Line { score: Score::from_value(value), moves: vec![mv] }
    }
}

fn is_try(position: &Position, mv: Move) -> bool {
    let us = position.turn();
    position.variant().rules().try_rule != Try::Off
        && with_raw!(position, |tables, board| {
            tables.goal(us).has(mv.to()) && mv.from().is_some_and(|from| board.royals(us).has(from))
        })
}

/// A move's value by the look of the board after it and `replies` more plies.
fn glance(knowledge: &Knowledge, position: &Position, mv: Move, replies: u32) -> Value {
    with_raw!(position, |tables, board| look(knowledge, tables, &board.after(tables, mv), replies))
        .one_ply_earlier()
        .centipawns()
}

fn look<B: Bits>(knowledge: &Knowledge, tables: &Tables<B>, board: &Board<B>, plies: u32) -> Score {
    if let Some(outcome) = board.outcome(tables) {
        return final_score(outcome, board.turn());
    }
    let mut moves = Vec::new();
    if plies > 0 {
        board.moves(tables, &mut moves);
    }
    let scores = moves
        .iter()
        .map(|&mv| look(knowledge, tables, &board.after(tables, mv), plies - 1).one_ply_earlier());
    scores.max().unwrap_or_else(|| Score::Estimate(knowledge.derived().evaluate(tables, board)))
}
