//! What a match has shown so far.

use std::collections::{BTreeMap, HashMap};
use std::ops::AddAssign;
use std::time::Duration;

use kogoma_rules::{Game, Side, tr};
use serde::{Serialize, Serializer};

use super::{End, Score, Sprt, SprtState};
use crate::stats::rounded;

/// One finished game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MatchGame {
    /// Its place in the match, from 0.
    pub index: u64,
    /// The side that the first player had.
    pub first_player: Side,
    /// Its moves, the opening included.
    pub game: Game,
    /// Why it ended.
    pub end: End,
    /// The first and the second player's.
    pub(super) efforts: [Effort; 2],
    pub(super) japanese_fault: Option<String>,
}

impl MatchGame {
    /// [`End::fault`] in the language of messages.
    #[doc(hidden)]
    pub fn spoken_fault(&self) -> Option<String> {
        let (english, japanese) = (self.end.fault()?, self.japanese_fault.as_deref());
        let japanese = japanese.unwrap_or("時間内に指しませんでした");
        Some(tr!("{english}", "{japanese}"))
    }
}

/// What a player spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Its turns.
    pub moves: u64,
    /// Its time, by the referee's clock.
    pub time: Duration,
    /// Its nodes, by its own count.
    pub nodes: u64,
}

impl Effort {
    /// The mean time of a move, in milliseconds.
    pub fn milliseconds_a_move(&self) -> f64 {
        rounded(self.time.as_secs_f64() * 1000.0 / self.moves.max(1) as f64, 1)
    }

    /// Its speed.
    pub fn nodes_a_second(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64().max(1e-9)) as u64
    }
}

impl AddAssign for Effort {
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.time += other.time;
        self.nodes = self.nodes.saturating_add(other.nodes);
    }
}

/// The totals of a match. It serialises as `kogoma match --json` prints it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Standings {
    /// The players' names: an engine's own, or the built-in player's.
    pub names: [String; 2],
    /// From the first player's side.
    pub score: Score,
    /// The pairs of games from one opening in which the first player scored 0, ½, 1, 1½ and 2.
    pub pairs: [u64; 5],
    /// The games by [`End::reason`].
    pub endings: BTreeMap<&'static str, u64>,
    /// The games that each player lost by time, an illegal move or a crash.
    pub faults: [u64; 2],
    /// What each player spent.
    pub efforts: [Effort; 2],
    /// The test's state, if one is run.
    pub sprt: Option<SprtState>,
    /// The half points of each game whose twin is still being played.
    unpaired: HashMap<u64, usize>,
}

impl Standings {
    pub(super) fn new(names: [String; 2]) -> Self {
        Self { names, ..Self::default() }
    }

    pub(super) fn add(&mut self, played: &MatchGame, sprt: Option<Sprt>) {
        let won = played.end.winner().map(|winner| winner == played.first_player);
        let half_points = won.map_or(1, |won| 2 * usize::from(won));
        self.score.add(half_points);
        *self.endings.entry(played.end.reason()).or_default() += 1;
        self.faults[half_points / 2] += u64::from(played.end.fault().is_some());
        self.efforts[0] += played.efforts[0];
        self.efforts[1] += played.efforts[1];
        match self.unpaired.remove(&(played.index / 2)) {
            Some(twin) => self.pairs[twin + half_points] += 1,
            None => drop(self.unpaired.insert(played.index / 2, half_points)),
        }
        self.sprt = sprt.map(|test| test.state(self.pairs));
    }
}

impl Serialize for Standings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let players = [0, 1].map(|i| {
            serde_json::json!({
                "name": self.names[i],
                "faults": self.faults[i],
                "ms_per_move": self.efforts[i].milliseconds_a_move(),
                "nodes_per_second": self.efforts[i].nodes_a_second(),
            })
        });
        let object = serde_json::json!({
            "games": self.score.games(),
            "wins": self.score.wins,
            "draws": self.score.draws,
            "losses": self.score.losses,
            "elo": self.score.elo(),
            "elo_95": self.score.elo_95(),
            "pairs": self.pairs,
            "endings": self.endings,
            "players": players,
            "sprt": self.sprt,
        });
        object.serialize(serializer)
    }
}
