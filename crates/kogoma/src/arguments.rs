//! The arguments that several commands share.

use std::{num::NonZeroUsize, path::Path};

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kogoma_api::GameChoice;
use kogoma_rules::{Game, Variant};
use serde::Serialize;

use crate::{Reported, files, terminal};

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
            let bytes = files::read(path, Variant::MAX_FILE_BYTES)?;
            let text = files::decode(&bytes).with_context(|| name.to_owned())?;
            Variant::from_toml(&text).with_context(|| name.to_owned())
        }
        builtin => Ok(builtin?),
    }
}

/// A POSITION, with the arguments that choose its game.
#[derive(Args, Clone)]
pub struct PositionArgs {
    /// startpos or an SFEN, with any "moves …" after it, in quotes; - reads one a line from
    /// standard input
    #[arg(default_value = "startpos")]
    pub position: String,

    #[command(flatten)]
    pub game: GameArgs,

    /// Start from a handicap, with gote to move (see `kogoma variants NAME`)
    #[arg(long, value_name = "NAME", help_heading = GAME)]
    pub handicap: Option<String>,
}

impl PositionArgs {
    /// The one game that the arguments give.
    pub fn game(&self) -> Result<Game> {
        if self.position == "-" {
            bail!("this command takes one position, not standard input");
        }
        Ok(self.choice()?.game(&self.position)?)
    }

    /// Runs `answer` on the position, or on each line of standard input. There a bad line is
    /// reported, as JSON if `json` is set, and the rest go on.
    pub fn for_each(&self, json: bool, mut answer: impl FnMut(Game) -> Result<()>) -> Result<()> {
        if self.position != "-" {
            return answer(self.game()?);
        }
        let choice = self.choice()?;
        let mut failed = false;
        let mut input = std::io::stdin().lock();
        for number in 1u64.. {
            let Some(line) = files::read_line(&mut input)? else { break };
            let answered = line.and_then(|line| match line.trim() {
                "" => Ok(()),
                line => answer(choice.game(line)?),
            });
            if let Err(error) = answered.with_context(|| format!("line {number}")) {
                failed = true;
                if json {
                    terminal::print_json(&BadLine { error: format!("{error:#}") });
                } else {
                    terminal::complain(&error);
                }
            }
        }
        if failed { Err(Reported.into()) } else { Ok(()) }
    }

    pub fn choice(&self) -> Result<GameChoice> {
        let mut choice = self.game.choice()?;
        choice.handicap.clone_from(&self.handicap);
        Ok(choice)
    }
}

#[derive(Serialize)]
struct BadLine {
    error: String,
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
