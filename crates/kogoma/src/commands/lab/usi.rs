use std::io;

use anyhow::Result;
use kogoma_engine::Net;
use kogoma_rules::Variant;
use kogoma_tables::{Probe, Store, Work};
use kogoma_usi::Host;

use crate::arguments::GameArgs;
use crate::files;

const MAX_NET_BYTES: usize = 64 << 20;

/// Be a USI engine, as the program kogoma-usi is
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma usi
  printf 'position startpos moves 7g7f\\ngo depth 10\\n' | kogoma usi
  printf 'setoption name USI_Variant value heian-9x9\\ngo movetime 500\\n' | kogoma usi")]
pub struct Args {}

impl Args {
    pub fn run(self) -> Result<()> {
        // Without a data folder the engine still plays, by search alone.
        let host = Files(Store::open().ok());
        let engine = super::engine_with(host.0.as_ref());
        kogoma_usi::serve(engine, &host, io::stdin().lock(), io::stdout());
        Ok(())
    }
}

struct Files(Option<Store>);

impl Host for Files {
    fn variant(&self, name: &str) -> Result<Variant, String> {
        let game = GameArgs { variant: Some(name.to_owned()), rules: Vec::new() };
        game.variant().map_err(|error| format!("{error:#}"))
    }

    fn net(&self, path: &str) -> Result<Net, String> {
        let read = || anyhow::Ok(Net::from_bytes(&files::read(path.as_ref(), MAX_NET_BYTES)?)?);
        read().map_err(|error| format!("Evaluation is best, derived or a net's file: {error:#}"))
    }

    fn prepare(&self, variant: &Variant) -> Result<(), String> {
        let Some(store) = self.0.clone() else { return Ok(()) };
        let value = store.solve_missing(Work::new()).value(&variant.start());
        value.map(drop).map_err(|error| format!("{error}; playing without the table"))
    }
}
