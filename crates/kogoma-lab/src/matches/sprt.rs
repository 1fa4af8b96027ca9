//! The sequential probability ratio test, over pairs of games from one opening.

use serde::Serialize;

use super::score::moments;

/// The chance of each kind of wrong decision.
const ERROR_RATE: f64 = 0.05;

/// Pairs counted for each of the five results before any is played. It keeps a lucky start,
/// whose variance is near zero, from deciding the test.
const PRIOR: f64 = 0.2;

/// A test of "the first player is `elo1` stronger" against "only `elo0`".
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elo0: f64,
    elo1: f64,
}

/// Where a test stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SprtState {
    /// The Elo difference under H0.
    pub elo0: f64,
    /// The Elo difference under H1.
    pub elo1: f64,
    /// The log-likelihood ratio of H1 to H0.
    pub llr: f64,
    /// The ratios at which H0 and H1 are accepted.
    pub bounds: [f64; 2],
    /// The hypothesis accepted, if the games were enough.
    pub accepted: Option<Hypothesis>,
}

/// One of a test's two claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Hypothesis {
    /// The difference is `elo0` or less.
    H0,
    /// The difference is `elo1` or more.
    H1,
}

impl Sprt {
    /// `None` unless `elo0` is below `elo1` and both are within ±1000.
    pub fn new(elo0: f64, elo1: f64) -> Option<Self> {
        (-1000.0 <= elo0 && elo0 < elo1 && elo1 <= 1000.0).then_some(Self { elo0, elo1 })
    }

    /// `pairs` counts the pairs in which the first player scored 0, ½, 1, 1½ and 2.
    pub(crate) fn state(&self, pairs: [u64; 5]) -> SprtState {
        let share = |elo: f64| 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
        let (s0, s1) = (share(self.elo0), share(self.elo1));
        let (mean, variance) = moments(&pairs.map(|count| count as f64 + PRIOR));
        let played = pairs.iter().sum::<u64>() as f64;
        let llr = played * (s1 - s0) * (2.0 * mean - s0 - s1) / (2.0 * variance);
        let bound = ((1.0 - ERROR_RATE) / ERROR_RATE).ln();
        let leader = if llr > 0.0 { Hypothesis::H1 } else { Hypothesis::H0 };
        let accepted = (llr.abs() >= bound).then_some(leader);
        SprtState { elo0: self.elo0, elo1: self.elo1, llr, bounds: [-bound, bound], accepted }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    /// How many of 400 simulated tests of 0 against 60 accept H1, with a fifth of games drawn.
    fn accepted_when_stronger_by(elo: f64) -> usize {
        let test = Sprt::new(0.0, 60.0).unwrap();
        let win = 1.0 / (1.0 + 10f64.powf(-elo / 400.0)) - 0.1;
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut game = || match rng.random::<f64>() {
            x if x < win => 2,
            x if x < win + 0.2 => 1,
            _ => 0,
        };
        let mut run = || {
            let mut pairs = [0; 5];
            loop {
                pairs[game() + game()] += 1;
                if let Some(hypothesis) = test.state(pairs).accepted {
                    return hypothesis;
                }
            }
        };
        (0..400).filter(|_| run() == Hypothesis::H1).count()
    }

    #[test]
    fn errs_about_one_time_in_twenty_each_way() {
        assert!((8..=32).contains(&accepted_when_stronger_by(0.0)));
        assert!((368..=392).contains(&accepted_when_stronger_by(60.0)));
    }

    #[test]
    fn refuses_bounds_that_make_no_test() {
        for (elo0, elo1) in [(5.0, 5.0), (5.0, 0.0), (f64::NAN, 5.0), (0.0, f64::INFINITY)] {
            assert_eq!(Sprt::new(elo0, elo1), None);
        }
    }
}
