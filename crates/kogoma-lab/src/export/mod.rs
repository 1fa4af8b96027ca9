//! Samples of exactly labelled positions, for machine learning.
//!
//! Positions are drawn evenly and without repeats from all that a table holds, whether or not a
//! game can reach them. Finished games are left out. Memory does not grow with the sample.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use kogoma_lab::export::{Export, Format};
//! use kogoma_rules::Variant;
//! use kogoma_tables::{Store, Work};
//!
//! let mut export = Export::new(Variant::builtin("heian-8x8")?.with_rule("bare-king", "off")?, 10);
//! export.material = Some("KGvK".into());
//! let folder = tempfile::tempdir()?;
//! let store = Store::at(folder.path());
//! store.solve(&export.table()?, &Work::new())?;
//!
//! let mut csv = Vec::new();
//! assert_eq!(export.write(&store, Format::Csv, &mut csv, |_| ControlFlow::Continue(()))?, 10);
//! assert!(csv.starts_with(b"sfen,result,plies,split"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod parquet;
mod rows;
mod shuffle;
mod space;
mod split;

use std::io::{self, Write};
use std::ops::ControlFlow;

use kogoma_rules::{Position, Variant, tr};
use kogoma_tables::{Probe, Table, Value};

use cell::{Cell, Column};
use rows::Rows;
use space::Space;
pub use split::Split;

/// The version of the columns, kept in a Parquet file's metadata.
const FORMAT: u32 = 1;

const COLUMNS: [Column; 5] = [
    Column { name: "sfen", is_text: true },
    Column { name: "result", is_text: true },
    Column { name: "plies", is_text: false },
    Column { name: "split", is_text: true },
    Column { name: "best", is_text: true },
];

/// A file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Comma-separated, with a header.
    Csv,
    /// Apache Parquet, compressed with zstd.
    Parquet,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Csv, Self::Parquet];

    /// Its name in `kogoma export --format`, which is also its files' extension.
    pub fn name(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Parquet => "parquet",
        }
    }
}

/// Why an export failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No table can hold these positions, or the one that does cannot be read.
    #[error(transparent)]
    Table(#[from] kogoma_tables::Error),
    /// The output cannot be written.
    #[error("{}", tr!("writing failed", "書き込みに失敗しました"))]
    Output(#[from] io::Error),
    /// A setting is out of range.
    #[error("{0}")]
    Settings(String),
    /// The watcher ended it.
    #[error("{}", tr!("the export was stopped", "書き出しを中止しました"))]
    Stopped,
}

/// What to draw.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Export {
    /// The game.
    pub variant: Variant,
    /// An ending such as `KGvKS`, the first side being sente; `None` for the pieces of the start.
    pub material: Option<String>,
    /// The rows wanted.
    pub count: u64,
    /// Decides which positions are drawn. A larger sample starts with the smaller one.
    pub seed: u64,
    /// The share of positions that are held out for testing.
    pub test_share: f64,
    /// Write only this part.
    pub split: Option<Split>,
    /// Leave out wins and losses in fewer plies.
    pub min_plies: u16,
    /// Add the column `best`, with the moves that keep the value.
    pub best_moves: bool,
}

impl Export {
    /// A sample of the whole game with seed 0, a tenth of it held out.
    pub fn new(variant: Variant, count: u64) -> Self {
        Self {
            variant,
            material: None,
            count,
            seed: 0,
            test_share: 0.1,
            split: None,
            min_plies: 0,
            best_moves: false,
        }
    }

    /// The table that must be solved first.
    pub fn table(&self) -> Result<Table, Error> {
        Ok(match &self.material {
            Some(material) => Table::ending(&self.variant, material)?,
            None => Table::of(&self.variant.start())?,
        })
    }

    /// Writes the sample and counts its rows, which are fewer than asked for only if the
    /// positions run out. `watch` is often told the rows so far, and may stop the work.
    pub fn write(
        &self,
        tables: &dyn Probe,
        format: Format,
        out: impl Write,
        mut watch: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Result<u64, Error> {
        let (space, size) = self.space()?;
        let mut rows = Rows::new(format, out, &COLUMNS[..4 + usize::from(self.best_moves)])?;
        let (mut written, mut places) = (0, Vec::new());
        for (number, tried) in shuffle::shuffled(size, self.seed).zip(0u64..) {
            if written == self.count {
                break;
            }
            if tried.is_multiple_of(4096) && watch(written).is_break() {
                return Err(Error::Stopped);
            }
            if let Some(position) = space.position(number, &mut places) {
                written += u64::from(self.label(&position, tables, &mut rows)?);
            }
        }
        rows.finish(&[
            ("kogoma.format", FORMAT.to_string()),
            ("kogoma.variant", self.variant.to_string()),
            ("kogoma.fingerprint", format!("{:016x}", self.variant.value_fingerprint())),
            ("kogoma.seed", self.seed.to_string()),
        ])?;
        Ok(written)
    }

    fn space(&self) -> Result<(Space, u64), Error> {
        let table = self.table()?;
        let is_empty = |split| self.test_share == if split == Split::Test { 0.0 } else { 1.0 };
        if !(0.0..=1.0).contains(&self.test_share) || self.split.is_some_and(is_empty) {
            let fault = tr!(
                "the test share must be from 0 to 1, and leave positions in the part asked for",
                "テスト用の割合は0から1の間で、指定した側に局面が残る値にしてください"
            );
            return Err(Error::Settings(fault));
        }
        let space = match &self.material {
            Some(material) => Space::ending(&self.variant, material),
            None => Space::whole_game(&self.variant),
        };
        let size = space.size().ok_or(Error::Settings(tr!(
            "{table} has too many pieces",
            "{table} は駒が多すぎます"
        )))?;
        Ok((space, size))
    }

    /// Writes the position's row, if it belongs in the sample.
    fn label(
        &self,
        position: &Position,
        tables: &dyn Probe,
        rows: &mut Rows<impl Write>,
    ) -> Result<bool, Error> {
        let split = Split::of(position, self.test_share);
        if position.outcome().is_some() || self.split.is_some_and(|only| only != split) {
            return Ok(false);
        }
        let missing = || match self.table() {
            Ok(table) => kogoma_tables::Error::Missing(table.to_string()).into(),
            Err(error) => error,
        };
        let value: Value = tables.value(position)?.ok_or_else(missing)?;
        if value.plies().is_some_and(|plies| plies < self.min_plies) {
            return Ok(false);
        }
        let mut best = Vec::new();
        if self.best_moves {
            best.extend(
                tables.rank(position)?.ok_or_else(missing)?.best_moves().map(|mv| mv.to_string()),
            );
        }
        rows.add(&[
            Cell::Text(&position.sfen()),
            Cell::Text(value.result().as_str()),
            value.plies().map_or(Cell::Null, |plies| Cell::Integer(plies.into())),
            Cell::Text(split.as_str()),
            Cell::Text(&best.join(" ")),
        ])?;
        Ok(true)
    }
}
