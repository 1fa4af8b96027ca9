//! Which game a user means: a variant, its switches, a handicap and a position.

use kogoma_records::Reader;
use kogoma_rules::{Game, Variant, VariantError, tr};

/// What a user has said about the game, any of which may be left out.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GameChoice {
    /// The game before its switches. Without one it is told from the input, or is Dobutsu.
    pub variant: Option<Variant>,
    /// The switches, each written `KEY=VALUE`.
    pub rules: Vec<String>,
    /// The handicap that `startpos` stands for.
    pub handicap: Option<String>,
}

/// Why a choice and a position do not give a game.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ChoiceError {
    /// The variant, a switch or the handicap is wrong.
    #[error(transparent)]
    Variant(#[from] VariantError),
    /// The position or one of its moves is wrong.
    #[error(transparent)]
    Position(#[from] kogoma_records::Error),
    /// A handicap was given together with a position of its own.
    #[error("{}", tr!("a handicap is a start position, so give startpos with it, or leave it out", "駒落ちは開始局面の指定です。startpos と一緒に使うか、省いてください"))]
    HandicapWithPosition,
}

impl GameChoice {
    /// A choice of a variant, if any, and of switches written `KEY=VALUE`.
    pub fn new(variant: Option<Variant>, rules: Vec<String>) -> Self {
        Self { variant, rules, handicap: None }
    }

    /// The variant with its switches, for work that has no position to tell it from.
    pub fn variant(&self) -> Result<Variant, VariantError> {
        self.variant_or_default()?.with_rules(&self.rules)
    }

    /// Reads a position: `startpos`, an SFEN or another program's notation, with any moves after it.
    pub fn game(&self, position: &str) -> Result<Game, ChoiceError> {
        let Some(handicap) = &self.handicap else { return Ok(self.reader().position(position)?) };
        let variant = self.variant()?;
        let moves = after_startpos(position).ok_or(ChoiceError::HandicapWithPosition)?;
        let line = format!("{} {moves}", variant.handicap(handicap)?);
        Ok(Reader::new().variant(variant).position(&line)?)
    }

    /// A reader of records that follows this choice of variant and switches.
    pub fn reader(&self) -> Reader {
        Reader::new().variant(self.variant.clone()).rules(&self.rules)
    }

    /// A handicap that only shogi has, such as `rook`, means shogi.
    fn variant_or_default(&self) -> Result<Variant, VariantError> {
        if let Some(variant) = &self.variant {
            return Ok(variant.clone());
        }
        let dobutsu = Variant::builtin("dobutsu")?;
        match &self.handicap {
            Some(name) if dobutsu.handicap(name).is_err() => Variant::builtin("shogi"),
            _ => Ok(dobutsu),
        }
    }
}

fn after_startpos(position: &str) -> Option<&str> {
    let position = position.trim();
    let position = position.strip_prefix("position").unwrap_or(position).trim_start();
    position.strip_prefix("startpos").or(position.is_empty().then_some(""))
}
