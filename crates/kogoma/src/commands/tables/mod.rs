//! The commands that make and check tables.

mod census;
mod estimate;
mod list;
mod pack;
mod selection;
mod solve;
mod supply;
mod verify;
mod watch;

pub use selection::require;
pub use supply::SupplyArgs;
pub use watch::watched_work;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Tables(list::Args),
    Verify(verify::Args),
    Census(census::Args),
    Pack(pack::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Solve(args) => args.run(),
            Self::Tables(args) => args.run(),
            Self::Verify(args) => args.run(),
            Self::Census(args) => args.run(),
            Self::Pack(args) => args.run(),
        }
    }
}
