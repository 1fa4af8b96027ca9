//! What a record says of its game.

use std::borrow::Cow;

use kogoma_rules::Variant;

use crate::text;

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

#[derive(Clone, Default)]
pub(crate) struct Clues<'a> {
    /// Where the start position is given, or else the record's first line.
    pub(crate) at: &'a str,
    pub(crate) name: Stated<'a>,
    pub(crate) rules: Stated<'a>,
    pub(crate) definition: Stated<'a>,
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
    pub(crate) fn contradicts(&self, variant: &Variant) -> Option<&'a str> {
        let (name, at) = self.name.as_ref()?;
        (!name.eq_ignore_ascii_case(variant.name())).then_some(*at)
    }

    /// The record's own switches.
    pub(crate) fn switches(&self) -> impl Iterator<Item = &str> {
        self.rules.iter().flat_map(|(rules, _)| switches(rules))
    }
}

fn switches(rules: &str) -> impl Iterator<Item = &str> {
    rules.split(|c| c == ',' || text::is_blank(c)).filter(|switch| !switch.is_empty())
}
