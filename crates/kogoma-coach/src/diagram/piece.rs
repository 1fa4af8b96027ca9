//! One piece: its tile, its face, and the marks that show its moves.

use std::collections::BTreeMap;

use kogoma_rules::text::escape_markup;
use kogoma_rules::{Faces, Offset, Piece, PieceInfo, Side, Variant};

use super::{animals, labels};
use crate::Language;

/// A shogi piece, and a broader tile that has room for an animal and its marks. Both point forward.
const WEDGE: &str = "M0-28 18-21 24 27H-24L-18-21Z";
const TILE: &str = "M0-30 24-25Q28-24 28-20V24Q28 28 24 28H-24Q-28 28-28 24V-20Q-28-24-24-25Z";
pub(super) const INK: &str = "#3d2b1a";
const PROMOTED_INK: &str = "#b3261e";

/// Draws pieces about their centres, and remembers the animals that they need.
pub(super) struct Painter<'v> {
    variant: &'v Variant,
    faces: Faces,
    language: Language,
    animals: BTreeMap<&'static str, &'static str>,
}

impl<'v> Painter<'v> {
    pub(super) fn new(variant: &'v Variant, faces: Faces, language: Language) -> Self {
        Self { variant, faces, language, animals: BTreeMap::new() }
    }

    pub(super) fn has_drawn_animals(&self) -> bool {
        !self.animals.is_empty()
    }

    /// An id means the same in every diagram, so that several can stand in one page.
    pub(super) fn definitions(&self) -> String {
        self.animals
            .iter()
            .map(|(name, elements)| format!("<g id=\"kogoma-{name}\">{elements}</g>\n"))
            .collect()
    }

    pub(super) fn place(
        &mut self,
        piece: Piece,
        (x, y): (i32, i32),
        turned: bool,
        scale: f32,
    ) -> String {
        let Some(info) = self.variant.piece(piece.kind()) else { return String::new() };
        let turn = if turned { " rotate(180)" } else { "" };
        let scale = if scale == 1.0 { String::new() } else { format!(" scale({scale})") };
        let shows_moves = self.faces == Faces::Animals
            || self.variant.faces() == Faces::Animals && self.variant.files() < 9;
        let drawing = if shows_moves { self.tile(info, piece.side()) } else { wedge(info) };
        let name = escape_markup(&labels::piece(piece.side(), info, self.language));
        format!(
            "<g transform=\"translate({x} {y}){turn}{scale}\"><title>{name}</title>{drawing}</g>\n"
        )
    }

    fn tile(&mut self, info: &PieceInfo, side: Side) -> String {
        let (fill, edge) =
            if side == Side::Sente { ("#fffaf0", "#b4581b") } else { ("#dcecf7", "#285a86") };
        let mut drawing = format!(
            "<path d=\"{TILE}\" fill=\"{fill}\" stroke=\"{edge}\" stroke-width=\"2\" stroke-linejoin=\"round\"/>"
        );
        match animals::of(info).filter(|_| self.faces == Faces::Animals) {
            Some((name, elements)) => {
                self.animals.insert(name, elements);
                if info.kind.is_promoted() {
                    drawing += &format!(
                        "<circle cy=\"1\" r=\"18\" fill=\"#f0a095\" stroke=\"{PROMOTED_INK}\" stroke-width=\"1.2\"/>"
                    );
                }
                let corner = -animals::SIZE / 2.0;
                drawing += &format!(
                    "<use href=\"#kogoma-{name}\" transform=\"translate(0 1) scale(.9) translate({corner} {corner})\"/>"
                );
            }
            None => drawing += &kanji(info, 28, 11),
        }
        let marks = info
            .steps
            .iter()
            .map(|&step| dot(step))
            .chain(info.slides.iter().map(|&slide| triangle(slide)));
        drawing + &format!("<g fill=\"{edge}\" color=\"{edge}\">{}</g>", marks.collect::<String>())
    }
}

fn wedge(info: &PieceInfo) -> String {
    let outline = format!(
        "<path d=\"{WEDGE}\" fill=\"#fff6dc\" stroke=\"{INK}\" stroke-width=\"1.5\" stroke-linejoin=\"round\"/>"
    );
    outline + &kanji(info, 33, 15)
}

fn kanji(info: &PieceInfo, size: i32, baseline: i32) -> String {
    let ink = if info.kind.is_promoted() { PROMOTED_INK } else { INK };
    let face = escape_markup(&info.kanji.to_string());
    format!(
        "<text y=\"{baseline}\" font-size=\"{size}\" font-weight=\"700\" fill=\"{ink}\">{face}</text>"
    )
}

/// Where a direction meets the ring of marks. The ring's top corners follow the tile's roof.
fn spot(offset: Offset) -> (f32, f32) {
    let (right, forward) = (f32::from(offset.right), f32::from(offset.forward));
    let longer = right.abs().max(forward.abs()).max(1.0);
    let (x, y) = (right / longer * 22.0, 1.0 - forward / longer * 21.5);
    (x, if forward > 0.0 { y - 3.0 + x.abs() / 5.5 } else { y })
}

/// A step is a dot, and a jump a ring.
fn dot(step: Offset) -> String {
    let (x, y) = spot(step);
    let is_jump = step.right.abs().max(step.forward.abs()) > 1;
    let hollow =
        if is_jump { " fill=\"none\" stroke=\"currentColor\" stroke-width=\"1.5\"" } else { "" };
    format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"2.6\"{hollow}/>")
}

fn triangle(slide: Offset) -> String {
    let (x, y) = spot(slide);
    let angle = f32::from(slide.right).atan2(slide.forward.into()).to_degrees();
    format!("<path d=\"M0-4 4 3H-4Z\" transform=\"translate({x:.1} {y:.1}) rotate({angle:.0})\"/>")
}
