//! A position as a standalone SVG picture.

pub(crate) mod animals;
mod canvas;
mod labels;
mod piece;

use kogoma_rules::{Faces, Move, Position, Side};

use crate::Language;

/// Draws a position: the board, both hands and the side to move. The picture needs no other file,
/// and scales to any size.
///
/// ```
/// use kogoma_coach::{Diagram, Language};
/// use kogoma_rules::{Faces, Variant};
///
/// let start = Variant::builtin("dobutsu")?.start();
/// assert!(Diagram::new(&start).svg().contains("Twemoji"));
/// assert!(Diagram::new(&start).faces(Faces::Kanji).svg().contains(">王<"));
/// assert!(Diagram::new(&start).language(Language::Kana).svg().contains("▲せんて"));
/// # Ok::<(), kogoma_rules::VariantError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diagram<'p> {
    position: &'p Position,
    faces: Faces,
    viewer: Side,
    last_move: Option<Move>,
    caption: Option<String>,
    language: Option<Language>,
    credit: bool,
}

impl<'p> Diagram<'p> {
    /// The credit that the animals' licence asks for.
    pub const CREDIT: &'static str = "Animals: Twemoji © Twitter and others, CC BY 4.0";

    /// A diagram from sente's side, with the game's own faces.
    pub fn new(position: &'p Position) -> Self {
        Self {
            position,
            faces: position.variant().faces(),
            viewer: Side::Sente,
            last_move: None,
            caption: None,
            language: None,
            credit: true,
        }
    }

    /// Shows animals or kanji. A piece that has no animal keeps its kanji.
    #[must_use]
    pub fn faces(self, faces: Faces) -> Self {
        Self { faces, ..self }
    }

    /// Puts this side at the bottom.
    #[must_use]
    pub fn viewer(self, viewer: Side) -> Self {
        Self { viewer, ..self }
    }

    /// Marks the squares of the move that led to the position.
    #[must_use]
    pub fn last_move(self, last_move: impl Into<Option<Move>>) -> Self {
        Self { last_move: last_move.into().filter(|&mv| mv != Move::WIN), ..self }
    }

    /// Writes a short line of text below the board.
    #[must_use]
    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }

    /// Names the sides, the ranks and the pieces in this language. Without one, the labels are
    /// Japanese and the pieces' tooltips English.
    #[must_use]
    pub fn language(self, language: impl Into<Option<Language>>) -> Self {
        Self { language: language.into(), ..self }
    }

    /// Whether a picture with animals carries their credit. A sheet of several diagrams may leave
    /// it out of each, and print [`Self::CREDIT`] once.
    #[must_use]
    pub fn credit(self, credit: bool) -> Self {
        Self { credit, ..self }
    }

    /// The picture, as the text of an SVG file.
    pub fn svg(&self) -> String {
        canvas::draw(self)
    }
}
