//! The animals' pictures, from Twemoji.

use kogoma_rules::{PieceInfo, Variant};
use twemoji_assets::svg::codes;

/// The side of the square that a picture fills.
pub(super) const SIZE: f32 = 36.0;

/// The name and the SVG of each animal that a piece can have, in diagrams and on the page.
pub const ANIMALS: [(&str, &str); 9] = [
    ("lion", codes::U_1F981.data.0),
    ("giraffe", codes::U_1F992.data.0),
    ("elephant", codes::U_1F418.data.0),
    ("chick", codes::U_1F425.data.0),
    ("hen", codes::U_1F414.data.0),
    ("dog", codes::U_1F436.data.0),
    ("cat", codes::U_1F431.data.0),
    ("rabbit", codes::U_1F430.data.0),
    ("boar", codes::U_1F417.data.0),
];

/// The name and the SVG elements of the piece's animal. A piece without one borrows the animal of
/// its like in Greenwood, so that shogi and Heian can be shown to children.
pub(super) fn of(piece: &PieceInfo) -> Option<(&'static str, &'static str)> {
    let borrowed = || {
        let greenwood = Variant::builtin("greenwood").ok()?;
        let like = greenwood
            .piece(piece.kind)
            .filter(|like| (&like.steps, &like.slides) == (&piece.steps, &piece.slides));
        like?.animal.clone()
    };
    let animal = piece.animal.clone().or_else(borrowed)?;
    let (name, svg) = ANIMALS.into_iter().find(|(name, _)| *name == animal)?;
    Some((name, svg.split_once('>')?.1.trim_end().strip_suffix("</svg>")?))
}
