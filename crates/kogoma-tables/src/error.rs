//! What can go wrong with a table.

use std::io;
use std::path::{Path, PathBuf};

use kogoma_rules::text::one_line;
use kogoma_rules::tr;

/// Why a table could not be read, solved or verified.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No solver is exact for these rules or pieces.
    #[error("{}", tr!("no table can hold this: {_0}", "解析表にできません: {_0}"))]
    Unsolvable(String),

    /// The table has not been solved.
    #[error("{}", tr!(
        "there is no table for {_0} yet; `kogoma solve` builds it, given the same game and pieces",
        "{_0} の解析表はまだありません。同じゲームと駒を指定して `kogoma solve` を実行すると作れます"
    ))]
    Missing(String),

    /// The file is damaged, cut off, or not the table that its name promises.
    #[error("{} {fault}", shown(.path))]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it, and how to mend it.
        fault: String,
    },

    /// A stored value does not follow from the rules.
    #[error("{}", tr!(
        "the table for {table} is wrong at {sfen}: {fault}",
        "{table} の解析表は {sfen} の値が誤っています: {fault}"
    ))]
    Wrong {
        /// The table's name.
        table: String,
        /// The position.
        sfen: String,
        /// What the table says, what the rules say, and how to mend it.
        fault: String,
    },

    /// The work needs more memory or disk than there is.
    #[error("{0}")]
    TooLarge(String),

    /// The system refused to read or write.
    #[error("{}", tr!(
        "cannot use {}: {cause}; set KOGOMA_HOME to a writable folder with room",
        "{} を使えません: {cause}。書き込めて空きのあるフォルダーを KOGOMA_HOME に指定してください",
        shown(path)
    ))]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// The system's reason.
        cause: io::Error,
    },

    /// The platform has no data folder.
    #[error("{}", tr!(
        "cannot find a data folder; set KOGOMA_HOME to a folder for the tables",
        "データ用のフォルダーが見つかりません。解析表を置くフォルダーを KOGOMA_HOME に指定してください"
    ))]
    NoFolder,

    /// The work was told to stop.
    #[error("{}", tr!("stopped before the end", "途中で中止しました"))]
    Stopped,

    /// A source of values outside this crate failed.
    #[error("{0}")]
    Source(String),
}

impl Error {
    /// For `map_err`: names the file that an operation failed on.
    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Self + Copy {
        move |cause| Self::Io { path: path.into(), cause }
    }
}

/// A path with nothing in it that could steer a terminal.
pub(crate) fn shown(path: &Path) -> String {
    one_line(&path.to_string_lossy())
}
