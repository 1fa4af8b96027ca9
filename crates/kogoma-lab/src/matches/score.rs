//! The score of a match, and the Elo difference that it suggests.

use crate::stats::{normal_interval, rounded, wilson_interval};

/// Games won, drawn and lost, from the first player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Games that the first player won.
    pub wins: u64,
    /// Games drawn, those stopped at the move cap included.
    pub draws: u64,
    /// Games that the first player lost.
    pub losses: u64,
}

impl Score {
    pub(crate) fn add(&mut self, half_points: usize) {
        *[&mut self.losses, &mut self.draws, &mut self.wins][half_points] += 1;
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The first player's share of the points.
    pub fn share(&self) -> f64 {
        self.moments().0
    }

    /// The logistic Elo difference, within [`Self::elo_limit`].
    pub fn elo(&self) -> f64 {
        self.bounded_elo(self.share())
    }

    /// The 95% interval of [`Self::elo`], taking the games as independent.
    pub fn elo_95(&self) -> [f64; 2] {
        let (share, variance) = self.moments();
        let shares = if variance > 0.0 {
            normal_interval(share, variance / self.games() as f64)
        } else {
            // Equal results show no spread, which does not mean that there is none.
            wilson_interval(share, self.games())
        };
        shares.map(|share| self.bounded_elo(share))
    }

    /// The largest difference that so many games can show: all of them won, and one more drawn.
    /// A figure at this limit means "or more".
    pub fn elo_limit(&self) -> f64 {
        self.bounded_elo(1.0)
    }

    fn bounded_elo(&self, share: f64) -> f64 {
        let least = 0.5 / (self.games() + 1) as f64;
        let share = share.clamp(least, 1.0 - least);
        rounded(400.0 * (share / (1.0 - share)).log10(), 1)
    }

    fn moments(&self) -> (f64, f64) {
        moments(&[self.losses, self.draws, self.wins].map(|count| count as f64))
    }
}

/// The mean and variance of results spaced evenly from 0 to 1, given how often each came.
pub(super) fn moments(counts: &[f64]) -> (f64, f64) {
    let total: f64 = counts.iter().sum();
    if total == 0.0 {
        return (0.5, 0.0);
    }
    let step = 1.0 / (counts.len() - 1) as f64;
    let results = || counts.iter().enumerate().map(|(i, count)| (i as f64 * step, count / total));
    let mean: f64 = results().map(|(result, weight)| result * weight).sum();
    (mean, results().map(|(result, weight)| (result - mean).powi(2) * weight).sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elo_and_interval_of_a_worked_example() {
        let score = Score { wins: 120, draws: 50, losses: 30 };
        assert_eq!((score.elo(), score.elo_95()), (168.4, [126.0, 216.1]));
        let reversed = Score { wins: 30, draws: 50, losses: 120 };
        assert_eq!((reversed.elo(), reversed.elo_95()), (-168.4, [-216.1, -126.0]));
    }

    #[test]
    fn equal_results_still_have_a_finite_interval_with_width() {
        let sweep = Score { wins: 20, draws: 0, losses: 0 };
        assert_eq!((sweep.elo(), sweep.elo_95()), (645.1, [286.6, 645.1]));
        assert_eq!(sweep.elo(), sweep.elo_limit());
        let drawn = Score { wins: 0, draws: 20, losses: 0 };
        assert_eq!((drawn.elo(), drawn.elo_95()), (0.0, [-147.8, 147.8]));
        assert_eq!(Score::default().elo_95(), [0.0, 0.0]);
    }
}
