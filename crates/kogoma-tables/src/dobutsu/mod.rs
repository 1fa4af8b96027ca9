//! Dobutsu shogi: the names of its tables, Tanaka's census, and the packed form.

#[cfg(feature = "native")]
pub(crate) mod census;
pub(crate) mod packed;
mod rules;

use kogoma_rules::{Position, Variant, tr, with_raw};

use self::rules::Rules;
#[cfg(feature = "native")]
use crate::sliced::Sliced;
use crate::sliced::board::OFF;
use crate::sliced::{Cast, Game};

/// How many pieces the game has.
pub(crate) const PIECES: usize = 8;

/// Whether a game has Dobutsu's board, rules and moves, whatever its names and its start.
pub(crate) fn is_played_by(variant: &Variant) -> bool {
    Rules::of(variant).is_some() && rules::cast(variant).is_some()
}

/// One set of pieces under one set of rules.
#[derive(Clone)]
pub(crate) struct Dobutsu {
    variant: Variant,
    rules: Rules,
    cast: Cast,
}

impl Dobutsu {
    /// The set that a position belongs to, unless its game is another or it has too many pieces.
    pub fn of(position: &Position) -> Option<Self> {
        let variant = position.variant();
        let (mut rules, cast) = (Rules::of(variant)?, rules::cast(variant)?);
        let seen = with_raw!(position, |_, board| cast.see(board))?;
        rules.lions = seen.placement.lions != [OFF; 2];
        // Without drops pieces leave the game, so one table holds every smaller set.
        if rules.drops {
            rules.counts = [0, 2, 4].map(|first| (seen.in_play >> first & 3).count_ones() as u8);
        }
        Some(Self { variant: variant.clone(), rules, cast })
    }

    /// Why a position of the game has no table.
    pub fn surplus() -> String {
        tr!(
            "Dobutsu's tables hold at most a lion a side, and two each of the other animals",
            "どうぶつしょうぎの解析表に入るのは、ライオンが1枚ずつと、ほかの動物が2枚ずつまでです"
        )
    }

    /// The set whose files have this stem. It holds the rules only as a hash, so all are tried.
    pub fn named(stem: &str) -> Option<Self> {
        let rules = Rules::all().find(|rules| rules.label().stem() == stem)?;
        let variant = rules::standard().with_rules(rules.switches()).ok()?;
        Some(Self { cast: rules::cast(&variant)?, variant, rules })
    }

    /// The same pieces, where no chick may be dropped on the far rank.
    pub fn without_last_rank_drops(&self) -> Self {
        Self { rules: Rules { last_rank_drop: !self.rules.drops, ..self.rules }, ..self.clone() }
    }

    /// It is read from the built-in game, since a variant that shares the table may lack a piece.
    fn game(&self) -> Game {
        let read = || {
            let model = rules::standard().with_rules(self.rules.switches()).ok()?;
            Game::new(&model, &rules::cast(&model)?, self.rules.lions, self.rules.in_play())
        };
        read().expect("the solver plays Dobutsu under each of its switches")
    }

    /// The table, under the built-in game's name.
    #[cfg(feature = "native")]
    pub fn sliced(&self) -> Sliced {
        let switches = self.rules.switches().into_iter().map(|switch| format!("--rule {switch}"));
        let pieces = self.rules.pieces();
        let square = |n| pieces.trim_start_matches('K').chars().nth(n).unwrap_or('1');
        let rank = |first: usize| match [first, first + 1, first + 2].map(square) {
            ['1', ..] => "3".to_owned(),
            [only, '1', _] => format!("{only}2"),
            letters => String::from_iter(letters),
        };
        let [top, bottom] = if self.rules.lions { ["k2", "2K"] } else { ["3", "3"] };
        let position = format!("'{top}/{}/{}/{bottom} b -'", rank(0), rank(3));
        let arguments = switches.chain((pieces != Rules::STANDARD.pieces()).then_some(position));
        let (variant, label) = (self.variant.clone(), self.rules.label());
        Sliced::new(variant, self.cast.clone(), self.game(), label, arguments.collect())
    }
}
