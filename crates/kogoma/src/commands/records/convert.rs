use anyhow::Result;
use clap::ArgGroup;

use super::file::{Destination, Input};

/// Write a game record in another format
///
/// Whatever the format has no place for is named on standard error. A format that can't hold the
/// game at all is refused.
#[derive(clap::Args)]
#[command(group(ArgGroup::new("target").args(["to", "output"]).required(true).multiple(true)))]
#[command(after_help = "\
Examples:
  kogoma convert game.csa --to kif
  kogoma convert game.kif --output game.jkf
  echo '▲B2ひよこ △同ぞう' | kogoma convert --to usi")]
pub struct Args {
    #[command(flatten)]
    destination: Destination,

    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let format = self.destination.format()?.expect("the parser demands --to or --output");
        let source = self.input.read()?;
        self.destination.check(&source, format)?;
        self.destination.write(&source.reading.record, format)
    }
}
