//! Why a table's file could not be read.

use std::{fmt, io};

use kogoma_rules::text::excerpt;
use kogoma_rules::tr;

use crate::label::Label;

#[derive(Debug)]
pub(crate) enum Failure {
    Damaged(Fault),
    System(io::Error),
}

/// What is wrong with a file's contents. It is shown after the file's name.
#[derive(Clone, Debug)]
pub(crate) enum Fault {
    NoTable,
    CutOff,
    /// The head says that it is longer than the file.
    ShortHead,
    Head,
    Format {
        found: u64,
        known: u32,
    },
    Length {
        found: u64,
        wanted: u64,
    },
    Block {
        number: usize,
        of: usize,
    },
    OtherTable(Label),
    Entries {
        found: u64,
        wanted: u64,
    },
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Damaged(fault)
    }
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::UnexpectedEof => Fault::CutOff.into(),
            _ => Self::System(cause),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoTable => tr!("is not a Kogoma table", "はKogomaの解析表ではありません"),
            Self::CutOff => tr!("is cut off", "は途中で切れています"),
            Self::ShortHead => {
                tr!(
                    "is cut off, or damaged in its head",
                    "は途中で切れているか、先頭が壊れています"
                )
            }
            Self::Head => tr!("is damaged in its head", "は先頭が壊れています"),
            Self::Format { found, known } => tr!(
                "is in format {found}, and this program reads format {known}",
                "は形式{found}ですが、このプログラムが読めるのは形式{known}です"
            ),
            Self::Length { found, wanted } if found < wanted => tr!(
                "is cut off: it has {found} bytes, not {wanted}",
                "は途中で切れています（{wanted}バイトのはずが{found}バイト）"
            ),
            Self::Length { found, wanted } => tr!(
                "is damaged: it has {found} bytes, not {wanted}",
                "は壊れています（{wanted}バイトのはずが{found}バイト）"
            ),
            Self::Block { number, of } => tr!(
                "is damaged in block {number} of {of}",
                "は{of}ブロック中の{number}番目が壊れています"
            ),
            Self::OtherTable(label) => tr!(
                "holds the table for {}, which has another name",
                "の中身は別の解析表（{}）です",
                excerpt(&label.to_string())
            ),
            Self::Entries { found, wanted } => tr!(
                "has {found} entries, not {wanted}",
                "は値の数が合いません（{wanted}個のはずが{found}個）"
            ),
        })
    }
}
