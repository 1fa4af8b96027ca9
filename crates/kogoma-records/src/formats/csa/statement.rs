//! CSA's statements. A line may hold several, parted by commas or, after pasting, by spaces.

use std::time::Duration;

use kogoma_rules::Side;

use crate::notation::lex::csa_side;
use crate::text::{self, Scanner};

#[derive(Clone, Copy, Debug)]
pub(super) enum Statement<'a> {
    Version,
    Name(Side, &'a str),
    Header(&'a str, &'a str),
    Comment(&'a str),
    /// `PI`, with the pieces that a handicap takes away.
    Even(&'a str),
    /// `P1` to `P9`, with the cells.
    Rank(u32, &'a str),
    /// `P+` or `P-`, with the squares and pieces.
    Pieces(Side, &'a str),
    Turn(Side),
    Move,
    Time(Duration),
    Ending(&'a str),
    Separator,
    /// The rest of a line that is none of these.
    Unknown,
}

impl Statement<'_> {
    pub(super) fn begins_game(self) -> bool {
        matches!(self, Self::Version | Self::Name(..) | Self::Even(_) | Self::Rank(..))
    }
}

/// Every statement, with its text.
pub(super) fn all(text: &str) -> impl Iterator<Item = (&str, Statement<'_>)> {
    text::lines(text).flat_map(of_line)
}

pub(super) fn of_line(line: &str) -> impl Iterator<Item = (&str, Statement<'_>)> {
    let mut scanner = Scanner::new(line);
    // `T1 final` and `PI day` are titles.
    let is_words = Scanner::new(line).eat_any(&['T', 'V']).is_some() || line.starts_with("PI ");
    let is_words = is_words && {
        let mut ahead = scanner;
        std::iter::from_fn(|| next(&mut ahead))
            .any(|(_, found)| matches!(found, Statement::Unknown))
    };
    let words = is_words.then(|| (scanner.take_rest(), Statement::Unknown));
    words.into_iter().chain(std::iter::from_fn(move || next(&mut scanner)))
}

fn next<'a>(scanner: &mut Scanner<'a>) -> Option<(&'a str, Statement<'a>)> {
    scanner.take_while(is_gap);
    let start = Some(*scanner).filter(|scanner| !scanner.is_done())?;
    let statement = scanner.attempt(read).unwrap_or_else(|| {
        scanner.take_rest();
        Statement::Unknown
    });
    Some((scanner.since(start), statement))
}

fn is_gap(c: char) -> bool {
    c == ',' || c == ' '
}

fn read<'a>(scanner: &mut Scanner<'a>) -> Option<Statement<'a>> {
    let statement = match scanner.take()? {
        '\'' => return Some(Statement::Comment(scanner.take_rest())),
        'N' => return Some(Statement::Name(scanner.take_if(csa_side)?, value(scanner))),
        '$' => {
            let key = scanner.take_while(|c| c != ':');
            return scanner.eat(':').then(|| Statement::Header(key, value(scanner)));
        }
        'V' => scanner.number().map(|_| scanner.thousandths()).map(|_| Statement::Version)?,
        'P' => placement(scanner)?,
        'T' => Statement::Time(
            Duration::from_secs(scanner.number()?.into())
                + Duration::from_millis(scanner.thousandths().into()),
        ),
        '%' => Statement::Ending(
            Some(scanner.take_while(|c| !is_gap(c))).filter(|word| !word.is_empty())?,
        ),
        '/' => Statement::Separator,
        sign @ ('+' | '-') if scanner.is_done() || begins_statement(*scanner) => {
            Statement::Turn(csa_side(sign)?)
        }
        '+' | '-' => (0..4)
            .try_for_each(|_| scanner.digit().map(drop))
            .and_then(|()| code(scanner))
            .map(|()| Statement::Move)?,
        first if first.is_ascii_digit() => (0..3)
            .try_for_each(|_| scanner.digit().map(drop))
            .and_then(|()| code(scanner))
            .map(|()| Statement::Move)?,
        _ => return None,
    };
    scanner.peek().is_none_or(|c| is_gap(c) || c == '\'').then_some(statement)
}

/// Whether a gap follows, and then a move or a comment: a dash before words is no turn.
fn begins_statement(mut scanner: Scanner) -> bool {
    !scanner.take_while(is_gap).is_empty() && scanner.peek().is_none_or(|c| "+-'%".contains(c))
}

fn placement<'a>(scanner: &mut Scanner<'a>) -> Option<Statement<'a>> {
    let kind = scanner.take()?;
    let start = *scanner;
    if let Some(rank) = kind.to_digit(10) {
        while scanner.attempt(cell).is_some() {}
        return Some(scanner.since(start))
            .filter(|cells| !cells.is_empty())
            .map(|cells| Statement::Rank(rank, cells));
    }
    while scanner
        .attempt(|scanner| scanner.digit().and(scanner.digit()).and(code(scanner)))
        .is_some()
    {}
    let pieces = scanner.since(start);
    if kind == 'I' {
        Some(Statement::Even(pieces))
    } else {
        Some(Statement::Pieces(csa_side(kind)?, pieces))
    }
}

/// One square of a rank: `*`, or a side with the text of its piece.
pub(super) fn cell<'a>(scanner: &mut Scanner<'a>) -> Option<Option<(Side, Scanner<'a>)>> {
    scanner.skip_spaces();
    if scanner.eat('*') {
        return Some(None);
    }
    let piece = (scanner.take_if(csa_side)?, *scanner);
    code(scanner).map(|()| Some(piece))
}

fn code(scanner: &mut Scanner) -> Option<()> {
    (0..2).try_for_each(|_| scanner.take().filter(char::is_ascii_uppercase).map(drop))
}

/// A name or a header's value: it may hold commas, unless another statement follows one.
fn value<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    let rest = scanner.rest();
    let follows = |&(start, _): &(usize, &str)| {
        let next = &rest[start + 1..];
        ["N+", "N-", "$", "PI,", "PI8", "P1-"].iter().any(|statement| next.starts_with(statement))
            || next == "PI"
    };
    let (value, tail) =
        rest.split_at(rest.match_indices(',').find(follows).map_or(rest.len(), |(start, _)| start));
    *scanner = Scanner::new(tail);
    text::trim(value)
}
