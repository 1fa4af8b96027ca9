//! What is agreed before a game: its rules, its start and its clock.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use kogoma_api::{Code, Error, GameChoice};
use kogoma_rules::{Game, Position, Variant};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::MOST_PLIES;
use super::clock::TimeControl;
use crate::{Result, refuse};

/// More than any game has switches.
const MOST_RULES: usize = 16;
const LONGEST_POSITION: usize = 16 << 10;
/// How many compiled games with switches are kept.
const KEPT_VARIANTS: usize = 64;

/// A game to be played.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// A built-in game. Without it, the game is told from the position, or is Dobutsu.
    #[schema(example = "dobutsu")]
    variant: Option<String>,
    /// Switches, each `KEY=VALUE`.
    rules: Option<Vec<String>>,
    /// `startpos` or an SFEN. Any `moves …` after it count as played.
    position: Option<String>,
    /// The name of a handicap. Gote gives the pieces and moves first.
    handicap: Option<String>,
    clock: Option<TimeControl>,
}

/// A [`NewGame`] that has been checked.
#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    pub(crate) variant: String,
    pub(crate) rules: Vec<String>,
    pub(crate) start: String,
    /// The moves that came with the position.
    pub(crate) opening: Vec<String>,
    pub(crate) clock: Option<TimeControl>,
}

impl NewGame {
    pub fn terms(&self) -> Result<Terms> {
        let rules = self.rules.as_deref().unwrap_or_default();
        let position = self.position.as_deref().unwrap_or("startpos");
        if rules.len() > MOST_RULES {
            return refuse(Code::BadRequest, format!("a game may have {MOST_RULES} switches"));
        }
        if position.len() > LONGEST_POSITION {
            return refuse(Code::TooLarge, "a position with its moves may have 16 KiB");
        }
        let mut choice = match &self.variant {
            Some(name) => GameChoice::new(Some(variant(name, rules)?), Vec::new()),
            None => GameChoice::new(None, rules.into()),
        };
        choice.handicap.clone_from(&self.handicap);
        let game = choice.game(position)?;
        if let Some(outcome) = game.outcome() {
            return refuse(Code::GameOver, format!("that game is already over: {outcome}"));
        }
        if game.moves().len() >= MOST_PLIES {
            return refuse(Code::TooLarge, format!("a game may have {MOST_PLIES} moves"));
        }
        let terms = Terms {
            variant: game.variant().name().into(),
            rules: game.variant().switches(),
            start: game.start().sfen(),
            opening: game.moves().iter().map(ToString::to_string).collect(),
            clock: self.clock.map(TimeControl::checked).transpose()?,
        };
        // Only what can be read back is stored.
        terms.replay(&terms.opening).map(|_| terms)
    }
}

impl Terms {
    pub(crate) fn variant(&self) -> Result<Variant> {
        variant(&self.variant, &self.rules)
    }

    pub(crate) fn replay(&self, moves: &[String]) -> Result<Game> {
        let mut game = Game::from_position(Position::from_sfen(&self.variant()?, &self.start)?);
        for usi in moves {
            let played = usi.parse().map_err(Into::into).and_then(|mv| game.play_on(mv));
            played.map_err(|cause| Error::new(Code::Internal, cause))?;
        }
        Ok(game)
    }
}

/// Each switch compiles the game anew, which is too slow to do at every move.
fn variant(name: &str, rules: &[String]) -> Result<Variant> {
    type Kept = BTreeMap<(String, Vec<String>), Variant>;
    static KEPT: Mutex<Kept> = Mutex::new(Kept::new());
    let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);

    let plain = Variant::builtin(name)?;
    if rules.is_empty() {
        return Ok(plain);
    }
    if let Some(variant) = kept().get(&(plain.name().into(), rules.into())) {
        return Ok(variant.clone());
    }
    let (variant, mut kept) = (plain.with_rules(rules)?, kept());
    if kept.len() >= KEPT_VARIANTS {
        kept.clear();
    }
    kept.insert((plain.name().into(), variant.switches()), variant.clone());
    Ok(variant)
}
