//! Running totals over a study's games.
//!
//! They are whole numbers, so the order in which games arrive cannot change a digit of a report.

use std::collections::BTreeMap;

use super::{GameResult, PlayedGame};

/// All that a report needs to know of the games so far, in memory that does not grow with them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Games by the reason for their end, and their result.
    pub(super) endings: BTreeMap<String, [u64; 4]>,
    /// Games by their length in plies.
    pub(super) lengths: BTreeMap<u32, u64>,
    pub(super) all: Sums,
    /// Without the games that the move cap stopped.
    pub(super) finished: Sums,
}

impl Tally {
    /// Counts one more game.
    pub fn add(&mut self, game: &PlayedGame) {
        self.endings.entry(game.reason.clone()).or_default()[game.result as usize] += 1;
        *self.lengths.entry(game.plies).or_default() += 1;
        self.all.add(game);
        if game.result != GameResult::Capped {
            self.finished.add(game);
        }
    }

    /// The number of games counted.
    pub fn games(&self) -> u64 {
        self.all.games
    }

    pub(super) fn count(&self, result: GameResult) -> u64 {
        self.endings.values().map(|counts| counts[result as usize]).sum()
    }
}

/// Sums and sums of products of each game's plies and choices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sums {
    pub(super) games: u64,
    totals: [u128; 2],
    products: [[u128; 2]; 2],
}

impl Sums {
    fn add(&mut self, game: &PlayedGame) {
        let values = [u128::from(game.plies), u128::from(game.choices)];
        self.games += 1;
        for (i, value) in values.into_iter().enumerate() {
            self.totals[i] += value;
            self.products[i][0] += value * values[0];
            self.products[i][1] += value * values[1];
        }
    }

    /// `plies^a × choices^b` at the means, and its variance by the delta method.
    ///
    /// A game is the unit of sampling: the positions within one are far from independent.
    pub(super) fn power_of_means(&self, powers: [f64; 2]) -> Option<(f64, Option<f64>)> {
        if self.totals.contains(&0) {
            return None;
        }
        let n = self.games as f64;
        let means = self.totals.map(|total| total as f64 / n);
        // Square roots are exact in IEEE 754 where `powf` is not, and reports compare bytewise.
        let power = |i: usize| means[i].sqrt().powi((2.0 * powers[i]) as i32);
        let value = power(0) * power(1);
        let slope = |i: usize| powers[i] * value / means[i];
        let covariance =
            |i: usize, j: usize| (self.products[i][j] as f64 - n * means[i] * means[j]) / (n - 1.0);
        let terms = [(0, 0), (0, 1), (1, 0), (1, 1)];
        let spread: f64 = terms.iter().map(|&(i, j)| slope(i) * slope(j) * covariance(i, j)).sum();
        Some((value, (self.games > 1).then_some(spread / n)))
    }
}
