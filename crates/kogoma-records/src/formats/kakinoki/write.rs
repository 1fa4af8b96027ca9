//! Writes KIF, KI2 and players' text.

use std::time::Duration;

use kogoma_rules::{Game, Move};

use super::line::Line;
use super::{diagram, tokens};
use crate::conventions::{Known, handicap};
use crate::draft::{Clues, game_headers};
use crate::notation::Lexicon;
use crate::notation::write::{self as notation, mark};
use crate::{Ending, EndingKind, Entry, Format, Loss, Node, NodeId, Output, Record, text};

const TABLE_HEAD: &str = "手数----指手---------消費時間--";

/// The columns of a move in KIF's table.
const KIF_WIDTH: usize = 13;

/// `is_harmless` tells whether a header's line would not make the text pass for another format.
pub(crate) fn write(record: &Record, out: &mut Output, is_harmless: fn(&str) -> bool) {
    if out.format == Format::Kif {
        out.text.push_str(Output::KIF_SIGNATURE);
    }
    let handicap = record.is_handicap();
    write_headers(record, out, is_harmless);
    write_start(record, out, handicap);
    match out.format {
        Format::Kif => out.line(TABLE_HEAD),
        Format::Ki2 => out.line(""),
        _ => {}
    }
    let mut writer = Writer { record, out, handicap, is_row_open: false, totals: Vec::new() };
    writer.remarks(record.node(record.root()));
    record.walk(|id, game| writer.node(id, game));
    writer.end_row();
}

fn write_headers(record: &Record, out: &mut Output, is_harmless: fn(&str) -> bool) {
    for (key, value) in record.headers() {
        if key == handicap::HEADER || value.is_empty() && out.format == Format::Text {
            continue;
        }
        for value in text::split_lines(value) {
            let line = format!("{key}：{value}");
            let reads_back = matches!(Line::classify(&line), Line::Header(read, _) if read == key)
                && text::lines(&line).eq([line.as_str()])
                && (out.format == Format::Kif || is_harmless(&line))
                && !Clues::is_game_header(key, text::trim(value));
            if reads_back { out.line(line) } else { out.lose(Loss::Headers) }
        }
    }
}

/// A game that other programs know is written as they write it. Any other needs its name and a
/// diagram.
fn write_start(record: &Record, out: &mut Output, is_handicap: bool) {
    let (variant, start) = (record.variant(), record.start());
    let known = Known::of(variant);
    let is_conventional = known != Known::Not;
    // A foul on the first move of shogi may be a sound move of Dobutsu, which shares 平手.
    let opens_with_foul = record.foul().is_some() && record.to_game().moves().is_empty();
    let is_plain = is_conventional && variant.switches().is_empty() && !opens_with_foul;
    let is_even = is_conventional && *start == variant.start();
    let label = record.header(handicap::HEADER).and_then(|label| text::split_lines(label).next());
    let name = handicap::well_known(start).map(|(name, _)| name);
    let needs_diagram = !is_even && name.is_none() || start.move_number() > 1 || label.is_some();

    let first_move = record.main_line().next().and_then(|id| record.node(id).entry().as_move());
    let goes_without_saying =
        is_plain && is_even && known >= Known::ByMoves && first_move.is_some();
    if out.format == Format::Text && goes_without_saying && !needs_diagram {
        return;
    }
    let title = Some(variant.japanese()).filter(|_| known != Known::AsStandard);
    // A reader that knows no diagrams would otherwise take the game for an even one.
    let name = if needs_diagram { handicap::less_known(start) } else { name };
    if let Some(name) = label.or(title).or(name) {
        out.line(format_args!("{}：{name}", handicap::HEADER));
    }
    for (key, value) in game_headers(variant).into_iter().filter(|_| !is_plain) {
        out.line(format_args!("{key}：{value}"));
    }
    if needs_diagram {
        diagram::draw(&mut out.text, start, is_handicap);
    }
}

struct Writer<'r> {
    record: &'r Record,
    out: &'r mut Output,
    handicap: bool,
    /// A row of running moves has been begun.
    is_row_open: bool,
    /// For each ply of the current line, the time that its player has spent so far.
    totals: Vec<Duration>,
}

impl Writer<'_> {
    fn node(&mut self, id: NodeId, game: &Game) {
        let node = self.record.node(id);
        let mover = self.record.mover(id, game);
        if self.record.begins_variation(id) {
            self.end_row();
            self.out.line(format_args!("\n変化：{}手", node.ply()));
        }
        let is_table = self.out.format == Format::Kif;
        let written = match node.entry() {
            Entry::Move(mv) => self.move_text(game, *mv),
            Entry::Foul(foul) => foul.text.clone(),
            Entry::End(ending) => {
                let ending = self.legible(ending);
                if is_table {
                    self.table_row(node, ending.word(mover));
                    self.remarks(node);
                }
                self.end_row();
                self.out.line(ending.summary(node.ply() - 1, mover, self.handicap));
                if !is_table {
                    self.remarks(node);
                }
                return;
            }
            Entry::Start => return,
        };
        if is_table {
            self.table_row(node, &written);
        } else {
            self.running_move(&format!("{}{written}", mark(mover)));
        }
        self.remarks(node);
    }

    /// The ending, unless its word is from another format and would not read back as a word.
    fn legible(&mut self, ending: &Ending) -> Ending {
        let EndingKind::Other(word) = &ending.kind else { return ending.clone() };
        let word = word.replace(text::is_blank, "_");
        if tokens::is_plain_word(&word, &Lexicon::new(self.record.variant())) {
            return Ending::new(EndingKind::Other(word), ending.winner);
        }
        self.out.lose(Loss::Ending);
        Ending::new(EndingKind::Interrupted, ending.winner)
    }

    fn move_text(&self, game: &Game, mv: Move) -> String {
        let (position, format) = (game.position(), self.out.format);
        let rest = match notation::moving_kind(position, mv) {
            Some(kind) if format == Format::Kif => {
                notation::piece_and_origin(game.variant(), kind, mv)
            }
            _ => notation::piece_and_manner(position, mv),
        };
        let target = match (notation::is_recapture(mv, game.moves().last().copied()), format) {
            (true, Format::Kif) => "同\u{3000}".to_owned(),
            (true, Format::Ki2) if rest.chars().count() == 1 => "同\u{3000}".to_owned(),
            (true, _) => "同".to_owned(),
            (false, Format::Text) => notation::japanese_square(game.variant(), mv.to()),
            (false, _) => notation::numbered(mv.to()),
        };
        target + &rest
    }

    fn table_row(&mut self, node: &Node, written: &str) {
        self.totals.truncate(node.ply() - 1);
        let earlier = node.ply().checked_sub(3).map_or(Duration::ZERO, |index| self.totals[index]);
        let total = earlier.saturating_add(node.time().unwrap_or_default());
        self.totals.push(total);
        let time = node.time().map_or_else(String::new, |time| {
            let (now, all) = (time.as_secs(), total.as_secs());
            format!(
                "({:2}:{:02}/{:02}:{:02}:{:02})",
                now / 60,
                now % 60,
                all / 3600,
                all / 60 % 60,
                all % 60
            )
        });
        // lishogi refuses the mark of a fork unless it follows a time, and no reader needs it.
        let fork = if node.next_sibling.is_some() && !time.is_empty() { "+" } else { "" };
        let row = format!("{:4} {}{time}{fork}", node.ply(), padded(written, KIF_WIDTH));
        self.out.line(row.trim_end());
    }

    fn running_move(&mut self, written: &str) {
        if std::mem::replace(&mut self.is_row_open, true) {
            self.out.text.push(' ');
        }
        self.out.text.push_str(written);
        // KI2 allows several moves a line, but cshogi misreads such lines.
        if self.out.format == Format::Ki2 {
            self.end_row();
        }
    }

    fn end_row(&mut self) {
        if std::mem::take(&mut self.is_row_open) {
            self.out.line("");
        }
    }

    fn remarks(&mut self, node: &Node) {
        for (prefix, remark) in [('*', node.comment()), ('&', node.bookmark())] {
            for line in remark.into_iter().flat_map(text::split_lines) {
                self.end_row();
                self.out.line(format_args!("{prefix}{line}"));
            }
        }
    }
}

/// The text with at least one space after it.
fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text::width(text)).max(1))
}
