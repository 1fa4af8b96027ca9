//! A position and a list of moves: USI, UCI, and the notations of Clausecker and Tanaka.

mod write;

use kogoma_rules::{Position, Side};
pub(super) use write::write;

use super::kakinoki::line::{is_marked_move, numbered};
use super::sentence::{self, Run};
use super::start::{self, Start};
use crate::draft::{Builder, Clues, Draft, Drafts};
use crate::error::Parsed;
use crate::notation::Lexicon;
use crate::notation::lex::{begins_with_square, side_mark};
use crate::notation::written::Promotion;
use crate::text::{self, Scanner};
use crate::{Ending, EndingKind, Format};

/// Whether a start position begins on this line of `text`.
pub(super) fn begins_position(text: &str, line: &str) -> bool {
    start::begins(&text[text::offset(text, line)..], line)
}

/// First moves, with `a` for a letter and `0` for a digit.
const SHAPES: &str = "0a0a 00a00a 00a0a 0a00a a0a0 a*0a a*a0 a*00 aa0-a0 aa0xa0 aa0a0 a0-a0 a0xa0 \
                      a-0a a-00 a0a-0a axa0 a0a0aa -a0a0aa -00a0aa";

/// Whether the line begins with a move in Latin letters, as far as its shape tells.
pub(super) fn begins_move(line: &str) -> bool {
    let numbered = numbered(line).map(|(_, rest)| rest);
    let mut scanner = numbered.unwrap_or(Scanner::new(line));
    scanner.take_if(side_mark);
    scanner.eat_word("moves ");
    let class = |c: char| match c {
        _ if text::numerals::circled(c).is_some() => ' ',
        '0'..='9' => '0',
        '@' => '*',
        'a'..='w' | 'A'..='Z' => 'a',
        other => other,
    };
    let shape: String = std::iter::from_fn(|| scanner.take()).take(16).map(class).collect();
    let shape = shape.replacen("a  *", "a*", 1).replacen("a *", "a*", 1);
    let word = shape.split([' ', ',']).next().unwrap_or_default().trim_matches(['+', '=']);
    SHAPES.split(' ').any(|known| known == word) || numbered.is_some() && word == "aa0"
}

/// Splits the text before each position but the first, with the options that precede it.
pub(super) fn games(text: &str) -> Vec<&str> {
    let mut starts = vec![0];
    let mut has_position = false;
    let mut resume = 0;
    for line in text::lines(text) {
        let offset = text::offset(text, line);
        let is_position = offset >= resume && begins_position(text, line);
        if has_position && (is_position || option(line).is_some()) {
            starts.push(offset);
            has_position = false;
        }
        if is_position {
            has_position = true;
            resume =
                Start::parse(&text[offset..]).map_or(offset, |(_, rest)| text::offset(text, rest));
        }
    }
    if starts.len() > 1 && !has_position {
        starts.pop();
    }
    text::split_at(text, &starts)
}

/// The name and value of `setoption name … value …`.
fn option(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix("setoption name ")?.split_once(" value")?;
    Some((name.trim(), value.trim()))
}

pub(super) fn drafts(text: &str) -> Parsed<'_, Drafts<'_>> {
    let mut clues = Clues::new(text);
    clues.dobutsu_first = true;
    let first = (text::lines(text).find(|line| begins_position(text, line)))
        .or_else(|| text::lines(text).find(|line| begins_move(line)));
    let (above, below) = text.split_at(first.map_or(0, |line| text::offset(text, line)));
    for line in text::lines(above) {
        match option(line) {
            Some(("USI_Variant" | "UCI_Variant", name)) => clues.set_name(name.into(), line),
            Some(("Rules", rules)) => clues.set_rules(rules.into(), line),
            _ => {}
        }
    }
    let has_position = first.is_some_and(|line| begins_position(text, line));
    let (start, moves) = if has_position { Start::parse(below)? } else { (Start::usual(), below) };
    clues.at = below;
    clues.size = start.size();
    // Without a position, only the moves tell which way the ranks run.
    let directions = start.upward.map_or(vec![false, true], |upward| vec![upward]);
    let draft = |upward| {
        Box::new(MoveList {
            clues: clues.clone(),
            above,
            start: start.clone(),
            moves,
            has_position,
            upward,
        }) as Box<dyn Draft>
    };
    Ok(directions.into_iter().map(draft).collect())
}

struct MoveList<'a> {
    clues: Clues<'a>,
    above: &'a str,
    start: Start,
    /// What follows the position, if there is one, beginning on its line.
    moves: &'a str,
    has_position: bool,
    upward: bool,
}

impl<'a> Draft<'a> for MoveList<'a> {
    fn format(&self, _: &Lexicon) -> Format {
        Format::Usi
    }

    fn clues(&self) -> &Clues<'a> {
        &self.clues
    }

    fn counts_upward(&self) -> bool {
        self.upward
    }

    fn start(&self, lexicon: &Lexicon) -> Parsed<'a, Position> {
        self.start.position(lexicon.variant(), self.clues.at)
    }

    fn play(&self, lexicon: &Lexicon, builder: &mut Builder<'a>) -> Parsed<'a, ()> {
        builder.stop_at_repetition();
        let is_silent = |line: &&str| option(line).is_some() || line.starts_with('#');
        let above =
            text::lines(self.above).filter(|line| !is_silent(line)).map(|line| (line, false));
        let first_break = self.moves.find(['\r', '\n']).unwrap_or(usize::MAX);
        for (line, is_below) in above.chain(text::lines(self.moves).map(|line| (line, true))) {
            let ends_position =
                is_below && self.has_position && text::offset(self.moves, line) < first_break;
            if ends_position || is_below && is_moves(line, lexicon, builder) {
                play_line(line, lexicon, builder)?;
            } else {
                builder.stray_text(line);
            }
        }
        Ok(())
    }
}

/// Whether a line below the position is meant as moves rather than as a remark.
fn is_moves(line: &str, lexicon: &Lexicon, builder: &Builder) -> bool {
    let is_move = |word: &str| {
        let mut scanner = Scanner::new(word);
        lexicon.any_move(&mut scanner).is_some() && scanner.is_done()
    };
    let scanner = numbered(line).map_or(Scanner::new(line), |(_, rest)| rest);
    if sentence::run(scanner, lexicon).is_some_and(|run| run != Run::Played) {
        return false;
    }
    let first = line.split(text::is_blank).next().unwrap_or_default();
    let is_damaged = begins_with_square(Scanner::new(first))
        && first.contains(char::is_alphabetic)
        && first.len() < 8;
    line.starts_with(['#', '\'', '{', '%'])
        || is_damaged
        || is_marked_move(scanner)
        || lexicon.any_move(&mut { scanner }).is_some()
        || line.split(text::is_blank).any(|word| word == "moves" || is_move(word))
        || ending(text::trim(line), builder).is_some()
}

fn play_line<'a>(line: &'a str, lexicon: &Lexicon, builder: &mut Builder<'a>) -> Parsed<'a, ()> {
    let mut scanner = Scanner::new(line);
    loop {
        scanner.take_while(|c| " ,、。\"]".contains(c));
        let start = scanner;
        if scanner.is_done() {
            return Ok(());
        } else if let Some(mut written) = lexicon.any_move(&mut scanner) {
            // In algebraic notation a + is a check.
            if lexicon.upward && written.piece.is_some() {
                written.promotion = Promotion::Unstated;
            }
            builder.play(scanner.since(start), &written)?;
        } else if scanner.eat_any(&['#', '\'']).is_some() {
            builder.comment(text::trim(scanner.take_rest()));
        } else if scanner.eat('{') {
            builder.comment(scanner.take_while(|c| c != '}'));
            scanner.take();
        } else if scanner.attempt(move_number).is_none() {
            let word = scanner.take_while(|c| c != ' ' && c != ',');
            match ending(word, builder) {
                Some(ending) => builder.declare_or_end(word, ending)?,
                None if text::same_word(word, "moves") => {}
                None => return Err(lexicon.unreadable(word).of_move(builder.ply() + 1).at(word)),
            }
        }
    }
}

/// A closing word, or PGN's result.
fn ending(word: &str, builder: &Builder) -> Option<Ending> {
    Some(match word {
        "1-0" => Ending::new(EndingKind::Resignation, Some(Side::Sente)),
        "0-1" => Ending::new(EndingKind::Resignation, Some(Side::Gote)),
        "1/2-1/2" => Ending::new(EndingKind::Draw, None),
        "*" => Ending::new(EndingKind::Interrupted, None),
        _ => Ending::from_word(word, builder.mover())?,
    })
}

/// `12.` or `12...`, before a move.
fn move_number(scanner: &mut Scanner) -> Option<()> {
    if scanner.take_if(text::numerals::circled).is_some() {
        return Some(());
    }
    scanner.number()?;
    (!scanner.take_while(|c| c == '.' || c == ':').is_empty()).then_some(())
}
