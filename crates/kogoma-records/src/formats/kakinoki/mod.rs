//! KIF, KI2 and players' text. They share their headers, diagrams, comments and variations, and
//! people mix them, so one reader serves all three.

mod diagram;
mod head;
pub(crate) mod line;
mod moves;
pub(super) mod tokens;
mod write;

use std::rc::Rc;

use kogoma_rules::{Position, Side};
pub(crate) use write::write;

use self::head::Head;
use self::line::Line;
use self::moves::{Body, Prose};
use crate::draft::{Builder, Clues, Draft, Drafts};
use crate::error::Parsed;
use crate::notation::Lexicon;
use crate::{Format, text};

/// Splits text that holds several records: a new one begins with the headers that follow moves.
pub(crate) fn games(text: &str) -> Vec<&str> {
    let mut starts = vec![0];
    let mut has_moves = false;
    let mut headers_since = None;
    for raw in text::lines(text) {
        let line = Line::classify(raw);
        match line {
            Line::Text if line::has_move(raw) => (has_moves, headers_since) = (true, None),
            Line::Text | Line::Comment(_) | Line::Variation(_) | Line::Bookmark(_) => {}
            _ if has_moves => {
                let start = *headers_since.get_or_insert(text::offset(text, raw));
                if line.begins_record() {
                    starts.push(start);
                    (has_moves, headers_since) = (false, None);
                }
            }
            _ => {}
        }
        // A game that was forfeited has a table, but no moves.
        has_moves |= line == Line::TableHead;
    }
    // What stood above the first header was chat that quoted a move, not a record.
    if starts.len() > 1 && !is_record(&text[..starts[1]]) {
        starts.remove(1);
    }
    text::split_at(text, &starts)
}

fn is_record(text: &str) -> bool {
    let moves = text::lines(text).filter(|line| line::has_move(line)).count();
    moves > 2 || text::lines(text).any(|line| Line::classify(line).begins_record())
}

/// The ways of reading one record, the likeliest first.
pub(crate) fn drafts(text: &str) -> Drafts<'_> {
    let head = Rc::new(Head::parse(text));
    let proses: &[Prose] = if (head.quotes_moves || head.has_sentences) && !head.numbered {
        &[Prose::ReadAbove, Prose::Skip, Prose::Read]
    } else {
        &[Prose::Skip]
    };
    let mut drafts = Drafts::new();
    for &untold_turn in head.untold_turns() {
        for &prose in proses {
            drafts.push(Box::new(Kakinoki { text, head: head.clone(), prose, untold_turn }));
        }
    }
    drafts
}

struct Kakinoki<'a> {
    text: &'a str,
    head: Rc<Head<'a>>,
    prose: Prose,
    /// The side to move in a diagram that does not say.
    untold_turn: Side,
}

impl<'a> Draft<'a> for Kakinoki<'a> {
    fn format(&self, lexicon: &Lexicon) -> Format {
        match () {
            () if self.head.numbered => Format::Kif,
            () if lexicon.has_lettered_files() && self.head.handicap.is_none() => Format::Text,
            () => Format::Ki2,
        }
    }

    fn clues(&self) -> &Clues<'a> {
        &self.head.clues
    }

    fn start(&self, lexicon: &Lexicon) -> Parsed<'a, Position> {
        self.head.start(lexicon, self.untold_turn)
    }

    fn play(&self, lexicon: &Lexicon, builder: &mut Builder<'a>) -> Parsed<'a, ()> {
        Body::new(&self.head, self.prose, lexicon, builder).read(self.text)
    }
}
