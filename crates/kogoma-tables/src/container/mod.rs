//! The file that holds a table: a head, then compressed blocks of entries.
//!
//! It knows nothing of positions. `docs/tables.md` describes the format.

mod draft;
mod head;
mod reader;
mod writer;

pub(crate) use self::draft::Draft;
pub(crate) use self::reader::{Block, Reader};
pub(crate) use self::writer::Writer;

/// The entries in every block but the last.
pub(crate) const BLOCK_ENTRIES: usize = 1 << 14;

/// The ending of a table's file name.
pub(crate) const EXTENSION: &str = "kgt";
