//! Tells a record's format from its text.

use super::kakinoki::line::{self as kif_line, Line};
use super::{csa, jkf, kakinoki, line};
use crate::error::Parsed;
use crate::reader::Drafts;
use crate::text;

/// The formats that share a reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Kakinoki,
    Csa,
    Jkf,
    Line,
}

impl Family {
    /// The first line that only one format has decides. Failing that, a position outranks moves,
    /// and any text may be a player's moves.
    pub(crate) fn detect(text: &str) -> Option<Self> {
        let mut likeliest = None;
        let mut has_position = false;
        for raw in text::lines(text) {
            let kif = Line::classify(raw);
            if matches!(kif, Line::Signature | Line::TableHead | Line::Handicap(_) | Line::Hand(..))
                || kif_line::is_table_row(raw)
            {
                return Some(Self::Kakinoki);
            } else if jkf::begins(text, raw) {
                return Some(Self::Jkf);
            } else if csa::is_typical(raw) {
                return Some(Self::Csa);
            }
            has_position |= likeliest != Some(Self::Kakinoki) && line::begins_position(text, raw);
            if kif == Line::Text && kif_line::has_move(raw) && !line::begins_move(raw) {
                likeliest = likeliest.or(Some(Self::Kakinoki));
            } else if line::begins_move(raw) {
                likeliest = likeliest.or(Some(Self::Line));
            }
        }
        let fallback = (!text.is_ascii() || text.contains('|')).then_some(Self::Kakinoki);
        has_position.then_some(Self::Line).or(likeliest).or(fallback)
    }

    /// The text of each game in the input. There is at least one.
    pub(crate) fn games(self, text: &str) -> Vec<&str> {
        match self {
            Self::Kakinoki => kakinoki::games(text),
            Self::Csa => csa::games(text),
            Self::Jkf => vec![text],
            Self::Line => line::games(text),
        }
    }

    /// The ways of reading one game, the likeliest first.
    pub(crate) fn drafts(self, text: &str) -> Parsed<'_, Drafts<'_>> {
        match self {
            Self::Kakinoki => kakinoki::drafts(text),
            Self::Csa => csa::drafts(text),
            Self::Jkf => jkf::drafts(text),
            Self::Line => line::drafts(text),
        }
    }
}
