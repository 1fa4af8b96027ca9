//! The arguments that several commands share.

mod position;

use std::{num::NonZeroUsize, path::Path};

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kogoma_api::GameChoice;
use kogoma_rules::Variant;

pub use self::position::PositionArgs;

const GAME: &str = "Choosing the game";

/// `--variant` and `--rule`.
#[derive(Args, Clone, Default)]
pub struct GameArgs {
    /// A built-in game (see `kogoma variants`) or a variant file [default: told from the input,
    /// else dobutsu]
    #[arg(long, value_name = "NAME|FILE.toml", help_heading = GAME)]
    pub variant: Option<String>,

    /// Change one rule, as in bare-king=off; may be repeated
    #[arg(long = "rule", value_name = "KEY=VALUE", help_heading = GAME)]
    pub rules: Vec<String>,
}

impl GameArgs {
    /// What the user chose, with any variant file read.
    pub fn choice(&self) -> Result<GameChoice> {
        let variant = self.variant.as_deref().map(load_variant).transpose()?;
        Ok(GameChoice::new(variant, self.rules.clone()))
    }

    /// The variant with its switches: Dobutsu, unless another is named.
    pub fn variant(&self) -> Result<Variant> {
        Ok(self.choice()?.variant()?)
    }
}

fn load_variant(name: &str) -> Result<Variant> {
    let path = Path::new(name);
    match Variant::builtin(name) {
        Err(_) if path.extension().is_some() || path.exists() => {
            Ok(kogoma_api::files::variant(path)?)
        }
        builtin => Ok(builtin?),
    }
}

/// The parser of a choice among values that have names.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |word: String| {
        values
            .iter()
            .copied()
            .find(|&value| word.eq_ignore_ascii_case(name(value)))
            .ok_or("unknown")
    };
    PossibleValuesParser::new(values.iter().copied().map(name)).try_map(named)
}

/// The parser of `--threads`.
pub fn thread_count() -> clap::builder::RangedU64ValueParser<usize> {
    clap::builder::RangedU64ValueParser::new().range(1..=1024)
}

/// The value of `--threads`, where its default is not 1.
pub fn threads_or_all(threads: Option<usize>) -> usize {
    threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get))
}

/// The value of `--seed`, or a fresh one where the user gave none.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    use std::hash::{BuildHasher, RandomState};
    // Few enough digits to retype, and to pass through any reader of JSON.
    seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000)
}
