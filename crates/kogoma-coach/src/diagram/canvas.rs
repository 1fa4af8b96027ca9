//! Laying out the board, the hands and the lines of text.

use std::fmt::Write;

use kogoma_rules::text::escape_markup;
use kogoma_rules::{Piece, Side, Square};

use super::piece::{INK, Painter};
use super::{Diagram, labels};
use crate::Language;

/// The side of a square. Every other length is in the same units.
const CELL: i32 = 64;
const MARGIN: i32 = 30;
const HAND_ROW: i32 = 50;
const HAND_STEP: i32 = 54;
const LABEL_WIDTH: i32 = 62;
const FOOT_LINE: i32 = 18;

const PAPER: &str = "#fffdf7";
const WOOD: &str = "#f3dba6";
const GOAL: &str = "#e7c583";
const LAST_MOVE: &str = "#f5a54a";
const FAINT_INK: &str = "#7a6548";
const FONTS: &str = "'Noto Serif CJK JP','Hiragino Mincho ProN','Yu Mincho',serif";

pub(super) fn draw(diagram: &Diagram<'_>) -> String {
    let variant = diagram.position.variant();
    let tooltips = diagram.language.unwrap_or(Language::English);
    let mut canvas = Canvas {
        diagram,
        language: diagram.language.unwrap_or(Language::Japanese),
        painter: Painter::new(variant, diagram.faces, tooltips),
        body: String::new(),
        top: 8,
    };
    canvas.player(!diagram.viewer);
    canvas.board();
    canvas.player(diagram.viewer);
    if let Some(caption) = &diagram.caption {
        canvas.foot_line(15, INK, caption);
    }
    if diagram.credit && canvas.painter.has_drawn_animals() {
        canvas.foot_line(8, FAINT_INK, Diagram::CREDIT);
    }
    let (width, height) = (canvas.width(), canvas.top + 8);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"{FONTS}\" text-anchor=\"middle\">\n\
             <title>{}</title>\n<desc>{}</desc>\n<defs>\n{}</defs>\n\
             <rect width=\"{width}\" height=\"{height}\" rx=\"12\" fill=\"{PAPER}\"/>\n{}</svg>\n",
        escape_markup(diagram.caption.as_deref().unwrap_or(labels::game(variant, tooltips))),
        escape_markup(&diagram.position.sfen()),
        canvas.painter.definitions(),
        canvas.body,
    )
}

/// The picture so far. It is drawn from the top down.
struct Canvas<'d> {
    diagram: &'d Diagram<'d>,
    language: Language,
    painter: Painter<'d>,
    body: String,
    /// Where the next part goes.
    top: i32,
}

impl Canvas<'_> {
    fn size(&self) -> (i32, i32) {
        let variant = self.diagram.position.variant();
        (variant.files().into(), variant.ranks().into())
    }

    /// A board of one or two files still needs room for a hand and the credit.
    fn width(&self) -> i32 {
        self.size().0.max(3) * CELL + 2 * MARGIN
    }

    fn left(&self) -> i32 {
        (self.width() - self.size().0 * CELL) / 2
    }

    fn text(&mut self, (x, y): (i32, i32), size: i32, fill: &str, text: &str) {
        let _ = writeln!(
            self.body,
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" fill=\"{fill}\">{}</text>",
            escape_markup(text)
        );
    }

    fn rect(&mut self, (x, y): (i32, i32), (width, height): (i32, i32), style: &str) {
        let _ = writeln!(
            self.body,
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" {style}/>"
        );
    }

    fn foot_line(&mut self, size: i32, fill: &str, text: &str) {
        self.top += FOOT_LINE;
        self.text((self.width() / 2, self.top - 4), size, fill, text);
    }

    /// The top left corner of a square.
    fn corner(&self, square: Square) -> (i32, i32) {
        let ((files, ranks), file, rank) =
            (self.size(), i32::from(square.file()), i32::from(square.rank()));
        let (column, row) = if self.diagram.viewer == Side::Sente {
            (files - file, rank - 1)
        } else {
            (file - 1, ranks - rank)
        };
        (self.left() + column * CELL, self.top + row * CELL)
    }

    fn board(&mut self) {
        self.top += 22;
        let Diagram { position, last_move, viewer, .. } = *self.diagram;
        let variant = position.variant();
        let (origin, (width, height)) =
            ((self.left(), self.top), (self.size().0 * CELL, self.size().1 * CELL));
        self.rect(origin, (width, height), &format!("fill=\"{WOOD}\""));
        if variant.rules().try_rule != kogoma_rules::Try::Off {
            for y in [origin.1, origin.1 + height - CELL] {
                self.rect((origin.0, y), (width, CELL), &format!("fill=\"{GOAL}\""));
            }
        }
        let marked = last_move.into_iter().flat_map(|mv| [(Some(mv.to()), 1.0), (mv.from(), 0.45)]);
        for (square, opacity) in marked.filter_map(|(square, opacity)| {
            Some((square.filter(|&s| variant.contains(s))?, opacity))
        }) {
            self.rect(
                self.corner(square),
                (CELL, CELL),
                &format!("fill=\"{LAST_MOVE}\" opacity=\"{opacity}\""),
            );
        }
        self.grid(origin, (width, height));
        self.coordinates();
        for (square, piece) in position.pieces() {
            let (x, y) = self.corner(square);
            self.body += &self.painter.place(
                piece,
                (x + CELL / 2, y + CELL / 2),
                piece.side() != viewer,
                1.0,
            );
        }
        self.top += height + 8;
    }

    fn grid(&mut self, (x, y): (i32, i32), (width, height): (i32, i32)) {
        let (files, ranks) = self.size();
        let upright = (1..files).map(|column| format!("M{} {y}v{height}", x + column * CELL));
        let level = (1..ranks).map(|row| format!("M{x} {}h{width}", y + row * CELL));
        let _ = writeln!(
            self.body,
            "<path d=\"{}\" stroke=\"{FAINT_INK}\" fill=\"none\"/>",
            upright.chain(level).collect::<String>()
        );
        self.rect(
            (x, y),
            (width, height),
            &format!("rx=\"2\" fill=\"none\" stroke=\"{INK}\" stroke-width=\"2.5\""),
        );
    }

    fn coordinates(&mut self) {
        let variant = self.diagram.position.variant();
        for square in variant.squares() {
            let (x, y) = self.corner(square);
            if square.rank() == 1 {
                let name = labels::file(variant, square);
                self.text((x + CELL / 2, self.top - 7), 14, FAINT_INK, &name);
            }
            if square.file() == 1 {
                let name = labels::rank(variant, square, self.language);
                self.text(
                    (self.left() + self.size().0 * CELL + MARGIN / 2, y + CELL / 2 + 5),
                    13,
                    FAINT_INK,
                    &name,
                );
            }
        }
    }

    /// A side's name, marked if it is to move, and its hand in as many rows as that takes.
    fn player(&mut self, side: Side) {
        let Diagram { position, viewer, .. } = *self.diagram;
        let row = if position.variant().rules().drops { HAND_ROW } else { 32 };
        let middle = self.top + row / 2;
        let name = format!("{}{}", ['▲', '△'][side.index()], labels::side(side, self.language));
        let size = if self.language == Language::Japanese { 14 } else { 13 };
        let left = MARGIN - 14;
        if position.turn() == side && position.outcome().is_none() {
            self.rect(
                (left, middle - 13),
                (LABEL_WIDTH, 26),
                &format!("rx=\"13\" fill=\"{LAST_MOVE}\" stroke=\"{INK}\""),
            );
        }
        self.text((left + LABEL_WIDTH / 2, middle + 5), size, INK, &name);
        let per_row = ((self.width() - left - LABEL_WIDTH - 6) / HAND_STEP).max(1);
        let hand = position.hand(side);
        for (&(kind, count), index) in hand.iter().zip(0..) {
            let (x, y) = (
                left + LABEL_WIDTH + 27 + index % per_row * HAND_STEP,
                middle + index / per_row * row,
            );
            self.body += &self.painter.place(Piece::new(side, kind), (x, y), side != viewer, 0.72);
            if count > 1 {
                let _ = writeln!(
                    self.body,
                    "<circle cx=\"{}\" cy=\"{}\" r=\"9\" fill=\"{INK}\"/>",
                    x + 19,
                    y + 14
                );
                self.text((x + 19, y + 18), 11, PAPER, &count.to_string());
            }
        }
        self.top += row * hand.len().div_ceil(per_row as usize).max(1) as i32;
    }
}
