//! The parts into which a study is split, and which games have been played.

use std::fmt;
use std::str::FromStr;

use kogoma_rules::tr;
use serde::{Deserialize, Serialize};

/// Part I of N: the games whose number leaves I − 1 when divided by N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shard {
    number: u32,
    count: u32,
}

impl Shard {
    /// The whole study.
    pub const WHOLE: Self = Self { number: 1, count: 1 };
    const MAX_COUNT: u32 = 100_000;

    /// The name of its file in a study's folder.
    pub fn file_name(self) -> String {
        format!("shard-{}-of-{}.jsonl", self.number, self.count)
    }

    pub(super) fn is_file_name(name: &str) -> bool {
        name.starts_with("shard-") && name.ends_with(".jsonl")
    }

    pub(super) fn count(self) -> u32 {
        self.count
    }

    /// Every shard of the same split.
    pub(super) fn siblings(self) -> impl Iterator<Item = Self> {
        (1..=self.count).map(move |number| Self { number, ..self })
    }

    /// Its games, in a study of so many.
    pub(super) fn games(self, total: u64) -> impl Iterator<Item = u64> + Clone {
        (u64::from(self.number - 1)..total).step_by(self.count as usize)
    }

    pub(super) fn holds(self, game: u64) -> bool {
        game % u64::from(self.count) == u64::from(self.number - 1)
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let (number, count) = text.split_once('/')?;
            Some(Self { number: number.trim().parse().ok()?, count: count.trim().parse().ok()? })
        };
        let fits = |shard: &Self| {
            (1..=shard.count).contains(&shard.number) && shard.count <= Self::MAX_COUNT
        };
        read().filter(fits).ok_or_else(|| {
            tr!(
                "a shard is I/N with I from 1 to N, as in 2/8, and N at most {}",
                "シャードは 2/8 のように I/N と書きます。I は1から N まで、N は{}までです",
                Self::MAX_COUNT
            )
        })
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl TryFrom<String> for Shard {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> Self {
        shard.to_string()
    }
}

/// A set of game numbers, at a bit each.
#[derive(Default)]
pub(super) struct Played(Vec<u64>);

impl Played {
    pub(super) fn has(&self, game: u64) -> bool {
        self.0.get((game / 64) as usize).is_some_and(|word| word >> (game % 64) & 1 == 1)
    }

    /// Whether the game was new.
    pub(super) fn insert(&mut self, game: u64) -> bool {
        let (word, is_new) = ((game / 64) as usize, !self.has(game));
        self.0.resize(self.0.len().max(word + 1), 0);
        self.0[word] |= 1 << (game % 64);
        is_new
    }
}
