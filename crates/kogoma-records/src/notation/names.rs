//! What the pieces are called.

use kogoma_rules::message::is_japanese;
use kogoma_rules::{Faces, Kind, PieceInfo, Variant};

#[derive(Clone, Copy)]
pub(super) enum Form {
    Japanese,
    /// The first kana of an animal's name.
    Initial,
    English,
}

/// Other spellings that real files hold, each with the piece's name in kana.
#[rustfmt::skip]
const SPELLINGS: [(&str, &str); 16] = [
    ("步", "ふ"), ("卜", "ときん"), ("像", "ぞう"), ("ひよ子", "ひよこ"), ("兵", "ふ"), ("个", "ときん"), ("今", "なりけい"), ("竜", "りゅう"),
    ("王", "ぎょく"), ("🐤", "ひよこ"), ("🐥", "ひよこ"), ("🐘", "ぞう"), ("🦒", "きりん"), ("🦁", "らいおん"),
    ("🐔", "にわとり"), ("🐓", "にわとり"),
];

/// Shogi's names for promoted pieces, which Heian's golds also answer to.
const PROMOTED: [(&str, &str); 4] = [("と", "+P"), ("杏", "+L"), ("圭", "+N"), ("全", "+S")];

#[rustfmt::skip]
const CSA_CODES: [(&str, &str); 14] = [
    ("FU", "P"), ("KY", "L"), ("KE", "N"), ("GI", "S"), ("KI", "G"), ("KA", "B"), ("HI", "R"), ("OU", "K"),
    ("TO", "+P"), ("NY", "+L"), ("NK", "+N"), ("NG", "+S"), ("UM", "+B"), ("RY", "+R"),
];

const TANAKA_CODES: [(&str, &str); 5] =
    [("HI", "P"), ("ZO", "B"), ("KI", "R"), ("LI", "K"), ("NI", "+P")];

/// Gives every name of every piece. Where two pieces share a name, it is the first one's.
pub(super) fn for_each(variant: &Variant, mut add: impl FnMut(&str, Kind, Form)) {
    let pieces = variant.pieces();
    for piece in pieces {
        add(&piece.japanese, piece.kind, Form::Japanese);
        let mut buffer = [0; 4];
        let kanji = piece.kanji.encode_utf8(&mut buffer);
        if *kanji != piece.japanese {
            add(kanji, piece.kind, Form::Japanese);
        }
    }
    for piece in pieces {
        let own =
            [&piece.full_name, &piece.kana].into_iter().chain(&piece.aliases).map(String::as_str);
        let spellings = SPELLINGS.iter().filter(|(_, kana)| *kana == piece.kana);
        for name in own.chain(spellings.map(|&(other, _)| other)) {
            add(name, piece.kind, Form::Japanese);
        }
        add(&piece.english, piece.kind, Form::English);
        if let Some(promoted) = piece.promotes_to {
            add(&format!("成{}", piece.japanese), promoted, Form::Japanese);
        }
        if let Some(initial) = initial(variant, piece) {
            add(initial, piece.kind, Form::Initial);
        }
    }
    for (name, letter) in PROMOTED {
        if let Some(kind) = letter.parse().ok().and_then(|kind| variant.read_kind(kind)) {
            add(name, kind, Form::Japanese);
        }
    }
}

/// The first character of an animal's name, if no other piece's name or face has it.
fn initial<'v>(variant: &Variant, piece: &'v PieceInfo) -> Option<&'v str> {
    let first = piece.japanese.chars().next().filter(|_| variant.faces() == Faces::Animals)?;
    let initial = &piece.japanese[..first.len_utf8()];
    let shares = |other: &PieceInfo| {
        let mut starts = other.japanese.chars().take(1).chain([other.kanji]);
        other.kind != piece.kind && starts.any(|c| crate::text::same_word(initial, &c.to_string()))
    };
    (!first.is_ascii() && !variant.pieces().iter().any(shares)).then_some(initial)
}

/// The piece's name in a Japanese move.
pub(crate) fn japanese(variant: &Variant, kind: Kind) -> String {
    variant.piece(kind).map_or_else(|| kind.to_string(), |piece| piece.japanese.clone())
}

pub(crate) fn english(variant: &Variant, kind: Kind) -> String {
    variant.piece(kind).map_or_else(|| kind.to_string(), |piece| piece.english.clone())
}

/// The piece's name in the language of messages.
pub(crate) fn spoken(variant: &Variant, kind: Kind) -> String {
    if is_japanese() { japanese(variant, kind) } else { english(variant, kind) }
}

/// The piece's one character in a diagram: an initial where all have their own, as lishogi draws
/// Dobutsu, and otherwise its kanji.
pub(crate) fn glyph(variant: &Variant, kind: Kind) -> String {
    let Some(piece) = variant.piece(kind) else { return kind.to_string() };
    let all_have_one = || variant.pieces().iter().all(|piece| initial(variant, piece).is_some());
    initial(variant, piece)
        .filter(|_| all_have_one())
        .map_or_else(|| piece.kanji.to_string(), str::to_owned)
}

pub(crate) fn from_csa(code: &str) -> Option<Kind> {
    look_up(&CSA_CODES, code)
}

pub(crate) fn from_tanaka(code: &str) -> Option<Kind> {
    look_up(&TANAKA_CODES, code)
}

fn look_up(codes: &[(&str, &str)], code: &str) -> Option<Kind> {
    codes.iter().find(|(known, _)| *known == code)?.1.parse().ok()
}

/// CSA's code for the letter, or the letter itself where shogi has no such piece.
pub(crate) fn csa(kind: Kind) -> String {
    let letter = kind.to_string();
    CSA_CODES
        .iter()
        .find(|(_, known)| *known == letter)
        .map_or(letter, |(code, _)| (*code).to_owned())
}
