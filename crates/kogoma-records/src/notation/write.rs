//! Writes a move for people to read.

use kogoma_rules::{Coordinates, Kind, Move, Position, Promotion, Side, Square, Variant};

use super::names;
use super::relative::Rivals;
use crate::text::numerals;

/// The move as Japanese players write it: `▲７六歩`, `△同銀右`, `▲C3きりん`. `previous` is the
/// move before it, for 同.
pub fn japanese(position: &Position, mv: Move, previous: Option<Move>) -> String {
    let turn = mark(position.turn());
    if mv == Move::WIN {
        return format!("{turn}入玉宣言");
    }
    let target = if is_recapture(mv, previous) {
        "同".to_owned()
    } else {
        japanese_square(position.variant(), mv.to())
    };
    format!("{turn}{target}{}", piece_and_manner(position, mv))
}

/// The move in English: `▲Pawn 7g-7f`, `△Bishop 2bx8h+`, `▲Chick drop B2`.
pub fn english(position: &Position, mv: Move) -> String {
    let (variant, turn) = (position.variant(), mark(position.turn()));
    let Some(kind) = moving_kind(position, mv) else {
        return if mv == Move::WIN {
            format!("{turn}declares a win")
        } else {
            format!("{turn}{mv}")
        };
    };
    let name = names::english(variant, kind);
    let mut letters = name.chars();
    let name: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    let to = english_square(variant, mv.to());
    let Some(from) = mv.from() else { return format!("{turn}{name} drop {to}") };
    let link = if position.piece_at(mv.to()).is_some() { 'x' } else { '-' };
    let promotion = promotion_word(position, mv, "+", "=");
    format!("{turn}{name} {}{link}{to}{promotion}", english_square(variant, from))
}

/// The square in a Japanese move: `７六`, or `B2` in Dobutsu.
pub fn japanese_square(variant: &Variant, square: Square) -> String {
    lettered(variant, square).unwrap_or_else(|| numbered(square))
}

/// The square in an English move: `7f`, or `B2` in Dobutsu.
pub fn english_square(variant: &Variant, square: Square) -> String {
    lettered(variant, square).unwrap_or_else(|| square.to_string())
}

fn lettered(variant: &Variant, square: Square) -> Option<String> {
    let column = variant.files().checked_sub(square.file())?;
    let name = format!("{}{}", char::from(b'A' + column), square.rank());
    (variant.coordinates() == Coordinates::Letters).then_some(name)
}

pub(crate) fn numbered(square: Square) -> String {
    numerals::wide_digits(square.file()) + &numerals::kanji(square.rank())
}

pub(crate) fn mark(side: Side) -> char {
    if side == Side::Sente { '▲' } else { '△' }
}

pub(crate) fn is_recapture(mv: Move, previous: Option<Move>) -> bool {
    previous.is_some_and(|previous| previous != Move::WIN && previous.to() == mv.to())
}

pub(crate) fn moving_kind(position: &Position, mv: Move) -> Option<Kind> {
    mv.dropped().or_else(|| Some(position.piece_at(mv.from()?)?.kind()))
}

/// What follows the square in KI2: `歩`, `銀左上不成`, `角打`.
pub(crate) fn piece_and_manner(position: &Position, mv: Move) -> String {
    let Some(kind) = moving_kind(position, mv) else { return format!("({mv})") };
    let mut text = names::japanese(position.variant(), kind);
    let rivals = Rivals::new(position, kind, mv.to());
    let promotion = promotion_word(position, mv, "成", "不成");
    match mv.from().map(|from| (from, rivals.describe(from))) {
        None if rivals.origins.is_empty() => {}
        None => text.push('打'),
        Some((_, Some(relative))) => {
            text.extend(relative.spell(['左', '右', '直', '上', '寄', '引']));
            text.push_str(promotion);
        }
        Some((from, None)) => text.push_str(&format!("{promotion}{}", origin(from))),
    }
    text
}

/// What follows the square in KIF: `歩(77)`, `角成(88)`, `角打`.
pub(crate) fn piece_and_origin(variant: &Variant, kind: Kind, mv: Move) -> String {
    let promotion = if mv.is_promotion() { "成" } else { "" };
    let origin = mv.from().map_or_else(|| "打".to_owned(), origin);
    format!("{}{promotion}{origin}", names::japanese(variant, kind))
}

fn origin(from: Square) -> String {
    let comma = if from.file() > 9 || from.rank() > 9 { "," } else { "" };
    format!("({}{comma}{})", from.file(), from.rank())
}

/// Whether the move could have promoted and does not.
pub(crate) fn declines_promotion(position: &Position, mv: Move) -> bool {
    let is_optional = position.variant().rules().promotion == Promotion::Optional;
    let could = mv.from().is_some_and(|from| position.is_legal(Move::new(from, mv.to(), true)));
    is_optional && could && !mv.is_promotion()
}

fn promotion_word<'w>(position: &Position, mv: Move, taken: &'w str, declined: &'w str) -> &'w str {
    match () {
        () if mv.is_promotion() => taken,
        () if declines_promotion(position, mv) => declined,
        () => "",
    }
}
