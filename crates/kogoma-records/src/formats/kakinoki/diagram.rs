//! Board diagrams (BOD) with their hands.

use std::fmt::Write;

use kogoma_rules::{Position, Side, Square, tr};

use crate::draft::layout::{Layout, usual_length};
use crate::error::{Fault, Parsed};
use crate::notation::written::Coord;
use crate::notation::{Lexicon, names};
use crate::record::side_name;
use crate::text::{self, Scanner, numerals};

const EMPTY: [char; 6] = ['・', '.', '·', '•', '_', '□'];

#[derive(Default)]
pub(super) struct Diagram<'a> {
    /// Each rank's line, and the part of it between the bars.
    ranks: Vec<(&'a str, &'a str)>,
    pub(super) hands: [Option<&'a str>; 2],
    pub(super) turn: Option<Side>,
    pub(super) played: Option<(u32, &'a str)>,
}

impl<'a> Diagram<'a> {
    pub(super) fn push_rank(&mut self, line: &'a str, cells: &'a str) {
        // Any more would be refused just the same.
        if self.ranks.len() <= 2 * usize::from(Square::MAX_SIDE) {
            self.ranks.push((line, cells));
        }
    }

    /// The files and ranks, as far as they can be counted without knowing the pieces' names.
    pub(super) fn size(&self) -> Option<(usize, usize)> {
        let cells =
            |rank: &str| text::fold(rank).chars().filter(|c| !" vV^成".contains(*c)).count();
        let files = usual_length(self.ranks.iter().map(|(_, rank)| cells(rank)))?;
        Some((files, self.ranks.len()))
    }

    pub(super) fn first_line(&self) -> Option<&'a str> {
        self.ranks.first().map(|&(line, _)| line)
    }

    pub(super) fn position(&self, lexicon: &Lexicon, untold_turn: Side) -> Parsed<'a, Position> {
        let mut layout = Layout::empty(lexicon.variant());
        let first = self.ranks[0].0;
        if self.ranks.len() != lexicon.ranks as usize {
            let (name, wanted, found) = (lexicon.variant().name(), lexicon.ranks, self.ranks.len());
            return Err(Fault::position(
                first,
                tr!(
                    "the diagram has {found} ranks, but {name} has {wanted}",
                    "盤面図は{found}段ですが、{name} は{wanted}段です"
                ),
            ));
        }
        for (&(line, cells), rank) in self.ranks.iter().zip(1..) {
            read_rank(line, cells, rank, lexicon, &mut layout)?;
        }
        layout.setup.turn = untold_turn;
        self.finish(layout, lexicon, first)
    }

    /// A named start, with the hands and the turn that the record gives beside it.
    pub(super) fn adjust(&self, start: Position, lexicon: &Lexicon) -> Parsed<'a, Position> {
        if self.hands == [None; 2] && self.turn.is_none() {
            return Ok(start);
        }
        let at = self.hands.into_iter().flatten().next().unwrap_or_default();
        self.finish(Layout::of(&start), lexicon, at)
    }

    fn finish(&self, mut layout: Layout, lexicon: &Lexicon, at: &'a str) -> Parsed<'a, Position> {
        let mut takes_the_rest = None;
        for (side, pieces) in Side::BOTH.into_iter().zip(self.hands) {
            let Some(pieces) = pieces else { continue };
            layout.empty_hand(side);
            if pieces.starts_with("残り") {
                takes_the_rest = Some(side);
            } else {
                read_hand(pieces, side, lexicon, &mut layout)?;
            }
        }
        if let Some(side) = takes_the_rest {
            layout.give_the_rest(side);
        }
        if let Some((count, last)) = self.played {
            layout.setup.move_number = count.saturating_add(1);
            let last_mover =
                text::trim(last).chars().next().and_then(crate::notation::lex::side_mark);
            layout.setup.turn = last_mover.map_or(layout.setup.turn, |side| !side);
        }
        layout.setup.turn = self.turn.unwrap_or(layout.setup.turn);
        layout.position().map_err(|error| error.at(at))
    }
}

fn read_rank<'a>(
    line: &'a str,
    cells: &'a str,
    rank: u32,
    lexicon: &Lexicon,
    layout: &mut Layout,
) -> Parsed<'a, ()> {
    let mut scanner = Scanner::new(cells);
    let mut found = 0;
    loop {
        scanner.skip_spaces();
        if scanner.is_done() {
            break;
        }
        if scanner.eat_any(&EMPTY).is_none() {
            // A full-width ｖ is gote's mark too, unless it is the face of a user's piece.
            let is_face = !scanner.rest().starts_with(['v', 'V'])
                && lexicon.glyph(&mut { scanner }).is_some();
            let turned =
                !is_face && scanner.eat_any(&['v', 'V', '^']).is_some_and(|mark| mark != '^');
            let kind =
                lexicon.glyph(&mut scanner).ok_or_else(|| unknown_piece(scanner, lexicon))?;
            let coord = Coord { file: lexicon.files.saturating_sub(found), rank };
            layout.place(coord, if turned { Side::Gote } else { Side::Sente }, kind);
        }
        found += 1;
    }
    if found != lexicon.files {
        let (name, wanted) = (lexicon.variant().name(), lexicon.files);
        return Err(Fault::position(
            line,
            tr!(
                "this rank has {found} squares, but {name} has {wanted}",
                "この段は{found}マスですが、{name} は{wanted}マスです"
            ),
        ));
    }
    let label = &line[text::offset(line, cells) + cells.len()..];
    match numerals::read_kanji(&mut Scanner::new(label.trim_start_matches(['|', '｜', '│', ' '])))
    {
        Some(label) if label != rank => Err(Fault::position(
            line,
            tr!("rank {rank} should stand here", "ここには{rank}段目が来るはずです"),
        )),
        _ => Ok(()),
    }
}

fn read_hand<'a>(
    pieces: &'a str,
    side: Side,
    lexicon: &Lexicon,
    layout: &mut Layout,
) -> Parsed<'a, ()> {
    let mut scanner = Scanner::new(pieces);
    loop {
        scanner.take_while(|c| " 、,・-".contains(c));
        if scanner.is_done() || ["なし", "無し", "無"].iter().any(|none| scanner.eat_word(none))
        {
            return Ok(());
        }
        let kind = lexicon.glyph(&mut scanner).ok_or_else(|| unknown_piece(scanner, lexicon))?;
        scanner.eat_any(&['x', '×']);
        let count = numerals::read_kanji(&mut scanner).or_else(|| scanner.number());
        scanner.eat('枚');
        layout.give(side, kind, count.unwrap_or(1));
    }
}

fn unknown_piece<'a>(scanner: Scanner<'a>, lexicon: &Lexicon) -> Fault<'a> {
    let name: String = scanner.rest().chars().take(1).collect();
    let cause = tr!(
        "{} has no piece called {}",
        "{} に「{}」という駒はありません",
        lexicon.variant().name(),
        text::excerpt(&name)
    );
    Fault::position(scanner.rest(), cause)
}

/// Draws the position as Kifu for Windows does.
pub(super) fn draw(out: &mut String, position: &Position, handicap: bool) {
    let variant = position.variant();
    let glyph = |kind| names::glyph(variant, kind);
    let hand = |side| {
        let count = |count| if count > 1 { numerals::kanji(count) } else { String::new() };
        let pieces: Vec<_> =
            position.hand(side).into_iter().map(|(kind, n)| glyph(kind) + &count(n)).collect();
        let pieces = if pieces.is_empty() { "なし".to_owned() } else { pieces.join("\u{3000}") };
        format!("{}の持駒：{pieces}\n", side_name(side, handicap))
    };
    let files = || (1..=variant.files()).rev();
    let frame = format!("+{}+\n", "---".repeat(files().len()));
    let numbers: Vec<_> = files().map(numerals::wide_digits).collect();
    let _ = write!(out, "{}  {}\n{frame}", hand(Side::Gote), numbers.join(" "));
    for rank in 1..=variant.ranks() {
        out.push('|');
        for file in files() {
            let _ = match Square::new(file, rank)
                .and_then(|square| position.piece_at(square))
                .map(|piece| (piece.side(), piece.kind()))
            {
                Some((Side::Sente, kind)) => write!(out, " {}", glyph(kind)),
                Some((Side::Gote, kind)) => write!(out, "v{}", glyph(kind)),
                None => write!(out, " ・"),
            };
        }
        let _ = writeln!(out, "|{}", numerals::kanji(rank));
    }
    let _ = write!(out, "{frame}{}", hand(Side::Sente));
    if position.move_number() > 1 {
        let _ = writeln!(out, "手数＝{}", position.move_number() - 1);
    }
    if position.turn() == Side::Gote {
        let _ = writeln!(out, "{}番", side_name(Side::Gote, handicap));
    }
}
