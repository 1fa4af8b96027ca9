//! Scores that need no search: those of finished games and of solved positions.

use std::cmp::Reverse;

use kogoma_rules::raw::{Bits, Board};
use kogoma_rules::{Game, Move, Outcome, Position, Setup, Side, Variant};
use kogoma_tables::{Probe, Verdict};

use crate::repetition::Path;
use crate::{Limits, Line, Score};

/// The plies of a table's line that are worth their probes.
const LINE_PLIES: usize = 16;

/// The line of a game that is over, or that the mover can end by declaring.
pub(crate) fn by_the_rules(game: &Game, limits: &Limits) -> Option<Line> {
    let position = game.position();
    if let Some(outcome) = game.outcome() {
        return Some(Line { score: final_score(outcome, position.turn()), moves: Vec::new() });
    }
    let is_wanted = limits.searchmoves.contains(&Move::WIN)
        || !limits.searchmoves.iter().any(|&mv| position.is_legal(mv));
    (is_wanted && position.can_declare())
        .then(|| Line { score: Score::Win(1), moves: vec![Move::WIN] })
}

/// The score of a finished game for one side.
pub(crate) fn final_score(outcome: Outcome, side: Side) -> Score {
    score_for(outcome.winner, side)
}

fn score_for(winner: Option<Side>, side: Side) -> Score {
    winner.map_or(Score::Draw, |winner| if winner == side { Score::Win(0) } else { Score::Loss(0) })
}

/// The tables of one game.
pub(crate) struct Oracle<'a> {
    tables: &'a dyn Probe,
    variant: &'a Variant,
    most_pieces: usize,
}

impl<'a> Oracle<'a> {
    pub(crate) fn new(tables: &'a dyn Probe, variant: &'a Variant) -> Self {
        Self { tables, variant, most_pieces: tables.most_pieces(variant) }
    }

    pub(crate) fn score(&self, position: &Position) -> Option<Score> {
        let value = self.tables.value(position).ok()??;
        let plies = value.remoteness().into();
        Some(match value.result() {
            Verdict::Win => Score::Win(plies),
            Verdict::Loss => Score::Loss(plies),
            Verdict::Draw => Score::Draw,
        })
    }

    /// The score of an ending that a search has reached. With drops no piece leaves
    /// the game, so a search never enters a table that its root was not in.
    #[inline]
    pub(crate) fn score_ending<B: Bits>(&self, board: &Board<B>) -> Option<Score> {
        if board.occupied().count() as usize > self.most_pieces || self.variant.rules().drops {
            return None;
        }
        let mut setup = Setup::empty(self.variant);
        setup.board.extend(board.pieces_on(board.occupied()));
        setup.turn = board.turn();
        self.score(&Position::from_setup(self.variant, &setup).ok()?)
    }

    /// The moves from best to worst, if the tables know them all.
    pub(crate) fn rank(&self, game: &Game, moves: &[Move]) -> Option<Vec<(Move, Score)>> {
        if game.position().pieces().count() > self.most_pieces {
            return None;
        }
        self.score(game.position())?;
        let mut path = Path::new(game);
        let scored = moves
            .iter()
            .map(|&mv| Some((mv, self.score_move(&mut path, game.position(), mv, true)?)));
        let mut ranked: Vec<_> = scored.collect::<Option<_>>()?;
        ranked.sort_by_key(|&(_, score)| Reverse(score));
        Some(ranked)
    }

    /// Tables ignore history, so this adds the repetitions that the move
    /// completes or, with `replies`, that it lets the opponent complete.
    fn score_move(
        &self,
        path: &mut Path,
        position: &Position,
        mv: Move,
        replies: bool,
    ) -> Option<Score> {
        let after = step(path, position, mv)?;
        let score = match ending(path, &after) {
            None if replies && repeats_next(path, &after) => {
                let score = |reply| self.score_move(path, &after, reply, false);
                let scores: Option<Vec<_>> = after.legal_moves().into_iter().map(score).collect();
                scores.and_then(|scores| scores.into_iter().max())
            }
            ending => ending.or_else(|| self.score(&after)),
        };
        path.pop();
        score.map(Score::one_ply_earlier)
    }

    /// A ranked move with the start of the best play after it.
    pub(crate) fn line(&self, game: &Game, first: Move, score: Score) -> Line {
        let (mut path, mut moves) = (Path::new(game), vec![first]);
        let mut next = step(&mut path, game.position(), first);
        while let Some(position) = next
            && moves.len() < LINE_PLIES
            && ending(&path, &position).is_none()
        {
            let replies = position.legal_moves().into_iter().rev();
            let best = replies.max_by_key(|&mv| self.score_move(&mut path, &position, mv, false));
            moves.extend(best);
            next = best.and_then(|mv| step(&mut path, &position, mv));
        }
        Line { score, moves }
    }
}

/// The position after a move, which is also put on the path.
fn step(path: &mut Path, position: &Position, mv: Move) -> Option<Position> {
    position.after(mv).ok().inspect(|after| path.push(after.key(), after.is_check(), false))
}

/// The score of the path's last position, if the game is over there.
fn ending(path: &Path, position: &Position) -> Option<Score> {
    let outcome = position.outcome().map(|outcome| final_score(outcome, position.turn()));
    outcome.or_else(|| repetition(path, position))
}

fn repetition(path: &Path, position: &Position) -> Option<Score> {
    let cycle = path.cycle(position.key(), position.variant().rules(), position.turn())?;
    cycle.is_final.then(|| score_for(cycle.winner, position.turn()))
}

/// Whether some move would end the game by repetition.
fn repeats_next(path: &mut Path, position: &Position) -> bool {
    position.legal_moves().into_iter().any(|mv| {
        step(path, position, mv).is_some_and(|after| {
            let repeats = repetition(path, &after).is_some();
            path.pop();
            repeats
        })
    })
}
