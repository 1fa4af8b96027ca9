//! PGN, as pychess, cutechess and XBoard write it, and PSN. They share their tags and their layout,
//! and differ in their moves, so one reader serves both.

mod clock;
mod moves;
mod tags;
mod tokens;
mod write;

use std::rc::Rc;

use kogoma_rules::{Position, tr};
pub(super) use write::write;

use self::tags::Tags;
use self::tokens::{Token, Tokens};
use super::start::Start;
use crate::draft::{Builder, Clues, Draft, Drafts};
use crate::error::{Fault, Parsed};
use crate::notation::Lexicon;
use crate::notation::san::{Dialect, San};
use crate::text::{self, Scanner};
use crate::{Error, Format, MAX_MOVES};

pub(super) fn is_tag(line: &str) -> bool {
    tokens::tag(&mut Scanner::new(line)).is_some()
}

pub(super) fn begins_moves(line: &str) -> bool {
    tokens::begins_moves(Scanner::new(line))
}

/// Splits the text at each tag that follows moves, and at each move that follows a result.
pub(super) fn games(text: &str) -> Vec<&str> {
    let mut starts = vec![0];
    let (mut has_moves, mut has_result) = (false, false);
    for (at, token) in Tokens::new(text) {
        let is_tag = matches!(token, Token::Tag(..));
        if is_tag && has_moves || matches!(token, Token::Word) && has_result {
            let number = text[..text::offset(text, at)].trim_end_matches(['1', '.', ' ']);
            starts.push(if is_tag { text::offset(text, at) } else { number.len() });
            (has_moves, has_result) = (false, false);
        }
        has_moves |= matches!(token, Token::Word | Token::Result(_) | Token::Unclosed);
        has_result |= matches!(token, Token::Result(_));
    }
    text::split_at(text, &starts)
}

/// One game, with its variations as flat lists, since they may nest to any depth.
struct Document<'a> {
    tags: Tags<'a>,
    /// The main line, then the variations.
    lines: Vec<Vec<(&'a str, Item<'a>)>>,
    /// The lines that PSN's `Variation:3` begins, each with its first ply.
    numbered: Vec<Fork<'a>>,
    result: Option<(&'a str, &'static str)>,
}

enum Item<'a> {
    Token(Token<'a>),
    /// An alternative to the move before, as a place in [`Document::lines`].
    Fork(usize),
}

#[derive(Clone, Copy)]
struct Fork<'a> {
    at: &'a str,
    line: usize,
    ply: usize,
}

impl<'a> Document<'a> {
    fn parse(text: &'a str) -> Parsed<'a, Self> {
        let (mut tags, mut lines, mut numbered) = (Tags::default(), vec![Vec::new()], Vec::new());
        let (mut line, mut outer, mut result) = (0, Vec::new(), None);
        for ((at, token), count) in Tokens::new(text).zip(0..) {
            // A move may have its number, a time, a comment and a variation's two brackets.
            if count > 6 * MAX_MOVES {
                return Err(Error::too_many_moves().at(at));
            }
            match token {
                Token::Tag(name, value) => tags.push(at, name, value),
                Token::Result(word) => result = Some((at, word)),
                Token::Unclosed => return Err(unclosed(at, '}')),
                Token::Open => {
                    let fork = lines.len();
                    lines[line].push((at, Item::Fork(fork)));
                    lines.push(Vec::new());
                    outer.push((std::mem::replace(&mut line, fork), at));
                }
                Token::Close => {
                    let cause =
                        || tr!("this ) closes no variation", "この ) に対応する ( がありません");
                    (line, _) = outer.pop().ok_or_else(|| Fault::syntax(at, cause()))?;
                }
                Token::Vary(ply) => {
                    line = lines.len();
                    lines.push(Vec::new());
                    numbered.push(Fork { at, line, ply: ply as usize });
                }
                token => lines[line].push((at, Item::Token(token))),
            }
        }
        match outer.pop() {
            Some((_, at)) => Err(unclosed(at, ')')),
            None => Ok(Self { tags, lines, numbered, result }),
        }
    }

    /// The moves and closing words, without any `!` or `?`.
    fn words(&self) -> impl Iterator<Item = &'a str> {
        let words = self.lines.iter().flatten();
        words
            .filter(|(_, item)| matches!(item, Item::Token(Token::Word)))
            .map(|&(at, _)| moves::without_glyphs(at).0)
    }

    fn is_psn(&self) -> bool {
        match self.words().next() {
            Some(first) => San::parse(first).is_none() && self.tags.folded(&["Variant"]).is_none(),
            None => self.tags.folded(&["SFEN", "Sente"]).is_some(),
        }
    }

    /// The dialects, the likelier first. Only pychess gives the game's name a capital.
    fn dialects(&self) -> [Dialect; 2] {
        let name = self.tags.folded(&["Variant"]).unwrap_or_default();
        let is_fairy = name.starts_with(char::is_uppercase) && name != "Standard"
            || self.words().filter_map(San::parse).any(|san| san.names_its_promotion());
        if is_fairy { [Dialect::Fairy, Dialect::Xboard] } else { [Dialect::Xboard, Dialect::Fairy] }
    }
}

fn unclosed(at: &str, bracket: char) -> Fault<'_> {
    let cause = tr!(
        "what opens here is never closed: add a {bracket}",
        "ここで開いた括弧が閉じられていません。{bracket} を加えてください"
    );
    Fault::syntax(at, cause)
}

pub(super) fn drafts(text: &str) -> Parsed<'_, Drafts<'_>> {
    let document = Rc::new(Document::parse(text)?);
    let start = document.tags.start()?;
    let clues = document.tags.clues(text, &start);
    let draft = |dialect| {
        let (document, start, clues) = (document.clone(), start.clone(), clues.clone());
        Box::new(Pgn { document, start, clues, dialect }) as Box<dyn Draft>
    };
    Ok(document.dialects().map(draft).into())
}

struct Pgn<'a> {
    document: Rc<Document<'a>>,
    start: Start,
    clues: Clues<'a>,
    dialect: Dialect,
}

impl<'a> Draft<'a> for Pgn<'a> {
    fn format(&self, _: &Lexicon) -> Format {
        if self.document.is_psn() { Format::Psn } else { Format::Pgn }
    }

    fn clues(&self) -> &Clues<'a> {
        &self.clues
    }

    fn start(&self, lexicon: &Lexicon) -> Parsed<'a, Position> {
        self.document.tags.position(&self.start, lexicon.variant())
    }

    fn play(&self, lexicon: &Lexicon, builder: &mut Builder<'a>) -> Parsed<'a, ()> {
        self.document.tags.fill(builder, self.document.is_psn());
        moves::play(&self.document, self.dialect, lexicon, builder)
    }
}
