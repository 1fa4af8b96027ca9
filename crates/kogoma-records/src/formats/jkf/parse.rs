//! Reads JKF's nested forks into flat lists. serde would recurse, and forks may nest to any depth,
//! so this walks the lists of moves itself and leaves each value inside them to serde.

use std::time::Duration;

use kogoma_rules::tr;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Map, Value};

use super::schema::{Initial, JkfMove, Time};
use crate::error::{Fault, Parsed};
use crate::{Error, ErrorKind, MAX_MOVES, text};

#[derive(Default)]
pub(super) struct Document<'a> {
    pub(super) headers: Vec<(String, String)>,
    pub(super) header_at: &'a str,
    pub(super) initial: Option<Initial>,
    pub(super) initial_at: &'a str,
    /// The main line, then every fork.
    pub(super) lines: Vec<Vec<Step<'a>>>,
    /// The first line of any text after the JSON.
    pub(super) below: Option<&'a str>,
}

#[derive(Default)]
pub(super) struct Step<'a> {
    /// The text of its move, or else of its closing word or its opening brace.
    pub(super) at: &'a str,
    pub(super) mv: Option<Box<JkfMove>>,
    pub(super) special: Option<String>,
    pub(super) time: Option<Duration>,
    pub(super) comment: Option<String>,
    /// The alternatives to it, as places in [`Document::lines`].
    pub(super) forks: Vec<usize>,
}

/// What the parser is inside: a line's list, its last step's object, or that step's forks.
#[derive(Clone, Copy)]
enum Inside {
    Line(usize),
    Step(usize),
    Forks(usize),
}

impl<'a> Document<'a> {
    pub(super) fn parse(text: &'a str) -> Parsed<'a, Self> {
        let mut document = Self { header_at: text, initial_at: text, ..Self::default() };
        let mut json = Json { rest: text };
        json.expect('{')?;
        while json.has_more('}')? {
            let at = json.rest;
            match json.key()?.as_str() {
                "header" => (document.headers, document.header_at) = (headers(json.value()?), at),
                "initial" => (document.initial, document.initial_at) = (json.value()?, at),
                "moves" => document.lines = lines(&mut json)?,
                _ => drop(json.value::<IgnoredAny>()?),
            }
        }
        if document.lines.is_empty() {
            return Err(Error::new(
                ErrorKind::NotARecord,
                tr!(
                    "this JSON has no \"moves\", so it is not JKF",
                    "このJSONには \"moves\" がないので、JKFではありません"
                ),
            )
            .at(text));
        }
        document.below = text::lines(json.rest).next();
        Ok(document)
    }
}

fn headers(object: Option<Map<String, Value>>) -> Vec<(String, String)> {
    let text = |value| match value {
        Value::String(text) => text,
        Value::Null => String::new(),
        other => other.to_string(),
    };
    object.into_iter().flatten().map(|(key, value)| (key, text(value))).collect()
}

fn lines<'a>(json: &mut Json<'a>) -> Parsed<'a, Vec<Vec<Step<'a>>>> {
    json.expect('[')?;
    let mut lines = vec![Vec::new()];
    let mut stack = vec![Inside::Line(0)];
    // Each move may have a fork of its own, and each fork a closing word.
    let mut room = 3 * MAX_MOVES + 2;
    while let Some(&inside) = stack.last() {
        if !json.has_more(if matches!(inside, Inside::Step(_)) { '}' } else { ']' })? {
            stack.pop();
            continue;
        }
        let at = json.rest;
        let opened = match inside {
            Inside::Line(line) => {
                json.expect('{')?;
                lines[line].push(Step { at: &at[..1], ..Step::default() });
                Inside::Step(line)
            }
            Inside::Forks(line) => {
                json.expect('[')?;
                let fork = lines.len();
                lines[line].last_mut().into_iter().for_each(|step| step.forks.push(fork));
                lines.push(Vec::new());
                Inside::Line(fork)
            }
            Inside::Step(line) => {
                if lines[line].last_mut().map_or(Ok(false), |step| field(json, step))? {
                    stack.push(Inside::Forks(line));
                }
                continue;
            }
        };
        stack.push(opened);
        room = room.checked_sub(1).ok_or_else(|| Error::too_many_moves().at(at))?;
    }
    Ok(lines)
}

/// Reads one field of a step, and says whether it opened the list of forks.
fn field<'a>(json: &mut Json<'a>, step: &mut Step<'a>) -> Parsed<'a, bool> {
    let key = json.key()?;
    let start = json.rest;
    match key.as_str() {
        "forks" if json.eat('[') => return Ok(true),
        "forks" => drop(json.value::<()>()?),
        "move" => step.mv = json.value()?,
        "special" => step.special = json.value()?,
        "time" => step.time = json.value::<Option<Time>>()?.and_then(|time| time.elapsed()),
        "comments" => {
            step.comment = json
                .value::<Option<Vec<String>>>()?
                .filter(|lines| !lines.is_empty())
                .map(|lines| lines.join("\n"))
        }
        _ => drop(json.value::<IgnoredAny>()?),
    }
    if key == "move" || key == "special" {
        step.at = &start[..start.len() - json.rest.len()];
    }
    Ok(false)
}

struct Json<'a> {
    rest: &'a str,
}

impl<'a> Json<'a> {
    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start_matches(text::is_blank);
    }

    fn eat(&mut self, mark: char) -> bool {
        self.skip_blanks();
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, mark: char) -> Parsed<'a, ()> {
        if self.eat(mark) {
            Ok(())
        } else {
            Err(Fault::syntax(
                self.rest,
                tr!("the JSON needs a {mark} here", "JSONのここには {mark} が必要です"),
            ))
        }
    }

    /// Steps to the next item of a list or an object, or past its `closer`.
    fn has_more(&mut self, closer: char) -> Parsed<'a, bool> {
        self.eat(',');
        let closed = self.eat(closer);
        if !closed && self.rest.is_empty() {
            return Err(self.cut_off());
        }
        Ok(!closed)
    }

    fn key(&mut self) -> Parsed<'a, String> {
        let key = self.value()?;
        self.expect(':')?;
        self.skip_blanks();
        Ok(key)
    }

    fn value<T: DeserializeOwned>(&mut self) -> Parsed<'a, T> {
        let mut values = serde_json::Deserializer::from_str(self.rest).into_iter();
        match values.next() {
            Some(Ok(value)) => {
                self.rest = &self.rest[values.byte_offset()..];
                Ok(value)
            }
            Some(Err(error)) => Err(self.fault(&error)),
            None => Err(self.cut_off()),
        }
    }

    fn cut_off(&self) -> Fault<'a> {
        Fault::syntax(
            self.rest,
            tr!("the JSON stops short: the file is cut off", "JSONが途中で切れています"),
        )
    }

    /// serde counts lines from the start of the value; the user needs them from the file's.
    fn fault(&self, error: &serde_json::Error) -> Fault<'a> {
        let line = self.rest.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(self.rest);
        let at = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        // serde's own words are English alone.
        let cause = text::excerpt(cause);
        Fault::syntax(
            at,
            tr!("the JSON is malformed: {cause}", "JSONの書き方か、値の型が正しくありません"),
        )
    }
}
