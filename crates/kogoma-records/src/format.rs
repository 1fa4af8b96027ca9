//! The names of the formats, and the games that each can hold.

use std::fmt;
use std::str::FromStr;

use kogoma_rules::{Variant, tr};
use serde::{Deserialize, Serialize};

use crate::conventions::Known;
use crate::{Error, ErrorKind, text};

/// A format of game records.
///
/// ```
/// use kogoma_records::Format;
/// use kogoma_rules::Variant;
///
/// assert_eq!(Format::from_extension("kifu"), Some(Format::Kif));
/// assert!(!"csa".parse::<Format>()?.can_hold(&Variant::builtin("dobutsu")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// Portable Game Notation, as pychess writes it.
    Pgn,
    /// Portable Shogi Notation. It is only read.
    Psn,
    /// A link that holds a game or a position. It is only read.
    Link,
}

impl Format {
    /// Every format that is written.
    pub const ALL: &[Self] =
        &[Self::Kif, Self::Ki2, Self::Csa, Self::Jkf, Self::Usi, Self::Text, Self::Pgn];

    /// Its name on the command line: `kif`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Kif => "kif",
            Self::Ki2 => "ki2",
            Self::Csa => "csa",
            Self::Jkf => "jkf",
            Self::Usi => "usi",
            Self::Text => "text",
            Self::Pgn => "pgn",
            Self::Psn => "psn",
            Self::Link => "link",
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
            Self::Csa => Known::of(variant) == Known::AsStandard && variant.switches().is_empty(),
            Self::Usi => variant.source().is_none(),
            Self::Psn | Self::Link => false,
            _ => true,
        }
    }

    pub(crate) fn listed(wanted: impl Fn(Self) -> bool) -> String {
        let names = Self::ALL.iter().filter(|&&format| wanted(format)).map(|format| format.name());
        names.collect::<Vec<_>>().join(", ")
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
                let cause = tr!(
                    "\"{}\" is not a format; the formats are {}",
                    "「{}」という形式はありません。形式は {} です",
                    text::excerpt(name),
                    Self::listed(|_| true)
                );
                Error::new(ErrorKind::Unsupported, cause)
            })
    }
}
