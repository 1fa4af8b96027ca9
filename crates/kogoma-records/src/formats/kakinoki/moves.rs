//! Plays the moves of a KIF table, of KI2 lines, or of a blog's running text.

use std::time::Duration;

use super::head::Head;
use super::line::{self, Line};
use crate::Ending;
use crate::error::{Fault, Parsed};
use crate::formats::handicap;
use crate::notation::Lexicon;
use crate::notation::lex::{begins_with_square, side_mark};
use crate::notation::written::{Origin, Written};
use crate::reader::Builder;
use crate::text::{self, Scanner};

/// What to make of moves inside a sentence. They may be the record (初手から▲C3きりん…) or
/// only quoted by a title or a remark, so the reader tries each way until the moves can be played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prose {
    /// Play those above the first line that begins with a move.
    ReadAbove,
    Skip,
    Read,
}

pub(super) struct Body<'a, 'r> {
    head: &'r Head<'a>,
    prose: Prose,
    lexicon: &'r Lexicon,
    builder: &'r mut Builder<'a>,
    /// The moves before the first of the table, which may be numbered from a diagram's move.
    offset: Option<usize>,
    seen_move_line: bool,
    /// The last move had no side's mark, so a word that begins with a square must be a move.
    unmarked: bool,
}

impl<'a, 'r> Body<'a, 'r> {
    pub(super) fn new(
        head: &'r Head<'a>,
        prose: Prose,
        lexicon: &'r Lexicon,
        builder: &'r mut Builder<'a>,
    ) -> Self {
        Self { head, prose, lexicon, builder, offset: None, seen_move_line: false, unmarked: false }
    }

    pub(super) fn read(mut self, text: &'a str) -> Parsed<'a, ()> {
        self.begin();
        let table_start = self.head.table_head.map_or(0, |head| text::offset(text, head));
        for raw in text::lines(text) {
            match Line::classify(raw) {
                Line::Text if text::offset(text, raw) < table_start => self.builder.stray_text(raw),
                Line::Text if self.head.numbered => self.table_row(raw)?,
                Line::Text => self.text_line(raw)?,
                Line::Comment(comment) => self.builder.comment(comment),
                Line::Bookmark(name) => self.builder.bookmark(name),
                Line::Variation(number) => {
                    let ply = (number as usize).saturating_sub(self.offset.unwrap_or(0));
                    self.builder.vary(raw, ply)?;
                }
                Line::Header(_, value) if self.holds_the_moves(value) => {
                    self.tokens(Scanner::new(value), true)?
                }
                Line::Handicap(name) => self.builder.header(handicap::HEADER, name),
                Line::Header(key, value) => self.builder.header(key, value),
                Line::Rank(_) | Line::Hand(..) | Line::Turn(_) if self.builder.has_moves() => {
                    self.builder.stray_text(raw);
                }
                _ => {}
            }
        }
        let has_start = self.head.numbered
            || self.head.handicap.is_some()
            || self.head.diagram.first_line().is_some();
        if has_start || self.builder.has_moves() || self.builder.has_players() {
            return Ok(());
        }
        Err(crate::formats::not_a_record().at(text))
    }

    fn begin(&mut self) {
        let last = self.head.diagram.played.map(|(_, last)| text::trim(last));
        let last = last.and_then(|last| self.lexicon.any_move(&mut Scanner::new(last)));
        self.builder.set_move_before_start(last.and_then(|written| written.to));
    }

    /// `棋譜：▲B2ひよこ △同ぞう`, or a line of chat, with no other moves below it.
    fn holds_the_moves(&self, value: &str) -> bool {
        self.prose != Prose::Skip && !self.head.has_move_lines && line::marked_moves(value) > 1
    }

    fn table_row(&mut self, raw: &'a str) -> Parsed<'a, ()> {
        let Some((number, mut scanner)) = line::numbered(raw) else {
            let mut scanner = Scanner::new(raw);
            let is_move = self
                .lexicon
                .any_move(&mut scanner)
                .is_some_and(|written| written.from != Origin::Unstated)
                && matches!(text::trim(scanner.rest()).chars().next(), None | Some('(' | '+'));
            return self.tokens(Scanner::new(raw), is_move);
        };
        let start = scanner;
        if let Some(written) = self.lexicon.any_move(&mut scanner) {
            self.check_number(raw, number)?;
            self.play(scanner.since(start), &written)?;
            return self.tokens(scanner, true);
        }
        scanner.take_if(side_mark);
        if begins_with_square(scanner) && self.builder.has_moves() || line::is_table_row(raw) {
            return Err(self.unreadable(start));
        }
        if self.check_number(raw, number).is_err() && !self.is_closing_word(scanner) {
            self.builder.stray_text(raw);
            return Ok(());
        }
        self.closing_row(raw, scanner)
    }

    fn check_number(&mut self, raw: &'a str, number: u32) -> Parsed<'a, ()> {
        let number = number as usize;
        let from_diagram = self.head.diagram.first_line().is_some() && number > 0;
        let offset = *self.offset.get_or_insert(if from_diagram { number - 1 } else { 0 });
        let expected = offset + self.builder.ply() + 1;
        let mend = match number.cmp(&expected) {
            std::cmp::Ordering::Equal => return Ok(()),
            std::cmp::Ordering::Greater => "a line is missing above it".to_owned(),
            std::cmp::Ordering::Less => {
                format!("if it begins a variation, put 変化：{number}手 above it")
            }
        };
        self.builder.check_open(raw)?;
        Err(Fault::syntax(
            raw,
            format!("move {number} stands where move {expected} should: {mend}"),
        ))
    }

    fn is_closing_word(&self, mut scanner: Scanner) -> bool {
        Ending::from_word(closing_word(&mut scanner), self.builder.mover()).is_some()
    }

    /// A numbered row that holds a word in place of a move.
    fn closing_row(&mut self, raw: &'a str, mut scanner: Scanner<'a>) -> Parsed<'a, ()> {
        let start = scanner;
        let word = closing_word(&mut scanner);
        let ending = match Ending::from_word(word, self.builder.mover()) {
            Some(ending) => ending,
            None if word.is_empty() || is_damaged_move(word, scanner) => {
                return Err(self.unreadable(start));
            }
            None => {
                self.builder.note(
                    raw,
                    format!("{} is taken as a closing word, with no result", text::excerpt(word)),
                );
                Ending::other(word)
            }
        };
        self.builder.end(raw, ending)?;
        self.tokens(scanner, false)
    }

    fn text_line(&mut self, raw: &'a str) -> Parsed<'a, ()> {
        let is_move_line = self.begins_with_move(raw);
        self.seen_move_line |= is_move_line;
        let plays = is_move_line
            || self.prose == Prose::Read
            || self.prose == Prose::ReadAbove && !self.seen_move_line;
        self.tokens(Scanner::new(raw), plays)
    }

    fn begins_with_move(&self, raw: &str) -> bool {
        let starts = [Some(Scanner::new(raw)), line::numbered(raw).map(|(_, rest)| rest)];
        starts.into_iter().flatten().any(|start| {
            let mut scanner = start;
            if self.lexicon.any_move(&mut scanner).is_none() {
                return line::is_marked_move(start) || self.unmarked && begins_with_square(start);
            }
            // Above the record, ▲C3きりん戦法 is a title.
            let runs_on =
                scanner.peek().is_some_and(char::is_alphabetic) && line::marked_moves(raw) <= 1;
            self.seen_move_line || !runs_on || !self.head.quotes_moves
        })
    }

    /// Reads the rest of a line: moves if `plays`, and times, numbers, endings and words.
    fn tokens(&mut self, mut scanner: Scanner<'a>, plays: bool) -> Parsed<'a, ()> {
        let mut words: Option<Scanner> = None;
        loop {
            let before = scanner;
            let separated = !scanner.take_while(is_separator).is_empty() || words.is_none();
            let start = scanner;
            let token = if scanner.is_done() {
                Some(Token::End)
            } else {
                self.token(&mut scanner, plays, separated)?
            };
            let Some(token) = token else {
                words.get_or_insert(start);
                skip_word(&mut scanner);
                continue;
            };
            if let Some(words) = words.take() {
                self.builder.stray_text(before.since(words));
            }
            let at = scanner.since(start);
            match token {
                Token::Move(written) => self.play(at, &written)?,
                Token::Time(elapsed) => self.builder.time(elapsed),
                Token::Ending(ending) => self.builder.end(at, ending)?,
                Token::Summary(count, ending) => {
                    let count = count
                        .map(|count| (count as usize).saturating_sub(self.offset.unwrap_or(0)));
                    self.builder.summarise(at, count, ending)?;
                }
                Token::Comment(comment) => self.builder.comment(comment),
                Token::Number => {}
                Token::End => return Ok(()),
            }
        }
    }

    /// The token at the cursor, or `None` before a word that is none.
    fn token(
        &self,
        scanner: &mut Scanner<'a>,
        plays: bool,
        separated: bool,
    ) -> Parsed<'a, Option<Token<'a>>> {
        let start = *scanner;
        let first = scanner.peek().unwrap_or_default();
        let marked = side_mark(first).is_some();
        if let Some(elapsed) = scanner.attempt(time) {
            return Ok(Some(Token::Time(elapsed)));
        }
        if separated && matches!(first, '*' | '#') {
            scanner.take();
            let comment = scanner.take_rest();
            return Ok(Some(if first == '*' { Token::Comment(comment) } else { Token::End }));
        }
        if plays && (marked || separated) {
            if let Some(written) = self.lexicon.any_move(scanner) {
                return Ok(Some(Token::Move(written)));
            }
            if scanner.attempt(move_number).is_some() {
                return Ok(Some(Token::Number));
            }
            if line::is_marked_move(start) || self.looks_like_a_move(start, marked) {
                return Err(self.unreadable(start));
            }
        }
        Ok(scanner.attempt(|scanner| self.ending(scanner, marked || separated, plays)))
    }

    fn looks_like_a_move(&self, mut scanner: Scanner, marked: bool) -> bool {
        if !marked {
            return self.unmarked && begins_with_square(scanner) && !self.head.numbered;
        }
        scanner.take();
        self.seen_move_line
            && scanner
                .peek()
                .is_some_and(|c| c.is_ascii_alphanumeric() || c == char::REPLACEMENT_CHARACTER)
    }

    fn ending(&self, scanner: &mut Scanner<'a>, separated: bool, plays: bool) -> Option<Token<'a>> {
        let mover = self.builder.mover();
        if !separated {
            return None;
        }
        if scanner.eat_word("まで") || scanner.eat('迄') {
            let (count, ending) = Ending::from_summary(scanner.take_rest(), mover);
            return (count.is_some() || ending.is_some()).then_some(Token::Summary(count, ending));
        }
        let side = scanner.take_if(side_mark);
        let ending = Ending::from_word(closing_word(scanner), side.unwrap_or(mover))?;
        let stands_alone = side.is_some() || text::trim(scanner.rest()).is_empty();
        (stands_alone && self.builder.has_moves() && (plays || !self.builder.has_ended()))
            .then_some(Token::Ending(ending))
    }

    fn play(&mut self, at: &'a str, written: &Written) -> Parsed<'a, ()> {
        self.unmarked = written.side.is_none();
        self.builder.play(at, written)
    }

    fn unreadable(&self, mut scanner: Scanner<'a>) -> Fault<'a> {
        let start = scanner;
        scanner.take();
        scanner.take_while(|c| c != ' ' && side_mark(c).is_none());
        self.lexicon
            .unreadable(scanner.since(start))
            .of_move(self.builder.ply() + 1)
            .at(start.rest())
    }
}

enum Token<'a> {
    Move(Written),
    Time(Duration),
    Ending(Ending),
    /// まで, with the count of moves and the result.
    Summary(Option<u32>, Option<Ending>),
    Comment(&'a str),
    Number,
    End,
}

fn is_separator(c: char) -> bool {
    matches!(
        c,
        ' ' | '+'
            | '、'
            | ','
            | '。'
            | '.'
            | '・'
            | '→'
            | '⇒'
            | '~'
            | '〜'
            | '…'
            | '!'
            | '?'
            | ';'
            | '/'
    )
}

/// Passes over a word, or over a remark in brackets with the moves that it quotes.
fn skip_word(scanner: &mut Scanner) {
    let closer = match scanner.take() {
        Some('(') => ')',
        Some('【') => '】',
        Some('[') => ']',
        Some('{') => '}',
        _ => {
            scanner
                .take_while(|c| !is_separator(c) && side_mark(c).is_none() && !"(【[{".contains(c));
            return;
        }
    };
    scanner.take_while(|c| c != closer);
    scanner.take();
}

fn closing_word<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    scanner.take_while(|c| !matches!(c, ' ' | '(' | '+' | '。'))
}

/// A closing word has no digits and no origin.
fn is_damaged_move(word: &str, mut after: Scanner) -> bool {
    let has_origin = after.eat('(') && after.number().is_some() && after.eat(')');
    let odd = |c: char| c.is_numeric() || c == char::REPLACEMENT_CHARACTER;
    has_origin || word.ends_with('打') || word.contains(odd)
}

/// `12`, `12.` or `12手目`, among moves.
fn move_number(scanner: &mut Scanner) -> Option<()> {
    scanner.number()?;
    let counted = scanner.eat_word("手目") | scanner.eat_any(&['.', ':', ')']).is_some();
    (counted || scanner.peek().is_some_and(|c| c == ' ' || side_mark(c).is_some())).then_some(())
}

/// `( 0:16/00:00:16)`, `( 0:7/)` or `(2:25.006 / 0:8:23)`. The total follows from the rest.
fn time(scanner: &mut Scanner) -> Option<Duration> {
    scanner.eat('(').then(|| scanner.skip_spaces())?;
    let mut seconds = u64::from(scanner.number()?);
    scanner.peek().filter(|&c| c == ':')?;
    while scanner.eat(':') {
        scanner.skip_spaces();
        seconds = seconds.saturating_mul(60).saturating_add(scanner.number()?.into());
    }
    let elapsed = Duration::from_millis(
        seconds.saturating_mul(1000).saturating_add(scanner.thousandths().into()),
    );
    scanner.take_while(|c| c.is_ascii_digit() || matches!(c, ' ' | '/' | ':' | '.' | '-'));
    scanner.eat(')').then_some(elapsed)
}
