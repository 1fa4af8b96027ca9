//! The parts of PGN and PSN.

use std::time::Duration;

use crate::formats::kakinoki::tokens::time;
use crate::notation::san::San;
use crate::text::{self, Scanner};

pub(super) const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    /// A tag's name, and its value with any escapes still in it.
    Tag(&'a str, &'a str),
    Comment(&'a str),
    /// A comment that is never closed.
    Unclosed,
    /// A move or a closing word.
    Word,
    /// PSN's `(00:03 / 00:00:06)`.
    Time(Duration),
    Open,
    Close,
    /// PSN's `Variation:3`.
    Vary(u32),
    /// One of [`RESULTS`].
    Result(&'static str),
    /// A line that is no part of a game.
    Prose,
}

/// The tokens of a text, each with the place where it stands.
pub(super) struct Tokens<'a> {
    scanner: Scanner<'a>,
    /// The cursor is past a game's first tag or move, and before its result.
    in_game: bool,
    depth: usize,
    at_start: bool,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { scanner: Scanner::new(text), in_game: false, depth: 0, at_start: true }
    }

    /// The token at the cursor, or `None` after something that says nothing.
    fn read(&mut self, starts_line: bool) -> Option<Token<'a>> {
        let scanner = &mut self.scanner;
        if let Some((name, value)) = scanner.attempt(tag) {
            (self.in_game, self.depth) = (true, 0);
            return Some(Token::Tag(name, value));
        }
        self.in_game |= begins_moves(*scanner);
        let first = scanner.peek()?;
        if starts_line && (first == '%' || scanner.rest().starts_with("```")) {
            scanner.take_line();
            return None;
        }
        if scanner.eat(';') {
            return Some(Token::Comment(scanner.take_line())).filter(|_| self.in_game);
        }
        if first == '{' && (self.in_game || !starts_line) {
            return Some(comment(scanner));
        }
        let is_remark = first.is_alphabetic() && !first.is_ascii() && first != '同';
        if !self.in_game || starts_line && (is_remark || scanner.rest().starts_with("--")) {
            scanner.take_line();
            return Some(Token::Prose);
        }
        self.movetext(first)
    }

    fn movetext(&mut self, first: char) -> Option<Token<'a>> {
        let scanner = &mut self.scanner;
        if let Some(elapsed) = scanner.attempt(time) {
            return Some(Token::Time(elapsed));
        }
        if let Some(result) = RESULTS.into_iter().find(|result| eat_alone(scanner, result)) {
            self.in_game = self.depth > 0;
            return (self.depth == 0).then_some(Token::Result(result));
        }
        if scanner.attempt(move_number).is_some() {
            return None;
        }
        if let Some(ply) = scanner.attempt(|it| it.eat_word("Variation:").then(|| it.number())?) {
            return Some(Token::Vary(ply));
        }
        scanner.take();
        Some(match first {
            '(' => {
                self.depth += 1;
                Token::Open
            }
            ')' => {
                self.depth = self.depth.saturating_sub(1);
                Token::Close
            }
            '$' => {
                let glyph = (scanner.number()? as usize).checked_sub(1)?;
                Token::Comment(["!", "?", "!!", "??", "!?", "?!"].get(glyph)?)
            }
            // A tag that is damaged.
            '[' => {
                scanner.take_line();
                Token::Word
            }
            _ => {
                scanner.take_while(|c| !ends_word(c));
                Token::Word
            }
        })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (&'a str, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let gap = self.scanner.take_while(|c| " >,.…".contains(c));
            let starts_line = std::mem::take(&mut self.at_start) || gap.contains(['\n', '\r']);
            let start = Some(self.scanner).filter(|scanner| !scanner.is_done())?;
            if let Some(token) = self.read(starts_line) {
                return Some((self.scanner.since(start), token));
            }
        }
    }
}

fn ends_word(c: char) -> bool {
    " (){;,$".contains(c)
}

fn eat_alone(scanner: &mut Scanner, word: &str) -> bool {
    let alone = |it: &mut Scanner| it.eat_word(word) && it.peek().is_none_or(ends_word);
    scanner.attempt(|it| alone(it).then_some(())).is_some()
}

/// `12.` or `12`.
fn move_number(scanner: &mut Scanner) -> Option<()> {
    scanner.number()?;
    scanner.peek().is_none_or(|c| " .…".contains(c)).then_some(())
}

/// Whether moves begin here without any tags: `1. Pc4`.
pub(super) fn begins_moves(mut scanner: Scanner) -> bool {
    const LONGEST_MOVE: usize = 16;
    scanner.eat_word("1.") && {
        scanner.take_while(|c| " .".contains(c));
        let word = scanner.take_some(LONGEST_MOVE, |c| !ends_word(c) && !"!?".contains(c));
        San::parse(word).is_some_and(|san| san.is_typical())
    }
}

/// `[Event "A \"friendly\" game"]`. A quotation mark that was not escaped is forgiven.
pub(super) fn tag<'a>(scanner: &mut Scanner<'a>) -> Option<(&'a str, &'a str)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    scanner.eat('[').then(|| scanner.skip_spaces())?;
    scanner.peek().filter(char::is_ascii_alphabetic)?;
    let name = scanner.take_while(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    scanner.skip_spaces();
    scanner.eat_any(&QUOTES)?;
    let start = *scanner;
    while !scanner.rest().starts_with(['\n', '\r']) {
        let value = scanner.since(start);
        if scanner.rest().starts_with("\\\\") || scanner.rest().starts_with("\\\"") {
            scanner.take();
            scanner.take();
        } else if QUOTES.contains(&scanner.take()?) {
            scanner.skip_spaces();
            if scanner.eat(']') {
                return Some((name, value));
            }
        }
    }
    None
}

/// A comment ends at its brace. One without stops at the next game, and so spoils only its own.
fn comment<'a>(scanner: &mut Scanner<'a>) -> Token<'a> {
    let is_wide = !scanner.rest().starts_with('{');
    scanner.take();
    let start = *scanner;
    while !scanner.is_done() && !scanner.rest().starts_with("\n[Event \"") {
        let (words, is_brace) = (scanner.since(start), scanner.rest().starts_with('}'));
        if scanner.take() == Some('}') && (is_brace || is_wide) {
            return Token::Comment(text::trim(words));
        }
    }
    Token::Unclosed
}
