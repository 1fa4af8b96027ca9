use std::io;
use std::path::{Path, PathBuf};

/// Why a study cannot be run or read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting is out of range, or the start is a finished game.
    #[error("{0}")]
    Settings(String),
    /// A file or a folder cannot be read or written.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    File {
        /// Which.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A file or a folder holds something else, or is in use.
    #[error("{}: {cause}", path.display())]
    #[non_exhaustive]
    Stored {
        /// Which.
        path: PathBuf,
        /// What is wrong, and what to do.
        cause: String,
    },
}

impl Error {
    pub(super) fn file(path: &Path) -> impl Fn(io::Error) -> Self {
        |cause| Self::File { path: path.to_owned(), cause }
    }

    pub(super) fn stored(path: &Path, cause: impl Into<String>) -> Self {
        Self::Stored { path: path.to_owned(), cause: cause.into() }
    }
}
