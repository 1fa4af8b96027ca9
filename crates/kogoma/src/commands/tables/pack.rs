use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::DecimalBytes;
use kogoma_rules::text::one_line;
use kogoma_rules::tr;
use kogoma_tables::Store;
use serde::Serialize;

use super::selection::RunArgs;
use crate::arguments::PositionArgs;
use crate::{files, terminal};

/// Write a Dobutsu table in its packed form, small enough to download
///
/// The library's `Packed` reads these files, in WebAssembly too, and fetches each part only when
/// a probe needs it. Before they are written, every position's value is compared with the full
/// table's.
#[derive(clap::Args)]
#[command(mut_arg("position", |arg| arg.help("Take the table that holds this position")))]
#[command(after_help = "\
Examples:
  kogoma pack --output packed
  kogoma pack --output packed --handicap chick")]
pub struct Args {
    /// The folder for the files
    #[arg(long, value_name = "DIR")]
    output: PathBuf,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Serialize)]
struct Report {
    files: Vec<String>,
    bytes: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (game, work) = (self.position.game()?, self.run.work());
        let folder = one_line(&self.output.to_string_lossy());
        std::fs::create_dir_all(&self.output)
            .with_context(|| tr!("cannot make {folder}", "{folder} を作れません"))?;
        let packed = Store::open()?.solve_missing(work.clone()).pack(game.position(), &work)?;
        let mut report = Report { files: Vec::new(), bytes: 0 };
        for (name, bytes) in packed {
            files::write(&self.output.join(&name), &bytes)?;
            report.files.push(name);
            report.bytes += bytes.len() as u64;
        }
        if self.run.json {
            terminal::print_json(&report);
        } else {
            let (files, bytes) = (report.files.len(), DecimalBytes(report.bytes));
            say!(
                "{}",
                tr!(
                    "Wrote {files} files to {folder}, {bytes} in all. Every value agrees with the table.",
                    "{folder} に{files}個のファイル（計{bytes}）を書き出しました。値はすべて解析表と一致します。"
                )
            );
        }
        Ok(())
    }
}
