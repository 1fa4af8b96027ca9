//! A position as text.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use kogoma_records::Language;
use kogoma_rules::{
    Coordinates, Faces, Game, Move, PieceInfo, Position, Side, Square, Variant, tr,
};

use super::{BOLD, DIM, pad, table::width};

/// The board and both hands, seen from `viewer`'s side. An arrow shows which way each piece
/// faces, so that nothing depends on colour.
pub fn draw(game: &Game, viewer: Side) -> String {
    let position = game.position();
    let last = game.moves().last().filter(|&&mv| mv != Move::WIN).map(|mv| mv.to());
    let view = View::new(position, viewer, last);
    let mut text = String::new();
    let _ = writeln!(text, "{}", view.player(!viewer));
    let _ = writeln!(text, "{DIM}{}{DIM:#}", view.file_names());
    let _ = writeln!(text, "{}", view.edge('┌', '┐'));
    for rank in view.in_view((1..=position.variant().ranks()).collect()) {
        let _ = writeln!(text, "{}", view.rank(rank));
    }
    let _ = writeln!(text, "{}", view.edge('└', '┘'));
    text + &view.player(viewer)
}

/// Whose move it is, or how the game ended.
pub fn status(game: &Game) -> String {
    let position = game.position();
    match game.outcome() {
        Some(outcome) => {
            tr!("{BOLD}Game over:{BOLD:#} {}.", "{BOLD}終局:{BOLD:#} {}。", outcome.spoken())
        }
        None => {
            let check = if position.is_check() {
                tr!(", in check", "王手されています。")
            } else {
                String::new()
            };
            tr!(
                "Move {}, {} to play{check}.",
                "{}手目、{}の番です。{check}",
                position.move_number(),
                position.turn().spoken()
            )
        }
    }
}

struct View<'a> {
    position: &'a Position,
    variant: &'a Variant,
    viewer: Side,
    last: Option<Square>,
    /// The columns that one square takes.
    cell: usize,
    /// From the viewer's left.
    files: Vec<u8>,
}

impl<'a> View<'a> {
    fn new(position: &'a Position, viewer: Side, last: Option<Square>) -> Self {
        let variant = position.variant();
        let mut view = Self { position, variant, viewer, last, cell: 0, files: Vec::new() };
        view.files = view.in_view((1..=variant.files()).rev().collect());
        view.cell = 2 + variant.pieces().iter().map(|p| width(&view.face(p))).max().unwrap_or(0);
        view
    }

    fn in_view(&self, mut as_sente_sees: Vec<u8>) -> Vec<u8> {
        if self.viewer == Side::Gote {
            as_sente_sees.reverse();
        }
        as_sente_sees
    }

    /// Animals get their names where the board is narrow enough. Other pieces get their kanji, or in
    /// English their letter.
    fn face(&self, piece: &PieceInfo) -> String {
        let has_room = self.variant.faces() == Faces::Animals && self.variant.files() <= 5;
        match (Language::spoken(), has_room) {
            (Language::English, true) => capitalised(&piece.english.replacen("promoted ", "+", 1)),
            (Language::English, false) => piece.kind.to_string(),
            (_, true) => piece.japanese.clone(),
            (_, false) => piece.kanji.to_string(),
        }
    }

    fn arrow(&self, side: Side) -> char {
        if side == self.viewer { '^' } else { 'v' }
    }

    fn player(&self, side: Side) -> String {
        let style = colour(side);
        let name = if side == Side::Sente {
            tr!("▲ Sente", "▲ 先手")
        } else {
            tr!("△ Gote", "△ 後手")
        };
        let held = self.position.hand(side).into_iter().filter_map(|(kind, count)| {
            let face = self.face(self.variant.piece(kind)?);
            Some(if count > 1 { format!("{face}×{count}") } else { face })
        });
        match held.collect::<Vec<_>>().join(" ").as_str() {
            "" => format!("{style}{name}{style:#}"),
            hand => tr!(
                "{style}{name}{style:#} holds {style}{hand}{style:#}",
                "{style}{name}{style:#} 持駒 {style}{hand}{style:#}"
            ),
        }
    }

    fn file_names(&self) -> String {
        let names = self.files.iter().map(|&file| match self.variant.coordinates() {
            Coordinates::Letters => {
                format!("{} ({file})", char::from(b'A' + self.variant.files() - file))
            }
            _ => file.to_string(),
        });
        format!("  {}", names.map(|name| self.centred(&name)).collect::<String>().trim_end())
    }

    fn edge(&self, left: char, right: char) -> String {
        format!("{DIM}{left}{}{right}{DIM:#}", "─".repeat(self.cell * self.files.len() + 1))
    }

    fn rank(&self, rank: u8) -> String {
        let squares = self.files.iter().filter_map(|&file| Square::new(file, rank));
        let cells: String = squares.map(|square| self.square(square)).collect();
        format!("{DIM}│{DIM:#}{cells} {DIM}│ {rank} ({}){DIM:#}", char::from(b'a' + rank - 1))
    }

    fn square(&self, square: Square) -> String {
        let found = self.position.piece_at(square);
        let Some((side, info)) =
            found.and_then(|p| Some((p.side(), self.variant.piece(p.kind())?)))
        else {
            return self.centred(&format!(" {DIM}{}{DIM:#}", Language::spoken().pick('.', '・')));
        };
        let style = if self.last == Some(square) { colour(side).invert() } else { colour(side) };
        self.centred(&format!("{style}{}{}{style:#}", self.arrow(side), self.face(info)))
    }

    fn centred(&self, text: &str) -> String {
        let before = self.cell.saturating_sub(width(text)).div_ceil(2);
        pad(&format!("{}{text}", " ".repeat(before)), self.cell)
    }
}

/// A capital sets the name off from gote's `v`.
fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn colour(side: Side) -> Style {
    match side {
        Side::Sente => AnsiColor::Yellow.on_default().bold(),
        Side::Gote => AnsiColor::Cyan.on_default(),
    }
}
