//! The commands that read and review records.

mod convert;
mod file;
mod inspect;
mod puzzles;
mod review;

#[derive(clap::Subcommand)]
pub enum Command {
    Inspect(inspect::Args),
    Convert(convert::Args),
    Review(review::Args),
    Puzzles(puzzles::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Inspect(args) => args.run(),
            Self::Convert(args) => args.run(),
            Self::Review(args) => args.run(),
            Self::Puzzles(args) => args.run(),
        }
    }
}
