//! Game records: move trees, notations and file formats.
//!
//! A [`Reader`] takes KIF, KI2, CSA, JKF, PGN, PSN, USI lines, links and players' text as people
//! save and paste them. It gives a [`Record`], which writes itself in any [`Format`] that can
//! hold it. [`notation`] reads and writes single moves.
//!
//! ```
//! use kogoma_records::{Format, Reader};
//!
//! let record = Reader::new().read("▲B2ひよこ △同ゾウ、▲B3ぞう".as_bytes())?.record;
//! assert_eq!(record.variant().name(), "dobutsu");
//! assert_eq!(record.write(Format::Usi)?.text, "position sfen rkb/1p1/1P1/BKR b - 1 moves 2c2b 1a2b 3d2c\n");
//! # Ok::<(), kogoma_records::Error>(())
//! ```

// Each module uses only those before it in this order: text, error, conventions, record, notation,
// format, output, draft, formats, reader.
mod conventions;
mod draft;
mod error;
mod format;
mod formats;
mod language;
pub mod notation;
mod output;
mod reader;
mod record;
#[doc(hidden)]
pub mod text;

pub use error::{Error, ErrorKind, Note};
pub use format::Format;
pub use language::Language;
pub use output::{Loss, Output};
pub use reader::{Reader, Reading};
pub use record::{
    Editor, Ending, EndingKind, Entry, Foul, Node, NodeId, Record, RecordOutcome, Summary,
};

/// The largest record that is read, in bytes.
pub const MAX_BYTES: usize = 16 << 20;

/// The most moves that a record may hold, in all its variations together.
pub const MAX_MOVES: usize = 200_000;
