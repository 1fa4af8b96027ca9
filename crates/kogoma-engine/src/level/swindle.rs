//! Perfect play against an imperfect opponent: of the moves that cost nothing,
//! the one after which a person is likeliest to go wrong.

use kogoma_rules::{Move, Position};
use rand::seq::SliceRandom;

use super::{Chooser, Level};
use crate::Score;
use crate::exact::Oracle;

/// The chance that the opponent keeps a win through each later move.
const STEADINESS: f64 = 0.93;
/// The plies within which the opponent sees half of all wins and losses.
const FORESIGHT: f64 = 7.0;

impl Chooser {
    /// Brings the move to play to the front of `ranked`, which is sorted best first.
    pub(crate) fn put_hardest_first(
        &mut self,
        oracle: &Oracle,
        position: &Position,
        ranked: &mut [(Move, Score)],
    ) {
        let best = ranked[0].1;
        let has_nothing_to_lose = matches!(best, Score::Loss(_)) && self.level != Level::STUBBORN;
        let costs_nothing = |&(_, score): &(Move, Score)| score == best || has_nothing_to_lose;
        let choices = ranked.partition_point(costs_nothing);
        let choices = &mut ranked[..choices];
        choices.shuffle(&mut self.rng);
        if matches!(best, Score::Win(_)) {
            return;
        }
        let ease = |&(mv, _): &(Move, Score)| {
            position.after(mv).ok().and_then(|after| ease(oracle, &after))
        };
        let eases = choices.iter().map(|choice| ease(choice).unwrap_or(f64::INFINITY));
        let (hardest, _) =
            eases.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).expect("there is a best move");
        choices.swap(0, hardest);
    }
}

/// The chance that a person gets what the position owes its mover, a win or a draw.
fn ease(oracle: &Oracle, position: &Position) -> Option<f64> {
    let scores = position
        .legal_moves()
        .into_iter()
        .map(|mv| Some(oracle.score(&position.after(mv).ok()?)?.one_ply_earlier()));
    let scores: Vec<Score> = scores.collect::<Option<_>>()?;
    let Some(&best) = scores.iter().max() else {
        return Some(if oracle.score(position)? == Score::Draw { 1.0 } else { 2.0 });
    };
    let keeps = |score: Score| match (best, score) {
        (_, Score::Win(plies)) => {
            seen(plies) + (1.0 - seen(plies)) * STEADINESS.powf(f64::from(plies) / 2.0)
        }
        (Score::Draw, Score::Draw) => 1.0,
        _ => 0.0,
    };
    // A win that it sees, it plays. Failing that, it plays any move that it doesn't see lose.
    let appeal =
        |score: Score| if let Score::Loss(plies) = score { 1.0 - seen(plies) } else { 1.0 };
    let total: f64 = scores.iter().map(|&score| appeal(score)).sum();
    let by_luck = scores.iter().map(|&score| appeal(score) * keeps(score)).sum::<f64>() / total;
    let by_sight = if let Score::Win(plies) = best { seen(plies) } else { 0.0 };
    Some(by_sight + (1.0 - by_sight) * by_luck)
}

/// The chance that a person sees an end this many plies away.
fn seen(plies: u32) -> f64 {
    1.0 / (1.0 + (f64::from(plies) / FORESIGHT).powi(3))
}
