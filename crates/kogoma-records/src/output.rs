//! A written record, and what was lost in writing it.

use std::fmt;

use kogoma_rules::message::is_japanese;
use kogoma_rules::text::printable;
use serde::Serialize;

use crate::text::encoding;
use crate::{Format, Node, Record};

/// Something in a record that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Loss {
    /// Every line but the main one.
    Variations,
    /// The comments.
    Comments,
    /// The bookmarks.
    Bookmarks,
    /// The times spent on the moves.
    Times,
    /// The times' fractions of a second.
    Fractions,
    /// Some or all of the headers.
    Headers,
    /// A closing word, or the winner that it names.
    Ending,
    /// An illegal last move.
    Foul,
    /// The number of the first move, where that is not 1.
    MoveNumber,
    /// Characters that could steer a terminal, each of which is written as U+FFFD.
    ControlCharacters,
}

impl Loss {
    /// Its name in the language of messages.
    #[doc(hidden)]
    pub fn spoken(self) -> &'static str {
        self.names()[usize::from(is_japanese())]
    }

    fn names(self) -> [&'static str; 2] {
        match self {
            Self::Variations => ["variations", "変化"],
            Self::Comments => ["comments", "コメント"],
            Self::Bookmarks => ["bookmarks", "しおり"],
            Self::Times => ["times", "消費時間"],
            Self::Fractions => ["fractions of a second", "1秒未満の時間"],
            Self::Headers => ["headers", "対局情報"],
            Self::Ending => ["the closing word", "終局の表記"],
            Self::Foul => ["the illegal last move", "最後の反則手"],
            Self::MoveNumber => ["the first move's number", "開始時の手数"],
            Self::ControlCharacters => ["control characters", "制御文字"],
        }
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.names()[0])
    }
}

/// A record in one format.
///
/// ```
/// use kogoma_records::{Format, Loss, Reader};
///
/// let record = Reader::new().read_str("▲７六歩\n*The usual start.")?.record;
/// let output = record.write(Format::Usi)?;
/// assert_eq!(output.text, "position startpos moves 7g7f\n");
/// assert_eq!(output.dropped, [Loss::Comments]);
/// # Ok::<(), kogoma_records::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Output {
    /// The format.
    pub format: Format,
    /// The text, with LF line ends.
    pub text: String,
    /// What the record holds and the text does not. Tell the user.
    pub dropped: Vec<Loss>,
}

impl Output {
    pub(crate) const KIF_SIGNATURE: &str = "#KIF version=2.0 encoding=UTF-8\n";

    /// An empty text, with the losses that follow from the format alone.
    pub(crate) fn new(record: &Record, format: Format) -> Self {
        use Format::{Csa, Jkf, Ki2, Kif, Pgn, Text, Usi};
        let any = |has: fn(&Node) -> bool| record.ids().any(|id| has(record.node(id)));
        let losses: [(Loss, &[Format], bool); 7] = [
            (Loss::Variations, &[Csa, Usi], any(|node| node.next_sibling.is_some())),
            (Loss::Comments, &[Usi], any(|node| node.comment().is_some())),
            (Loss::Bookmarks, &[Csa, Jkf, Pgn, Usi], any(|node| node.bookmark().is_some())),
            (Loss::Times, &[Ki2, Text, Usi], any(|node| node.time().is_some())),
            (
                Loss::Fractions,
                &[Kif, Jkf],
                any(|node| node.time().is_some_and(|time| time.subsec_millis() > 0)),
            ),
            (Loss::Headers, &[Usi], record.headers().iter().any(|(_, value)| !value.is_empty())),
            (Loss::MoveNumber, &[Csa, Jkf], record.start().move_number() > 1),
        ];
        let dropped =
            losses.into_iter().filter(|(_, formats, held)| *held && formats.contains(&format));
        Self { format, text: String::new(), dropped: dropped.map(|(loss, ..)| loss).collect() }
    }

    pub(crate) fn lose(&mut self, loss: Loss) {
        if !self.dropped.contains(&loss) {
            self.dropped.push(loss);
        }
    }

    /// No reader takes a NUL, and an escape code would steer the terminal that shows the text.
    pub(crate) fn replace_control_characters(&mut self) {
        let text = printable(&self.text);
        if text != self.text {
            self.text = text;
            self.lose(Loss::ControlCharacters);
        }
    }

    pub(crate) fn line(&mut self, line: impl fmt::Display) {
        use fmt::Write;
        let _ = writeln!(self.text, "{line}");
    }

    /// The bytes for a file with this extension. KIF in a `.kif` and KI2 in a `.ki2` are Shift_JIS
    /// with CRLF, as Windows programs expect, if the text allows it. All else is UTF-8.
    pub fn bytes_for(&self, extension: &str) -> Vec<u8> {
        let is_legacy = matches!(self.format, Format::Kif | Format::Ki2)
            && ["kif", "ki2"].iter().any(|legacy| legacy.eq_ignore_ascii_case(extension));
        let shift_jis = || {
            let signature = Self::KIF_SIGNATURE.replace("UTF-8", "Shift_JIS");
            let signed = self.text.strip_prefix(Self::KIF_SIGNATURE).map(|rest| signature + rest);
            encoding::shift_jis(&signed.as_ref().unwrap_or(&self.text).replace('\n', "\r\n"))
        };
        is_legacy.then(shift_jis).flatten().unwrap_or_else(|| self.text.clone().into_bytes())
    }
}
