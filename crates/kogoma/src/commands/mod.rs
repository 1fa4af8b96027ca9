//! One module for each command, or for each family of them.

mod ask;
mod completions;
mod engine;
mod lab;
mod perft;
mod play;
mod probe;
mod records;
mod show;
mod tables;
mod variants;
mod web;

use anyhow::Result;
pub use web::run_default;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Web(web::Command),
    Play(play::Args),
    Variants(variants::Args),
    Show(show::Args),
    Perft(perft::Args),
    Probe(probe::Args),
    #[command(flatten)]
    Tables(tables::Command),
    #[command(flatten)]
    Records(records::Command),
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    Lab(Box<lab::Command>),
    Ask(ask::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Web(command) => command.run(),
            Self::Play(args) => args.run(),
            Self::Probe(args) => args.run(),
            Self::Variants(args) => args.run(),
            Self::Show(args) => args.run(),
            Self::Perft(args) => args.run(),
            Self::Tables(command) => command.run(),
            Self::Records(command) => command.run(),
            Self::Engine(command) => command.run(),
            Self::Lab(command) => command.run(),
            Self::Ask(args) => args.run(),
            Self::Completions(args) => args.run(),
        }
    }
}
