//! Dobutsu shogi, solved whole.

mod board;
#[cfg(feature = "native")]
pub(crate) mod census;
mod layout;
mod moves;
pub(crate) mod packed;
mod rules;
mod seen;
#[cfg(feature = "native")]
mod solver;
#[cfg(feature = "native")]
mod subject;
mod transform;
mod word;

use kogoma_rules::{Position, Variant, tr, with_raw};

use self::board::OFF;
use self::rules::{Cast, Rules};

/// How many pieces the game has.
pub(crate) const PIECES: usize = 8;

/// Whether a game is this solver's to solve or to refuse.
pub(crate) fn has_its_board(variant: &Variant) -> bool {
    (variant.files(), variant.ranks()) == (3, 4)
}

/// One set of pieces under one set of rules.
#[derive(Clone)]
pub(crate) struct Dobutsu {
    variant: Variant,
    rules: Rules,
    cast: Cast,
}

impl Dobutsu {
    /// The set that a position belongs to, or why there is none.
    pub fn of(position: &Position) -> Result<Self, String> {
        let variant = position.variant();
        let (mut rules, cast) = (Rules::of(variant)?, Cast::of(variant)?);
        let seen = with_raw!(position, |_, board| cast.see(board)).ok_or_else(|| tr!(
            "Dobutsu's tables hold at most a lion a side, and two each of the other animals",
            "どうぶつしょうぎの解析表に入るのは、ライオンが1枚ずつと、ほかの動物が2枚ずつまでです"
        ))?;
        rules.lions = seen.placement.lions != [OFF; 2];
        // Without drops pieces leave the game, so one table holds every smaller set.
        if rules.drops {
            rules.counts = seen.counts;
        }
        Ok(Self { variant: variant.clone(), rules, cast })
    }

    /// The set whose files have this stem. It holds the rules only as a hash, so all are tried.
    pub fn named(stem: &str) -> Option<Self> {
        let rules = Rules::all().find(|rules| rules.label().stem() == stem)?;
        let variant = Variant::builtin("dobutsu").ok()?.with_rules(rules.switches()).ok()?;
        Some(Self { cast: Cast::of(&variant).ok()?, variant, rules })
    }

    /// The same pieces, where no chick may be dropped on the far rank.
    pub fn without_last_rank_drops(&self) -> Self {
        Self { rules: Rules { last_rank_drop: !self.rules.drops, ..self.rules }, ..self.clone() }
    }
}
