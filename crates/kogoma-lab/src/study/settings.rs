//! What a study plays.

use std::fmt;

use kogoma_rules::text::one_line;
use kogoma_rules::{Game, tr};
use serde::{Deserialize, Serialize};

use super::{Error, Summary, Tally};
use crate::opening;

/// How well both sides play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Strength {
    /// Every legal move is as likely.
    Random,
    /// The engine searches so many nodes a move, without tables.
    Nodes(u64),
}

impl Strength {
    /// The strength in the language of messages.
    pub(super) fn spoken(self) -> String {
        match self {
            Self::Random => tr!("{self}", "ランダム"),
            Self::Nodes(nodes) => tr!("{self}", "1手{nodes}局面"),
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Nodes(nodes) => write!(f, "{nodes} nodes"),
        }
    }
}

/// A series of self-play games.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Study {
    /// Where every game starts, under the rules to be studied.
    pub start: Game,
    /// How well both sides play.
    pub strength: Strength,
    /// How many games there are, in all shards together.
    pub games: u64,
    /// Decides all that is left to chance.
    pub seed: u64,
    /// The random calm moves with which each game begins.
    pub opening_plies: u32,
    /// The plies after which a game is stopped without a result.
    pub max_plies: u32,
    /// Use a learned evaluation where the game has one. It plays better, but only some rules
    /// have one, so by default all use the evaluation that is derived from the rules.
    pub learned: bool,
    /// What reports call it, instead of by its variant and switches.
    pub name: Option<String>,
}

/// All that decides a study's games, as stored and reported. Only equal settings are merged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Settings {
    /// See [`Study::name`].
    pub name: Option<String>,
    /// The variant's name.
    pub variant: String,
    /// Its switches, each `KEY=VALUE`.
    pub rules: Vec<String>,
    /// The fingerprint of its rules, in hexadecimal.
    pub fingerprint: String,
    /// The start's SFEN, with any moves after it.
    pub start: String,
    /// See [`Study::strength`].
    pub strength: Strength,
    /// `derived`, `learned`, or `no` for random play.
    pub evaluation: String,
    /// See [`Study::opening_plies`].
    pub opening_plies: u32,
    /// See [`Study::max_plies`].
    pub max_plies: u32,
    /// See [`Study::seed`].
    pub seed: u64,
    /// The release that played it: another one's engine may choose other moves.
    pub version: String,
}

impl Study {
    /// The most games.
    pub const MAX_GAMES: u64 = 100_000_000;
    /// The highest move cap.
    pub const MAX_PLIES: u32 = 100_000;
    const MAX_NAME: usize = 100;

    /// A study with seed 0, a cap of 500 plies, and the usual opening unless play is random.
    pub fn new(start: Game, strength: Strength, games: u64) -> Self {
        let opening_plies = match strength {
            Strength::Random => 0,
            Strength::Nodes(_) => opening::usual_plies(start.variant()),
        };
        let max_plies = crate::DEFAULT_MAX_PLIES;
        Self {
            start,
            strength,
            games,
            seed: 0,
            opening_plies,
            max_plies,
            learned: false,
            name: None,
        }
    }

    /// Says what is out of range, if anything is.
    pub fn check(&self) -> Result<(), Error> {
        let fault = if let Some(outcome) = self.start.outcome() {
            tr!(
                "the game is over before it starts ({}); give another position",
                "始める前に終局しています（{}）。別の局面を指定してください",
                outcome.spoken()
            )
        } else if !(1..=Self::MAX_GAMES).contains(&self.games) {
            tr!("a study has 1 to {} games", "実験の局数は1から{}までです", Self::MAX_GAMES)
        } else if !(1..=Self::MAX_PLIES).contains(&self.max_plies) {
            tr!("the move cap is 1 to {} plies", "手数の上限は1から{}までです", Self::MAX_PLIES)
        } else if self.strength == Strength::Nodes(0) {
            tr!(
                "a search needs one node at least; ask for random play instead",
                "探索には1局面以上が必要です。代わりにランダムな着手を指定してください"
            )
        } else if self.name.as_ref().is_some_and(|name| name.chars().count() > Self::MAX_NAME) {
            tr!(
                "a study's name has at most {} characters",
                "実験の名前は{}文字までです",
                Self::MAX_NAME
            )
        } else {
            return Ok(());
        };
        Err(Error::Settings(fault))
    }

    /// The statistics of the games in `tally`.
    pub fn summary(&self, tally: &Tally) -> Summary {
        Summary::new(self.settings(), self.games, tally)
    }

    pub(super) fn settings(&self) -> Settings {
        let variant = self.start.variant();
        let evaluation = match (self.strength, self.learned) {
            (Strength::Random, _) => "no",
            (_, true) => "learned",
            (_, false) => "derived",
        };
        Settings {
            name: self.name.clone(),
            variant: variant.name().to_owned(),
            rules: variant.switches(),
            fingerprint: format!("{:016x}", variant.fingerprint()),
            start: self.start.to_usi().trim_start_matches("sfen ").to_owned(),
            strength: self.strength,
            evaluation: evaluation.to_owned(),
            opening_plies: self.opening_plies,
            max_plies: self.max_plies,
            seed: self.seed,
            version: env!("CARGO_PKG_VERSION").to_owned(),
        }
    }
}

impl Settings {
    pub(super) fn rules_text(&self) -> String {
        self.rules.join(" ")
    }

    /// The variant with its switches.
    pub(super) fn game(&self) -> String {
        format!("{} {}", self.variant, self.rules_text()).trim_end().to_owned()
    }

    /// Each setting as a phrase, in the language of messages.
    pub(super) fn phrases(&self) -> [String; 10] {
        let named = |name| tr!("the name {name}", "名前 {name}");
        let evaluation = match self.evaluation.as_str() {
            "derived" => "ルールから導いた評価関数",
            "learned" => "学習した評価関数",
            _ => "評価関数なし",
        };
        let english = &self.evaluation;
        [
            self.name.as_ref().map_or(tr!("no name", "名前なし"), named),
            self.game(),
            self.strength.spoken(),
            tr!("from {}", "開始局面 {}", self.start),
            tr!("{} opening plies", "ランダムな序盤{}手", self.opening_plies),
            tr!("cap {} plies", "上限{}手", self.max_plies),
            tr!("seed {}", "シード {}", self.seed),
            tr!("{english} evaluation", "{evaluation}"),
            tr!("rules {}", "ルール {}", self.fingerprint),
            format!("Kogoma {}", self.version),
        ]
        .map(|phrase| one_line(&phrase))
    }
}
