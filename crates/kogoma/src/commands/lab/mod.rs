//! The commands for researchers and for other programs.

mod export;
mod matches;
mod mate;
mod mimic;
mod study;
mod usi;

use kogoma_lab::study::Study;
use kogoma_records::Language;
use kogoma_rules::{Game, Move, tr};

use crate::arguments::GameArgs;
use crate::terminal;

#[derive(clap::Subcommand)]
pub enum Command {
    Mate(mate::Args),
    Usi(usi::Args),
    Match(matches::Args),
    Mimic(mimic::Args),
    Study(study::Args),
    Export(export::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Mate(args) => args.run(),
            Self::Usi(args) => args.run(),
            Self::Match(args) => args.run(),
            Self::Mimic(args) => args.run(),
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
            Some(outcome) => anyhow::bail!(tr!(
                "the game is over already: {}",
                "すでに終局しています: {}",
                outcome.spoken()
            )),
            None => Ok(game),
        }
    }
}

/// Prints moves that follow the game, as players write them and in USI.
fn print_line(game: &Game, moves: &[Move]) {
    say!("{}", Language::spoken().write_line(game.position(), moves, game.moves().last().copied()));
    say!("{}", moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "));
}

fn warn(text: &str) {
    terminal::note(tr!("warning: {text}", "警告: {text}"));
}

/// The parser of counts that cannot be zero.
fn positive() -> clap::builder::RangedU64ValueParser<u64> {
    clap::value_parser!(u64).range(1..1 << 50)
}
