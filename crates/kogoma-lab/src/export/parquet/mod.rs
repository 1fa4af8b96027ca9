//! A streaming writer for the corner of Parquet that `export` needs: flat columns of text or
//! small integers, plainly encoded, in one zstd page for each row group.
//!
//! The `parquet` crate would add some twenty crates to every build for this. Field numbers and
//! constants are those of the format's `parquet.thrift`. The Python tests read the result back
//! with Apache Arrow.

mod thrift;

use std::io::{self, Write};

use thrift::Value::{self, I32, I64, List, Struct, Text};

use super::rows::{Cell, Column};

const MAGIC: &[u8] = b"PAR1";
const ROWS_IN_GROUP: usize = 1 << 17;

const INT32: i32 = 1;
const BYTE_ARRAY: i32 = 6;
const OPTIONAL: i32 = 1;
const UTF8: i32 = 0;
const PLAIN: i32 = 0;
const RLE: i32 = 3;
const ZSTD: i32 = 6;
const DATA_PAGE: i32 = 0;

pub(super) struct Writer<W> {
    out: W,
    offset: i64,
    columns: &'static [Column],
    pages: Vec<Page>,
    rows: usize,
    groups: Vec<Value<'static>>,
}

/// One column of the row group that is being filled.
#[derive(Clone, Default)]
struct Page {
    /// A bit for each row, set unless it is null.
    present: Vec<u8>,
    values: Vec<u8>,
}

impl<W: Write> Writer<W> {
    pub(super) fn new(mut out: W, columns: &'static [Column]) -> io::Result<Self> {
        out.write_all(MAGIC)?;
        let pages = vec![Page::default(); columns.len()];
        Ok(Self { out, offset: MAGIC.len() as i64, columns, pages, rows: 0, groups: Vec::new() })
    }

    pub(super) fn row(&mut self, cells: &[Cell<'_>]) -> io::Result<()> {
        let row = self.rows % ROWS_IN_GROUP;
        for (page, cell) in self.pages.iter_mut().zip(cells) {
            page.present.resize(row / 8 + 1, 0);
            match cell {
                Cell::Null => continue,
                Cell::Integer(number) => page.values.extend(number.to_le_bytes()),
                Cell::Text(text) => {
                    page.values.extend((text.len() as u32).to_le_bytes());
                    page.values.extend(text.as_bytes());
                }
            }
            page.present[row / 8] |= 1 << (row % 8);
        }
        self.rows += 1;
        if row + 1 == ROWS_IN_GROUP { self.end_group(ROWS_IN_GROUP) } else { Ok(()) }
    }

    /// Writes the footer, with `metadata` as its keys and values.
    pub(super) fn finish(mut self, metadata: &[(&str, String)]) -> io::Result<()> {
        if !self.rows.is_multiple_of(ROWS_IN_GROUP) {
            self.end_group(self.rows % ROWS_IN_GROUP)?;
        }
        let root = Struct(vec![(4, Text("schema")), (5, I32(self.columns.len() as i32))]);
        let leaves = self.columns.iter().map(|column| {
            let mut fields =
                vec![(1, physical(column)), (3, I32(OPTIONAL)), (4, Text(column.name))];
            fields.extend(column.is_text.then_some((6, I32(UTF8))));
            Struct(fields)
        });
        let pairs =
            metadata.iter().map(|(key, value)| Struct(vec![(1, Text(key)), (2, Text(value))]));
        let mut footer = Vec::new();
        Struct(vec![
            (1, I32(1)),
            (2, List([root].into_iter().chain(leaves).collect())),
            (3, I64(self.rows as i64)),
            (4, List(self.groups)),
            (5, List(pairs.collect())),
            (6, Text(concat!("kogoma version ", env!("CARGO_PKG_VERSION")))),
        ])
        .write(&mut footer);
        footer.extend((footer.len() as u32).to_le_bytes());
        footer.extend(MAGIC);
        self.out.write_all(&footer)?;
        self.out.flush()
    }

    fn end_group(&mut self, rows: usize) -> io::Result<()> {
        let (mut chunks, mut group_size) = (Vec::new(), 0);
        for (column, page) in self.columns.iter().zip(&mut self.pages) {
            let plain = std::mem::take(page).into_bytes();
            let packed = zstd::bulk::compress(&plain, zstd::DEFAULT_COMPRESSION_LEVEL)?;
            let header = page_header(rows, plain.len(), packed.len());
            self.out.write_all(&header)?;
            self.out.write_all(&packed)?;
            let [plain_size, packed_size] =
                [plain.len(), packed.len()].map(|size| (header.len() + size) as i64);
            let description = Struct(vec![
                (1, physical(column)),
                (2, List(vec![I32(PLAIN), I32(RLE)])),
                (3, List(vec![Text(column.name)])),
                (4, I32(ZSTD)),
                (5, I64(rows as i64)),
                (6, I64(plain_size)),
                (7, I64(packed_size)),
                (9, I64(self.offset)),
            ]);
            chunks.push(Struct(vec![(2, I64(0)), (3, description)]));
            self.offset += packed_size;
            group_size += plain_size;
        }
        let group = vec![(1, List(chunks)), (2, I64(group_size)), (3, I64(rows as i64))];
        self.groups.push(Struct(group));
        Ok(())
    }
}

impl Page {
    /// The definition levels as one bit-packed run, after their length, and then the values.
    fn into_bytes(self) -> Vec<u8> {
        let mut levels = Vec::new();
        thrift::varint(&mut levels, (self.present.len() as u64) << 1 | 1);
        levels.extend(self.present);
        [&(levels.len() as u32).to_le_bytes()[..], &levels, &self.values].concat()
    }
}

fn physical(column: &Column) -> Value<'static> {
    I32(if column.is_text { BYTE_ARRAY } else { INT32 })
}

fn page_header(rows: usize, plain_size: usize, packed_size: usize) -> Vec<u8> {
    let data = Struct(vec![(1, I32(rows as i32)), (2, I32(PLAIN)), (3, I32(RLE)), (4, I32(RLE))]);
    let sizes = [plain_size, packed_size].map(|size| size as i32);
    let mut header = Vec::new();
    Struct(vec![(1, I32(DATA_PAGE)), (2, I32(sizes[0])), (3, I32(sizes[1])), (5, data)])
        .write(&mut header);
    header
}
