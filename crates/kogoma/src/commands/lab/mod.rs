//! The commands for researchers and for other programs.

mod export;
mod matches;
mod mate;
mod study;
mod usi;

use std::sync::Arc;

use kogoma_engine::Engine;
use kogoma_lab::study::Study;
use kogoma_rules::Game;
use kogoma_tables::Store;

use crate::arguments::GameArgs;

#[derive(clap::Subcommand)]
pub enum Command {
    Mate(mate::Args),
    Usi(usi::Args),
    Match(matches::Args),
    Study(study::Args),
    Export(export::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Mate(args) => args.run(),
            Self::Usi(args) => args.run(),
            Self::Match(args) => args.run(),
            Self::Study(args) => args.run(),
            Self::Export(args) => args.run(),
        }
    }
}

/// Where the games of a match or a study begin and end.
#[derive(clap::Args)]
struct StartArgs {
    /// Start from this position
    #[arg(long, default_value = "startpos")]
    position: String,

    /// Begin each game with so many random calm moves [default: up to 8, or none where a player
    /// varies its own play]
    #[arg(long, value_name = "N")]
    opening_plies: Option<u32>,

    /// Stop a game at this length
    #[arg(long, value_name = "N", default_value_t = kogoma_lab::DEFAULT_MAX_PLIES)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=Study::MAX_PLIES.into()))]
    max_plies: u32,

    #[command(flatten)]
    game: GameArgs,

    /// Start from a handicap, with gote to move (see `kogoma variants NAME`)
    #[arg(long, value_name = "NAME", help_heading = "Choosing the game")]
    handicap: Option<String>,
}

impl StartArgs {
    /// The unfinished game that `position` gives.
    fn game(&self, position: &str) -> anyhow::Result<Game> {
        let mut choice = self.game.choice()?;
        choice.handicap.clone_from(&self.handicap);
        let game = choice.game(position)?;
        match game.outcome() {
            Some(outcome) => anyhow::bail!("the game is over already: {outcome}"),
            None => Ok(game),
        }
    }
}

/// An engine that uses the tables that exist.
fn engine_with(store: Option<&Store>) -> Engine {
    let mut engine = Engine::new();
    engine.set_tables(store.map(|store| Arc::new(store.clone()) as _));
    engine
}

/// The parser of counts that cannot be zero.
fn positive() -> clap::builder::RangedU64ValueParser<u64> {
    clap::value_parser!(u64).range(1..1 << 50)
}
