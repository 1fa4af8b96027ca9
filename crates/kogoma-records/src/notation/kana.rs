//! Moves in hiragana alone, for children.

use kogoma_rules::{Coordinates, Move, Position, Square};

use super::english_square;

/// `▲B2ひよこ`, `△88かくなる`. The origin is added where two like pieces could arrive.
pub(crate) fn kana(position: &Position, mv: Move) -> String {
    let (variant, mark) = (position.variant(), ['▲', '△'][position.turn().index()]);
    let kind = mv.dropped().or_else(|| Some(position.piece_at(mv.from()?)?.kind()));
    let Some(piece) = kind.and_then(|kind| variant.piece(kind)).filter(|_| mv != Move::WIN) else {
        return format!("{mark}にゅうぎょく");
    };
    let square = |square: Square| match variant.coordinates() {
        Coordinates::Letters => english_square(variant, square),
        _ if variant.ranks() > 9 => format!("{}-{}", square.file(), square.rank()),
        _ => format!("{}{}", square.file(), square.rank()),
    };
    let is_alike = |&from: &_| position.piece_at(from).is_some_and(|it| it.kind() == piece.kind);
    let rivals = position.attackers(mv.to(), position.turn()).into_iter().filter(is_alike).count();
    let manner = match mv.from() {
        None => "うつ".into(),
        Some(from) if rivals > 1 => format!("({})", square(from)),
        Some(_) => String::new(),
    };
    let promotion = if mv.is_promotion() { "なる" } else { "" };
    format!("{mark}{}{}{promotion}{manner}", square(mv.to()), piece.kana)
}
