//! The statistics of one study.

use serde::Serialize;

use super::tally::{Sums, Tally};
use super::{GameResult, Settings};
use crate::stats::{normal_interval, rounded, wilson_interval};

const PLACES: i32 = 5;
const MOST_BINS: u32 = 40;

/// What a study's games show. It holds no paths or timings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// What was played.
    #[serde(flatten)]
    pub settings: Settings,
    /// The games that the study was asked for.
    pub planned: u64,
    /// The games counted here.
    pub games: u64,
    /// Games that sente won.
    pub sente: Share,
    /// Games that gote won.
    pub gote: Share,
    /// Games drawn by the rules.
    pub draws: Share,
    /// Games stopped at the move cap, which have no result.
    pub capped: Share,
    /// How games ended, the commonest way first.
    pub endings: Vec<Ending>,
    /// The measures over all games. A capped game counts with the length at which it was stopped.
    #[serde(flatten)]
    pub all: Measures,
    /// The measures over the games that ended by the rules.
    pub finished: Measures,
    /// How the lengths of all games are spread.
    pub lengths: Lengths,
}

/// A part of a study's games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Share {
    /// How many games.
    pub count: u64,
    /// Their share of all games, from 0 to 1.
    pub share: f64,
    /// Wilson's 95% interval for the share.
    pub interval: [f64; 2],
}

/// One way for games to end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ending {
    /// An outcome's reason, or `move-cap`.
    pub reason: String,
    /// How many games ended so.
    pub count: u64,
    /// How many of those sente won.
    pub sente: u64,
    /// How many of those gote won.
    pub gote: u64,
}

/// The size of a game. Each is `None` where no move was counted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Measures {
    /// D, the mean number of plies.
    pub length: Option<Estimate>,
    /// B, the mean number of legal moves over all positions in which one was played.
    pub branching: Option<Estimate>,
    /// √B/D, known as game refinement.
    pub refinement: Option<Estimate>,
}

/// A measured value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// The value.
    pub value: f64,
    /// Its 95% interval; a single game gives none.
    pub interval: Option<[f64; 2]>,
}

/// The spread of games' lengths, in plies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Lengths {
    /// The shortest, the three quartiles and the longest.
    pub quartiles: [u32; 5],
    /// The width of a bin. The first starts at 0.
    pub bin_width: u32,
    /// The games in each bin.
    pub histogram: Vec<u64>,
}

impl Summary {
    pub(super) fn new(settings: Settings, planned: u64, tally: &Tally) -> Self {
        let share = |result| Share::new(tally.count(result), tally.games());
        let ending = |(reason, counts): (&String, &[u64; 4])| Ending {
            reason: reason.clone(),
            count: counts.iter().sum(),
            sente: counts[GameResult::Sente as usize],
            gote: counts[GameResult::Gote as usize],
        };
        let mut endings: Vec<_> = tally.endings.iter().map(ending).collect();
        endings.sort_by_key(|ending| std::cmp::Reverse(ending.count));
        Self {
            settings,
            planned,
            games: tally.games(),
            sente: share(GameResult::Sente),
            gote: share(GameResult::Gote),
            draws: share(GameResult::Draw),
            capped: share(GameResult::Capped),
            endings,
            all: Measures::new(&tally.all),
            finished: Measures::new(&tally.finished),
            lengths: Lengths::new(tally),
        }
    }

    /// The four results with their names, in the order of every table.
    pub(super) fn shares(&self) -> [(&'static str, Share); 4] {
        [("sente", self.sente), ("gote", self.gote), ("draws", self.draws), ("capped", self.capped)]
    }
}

impl Share {
    fn new(count: u64, games: u64) -> Self {
        let share = count as f64 / games.max(1) as f64;
        let interval = wilson_interval(share, games).map(|bound| rounded(bound, PLACES));
        Self { count, share: rounded(share, PLACES), interval }
    }
}

impl Measures {
    fn new(sums: &Sums) -> Self {
        let estimate = |powers| {
            let (value, variance) = sums.power_of_means(powers)?;
            let bounds = variance.map(|variance| normal_interval(value, variance));
            let interval = bounds.map(|bounds| bounds.map(|bound| rounded(bound.max(0.0), PLACES)));
            Some(Estimate { value: rounded(value, PLACES), interval })
        };
        // With d plies and c choices a game: D = d, B = c/d, and so √B/D = √c / d^1.5.
        Self {
            length: estimate([1.0, 0.0]),
            branching: estimate([-1.0, 1.0]),
            refinement: estimate([-1.5, 0.5]),
        }
    }

    /// The three measures with their names, and the decimal places that suit them.
    pub(super) fn named(&self) -> [(&'static str, Option<Estimate>, usize); 3] {
        [
            ("length", self.length, 1),
            ("branching", self.branching, 1),
            ("refinement", self.refinement, 4),
        ]
    }
}

impl Lengths {
    fn new(tally: &Tally) -> Self {
        let quartile = |quarters: u64| {
            let (wanted, mut seen) = ((tally.games() * quarters).div_ceil(4), 0);
            let reached = tally.lengths.iter().find(|(_, count)| {
                seen += **count;
                seen >= wanted
            });
            reached.map_or(0, |(plies, _)| *plies)
        };
        let quartiles = [0, 1, 2, 3, 4].map(quartile);
        // An even width, since a length's parity mostly tells who won.
        let bin_width = (quartiles[4] / MOST_BINS + 1).next_multiple_of(2);
        let mut histogram = vec![0; (quartiles[4] / bin_width) as usize + 1];
        for (plies, count) in &tally.lengths {
            histogram[(plies / bin_width) as usize] += count;
        }
        Self { quartiles, bin_width, histogram }
    }
}
