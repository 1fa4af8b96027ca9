//! Tells a record's format from its text.

use super::kakinoki::line::{self as kif_line, Line};
use super::{csa, jkf, kakinoki, line, link, pgn};
use crate::draft::Drafts;
use crate::error::Parsed;
use crate::text;

/// The formats that share a reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Kakinoki,
    Csa,
    Jkf,
    Line,
    Pgn,
    Link,
}

/// How well a line shows its format, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// No other format has such a line.
    Typical,
    Position,
    Move,
    /// A record may well give a link to itself.
    Link,
}

impl Family {
    /// The first line that only one format has decides. Failing that, a position outranks moves,
    /// and any Japanese text may be a player's moves.
    pub(crate) fn detect(text: &str) -> Option<Self> {
        let mut best: Option<(Self, Evidence)> = None;
        for (family, evidence) in text::lines(text).filter_map(|line| Self::of_line(text, line)) {
            if evidence == Evidence::Typical {
                return Some(family);
            }
            if best.is_none_or(|(_, best)| evidence < best) {
                best = Some((family, evidence));
            }
        }
        best.map(|(family, _)| family).or((!text.is_ascii()).then_some(Self::Kakinoki))
    }

    /// The other families that some line speaks for, in case a title misled [`Self::detect`].
    pub(crate) fn rivals(self, text: &str) -> Vec<Self> {
        let mut rivals = Vec::new();
        for (family, _) in text::lines(text).filter_map(|line| Self::of_line(text, line)) {
            if family != self && !rivals.contains(&family) {
                rivals.push(family);
            }
        }
        // Moves such as `1. Cxb2` may count their ranks downwards.
        if self == Self::Pgn && !rivals.contains(&Self::Line) && !text::lines(text).any(pgn::is_tag)
        {
            rivals.push(Self::Line);
        }
        rivals
    }

    /// Whether a header on this line would leave KI2 recognisable.
    pub(super) fn passes_for_kakinoki(line: &str) -> bool {
        Self::detect(line) == Some(Self::Kakinoki)
    }

    fn of_line(text: &str, raw: &str) -> Option<(Self, Evidence)> {
        Some(match Line::classify(raw) {
            Line::Signature | Line::TableHead | Line::Handicap(_) | Line::Hand(..) => {
                (Self::Kakinoki, Evidence::Typical)
            }
            Line::Ignored if raw.starts_with("#/") && link::holds_a_game(raw) => {
                (Self::Link, Evidence::Link)
            }
            Line::Comment(_) | Line::Ignored => return None,
            _ if kif_line::is_table_row(raw) => (Self::Kakinoki, Evidence::Typical),
            _ if jkf::begins(text, raw) => (Self::Jkf, Evidence::Typical),
            _ if csa::is_typical(raw) => (Self::Csa, Evidence::Typical),
            _ if pgn::is_tag(raw) => (Self::Pgn, Evidence::Typical),
            _ if link::holds_a_game(raw) => (Self::Link, Evidence::Link),
            _ if line::begins_position(text, raw) => (Self::Line, Evidence::Position),
            _ if pgn::begins_moves(raw) => (Self::Pgn, Evidence::Move),
            _ if line::begins_move(raw) => (Self::Line, Evidence::Move),
            Line::Text if kif_line::has_move(raw) => (Self::Kakinoki, Evidence::Move),
            _ => return None,
        })
    }

    /// The text of each game in the input. There is at least one.
    pub(crate) fn games(self, text: &str) -> Vec<&str> {
        match self {
            Self::Kakinoki => kakinoki::games(text),
            Self::Csa => csa::games(text),
            Self::Jkf => vec![text],
            Self::Line => line::games(text),
            Self::Pgn => pgn::games(text),
            Self::Link => link::games(text),
        }
    }

    /// The ways of reading one game, the likeliest first.
    pub(crate) fn drafts(self, text: &str) -> Parsed<'_, Drafts<'_>> {
        match self {
            Self::Kakinoki => Ok(kakinoki::drafts(text)),
            Self::Csa => Ok(csa::drafts(text)),
            Self::Jkf => jkf::drafts(text),
            Self::Line => line::drafts(text),
            Self::Pgn => pgn::drafts(text),
            Self::Link => link::drafts(text),
        }
    }
}
