use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::Result;
use kogoma_lab::export::{Export, Format, Split};
use kogoma_rules::tr;

use crate::arguments::{GameArgs, one_of};
use crate::commands::tables::{SupplyArgs, require};
use crate::{files, terminal};

/// Write a sample of exactly labelled positions, as CSV or Parquet
///
/// The columns are sfen, result and plies (for the side to move), and split. A position, its
/// mirror image and their twins with the colours swapped are all in train or all in test.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma export --count 10
  kogoma export --count 1000000 --seed 1 --min-plies 3 --output dobutsu.parquet
  kogoma export --variant heian-9x9 --material KGvKS --best-moves --split test --output test.csv")]
pub struct Args {
    /// The rows to write
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    count: u64,

    /// The file to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The format [default: by the file's extension, else csv]
    #[arg(long, value_parser = one_of(Format::ALL, Format::name))]
    format: Option<Format>,

    /// Decides which positions are drawn
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Draw from this ending, such as KGvKS, and not from all of Dobutsu
    #[arg(long, value_name = "PIECES")]
    material: Option<String>,

    /// The share of positions that are held out for testing
    #[arg(long, value_name = "SHARE", default_value_t = 0.1)]
    test_share: f64,

    /// Write only one part
    #[arg(long, value_parser = one_of(&[Split::Train, Split::Test], Split::as_str))]
    split: Option<Split>,

    /// Leave out wins and losses in fewer plies
    #[arg(long, value_name = "N", default_value_t = 0)]
    min_plies: u16,

    /// Add a column with the moves that keep the value
    #[arg(long)]
    best_moves: bool,

    #[command(flatten)]
    tables: SupplyArgs,

    #[command(flatten)]
    game: GameArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut export = Export::new(self.game.variant()?, self.count);
        (export.material, export.seed, export.split) = (self.material, self.seed, self.split);
        (export.test_share, export.min_plies) = (self.test_share, self.min_plies);
        export.best_moves = self.best_moves;
        let extension = self.output.as_ref().and_then(|path| path.extension());
        let is_parquet = extension.is_some_and(|it| it.eq_ignore_ascii_case("parquet"));
        let format = self.format.unwrap_or(if is_parquet { Format::Parquet } else { Format::Csv });

        let store = self.tables.store()?;
        require(&store, &export.table()?)?;
        let write = |out: &mut dyn Write, watch: &dyn Fn(u64)| {
            let rows = export.write(&store, format, out, |rows| {
                watch(rows);
                ControlFlow::Continue(())
            })?;
            if rows < export.count {
                terminal::note(tr!(
                    "There are only {rows} such positions; all were written.",
                    "該当する局面は{rows}個しかないので、すべて書き出しました。"
                ));
            }
            Ok(())
        };
        match self.output.filter(|path| path != "-") {
            None => write(&mut io::stdout().lock(), &|_| {}),
            Some(path) => {
                let bar = terminal::progress_bar(tr!("Exporting", "書き出し中"), export.count);
                files::stream(&path, |file| write(file, &|rows| bar.set_position(rows)))
            }
        }
    }
}
