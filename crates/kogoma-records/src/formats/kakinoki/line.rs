//! What sort of line a line is, as far as that can be told without knowing the game.

use kogoma_rules::Side;

use crate::notation::lex::{begins_with_square, side_mark};
use crate::record::side_name;
use crate::text::{self, Scanner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line<'a> {
    /// `# …`, or a part of a diagram that says nothing: its frame, its file numbers, 盤面回転.
    Ignored,
    /// `#KIF version=2.0`.
    Signature,
    /// `手数----指手--`.
    TableHead,
    /// `*…`.
    Comment(&'a str),
    /// `&…`.
    Bookmark(&'a str),
    /// `変化：3手`.
    Variation(u32),
    /// `手合割：…`.
    Handicap(&'a str),
    /// `先手の持駒：…`.
    Hand(Side, &'a str),
    /// A rank of a diagram, between its bars.
    Rank(&'a str),
    /// `後手番`.
    Turn(Side),
    /// `手数＝52　△５二金　まで`: the moves played before the diagram, and the last of them.
    Played(u32, &'a str),
    /// `棋戦：…`.
    Header(&'a str, &'a str),
    /// Moves, or words.
    Text,
}

impl<'a> Line<'a> {
    pub(crate) fn classify(line: &'a str) -> Self {
        let mut scanner = Scanner::new(line);
        let Some(first) = scanner.take() else { return Self::Ignored };
        let rest = scanner.rest();
        match first {
            '0'..='9' if is_file_numbers(line) => Self::Ignored,
            '0'..='9' => Self::Text,
            '#' if rest.starts_with("KIF") => Self::Signature,
            '#' => Self::Ignored,
            '*' => Self::Comment(rest),
            '&' => Self::Bookmark(text::trim(rest)),
            '|' | '│' => {
                let is_bar = |c| matches!(c, '|' | '│');
                let cells = scanner.take_while(|c| !is_bar(c));
                scanner.take();
                scanner.take_while(|c| !is_bar(c));
                // A row of a table has more bars.
                if scanner.is_done() { Self::Rank(cells) } else { Self::Text }
            }
            '+' if scanner.eat_word("--") => Self::Ignored,
            _ if side_mark(first).is_some() => Self::Text,
            _ => Self::keyword(line).or_else(|| Self::keyed(line)).unwrap_or(Self::Text),
        }
    }

    fn keyword(line: &'a str) -> Option<Self> {
        let mut scanner = Scanner::new(line);
        if scanner.eat_word("手数") {
            scanner.skip_spaces();
            return match scanner.take()? {
                '-' | 'ー' | '─' => Some(Self::TableHead),
                '=' => {
                    scanner.skip_spaces();
                    Some(Self::Played(scanner.number()?, scanner.rest()))
                }
                _ => None,
            };
        }
        if scanner.eat_word("変化") {
            scanner.take_while(|c| c == ':' || c == ' ');
            return scanner
                .number()
                .filter(|_| scanner.eat('手') || scanner.is_done())
                .map(Self::Variation);
        }
        match text::trim(line) {
            "盤面回転" | "盤面反転" => Some(Self::Ignored),
            word => side_named(word.strip_suffix('番')?).map(Self::Turn),
        }
    }

    fn keyed(line: &'a str) -> Option<Self> {
        const LONGEST_KEY: usize = 24;
        let (key, value) = line.split_once([':', '：'])?;
        let (key, value) = (text::trim(key), text::trim(value));
        let is_key = (1..=LONGEST_KEY).contains(&key.chars().count())
            && !key.contains(|c| {
                text::is_blank(c) || side_mark(c).is_some() || "(（[、。".contains(c)
            })
            && !value.starts_with("//");
        let holder =
            ["の持駒", "の持ち駒", "持駒", "持ち駒"].iter().find_map(|end| key.strip_suffix(end));
        is_key.then(|| match holder.and_then(side_named) {
            Some(side) => Self::Hand(side, value),
            None if ["手合割", "手合", "手合い"].contains(&key) => {
                Self::Handicap(value.split_once(" #").map_or(value, |(name, _)| text::trim(name)))
            }
            None => Self::Header(key, value),
        })
    }

    /// Whether the line can only stand above a record's moves.
    pub(crate) fn begins_record(self) -> bool {
        matches!(
            self,
            Self::Signature
                | Self::TableHead
                | Self::Handicap(_)
                | Self::Rank(_)
                | Self::Header("開始日時", _)
        )
    }
}

fn side_named(name: &str) -> Option<Side> {
    let is_named = |side| name == side_name(side, false) || name == side_name(side, true);
    [Side::Sente, Side::Gote].into_iter().find(|&side| is_named(side))
}

/// `９ ８ ７ … １`, above a diagram.
fn is_file_numbers(line: &str) -> bool {
    let mut scanner = Scanner::new(line);
    scanner.take_while(|c| c == ' ' || c.is_ascii_digit());
    scanner.is_done()
        && (text::fold(line).replace(' ', "").ends_with("21") || text::trim(line) == "１")
}

/// Splits `12 ７六歩`, `12. ７六歩`, `⑫７六歩` or `12手目 ７六歩` into the number and what follows it.
pub(crate) fn numbered(line: &str) -> Option<(u32, Scanner<'_>)> {
    let mut circled = Scanner::new(line);
    if let Some(number) = circled.take_if(text::numerals::circled) {
        circled.take_while(|c| " .:、".contains(c));
        return Some((number, circled));
    }
    // Where no space follows the number, its half-width digits tell it from the file's digit.
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let digits = if digits > 0 {
        &line[..digits]
    } else {
        Scanner::new(line).take_while(|c| c.is_ascii_digit())
    };
    let number = Scanner::new(digits).number()?;
    let mut scanner = Scanner::new(&line[digits.len()..]);
    let separated =
        scanner.eat_word("手目") | !scanner.take_while(|c| " .:)、".contains(c)).is_empty();
    let abuts = |c| matches!(c, '１'..='９' | '同') || side_mark(c).is_some();
    (separated || scanner.rest().starts_with(abuts)).then_some((number, scanner))
}

/// Whether the line is a row of KIF's table: a number, then a move with its origin or 打.
pub(crate) fn is_table_row(line: &str) -> bool {
    let Some((_, mut scanner)) = numbered(line) else { return false };
    scanner.take_if(side_mark);
    begins_with_square(scanner) && {
        scanner.take_while(|c| c != '(');
        scanner.eat('(') && scanner.number().is_some() && scanner.peek() != Some(':')
    }
}

/// Whether the line begins with a move that has a number or a side's mark.
pub(crate) fn has_move(line: &str) -> bool {
    is_table_row(line)
        || is_marked_move(numbered(line).map_or(Scanner::new(line), |(_, rest)| rest))
}

/// Whether the line's first marked move names its file by a letter.
pub(crate) fn has_lettered_move(line: &str) -> bool {
    let mut scanner = Scanner::new(line);
    scanner.take_while(|c| side_mark(c).is_none());
    scanner.take();
    scanner.peek().is_some_and(|c| c.is_ascii_alphabetic())
}

pub(crate) fn is_marked_move(mut scanner: Scanner) -> bool {
    scanner.take_if(side_mark).is_some() && {
        scanner.skip_spaces();
        begins_with_square(scanner)
    }
}

/// How many marked moves stand anywhere in the line.
pub(crate) fn marked_moves(line: &str) -> usize {
    let marks = line.match_indices(|c| side_mark(c).is_some());
    marks.filter(|&(start, _)| is_marked_move(Scanner::new(&line[start..]))).count()
}
