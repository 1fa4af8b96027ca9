//! All that a record says of its game and its start position.

use kogoma_rules::{Position, Side, tr};

use super::diagram::Diagram;
use super::line::{self, Line};
use crate::conventions::{handicap, headers};
use crate::draft::Clues;
use crate::error::{Fault, Parsed};
use crate::formats::sentence;
use crate::notation::Lexicon;
use crate::notation::lex::begins_with_square;
use crate::text::{self, Scanner};

#[derive(Default)]
pub(super) struct Head<'a> {
    pub(super) clues: Clues<'a>,
    pub(super) handicap: Option<&'a str>,
    pub(super) diagram: Diagram<'a>,
    /// The moves stand in KIF's table, one a line.
    pub(super) numbered: bool,
    /// The line above which no moves count.
    pub(super) table_head: Option<&'a str>,
    /// Some line has moves among its words.
    pub(super) quotes_moves: bool,
    /// Some line begins with a marked move.
    pub(super) has_move_lines: bool,
    /// Some line that begins with a move may go on as a sentence.
    pub(super) has_sentences: bool,
    /// A header says that the record is lishogi's.
    is_from_lishogi: bool,
    /// A hand is labelled 上手 or 下手.
    names_uwate: bool,
}

impl<'a> Head<'a> {
    pub(super) fn parse(text: &'a str) -> Self {
        let mut head = Self { clues: Clues::new(text), ..Self::default() };
        for raw in text::lines(text) {
            match Line::classify(raw) {
                Line::TableHead => {
                    head.table_head = Some(raw);
                    (head.numbered, head.has_move_lines) = (true, false);
                }
                Line::Handicap(name) => head.handicap = Some(name),
                Line::Hand(side, pieces) if !head.has_move_lines => {
                    head.diagram.hands[side.index()] = Some(pieces);
                    head.names_uwate |= raw.starts_with(['上', '下']);
                }
                Line::Rank(cells) if !head.has_move_lines => head.diagram.push_rank(raw, cells),
                Line::Turn(side) if !head.has_move_lines => head.diagram.turn = Some(side),
                Line::Played(count, last) if !head.has_move_lines => {
                    head.diagram.played = Some((count, last))
                }
                Line::Header(key, value) => {
                    head.clues.take_header(key, value.into(), raw);
                    head.is_from_lishogi |= key == headers::SITE && value.contains("lishogi");
                    head.quotes_moves |= line::marked_moves(value) > 1;
                }
                Line::Text if line::is_table_row(raw) => {
                    head.numbered = true;
                    break;
                }
                Line::Text => head.note_text(raw),
                _ => {}
            }
        }
        head.clues.size = head.diagram.size();
        head.clues.title = head.handicap;
        head.clues.at = head.diagram.first_line().unwrap_or(head.clues.at);
        head
    }

    fn note_text(&mut self, raw: &str) {
        if line::has_move(raw) {
            // KI2 under KIF's table head.
            self.numbered &= self.has_move_lines || line::numbered(raw).is_some();
            self.quotes_moves |= !self.has_move_lines && line::marked_moves(raw) == 1;
            self.clues.dobutsu_first |= !self.has_move_lines && line::has_lettered_move(raw);
            self.has_sentences |= raw.contains(sentence::SIGNS);
            self.has_move_lines = true;
        } else {
            self.quotes_moves |=
                line::marked_moves(raw) > 0 || begins_with_square(Scanner::new(raw));
        }
    }

    /// Whether the text is a record even if it has no moves.
    pub(super) fn gives_start(&self) -> bool {
        self.numbered || self.handicap.is_some() || self.diagram.first_line().is_some()
    }

    /// Who may be to move in a diagram that does not say, the likelier first. Programs disagree
    /// on that where the sides are 上手 and 下手.
    pub(super) fn untold_turns(&self) -> &'static [Side] {
        match self.handicap {
            _ if self.diagram.turn.is_some() || self.diagram.first_line().is_none() => {
                &[Side::Sente]
            }
            Some(name) if name.ends_with("落ち") => &[Side::Gote, Side::Sente],
            _ if self.names_uwate => &[Side::Sente, Side::Gote],
            _ => &[Side::Sente],
        }
    }

    pub(super) fn start(&self, lexicon: &Lexicon, untold_turn: Side) -> Parsed<'a, Position> {
        if self.diagram.first_line().is_some() {
            return self.diagram.position(lexicon, untold_turn);
        }
        let name = self.handicap.unwrap_or_default();
        let start = if self.is_from_lishogi { handicap::start_on_lishogi } else { handicap::start };
        let start = start(lexicon.variant(), name).ok_or_else(|| {
            let cause = tr!(
                "{} has no handicap called {}: add a board diagram, or remove this line for an even game", "{} に「{}」という手合割はありません。盤面図を加えるか、「手合割：平手」と書いてください",
                lexicon.variant().name(),
                text::excerpt(name)
            );
            Fault::position(name, cause)
        })?;
        self.diagram.adjust(start, lexicon)
    }
}
