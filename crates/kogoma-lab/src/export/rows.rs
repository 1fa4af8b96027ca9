//! Rows of cells, written in either format.

use std::io::{self, BufWriter, Write};

use super::cell::{Cell, Column};
use super::{Format, parquet};

pub(super) enum Rows<W: Write> {
    Csv(BufWriter<W>, usize),
    Parquet(Box<parquet::Writer<W>>),
}

impl<W: Write> Rows<W> {
    pub(super) fn new(format: Format, out: W, columns: &[Column]) -> io::Result<Self> {
        if format == Format::Parquet {
            return Ok(Self::Parquet(Box::new(parquet::Writer::new(out, columns)?)));
        }
        let mut rows = Self::Csv(BufWriter::new(out), columns.len());
        rows.add(&columns.iter().map(|column| Cell::Text(column.name)).collect::<Vec<_>>())?;
        Ok(rows)
    }

    /// Cells beyond the last column are left out.
    pub(super) fn add(&mut self, cells: &[Cell<'_>]) -> io::Result<()> {
        let (out, columns) = match self {
            Self::Csv(out, columns) => (out, *columns),
            Self::Parquet(writer) => return writer.row(cells),
        };
        for (cell, number) in cells.iter().zip(1..=columns) {
            match cell {
                Cell::Text(text) => out.write_all(text.as_bytes())?,
                Cell::Integer(integer) => write!(out, "{integer}")?,
                Cell::Null => {}
            }
            out.write_all(if number == columns { b"\n" } else { b"," })?;
        }
        Ok(())
    }

    /// CSV has no place for `metadata`.
    pub(super) fn finish(self, metadata: &[(&str, String)]) -> io::Result<()> {
        match self {
            Self::Csv(mut out, _) => out.flush(),
            Self::Parquet(writer) => writer.finish(metadata),
        }
    }
}
