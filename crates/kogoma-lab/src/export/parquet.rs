//! Rows as Parquet, a row group at a time.

use std::io::{self, Write};
use std::sync::Arc;

use parquet::basic::{Compression, ZstdLevel};
use parquet::data_type::{ByteArray, ByteArrayType, Int32Type};
use parquet::file::metadata::KeyValue;
use parquet::file::properties::WriterProperties;
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::parser::parse_message_type;

use super::cell::{Cell, Column};

const ROWS_IN_GROUP: usize = 1 << 17;
const ZSTD_LEVEL: i32 = 3;

pub(super) struct Writer<W> {
    out: W,
    /// It needs a sink that is `Send`, so it fills a buffer, which is emptied after each group.
    file: SerializedFileWriter<Vec<u8>>,
    group: Vec<Cells>,
}

/// One column of the row group that is being filled.
#[derive(Default)]
struct Cells {
    is_text: bool,
    /// For each row 1, or 0 where it is null.
    levels: Vec<i16>,
    texts: Vec<ByteArray>,
    integers: Vec<i32>,
}

impl<W: Write> Writer<W> {
    pub(super) fn new(out: W, columns: &[Column]) -> io::Result<Self> {
        let field = |&Column { name, is_text }| match is_text {
            true => format!("optional binary {name} (UTF8);"),
            false => format!("optional int32 {name};"),
        };
        let fields: String = columns.iter().map(field).collect();
        let schema = parse_message_type(&format!("message schema {{ {fields} }}"))?;
        let properties = WriterProperties::builder()
            .set_compression(Compression::ZSTD(ZstdLevel::try_new(ZSTD_LEVEL)?))
            .set_dictionary_enabled(false)
            .set_created_by(concat!("kogoma version ", env!("CARGO_PKG_VERSION")).into())
            .build();
        let file = SerializedFileWriter::new(Vec::new(), Arc::new(schema), Arc::new(properties))?;
        let empty = |column: &Column| Cells { is_text: column.is_text, ..Cells::default() };
        Ok(Self { out, file, group: columns.iter().map(empty).collect() })
    }

    pub(super) fn row(&mut self, cells: &[Cell<'_>]) -> io::Result<()> {
        for (column, cell) in self.group.iter_mut().zip(cells) {
            column.levels.push(i16::from(!matches!(cell, Cell::Null)));
            match *cell {
                Cell::Text(text) => column.texts.push(text.into()),
                Cell::Integer(integer) => column.integers.push(integer),
                Cell::Null => {}
            }
        }
        if self.group[0].levels.len() == ROWS_IN_GROUP { self.end_group() } else { Ok(()) }
    }

    /// Writes the footer, with `metadata` as its keys and values.
    pub(super) fn finish(mut self, metadata: &[(&str, String)]) -> io::Result<()> {
        if !self.group[0].levels.is_empty() {
            self.end_group()?;
        }
        for (key, value) in metadata {
            self.file.append_key_value_metadata(KeyValue::new((*key).into(), value.clone()));
        }
        self.out.write_all(&self.file.into_inner()?)?;
        self.out.flush()
    }

    fn end_group(&mut self) -> io::Result<()> {
        let mut group = self.file.next_row_group()?;
        for cells in &mut self.group {
            let Cells { is_text, levels, texts, integers } = std::mem::take(cells);
            cells.is_text = is_text;
            let mut column = group.next_column()?.expect("the schema has every column");
            match is_text {
                true => column.typed::<ByteArrayType>().write_batch(&texts, Some(&levels), None)?,
                false => column.typed::<Int32Type>().write_batch(&integers, Some(&levels), None)?,
            };
            column.close()?;
        }
        group.close()?;
        self.out.write_all(&std::mem::take(self.file.inner_mut()))
    }
}
