//! What went wrong or deserves a remark, and on which line.

use std::fmt;

use kogoma_rules::{Move, Refusal, tr};
use serde::Serialize;

use crate::{MAX_MOVES, text};

/// The sort of an [`Error`], for a front end that words its own messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input holds nothing that looks like a record.
    NotARecord,
    /// The input is past [`MAX_BYTES`](crate::MAX_BYTES) or [`MAX_MOVES`](crate::MAX_MOVES).
    TooLarge,
    /// A line or a move is malformed, or out of place.
    Syntax,
    /// The game or one of its switches is unknown.
    Variant,
    /// The start position is malformed or impossible.
    Position,
    /// A move is against the rules.
    IllegalMove,
    /// A move fits more than one of the legal moves.
    AmbiguousMove,
    /// The format can't hold this game.
    Unsupported,
}

/// Why a record, a position or a move was refused.
///
/// ```
/// use kogoma_records::{ErrorKind, Language, Reader};
///
/// let read = || Reader::new().read_str("▲B2ひよこ\n▲B3ぞう").unwrap_err();
/// assert_eq!((read().kind(), read().line()), (ErrorKind::IllegalMove, Some(2)));
/// assert!(read().cause().ends_with("gote is to move"));
/// assert!(Language::Japanese.speak(read).cause().ends_with("後手の手番です"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Error {
    kind: ErrorKind,
    cause: String,
    candidates: Vec<Move>,
    refusal: Option<Refusal>,
    place: Option<Place>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self { kind, cause: cause.to_string(), candidates: Vec::new(), refusal: None, place: None }
    }

    pub(crate) fn not_a_record() -> Self {
        let cause = tr!(
            "no record was found: expected KIF, KI2, CSA, JKF, PGN, PSN, a USI line, a link, or moves such as 2c2b 1a2b",
            "棋譜が見つかりません。KIF、KI2、CSA、JKF、PGN、PSN、USI、リンクか、「▲B2ひよこ △同ぞう」のような指し手を渡してください"
        );
        Self::new(ErrorKind::NotARecord, cause)
    }

    pub(crate) fn too_many_moves() -> Self {
        Self::new(
            ErrorKind::TooLarge,
            tr!(
                "a record may hold at most {MAX_MOVES} moves; split it",
                "棋譜の指し手は{MAX_MOVES}手までです。分けてください"
            ),
        )
    }

    pub(crate) fn ambiguous(written: &str, candidates: Vec<(Move, String)>) -> Self {
        let listed: Vec<_> = candidates.iter().map(|(mv, text)| format!("{text} ({mv})")).collect();
        let cause = tr!(
            "{written} is ambiguous: write {}",
            "{written} では指し手が決まりません。{} と書いてください",
            listed.join(&tr!(" or ", " か "))
        );
        let candidates = candidates.into_iter().map(|(mv, _)| mv).collect();
        Self { candidates, ..Self::new(ErrorKind::AmbiguousMove, cause) }
    }

    pub(crate) fn breaking(self, refusal: Option<Refusal>) -> Self {
        Self { refusal, ..self }
    }

    pub(crate) fn of_move(self, ply: usize) -> Self {
        Self { cause: tr!("move {ply}: {}", "{ply}手目: {}", self.cause), ..self }
    }

    pub(crate) fn adding(self, words: String) -> Self {
        Self { cause: self.cause + &words, ..self }
    }

    /// The same error in a text that has so many lines more above it.
    pub(crate) fn below(self, lines: usize) -> Self {
        Self { place: self.place.map(|place| place.below(lines)), ..self }
    }

    pub(crate) fn without_place(self) -> Self {
        Self { place: None, ..self }
    }

    /// Ties the error to a slice of the text being read.
    pub(crate) fn at(self, at: &str) -> Fault<'_> {
        Fault { at, error: Box::new(self) }
    }

    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The cause and the mend, without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The line of the record, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }

    /// The text of that line, or of the part of a long line that is at fault.
    pub fn quote(&self) -> Option<&str> {
        self.place.as_ref().map(|place| place.quote.as_str())
    }

    /// The moves that an ambiguous one could mean.
    pub fn candidates(&self) -> &[Move] {
        &self.candidates
    }

    /// The rule that an illegal move breaks, where one piece and one rule are to blame.
    pub fn refusal(&self) -> Option<Refusal> {
        self.refusal
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_placed(f, self.place.as_ref(), &self.cause)
    }
}

/// Something that the reader passed over or took for granted, and that the user should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    remark: String,
    place: Option<Place>,
}

impl Note {
    pub(crate) fn new(remark: impl Into<String>, place: Option<Place>) -> Self {
        Self { remark: remark.into(), place }
    }

    /// The same note in a text that has so many lines more above it.
    pub(crate) fn below(self, lines: usize) -> Self {
        Self { place: self.place.map(|place| place.below(lines)), ..self }
    }

    /// The line of the record, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|place| place.line)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_placed(f, self.place.as_ref(), &self.remark)
    }
}

fn write_placed(f: &mut fmt::Formatter, place: Option<&Place>, message: &str) -> fmt::Result {
    match place {
        Some(Place { line, quote }) => {
            write!(f, "{}: {message}\n  {line} | {quote}", tr!("line {line}", "{line}行目"))
        }
        None => f.write_str(message),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    line: usize,
    quote: String,
}

impl Place {
    fn below(self, lines: usize) -> Self {
        Self { line: self.line + lines, ..self }
    }

    /// The line of `source` on which `at` begins, if `at` is a slice of it.
    pub(crate) fn of(source: &str, at: &str) -> Option<Self> {
        const LONG_LINE: usize = 100;
        let bounds = source.as_bytes().as_ptr_range();
        if !(bounds.start..=bounds.end).contains(&at.as_ptr()) {
            return None;
        }
        let offset = source.floor_char_boundary(text::offset(source, at));
        let before = &source[..offset];
        let line = 1 + text::line_ends(before);
        let start = before.rfind(['\r', '\n']).map_or(0, |end| end + 1);
        let (start, gap) = if offset - start > LONG_LINE { (offset, "…") } else { (start, "") };
        let shown = source[start..].split(['\r', '\n']).next().unwrap_or_default();
        Some(Self { line, quote: format!("{gap}{}", text::excerpt(shown)) })
    }
}

/// An error at a slice of the text. Readers keep slices, so that lines are counted only on failure.
#[derive(Debug)]
pub(crate) struct Fault<'a> {
    pub(crate) at: &'a str,
    pub(crate) error: Box<Error>,
}

impl<'a> Fault<'a> {
    pub(crate) fn syntax(at: &'a str, cause: impl fmt::Display) -> Self {
        Error::new(ErrorKind::Syntax, cause).at(at)
    }

    pub(crate) fn position(at: &'a str, cause: impl fmt::Display) -> Self {
        Error::new(ErrorKind::Position, cause).at(at)
    }

    pub(crate) fn locate(self, source: &str) -> Error {
        Error { place: Place::of(source, self.at), ..*self.error }
    }
}

pub(crate) type Parsed<'a, T> = Result<T, Fault<'a>>;
