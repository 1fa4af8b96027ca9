//! Plays the moves of a KIF table, of KI2 lines, or of a blog's running text.

use std::cmp::Ordering;
use std::time::Duration;

use kogoma_rules::tr;

use super::head::Head;
use super::line::{self, Line};
use super::tokens::{self, closing_word};
use crate::conventions::handicap;
use crate::draft::Builder;
use crate::error::{Fault, Parsed};
use crate::formats::sentence::{self, Run};
use crate::formats::start;
use crate::notation::Lexicon;
use crate::notation::lex::{begins_with_square, side_mark};
use crate::notation::written::{Origin, Written};
use crate::text::{self, Scanner};
use crate::{Ending, Error};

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
    /// Some line begins with a position, or with moves that no sentence is about.
    has_played_line: bool,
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
        let (offset, seen_move_line, has_played_line, unmarked) = (None, false, false, false);
        Self { head, prose, lexicon, builder, offset, seen_move_line, has_played_line, unmarked }
    }

    pub(super) fn read(mut self, text: &'a str) -> Parsed<'a, ()> {
        self.begin();
        self.has_played_line = self.head.numbered
            || text::lines(text)
                .any(|raw| self.leading_run(raw) == Some(Run::Played) || start::begins(raw, raw));
        let table_start = self.head.table_head.map_or(0, |head| text::offset(text, head));
        for raw in text::lines(text) {
            match Line::classify(raw) {
                Line::Text if text::offset(text, raw) < table_start => self.builder.stray_text(raw),
                Line::Text if self.head.numbered => self.table_row(raw)?,
                Line::Text if self.is_aside(self.leading_run(raw)) => {
                    self.tokens(Scanner::new(raw), false)?
                }
                Line::Text => self.text_line(raw)?,
                Line::Comment(comment) => self.builder.comment(comment),
                Line::Bookmark(name) => self.builder.bookmark(name),
                Line::Variation(number) => {
                    let ply = (number as usize).saturating_sub(self.offset.unwrap_or(0));
                    self.builder.vary(raw, ply)?;
                }
                Line::Header(..) if self.is_lone_move(raw) => self.text_line(raw)?,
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
        if self.head.gives_start() || self.builder.has_moves() || self.builder.has_players() {
            return Ok(());
        }
        Err(Error::not_a_record().at(text))
    }

    fn begin(&mut self) {
        let last = self.head.diagram.played.map(|(_, last)| text::trim(last));
        let last = last.and_then(|last| self.lexicon.any_move(&mut Scanner::new(last)));
        self.builder.set_move_before_start(last.and_then(|written| written.to));
    }

    fn leading_run(&self, raw: &str) -> Option<Run> {
        let run = |scanner| sentence::run(scanner, self.lexicon);
        run(Scanner::new(raw)).or_else(|| run(line::numbered(raw)?.1))
    }

    /// Whether these moves are only spoken of. A record may be all sentences, or need them.
    fn is_aside(&self, run: Option<Run>) -> bool {
        match run {
            Some(Run::Supposed) => self.has_played_line || self.builder.has_moves(),
            Some(Run::Quoted) => {
                self.builder.has_ended() || self.has_played_line && self.prose != Prose::Read
            }
            _ => false,
        }
    }

    /// `棋譜：▲B2ひよこ △同ぞう`, or a line of chat, with no other moves below it.
    fn holds_the_moves(&self, value: &str) -> bool {
        self.prose != Prose::Skip && !self.head.has_move_lines && line::marked_moves(value) > 1
    }

    /// `先手：B2ひよこ`, in text that has no other sign of a record.
    fn is_lone_move(&self, raw: &str) -> bool {
        let mut scanner = Scanner::new(raw);
        let is_bare = !self.head.has_move_lines && !self.head.gives_start();
        is_bare && self.lexicon.any_move(&mut scanner).is_some() && scanner.is_blank()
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
            if written.from == Origin::Unstated && self.is_aside(self.leading_run(raw)) {
                return self.tokens(Scanner::new(raw), false);
            }
            self.builder.check_open(raw)?;
            self.misplaced(raw, number).map_or(Ok(()), Err)?;
            self.offset.get_or_insert((number as usize).saturating_sub(self.builder.ply() + 1));
            self.play(scanner.since(start), &written)?;
            return self.tokens(scanner, true);
        }
        scanner.take_if(side_mark);
        if begins_with_square(scanner) && self.builder.has_moves() || line::is_table_row(raw) {
            return Err(self.unreadable(start));
        }
        let is_known = self.is_closing_word(scanner);
        match self.misplaced(raw, number) {
            None => {}
            Some(fault)
                if is_known
                    && number as usize > self.next_number(number)
                    && !self.builder.has_ended() =>
            {
                return Err(fault);
            }
            Some(_) if is_known => {}
            Some(_) => {
                self.builder.stray_text(raw);
                return Ok(());
            }
        }
        self.closing_row(raw, scanner)
    }

    /// The number that the next row should have. Below a diagram, the first may have any.
    fn next_number(&self, found: u32) -> usize {
        match self.offset {
            None if self.head.diagram.first_line().is_some() => found.max(1) as usize,
            offset => offset.unwrap_or(0) + self.builder.ply() + 1,
        }
    }

    fn misplaced(&self, raw: &'a str, number: u32) -> Option<Fault<'a>> {
        let expected = self.next_number(number);
        let mend = match (number as usize).cmp(&expected) {
            Ordering::Equal => return None,
            Ordering::Greater => tr!("a line is missing above it", "この上の行が抜けています"),
            Ordering::Less => tr!(
                "if it begins a variation, put 変化：{number}手 above it",
                "変化の始まりなら、上に「変化：{number}手」と書いてください"
            ),
        };
        Some(Fault::syntax(
            raw,
            tr!(
                "move {number} stands where move {expected} should: {mend}",
                "{expected}手目が来るはずの所に{number}手目があります。{mend}"
            ),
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
            None if tokens::is_damaged_move(word, scanner) => {
                return Err(self.unreadable(start));
            }
            None => {
                self.builder.note(
                    raw,
                    tr!(
                        "{} is taken as a closing word, with no result",
                        "「{}」は、勝敗のない終局の表記として読みました",
                        text::excerpt(word)
                    ),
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
    fn tokens(&mut self, mut scanner: Scanner<'a>, mut plays: bool) -> Parsed<'a, ()> {
        let mut words: Option<Scanner> = None;
        loop {
            let before = scanner;
            let gap = scanner.take_while(tokens::is_separator);
            let (start, separated) = (scanner, !gap.is_empty() || words.is_none());
            // A sentence about other moves may follow the moves on their own line.
            let follows_row = self.head.numbered && start.peek().and_then(side_mark).is_some();
            if plays && (words.is_some() || gap.contains('。') || follows_row) {
                let run = sentence::run(start, self.lexicon);
                let is_below = self.seen_move_line || self.head.numbered;
                plays = !(self.is_aside(run) && (is_below || run == Some(Run::Supposed)));
            }
            let token = if scanner.is_done() {
                Some(Token::End)
            } else {
                self.token(&mut scanner, plays, separated)?
            };
            let Some(token) = token else {
                words.get_or_insert(start);
                tokens::skip_word(&mut scanner);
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
        if let Some(elapsed) = scanner.attempt(tokens::time) {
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
            if scanner.attempt(tokens::move_number).is_some() {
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
        if let Some(summary) = tokens::summary(scanner) {
            let (count, ending) = Ending::from_summary(summary, mover);
            return (count.is_some() || ending.is_some()).then_some(Token::Summary(count, ending));
        }
        let side = scanner.take_if(side_mark);
        let ending = Ending::from_word(closing_word(scanner), side.unwrap_or(mover))?;
        let stands_alone = side.is_some() || scanner.is_blank();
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
