use std::path::Path;

use anyhow::Result;
use kogoma_api::app::Operation;

use super::tables::SupplyArgs;
use crate::{files, terminal};

/// As long as the server takes.
const MAX_REQUEST_BYTES: usize = 2 << 20;

/// Ask what the web app asks, with JSON in and JSON out
///
/// The server describes each request and answer at /api/v1/openapi.json.
#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  kogoma ask variants
  kogoma ask reply '{"game": {"variant": "dobutsu"}, "level": "3", "seed": 1}'"#)]
pub struct Args {
    /// The operation's name
    #[arg(value_parser = Operation::all().iter().map(Operation::name).collect::<Vec<_>>())]
    operation: String,

    /// The request, in JSON; - is standard input
    #[arg(default_value = "{}")]
    request: String,

    #[command(flatten)]
    tables: SupplyArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let request = match self.request.as_str() {
            "-" => files::decode(&files::read(Path::new("-"), MAX_REQUEST_BYTES)?)?,
            _ => self.request,
        };
        let operation = Operation::named(&self.operation)?;
        let answer = operation.call(request.as_bytes(), &self.tables.service())?;
        terminal::print_bytes(format!("{answer}\n").as_bytes());
        Ok(())
    }
}
