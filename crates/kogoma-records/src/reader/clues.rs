//! What a record says of its game, and the games that it may therefore be.

use std::borrow::Cow;

use kogoma_rules::Variant;

use super::Reader;
use crate::error::Parsed;
use crate::formats::handicap;
use crate::{Error, ErrorKind, text};

const VARIANT: &str = "variant";
const RULES: &str = "rules";
const DEFINITION: &str = "definition";

/// The headers from which [`Clues`] can rebuild a game: its name, its switches, a user's file.
pub(crate) fn game_headers(variant: &Variant) -> Vec<(&'static str, String)> {
    let rules = Some(variant.switches().join(" ")).filter(|rules| !rules.is_empty());
    // As a JSON string, the file fits on one line and keeps its blanks.
    let definition = variant.source().map(|toml| serde_json::Value::from(toml).to_string());
    let headers =
        [(VARIANT, Some(variant.name().to_owned())), (RULES, rules), (DEFINITION, definition)];
    headers.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

/// A header's value, and where it stands.
type Stated<'a> = Option<(Cow<'a, str>, &'a str)>;

pub(crate) type Candidates<'r> = Box<dyn Iterator<Item = Variant> + 'r>;

#[derive(Clone, Default)]
pub(crate) struct Clues<'a> {
    /// Where the start position is given, or else the record's first line.
    pub(crate) at: &'a str,
    name: Stated<'a>,
    rules: Stated<'a>,
    definition: Stated<'a>,
    /// The value of 手合割, which may name a game.
    pub(crate) title: Option<&'a str>,
    /// The files and ranks of the start position.
    pub(crate) size: Option<(usize, usize)>,
    /// With nothing else to go by, the game is Dobutsu rather than shogi.
    pub(crate) dobutsu_first: bool,
}

impl<'a> Clues<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { at: text::lines(text).next().unwrap_or(text), ..Self::default() }
    }

    /// Whether this is one of the [`game_headers`], which a record does not keep among its own.
    pub(crate) fn is_game_header(key: &str, value: &str) -> bool {
        match key {
            VARIANT => !value.is_empty(),
            RULES => value.contains('=') && switches(value).all(|switch| switch.contains('=')),
            DEFINITION => value.starts_with('"'),
            _ => false,
        }
    }

    pub(crate) fn take_header(&mut self, key: &str, value: Cow<'a, str>, at: &'a str) {
        match key {
            _ if !Self::is_game_header(key, &value) => {}
            VARIANT => self.set_name(value, at),
            RULES => self.set_rules(value, at),
            _ => self.definition = Some((value, at)),
        }
    }

    pub(crate) fn set_name(&mut self, name: Cow<'a, str>, at: &'a str) {
        self.name = Some((name, at));
    }

    pub(crate) fn set_rules(&mut self, rules: Cow<'a, str>, at: &'a str) {
        self.rules = Some((rules, at));
    }

    /// The name of the game that the record states, if it is not this one.
    pub(super) fn contradicts(&self, variant: &Variant) -> Option<&'a str> {
        let (name, at) = self.name.as_ref()?;
        (!name.eq_ignore_ascii_case(variant.name())).then_some(*at)
    }

    /// Whether the record or the user sets this switch.
    pub(super) fn settles(&self, reader: &Reader, key: &str) -> bool {
        let own = self.rules.iter().flat_map(|(rules, _)| switches(rules));
        own.chain(reader.rules.iter().map(String::as_str))
            .any(|switch| switch.split('=').next() == Some(key))
    }

    /// The games to try, the likeliest first, before any switch. Games load as they are needed.
    pub(super) fn candidates<'r>(&'r self, reader: &Reader) -> Parsed<'a, Candidates<'r>> {
        if let Some(variant) =
            reader.variant.clone().map_or_else(|| self.stated(), |variant| Ok(Some(variant)))?
        {
            return Ok(Box::new(std::iter::once(variant)));
        }
        let fits = |variant: &Variant| {
            self.size.is_none_or(|size| size == (variant.files().into(), variant.ranks().into()))
        };
        if let Some(title) = self.title {
            let mut titled = handicap::games_titled(title).map_err(|error| error.at(title))?;
            if titled.iter().any(fits) {
                titled.retain(fits);
            }
            if !titled.is_empty() {
                return Ok(Box::new(titled.into_iter()));
            }
        }
        let usual = if self.dobutsu_first {
            ["dobutsu", "shogi", "greenwood"]
        } else {
            ["shogi", "dobutsu", "greenwood"]
        };
        let others = Variant::builtin_names()
            .iter()
            .filter(move |name| self.size.is_some() && !usual.contains(name));
        let names = usual.into_iter().chain(others.copied());
        Ok(Box::new(names.filter_map(|name| Variant::builtin(name).ok()).filter(fits)))
    }

    fn stated(&self) -> Parsed<'a, Option<Variant>> {
        if let Some((json, at)) = &self.definition {
            let toml: String = serde_json::from_str(json).map_err(|cause| refuse(cause, at))?;
            return Variant::from_toml(&toml).map(Some).map_err(|cause| refuse(cause, at));
        }
        self.name
            .as_ref()
            .map(|(name, at)| Variant::builtin(name).map_err(|cause| refuse(cause, at)))
            .transpose()
    }

    /// The game with the record's switches, and then the user's.
    pub(super) fn switched(&self, reader: &Reader, mut variant: Variant) -> Parsed<'a, Variant> {
        if let Some((rules, at)) =
            self.rules.as_ref().filter(|_| self.contradicts(&variant).is_none())
        {
            const MOST_SWITCHES: usize = 64;
            if switches(rules).nth(MOST_SWITCHES).is_some() {
                return Err(refuse(format!("a game has at most {MOST_SWITCHES} switches"), at));
            }
            let users = variant.switches();
            let all = switches(rules).chain(users.iter().map(String::as_str));
            variant = variant.with_rules(all).map_err(|cause| refuse(cause, at))?;
        }
        variant.with_rules(&reader.rules).map_err(|cause| refuse(cause, ""))
    }

    /// The error when no game is a candidate.
    pub(super) fn no_game(&self) -> crate::error::Fault<'a> {
        let (files, ranks) = self.size.unwrap_or_default();
        let cause = format!(
            "no built-in game has a board of {files} files and {ranks} ranks; mend the position, or give the variant's file"
        );
        Error::new(ErrorKind::Position, cause).at(self.at)
    }
}

fn switches(rules: &str) -> impl Iterator<Item = &str> {
    rules.split(|c| c == ',' || text::is_blank(c)).filter(|switch| !switch.is_empty())
}

fn refuse<'a>(cause: impl std::fmt::Display, at: &'a str) -> crate::error::Fault<'a> {
    Error::new(ErrorKind::Variant, cause).at(at)
}
