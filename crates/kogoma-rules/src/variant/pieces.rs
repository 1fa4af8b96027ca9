//! A game's pieces: their names and how they move.

use std::collections::BTreeMap;

use super::{
    Grid, Offset, Permission, VariantError, check_label,
    file::{Directions, PieceEntry},
};
use crate::{Kind, Side, Square};

/// One kind of piece in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PieceInfo {
    /// Its letter in SFEN and USI.
    pub kind: Kind,
    /// Its English name, in lower case: `silver`, `chick`.
    pub english: String,
    /// Its name in a written move: 銀, 成銀, ひよこ. No two pieces of a game share it.
    pub japanese: String,
    /// Its whole Japanese name: 銀将.
    pub full_name: String,
    /// Its name in hiragana: ぎん.
    pub kana: String,
    /// The one character on its face. No two pieces of a game share it.
    pub kanji: char,
    /// The animal on its face, in games that have them: `cat`.
    pub animal: Option<String>,
    /// Other names that people write for it.
    pub aliases: Vec<String>,
    /// The letter that other programs use for it, which is read as well.
    pub other_letter: Option<Kind>,
    /// Its single steps and jumps.
    pub steps: Vec<Offset>,
    /// The directions in which it goes any distance.
    pub slides: Vec<Offset>,
    /// Whether it is a king.
    pub royal: bool,
    /// What it becomes by promoting.
    pub promotes_to: Option<Kind>,
    /// Its worth in an impasse.
    pub points: u8,
    /// Whether it may not be dropped on a file that holds its like.
    pub one_per_file: bool,
    /// Whether dropping it may give mate.
    pub drop_mate: Permission,
}

impl PieceInfo {
    /// Whether it could ever move from `square`.
    pub(crate) fn can_move_from(&self, grid: Grid, side: Side, square: Square) -> bool {
        let mut offsets = self.steps.iter().chain(&self.slides);
        offsets.any(|&offset| grid.step(side, square, offset).is_some())
    }

    pub(super) fn is_symmetric(&self) -> bool {
        [&self.steps, &self.slides].into_iter().all(|offsets| {
            offsets.iter().all(|o| offsets.contains(&Offset::new(-o.right, o.forward)))
        })
    }
}

/// Turns a file's entries into pieces, royal ones first and then in the order of a hand.
pub(super) fn build(
    entries: &BTreeMap<Kind, PieceEntry>,
    drops: bool,
) -> Result<Vec<PieceInfo>, VariantError> {
    let mut pieces = Vec::new();
    for (&kind, entry) in entries {
        if kind.is_promoted() {
            if !entries.contains_key(&kind.unpromoted()) {
                return Err(fault(
                    kind,
                    tr!(
                        "there is no {} to promote",
                        "成る前の駒 {} がありません",
                        kind.unpromoted()
                    ),
                ));
            }
            if entry.promotes_to.is_some() {
                return Err(fault(
                    kind,
                    tr!("a promoted piece cannot promote again", "成駒はもう成れません"),
                ));
            }
            continue;
        }
        let mut piece = describe(kind, entry.clone(), None)?;
        let own_form = entries.get(&kind.promoted());
        let promoted_entry = match promotion_target(kind, entries)? {
            None => None,
            Some(target) if target.is_promoted() => own_form.cloned(),
            // In a hand it will be its old self again, so it needs a letter of its own.
            Some(target) if drops => Some(moving_as(&entries[&target], own_form)),
            Some(target) => {
                piece.promotes_to = Some(target);
                None
            }
        };
        if let Some(entry) = promoted_entry {
            piece.promotes_to = Some(kind.promoted());
            pieces.push(describe(kind.promoted(), entry, Some(&piece))?);
        }
        pieces.push(piece);
    }
    pieces.sort_by_key(|p| (p.kind.is_promoted(), !p.royal, p.kind.hand_order()));
    check_together(&pieces)?;
    Ok(pieces)
}

fn promotion_target(
    kind: Kind,
    entries: &BTreeMap<Kind, PieceEntry>,
) -> Result<Option<Kind>, VariantError> {
    let target = match entries[&kind].promotes_to.as_deref() {
        Some("none") => return Ok(None),
        None => return Ok(Some(kind.promoted()).filter(|own| entries.contains_key(own))),
        Some(text) => text.parse::<Kind>().map_err(|e| fault(kind, format!("promotes-to: {e}")))?,
    };
    if !entries.contains_key(&target) {
        return Err(fault(
            kind,
            tr!(
                "it promotes to {target}, which the game lacks",
                "{target} に成るとありますが、その駒はこのゲームにありません"
            ),
        ));
    }
    if target == kind.promoted() {
        return Ok(Some(target));
    }
    let promotes_again = match entries[&target].promotes_to.as_deref() {
        Some(text) => text != "none",
        None => entries.contains_key(&target.promoted()),
    };
    if promotes_again {
        let own = kind.promoted();
        return Err(fault(
            kind,
            tr!(
                "it must promote to {own} or to a piece that never promotes",
                "成った後の駒は {own} か、成らない駒にしてください"
            ),
        ));
    }
    Ok(Some(target))
}

/// An entry with the names of `named`, if there is one, and the powers of `model`.
fn moving_as(model: &PieceEntry, named: Option<&PieceEntry>) -> PieceEntry {
    PieceEntry {
        steps: model.steps.clone(),
        slides: model.slides.clone(),
        jumps: model.jumps.clone(),
        royal: model.royal.or(Some(false)),
        ..named.cloned().unwrap_or_default()
    }
}

/// `base` is the unpromoted piece, from which a promoted one takes what its entry leaves out.
fn describe(
    kind: Kind,
    entry: PieceEntry,
    base: Option<&PieceInfo>,
) -> Result<PieceInfo, VariantError> {
    let jumps = entry.jumps.unwrap_or_default().into_iter().map(|(r, f)| Offset::new(r, f));
    let derived = |prefix: &str, name: fn(&PieceInfo) -> &str| {
        base.map(|base| format!("{prefix}{}", name(base)))
    };
    let japanese = entry.japanese.or_else(|| derived("成", |base| &base.japanese));
    let only_character = japanese.as_deref().and_then(|name| name.parse().ok());
    let kanji = entry.kanji.or(only_character).unwrap_or_else(|| wide_letter(kind));
    let japanese = japanese.unwrap_or_else(|| kanji.to_string());
    let piece = PieceInfo {
        kind,
        english: (entry.english.or_else(|| derived("promoted ", |base| &base.english)))
            .unwrap_or_else(|| kind.to_string()),
        full_name: entry.full_name.unwrap_or_else(|| japanese.clone()),
        kana: (entry.kana.or_else(|| derived("なり", |base| &base.kana)))
            .unwrap_or_else(|| japanese.clone()),
        japanese,
        kanji,
        animal: entry.animal.or_else(|| base?.animal.clone()),
        aliases: entry.aliases.unwrap_or_default(),
        other_letter: match base {
            Some(base) => base.other_letter.map(Kind::promoted),
            None => entry.other_letter.map(Kind::unpromoted),
        },
        steps: offsets(entry.steps, jumps),
        slides: offsets(entry.slides, []),
        royal: entry.royal.unwrap_or(base.is_some_and(|base| base.royal)),
        promotes_to: None,
        points: entry.points.or(base.map(|base| base.points)).unwrap_or(1),
        one_per_file: entry.one_per_file.unwrap_or(false) && base.is_none(),
        drop_mate: entry.drop_mate.unwrap_or(Permission::Allowed),
    };
    check_alone(&piece).map_err(|cause| fault(kind, cause))?;
    Ok(piece)
}

fn offsets(words: Option<Vec<Directions>>, more: impl IntoIterator<Item = Offset>) -> Vec<Offset> {
    let named = words.into_iter().flatten().flat_map(Directions::offsets);
    let mut offsets: Vec<_> = named.chain(more).collect();
    offsets.sort();
    offsets.dedup();
    offsets
}

/// A full-width letter, to stand in for a missing kanji: upper case, or lower once promoted.
fn wide_letter(kind: Kind) -> char {
    let first = if kind.is_promoted() { 'ａ' } else { 'Ａ' };
    (first..).nth(kind.unpromoted().index() - 1).unwrap_or(first)
}

fn check_alone(piece: &PieceInfo) -> Result<(), String> {
    let kanji = piece.kanji.to_string();
    let written = [&piece.japanese, &kanji].into_iter().chain(&piece.aliases);
    for name in [&piece.english, &piece.full_name, &piece.kana].into_iter().chain(&piece.animal) {
        check_label(name)?;
    }
    for name in written {
        check_label(name)?;
        if !name.chars().all(char::is_alphabetic) {
            return Err(tr!(
                "\"{name}\" is written in moves, so it may hold only letters",
                "「{name}」は指し手に書かれるので、文字しか使えません"
            ));
        }
    }
    let longest = Square::MAX_SIDE - 1;
    let length = |o: &Offset| o.right.unsigned_abs().max(o.forward.unsigned_abs());
    if piece.steps.iter().any(|offset| !(1..=longest).contains(&length(offset))) {
        return Err(tr!(
            "a jump must go from 1 to {longest} squares",
            "跳べるのは1マスから{longest}マスまでです"
        ));
    }
    if piece.steps.is_empty() && piece.slides.is_empty() {
        return Err(tr!(
            "it cannot move; give it steps, slides or jumps",
            "この駒は動けません。steps、slides、jumps のどれかを書いてください"
        ));
    }
    if !piece.slides.is_empty() && piece.royal {
        return Err(tr!(
            "a royal piece may step and jump, but not slide",
            "玉に steps と jumps は書けますが、slides は書けません"
        ));
    }
    if !piece.slides.is_empty() && piece.drop_mate == Permission::Forbidden {
        return Err(tr!(
            "drop-mate can be forbidden only for a piece that does not slide",
            "drop-mate を禁止できるのは slides のない駒だけです"
        ));
    }
    Ok(())
}

fn check_together(pieces: &[PieceInfo]) -> Result<(), VariantError> {
    for (index, piece) in pieces.iter().enumerate() {
        let refuse = |cause: String| Err(fault(piece.kind, cause));
        for other in &pieces[..index] {
            if other.japanese == piece.japanese || other.kanji == piece.kanji {
                return refuse(tr!(
                    "{} has the same japanese name or kanji",
                    "{} と japanese か kanji が同じです",
                    other.kind
                ));
            }
            if other.one_per_file && piece.one_per_file {
                return refuse(tr!(
                    "only one kind may be one-per-file, and {} is",
                    "one-per-file にできる駒は1種類だけで、すでに {} がそうです",
                    other.kind
                ));
            }
            if other.other_letter.is_some() && other.other_letter == piece.other_letter {
                return refuse(tr!(
                    "{} has the same other-letter",
                    "{} と other-letter が同じです",
                    other.kind
                ));
            }
        }
        if piece.royal && pieces.iter().any(|p| Some(p.kind) == piece.promotes_to && !p.royal) {
            return refuse(tr!(
                "a royal piece must stay royal when it promotes",
                "玉は成った後も royal でなければなりません"
            ));
        }
    }
    Ok(())
}

fn fault(kind: Kind, cause: impl ToString) -> VariantError {
    VariantError::at(&format!("pieces.{kind}"), cause)
}
