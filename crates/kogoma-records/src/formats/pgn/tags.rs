//! What the tags say of the game, its start and its players.

use std::borrow::Cow;

use kogoma_rules::{Position, Side, Variant, tr};

use crate::conventions::{Known, game_called, handicap, headers};
use crate::draft::{Builder, Clues};
use crate::error::{Fault, Parsed};
use crate::formats::start::Start;
use crate::text;

/// The tags that are read for their meaning, and so are no headers of the record.
#[rustfmt::skip]
const TAKEN: [&str; 20] = [
    "White", "Black", "Sente", "Gote", "Date", "Time", "UTCDate", "UTCTime", "Result", "Termination",
    "Variant", "VariantMen", "Game", "Rules", "Definition", "FEN", "SFEN", "SetUp", "Handicap", "PlyCount",
];

pub(super) fn is_taken(name: &str) -> bool {
    TAKEN.iter().any(|taken| taken.eq_ignore_ascii_case(name))
}

struct Tag<'a> {
    at: &'a str,
    name: String,
    value: String,
}

#[derive(Default)]
pub(super) struct Tags<'a>(Vec<Tag<'a>>);

impl<'a> Tags<'a> {
    /// Adds a tag, unless it only says that its value is unknown.
    pub(super) fn push(&mut self, at: &'a str, name: &str, value: &str) {
        let parts: Vec<_> = value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
        let value = text::trim(&parts.join("\\")).to_owned();
        if value != "-" && !text::fold(&value).chars().all(|c| "?.:".contains(c)) {
            self.0.push(Tag { at, name: text::fold(name), value });
        }
    }

    fn find(&self, names: &[&str]) -> Option<&Tag<'a>> {
        names.iter().find_map(|name| self.0.iter().find(|tag| tag.name.eq_ignore_ascii_case(name)))
    }

    /// The value of the first of these tags that there is, in half-width characters.
    pub(super) fn folded(&self, names: &[&str]) -> Option<String> {
        self.find(names).map(|tag| text::fold(&tag.value))
    }

    pub(super) fn start(&self) -> Parsed<'a, Start> {
        let Some(tag) = self.find(&["SFEN", "FEN"]) else { return Ok(Start::usual()) };
        let turn = if tag.value.contains(text::is_blank) { "" } else { " b -" };
        let mut start = Start::parse(&format!("{}{turn}", tag.value))
            .map(|(start, _)| start)
            .map_err(|fault| fault.error.at(tag.at))?;
        // FEN counts in pairs, and so can't say that gote's move is the first.
        if let Some(setup) = start.setup.as_mut().filter(|setup| setup.move_number == 2) {
            setup.move_number -= u32::from(start.upward == Some(true));
        }
        Ok(start)
    }

    pub(super) fn clues(&self, text: &'a str, start: &Start) -> Clues<'a> {
        let mut clues = Clues::new(text);
        clues.size = start.size();
        clues.at = self.find(&["SFEN", "FEN"]).map_or(clues.at, |tag| tag.at);
        for (name, header) in [("Rules", "rules"), ("Definition", "definition")] {
            if let Some(tag) = self.find(&[name]) {
                clues.take_header(header, tag.value.clone().into(), tag.at);
            }
        }
        let own = self.find(&["Game"]).filter(|tag| Variant::builtin(&tag.value).is_ok());
        if let Some(tag) = own.or(self.find(&["Variant"])) {
            let name = match clues.definition {
                Some(_) => Some(tag.value.clone()),
                None => game_named(&text::fold(&tag.value), clues.size),
            };
            clues.name = name.map(|name| (Cow::Owned(name), tag.at));
        }
        clues
    }

    pub(super) fn position(&self, start: &Start, variant: &Variant) -> Parsed<'a, Position> {
        let Some(tag) = self.find(&["Handicap"]).filter(|_| start.setup.is_none()) else {
            return start.position(variant, self.find(&["SFEN", "FEN"]).map_or("", |tag| tag.at));
        };
        let words = text::fold(&tag.value).to_lowercase().replace(" and ", " ");
        let words: Vec<_> = words.split([' ', '-', '+', '&']).filter(|it| !it.is_empty()).collect();
        let name = words.join("-");
        let name = if ["even", "none", "hirate"].contains(&&*name) { "" } else { &name };
        handicap::start(variant, name.trim_end_matches('s')).ok_or_else(|| {
            let (game, name) = (variant.name(), text::excerpt(&tag.value));
            let cause = tr!(
                "{game} has no handicap called {name}: add an SFEN tag",
                "{game} に「{name}」という手合割はありません。SFENタグを加えてください"
            );
            Fault::position(tag.at, cause)
        })
    }

    /// Gives the record its players and headers. PSN's Black is sente, and PGN's is gote.
    pub(super) fn fill(&self, builder: &mut Builder<'a>, is_psn: bool) {
        let colours = if is_psn { ["Black", "White"] } else { ["White", "Black"] };
        for (side, name) in Side::BOTH.into_iter().zip(["Sente", "Gote"]) {
            if let Some(tag) = self.find(&[name, colours[side.index()]]) {
                builder.player(side, &tag.value);
            }
        }
        if let Some(date) = self.folded(&["Date", "UTCDate"]) {
            let mut date = date.replace('.', "/").trim_end_matches(['?', '/']).to_owned();
            if date.len() == "19970822".len() && date.bytes().all(|byte| byte.is_ascii_digit()) {
                [6, 4].into_iter().for_each(|place| date.insert(place, '/'));
            }
            let time = self.folded(&["Time", "UTCTime"]).unwrap_or_default();
            builder.header(headers::BEGAN, format!("{date} {time}").trim_end());
        }
        for tag in self.0.iter().filter(|tag| !is_taken(&tag.name)) {
            builder.header(headers::header_of(&tag.name), &tag.value);
        }
    }
}

/// The game that `Variant` names. XBoard calls them all shogi, as in `5x5+5_shogi`, and leaves the
/// rest to the board.
fn game_named(name: &str, size: Option<(usize, usize)>) -> Option<String> {
    let sized = name.split_once('_').filter(|(size, _)| size.contains('x') && size.contains('+'));
    let name = sized.map_or(name, |(_, name)| name);
    if name.eq_ignore_ascii_case("from position") {
        return None;
    }
    let known = Variant::builtin(game_called(&name.replace(' ', "")).unwrap_or(name));
    let Ok(variant) = known else { return Some(name.to_owned()) };
    let fits = size.is_none_or(|size| size == (variant.files().into(), variant.ranks().into()));
    (fits || Known::of(&variant) != Known::AsStandard).then(|| variant.name().to_owned())
}
