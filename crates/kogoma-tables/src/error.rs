//! What can go wrong with a table.

use std::io;
use std::path::PathBuf;

/// Why a table could not be read, solved or verified.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No solver is exact for these rules or pieces.
    #[error("no table can hold this: {0}")]
    Unsolvable(String),

    /// The table has not been solved.
    #[error(
        "there is no table for {0} yet; `kogoma solve` builds it, given the same game and pieces"
    )]
    Missing(String),

    /// The file is damaged, cut off, or not the table that its name promises.
    #[error("{} {fault}; delete it, or run `kogoma solve` to replace it", .path.display())]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        fault: String,
    },

    /// A stored value does not follow from the rules.
    #[error("the table for {table} is wrong at {sfen}: {fault}; run `kogoma solve --force`")]
    Wrong {
        /// The table's name.
        table: String,
        /// The position.
        sfen: String,
        /// What the table says, and what the rules say.
        fault: String,
    },

    /// The work needs more memory or disk than there is.
    #[error("{0}")]
    TooLarge(String),

    /// The system refused to read or write.
    #[error("cannot use {}: {cause}; set KOGOMA_HOME to a writable folder with room", .path.display())]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },

    /// The platform has no data folder.
    #[error("cannot find a data folder; set KOGOMA_HOME to a folder for the tables")]
    NoFolder,

    /// The work was told to stop.
    #[error("stopped before the end")]
    Stopped,

    /// A source of values outside this crate failed.
    #[error("{0}")]
    Source(String),
}

#[cfg(feature = "native")]
impl Error {
    /// For `map_err`: names the file that an operation failed on.
    pub(crate) fn io(path: &std::path::Path) -> impl Fn(io::Error) -> Self + Copy {
        move |cause| Self::Io { path: path.into(), cause }
    }
}
