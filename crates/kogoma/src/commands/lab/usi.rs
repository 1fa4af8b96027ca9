use std::io;

use anyhow::Result;
use kogoma_api::Service;
use kogoma_engine::Net;
use kogoma_rules::Variant;
use kogoma_usi::Host;

use crate::arguments::GameArgs;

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
        let host = Files(Service::open());
        kogoma_usi::serve(host.0.engine(), &host, io::stdin().lock(), io::stdout());
        Ok(())
    }
}

struct Files(Service);

impl Host for Files {
    fn variant(&self, name: &str) -> Result<Variant, String> {
        let game = GameArgs { variant: Some(name.to_owned()), rules: Vec::new() };
        game.variant().map_err(|error| format!("{error:#}"))
    }

    fn net(&self, path: &str) -> Result<Net, String> {
        kogoma_api::files::net(path.as_ref())
            .map_err(|error| format!("Evaluation is best, derived or a net's file: {error}"))
    }

    fn prepare(&self, variant: &Variant) -> Result<(), String> {
        self.0.prepare(&variant.start()).map_err(|error| error.to_string())
    }

    fn warnings(&self) -> Box<dyn Fn() -> Vec<String> + Send + Sync> {
        let service = self.0.clone();
        Box::new(move || service.take_warnings())
    }
}
