//! The small things that stand among moves: times, numbers, punctuation and words.

use std::time::Duration;

use crate::notation::Lexicon;
use crate::notation::lex::{begins_with_square, side_mark};
use crate::text::{Scanner, numerals};

const SEPARATORS: &str = "+、,。.・→⇒~〜…!?;/|「」\"";

/// No closing word or summary is longer, and the bound keeps a long line from being read twice.
const LONGEST_PHRASE: usize = 60;

pub(super) fn is_separator(c: char) -> bool {
    c == ' '
        || numerals::circled(c).is_some()
        || !c.is_alphanumeric() && c != '(' && SEPARATORS.contains(c)
}

/// Passes over a word, or over a remark in brackets with the moves that it quotes.
pub(super) fn skip_word(scanner: &mut Scanner) {
    const BRACKETS: [(char, char); 4] = [('(', ')'), ('【', '】'), ('[', ']'), ('{', '}')];
    let closer = |c| BRACKETS.iter().find(|&&(opener, _)| opener == c).map(|&(_, closer)| closer);
    match scanner.take().and_then(closer) {
        Some(closer) => {
            scanner.take_while(|c| c != closer);
            scanner.take();
        }
        None => drop(
            scanner
                .take_while(|c| !is_separator(c) && side_mark(c).is_none() && closer(c).is_none()),
        ),
    }
}

pub(super) fn closing_word<'a>(scanner: &mut Scanner<'a>) -> &'a str {
    scanner.take_some(LONGEST_PHRASE, |c| !matches!(c, ' ' | '(' | '+' | '。'))
}

/// The sentence after まで.
pub(super) fn summary<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    (scanner.eat_word("まで") || scanner.eat('迄'))
        .then(|| scanner.take_some(LONGEST_PHRASE, |c| c != '。'))
}

/// A closing word has no digits and no origin.
pub(super) fn is_damaged_move(word: &str, mut after: Scanner) -> bool {
    let has_origin = after.eat('(') && after.number().is_some() && after.eat(')');
    let odd = |c: char| c.is_numeric() || c == char::REPLACEMENT_CHARACTER;
    word.is_empty() || has_origin || word.ends_with('打') || word.contains(odd)
}

/// Whether the word, in a move's place, would be read whole and as no move.
pub(super) fn is_plain_word(word: &str, lexicon: &Lexicon) -> bool {
    let mut scanner = Scanner::new(word);
    word.starts_with(char::is_alphabetic)
        && word.chars().all(|c| c.is_alphabetic() || "_-・".contains(c))
        && word.chars().count() <= LONGEST_PHRASE / 2
        && !is_damaged_move(word, Scanner::new(""))
        && !begins_with_square(scanner)
        && lexicon.any_move(&mut scanner).is_none()
}

/// `12`, `12.` or `12手目`, among moves.
pub(super) fn move_number(scanner: &mut Scanner) -> Option<()> {
    scanner.number()?;
    let counted = scanner.eat_word("手目") | scanner.eat_any(&['.', ':', ')']).is_some();
    (counted || scanner.peek().is_some_and(|c| is_separator(c) || side_mark(c).is_some()))
        .then_some(())
}

/// `( 0:16/00:00:16)`, `( 0:7/)` or `(2:25.006 / 0:8:23)`. The total follows from the rest.
pub(crate) fn time(scanner: &mut Scanner) -> Option<Duration> {
    scanner.eat('(').then(|| scanner.skip_spaces())?;
    let mut seconds = u64::from(scanner.number()?);
    scanner.peek().filter(|&c| c == ':')?;
    while scanner.eat(':') {
        scanner.skip_spaces();
        seconds = seconds.saturating_mul(60).saturating_add(scanner.number()?.into());
    }
    let millis = seconds.saturating_mul(1000).saturating_add(scanner.thousandths().into());
    scanner.take_while(|c| c.is_ascii_digit() || matches!(c, ' ' | '/' | ':' | '.' | '-'));
    scanner.eat(')').then_some(Duration::from_millis(millis))
}
