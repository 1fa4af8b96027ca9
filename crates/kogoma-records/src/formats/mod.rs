//! The file formats.

mod csa;
mod detect;
pub(crate) mod handicap;
mod jkf;
mod kakinoki;
mod layout;
mod line;
mod output;

use std::fmt;
use std::str::FromStr;

pub(crate) use detect::Family;
use kogoma_rules::Variant;
pub use output::{Loss, Output};
use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind, Record, text};

/// A format of game records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Kakinoki's table of moves. It holds everything, of any game.
    Kif,
    /// Kakinoki's running moves, without times.
    Ki2,
    /// The Computer Shogi Association's format: one line of standard shogi.
    Csa,
    /// JSON Kifu Format.
    Jkf,
    /// A USI `position` line: the moves of one line, and nothing else.
    Usi,
    /// Moves as players write them in books and blogs: `▲B2ひよこ △同ぞう`.
    Text,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Kif, Self::Ki2, Self::Csa, Self::Jkf, Self::Usi, Self::Text];

    /// Its name on the command line: `kif`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Kif => "kif",
            Self::Ki2 => "ki2",
            Self::Csa => "csa",
            Self::Jkf => "jkf",
            Self::Usi => "usi",
            Self::Text => "text",
        }
    }

    /// The format to write to a file with this extension. Reading never goes by the extension.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "kifu" => Some(Self::Kif),
            "ki2u" => Some(Self::Ki2),
            "json" => Some(Self::Jkf),
            "sfen" => Some(Self::Usi),
            "txt" => Some(Self::Text),
            name => name.parse().ok(),
        }
    }

    /// Whether a record of this game, with its switches, reads back from this format.
    pub fn can_hold(self, variant: &Variant) -> bool {
        match self {
            Self::Csa => is_builtin(variant, "shogi") && variant.switches().is_empty(),
            Self::Usi => variant.source().is_none(),
            _ => true,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL
            .iter()
            .copied()
            .find(|format| format.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| {
                let cause = format!(
                    "\"{}\" is not a format; the formats are {}",
                    text::excerpt(name),
                    listed(|_| true)
                );
                Error::new(ErrorKind::Unsupported, cause)
            })
    }
}

impl Record {
    /// Writes the record, or refuses if the format [can't hold](Format::can_hold) its game.
    /// [`Output::dropped`] lists whatever the format had no place for.
    pub fn write(&self, format: Format) -> Result<Output, Error> {
        let variant = self.variant();
        if !format.can_hold(variant) {
            let others = listed(|format| format.can_hold(variant));
            let cause =
                format!("{format} can't hold a game of {variant}; these formats can: {others}");
            return Err(Error::new(ErrorKind::Unsupported, cause));
        }
        let mut output = Output::new(self, format);
        match format {
            Format::Kif | Format::Ki2 | Format::Text => kakinoki::write(self, &mut output),
            Format::Csa => csa::write(self, &mut output),
            Format::Jkf => jkf::write(self, &mut output),
            Format::Usi => line::write(self, &mut output),
        }
        Ok(output)
    }
}

fn listed(wanted: impl Fn(Format) -> bool) -> String {
    let names = Format::ALL.iter().filter(|&&format| wanted(format)).map(|format| format.name());
    names.collect::<Vec<_>>().join(", ")
}

fn is_builtin(variant: &Variant, name: &str) -> bool {
    variant.source().is_none() && variant.name() == name
}

pub(crate) fn not_a_record() -> Error {
    let cause = "no record was found: expected KIF, KI2, CSA, JKF, a USI line, or moves such as ▲B2ひよこ △同ぞう";
    Error::new(ErrorKind::NotARecord, cause)
}

/// Cuts `text` at rising offsets, of which the first is 0.
fn split_at<'a>(text: &'a str, starts: &[usize]) -> Vec<&'a str> {
    let ends = starts[1..].iter().copied().chain([text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| &text[start..end]).collect()
}

/// The middle one of the ranks' lengths, which one damaged rank does not change.
fn usual_length(lengths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut lengths: Vec<_> = lengths.collect();
    lengths.sort_unstable();
    lengths.get(lengths.len() / 2).copied()
}
