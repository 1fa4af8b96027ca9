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

use kogoma_rules::{Position, Variant, with_raw};

use self::board::OFF;
use self::rules::{Cast, Rules};
use crate::label::Label;

/// How many pieces the game has.
pub(crate) const PIECES: usize = 8;

/// Whether a game is this solver's to solve or to refuse.
pub(crate) fn has_its_board(variant: &Variant) -> bool {
    (variant.files(), variant.ranks()) == (3, 4)
}

/// One set of pieces under one set of rules.
pub(crate) struct Dobutsu {
    rules: Rules,
    cast: Cast,
}

impl Dobutsu {
    /// The set that a position belongs to, or why there is none.
    pub fn of(position: &Position) -> Result<Self, String> {
        let variant = position.variant();
        let (mut rules, cast) = (Rules::of(variant)?, Cast::of(variant)?);
        let seen = with_raw!(position, |_, board| cast.see(board)).ok_or(
            "Dobutsu's tables hold at most a lion a side, and two each of the other animals",
        )?;
        rules.lions = seen.placement.lions != [OFF; 2];
        // Without drops pieces leave the game, so one table holds every smaller set.
        if rules.drops {
            rules.counts = seen.counts;
        }
        Ok(Self { rules, cast })
    }

    /// Every variant that plays alike shares it, and so shares the table.
    fn name(&self) -> Label {
        let pieces = match self.rules.pieces() {
            all if all == Rules::STANDARD.pieces() => String::new(),
            none if none.is_empty() => "empty".into(),
            some => some,
        };
        Label { game: "dobutsu".into(), pieces, rules: self.rules.switches() }
    }
}
