//! The words of a diagram, in each language.

use kogoma_rules::{Coordinates, PieceInfo, Side, Square, Variant};

use crate::Language;

fn of_three<T>(language: Language, [english, japanese, kana]: [T; 3]) -> T {
    if language == Language::Kana { kana } else { language.pick(english, japanese) }
}

pub(super) fn game(variant: &Variant, language: Language) -> &str {
    of_three(language, [variant.english(), variant.japanese(), variant.kana()])
}

pub(super) fn side(side: Side, language: Language) -> &'static str {
    of_three(language, [["Sente", "先手", "せんて"], ["Gote", "後手", "ごて"]][side.index()])
}

pub(super) fn piece(owner: Side, piece: &PieceInfo, language: Language) -> String {
    let name = of_three(language, [&piece.english, &piece.japanese, &piece.kana]);
    language.pick(format!("{owner}'s {name}"), format!("{}の{name}", side(owner, language)))
}

pub(super) fn file(variant: &Variant, square: Square) -> String {
    match variant.coordinates() {
        Coordinates::Letters => char::from(b'A' + variant.files() - square.file()).into(),
        _ => square.file().to_string(),
    }
}

/// The rank as this language's moves name it.
pub(super) fn rank(variant: &Variant, square: Square, language: Language) -> String {
    const KANJI: [&str; 13] =
        ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二", "十三"];
    let (number, index) = (square.rank().to_string(), square.rank() - 1);
    if variant.coordinates() == Coordinates::Letters {
        return number;
    }
    of_three(language, [char::from(b'a' + index).into(), KANJI[usize::from(index)].into(), number])
}
