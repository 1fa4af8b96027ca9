//! Plays the main line to its result, and then the variations.

use kogoma_rules::{Side, tr};

use super::clock::Clocks;
use super::tokens::{RESULTS, Token};
use super::{Document, Fork, Item};
use crate::draft::Builder;
use crate::error::{Fault, Parsed};
use crate::notation::Lexicon;
use crate::notation::san::{Dialect, San};
use crate::text::{self, Scanner};
use crate::{Ending, EndingKind};

pub(super) fn play<'a>(
    document: &Document<'a>,
    dialect: Dialect,
    lexicon: &Lexicon,
    builder: &mut Builder<'a>,
) -> Parsed<'a, ()> {
    let control = document.tags.folded(&["TimeControl"]).unwrap_or_default();
    let mut player = Player { dialect, lexicon, builder, clocks: Clocks::new(&control) };
    let mut pending: Vec<_> = document.numbered.iter().rev().copied().collect();
    pending.extend(player.line(&document.lines[0], true)?);
    player.conclude(document)?;
    while let Some(Fork { at, line, ply }) = pending.pop() {
        player.builder.vary(at, ply)?;
        player.clocks = Clocks::new("");
        pending.extend(player.line(&document.lines[line], false)?);
    }
    Ok(())
}

/// Splits `Pc4!?` into the move and its marks.
pub(super) fn without_glyphs(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(['!', '?']).len())
}

struct Player<'a, 'r> {
    dialect: Dialect,
    lexicon: &'r Lexicon,
    builder: &'r mut Builder<'a>,
    clocks: Clocks,
}

impl<'a> Player<'a, '_> {
    /// Plays a line, and gives its variations with the one to play first at the end.
    fn line(&mut self, items: &[(&'a str, Item<'a>)], is_main: bool) -> Parsed<'a, Vec<Fork<'a>>> {
        // What a variation says before its first move belongs with that move.
        let is_word = |(_, item): &(_, Item)| matches!(item, Item::Token(Token::Word));
        let first = items.iter().position(is_word).filter(|_| !is_main).unwrap_or(0);
        let (early, rest) = items.split_at(first);
        let mut forks = Vec::new();
        for &(at, ref item) in rest.iter().take(1).chain(early).chain(rest.iter().skip(1)) {
            match *item {
                Item::Fork(line) => {
                    let ply = self.builder.ply() + usize::from(self.builder.has_ended());
                    forks.push(Fork { at, line, ply });
                }
                Item::Token(Token::Word) => self.word(at)?,
                Item::Token(Token::Comment(comment)) => self.comment(comment),
                Item::Token(Token::Time(elapsed)) => self.builder.time(elapsed),
                Item::Token(_) => self.builder.stray_text(at),
            }
        }
        forks.reverse();
        forks.sort_by_key(|fork| fork.ply);
        Ok(forks)
    }

    fn word(&mut self, word: &'a str) -> Parsed<'a, ()> {
        let (at, glyphs) = without_glyphs(word);
        let variant = self.lexicon.variant();
        let written = match San::parse(at) {
            Some(san) => san.written(variant, self.dialect),
            None => {
                let mut scanner = Scanner::new(at.trim_end_matches('#'));
                self.lexicon.any_move(&mut scanner).filter(|_| scanner.is_done())
            }
        };
        if let Some(written) = written {
            self.builder.keep_earlier_line_closed();
            self.builder.play(at, &written)?;
        } else if let Some(mut ending) = Ending::from_word(at, self.builder.mover()) {
            // Shogidokoro has one word for a declared win and for a drawn impasse.
            if ending.kind == EndingKind::Impasse && self.builder.game().position().can_declare() {
                ending.winner = Some(self.builder.mover());
            }
            self.builder.end(at, ending)?;
        } else if !at.is_empty() {
            let (word, game, ply) = (text::excerpt(at), variant.name(), self.builder.ply() + 1);
            let cause = tr!(
                "\"{word}\" is not a move of {game}, a tag or a result",
                "「{word}」は {game} の指し手、タグ、結果のどれでもありません"
            );
            return Err(Fault::syntax(at, cause).error.of_move(ply).at(at));
        }
        self.comment(glyphs);
        Ok(())
    }

    fn comment(&mut self, comment: &str) {
        // XBoard draws the start position between two rules.
        if comment.starts_with("--------------") && !self.builder.has_moves() {
            return;
        }
        let (time, words) = self.clocks.read(comment, !self.builder.mover());
        time.into_iter().for_each(|time| self.builder.time(time));
        if !words.is_empty() {
            self.builder.comment(&words);
        }
    }

    /// Closes the main line as its result says, for the reason that a tag or the last comment gives.
    fn conclude(&mut self, document: &Document<'a>) -> Parsed<'a, ()> {
        let tagged = document.tags.folded(&["Result"]).unwrap_or_default();
        let tagged = RESULTS.into_iter().find(|&result| result == tagged).unwrap_or("*");
        let (at, result) = document.result.filter(|it| it.1 != "*").unwrap_or(("", tagged));
        let winner = match result {
            "*" => return Ok(()),
            "1-0" => Some(Side::Sente),
            "0-1" => Some(Side::Gote),
            _ => None,
        };
        let last_comment = || match document.lines[0].last()? {
            (_, Item::Token(Token::Comment(comment))) => Some(comment.to_string()),
            _ => None,
        };
        let cause = document.tags.folded(&["Termination"]).or_else(last_comment);
        let ending = match self.builder.game().outcome() {
            _ if self.builder.has_foul() => {
                Some(Ending::new(EndingKind::IllegalMove, Some(self.builder.mover())))
            }
            Some(outcome) => Ending::of_outcome(outcome),
            None => Some(Ending::from_english(&cause.unwrap_or_default(), winner)),
        };
        self.builder.summarise(at, None, ending)
    }
}
