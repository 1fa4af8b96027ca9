//! A game's start position, and its handicaps.

use super::{VariantError, check_label, file::HandicapEntry};
use crate::{Kind, Setup, Side, Square};

/// A start position in which gote lacks some pieces and moves first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handicap {
    /// Its name for `--handicap`: `two-piece`.
    pub name: String,
    /// Its name in a record: 二枚落ち.
    pub japanese: String,
    /// The same in hiragana.
    pub kana: String,
    /// The squares of the start position that are emptied.
    pub removed: Vec<Square>,
}

pub(super) fn handicap(entry: &HandicapEntry, start: &Setup) -> Result<Handicap, VariantError> {
    let place = format!("handicaps.{}", crate::text::excerpt(&entry.name));
    let japanese = entry.japanese.as_ref().unwrap_or(&entry.name);
    let kana = entry.kana.as_ref().unwrap_or(japanese);
    for name in [&entry.name, japanese, kana] {
        check_label(name).map_err(|cause| VariantError::at(&place, cause))?;
    }
    if let Some(empty) = entry.remove.iter().find(|square| !start.board.contains_key(square)) {
        return Err(VariantError::at(
            &place,
            tr!("the start has no piece on {empty}", "初期配置の {empty} に駒がありません"),
        ));
    }
    Ok(Handicap {
        name: entry.name.clone(),
        japanese: japanese.clone(),
        kana: kana.clone(),
        removed: entry.remove.clone(),
    })
}

impl Handicap {
    pub(super) fn applied_to(&self, start: &Setup) -> Setup {
        let mut setup = start.clone();
        setup.board.retain(|square, _| !self.removed.contains(square));
        setup.turn = Side::Gote;
        setup
    }
}

/// Moves every pawn along its file to its owner's `rank`th rank.
pub(super) fn line_up_pawns(start: &mut Setup, rank: u8) -> Result<(), VariantError> {
    let is_pawn = |kind: Kind| Some(kind) == Kind::from_letter('P');
    let pawns: Vec<_> = start.board.extract_if(.., |_, piece| is_pawn(piece.kind())).collect();
    for (from, pawn) in pawns {
        let rank = match pawn.side() {
            Side::Sente => (start.ranks + 1).saturating_sub(rank),
            Side::Gote => rank,
        };
        let free = Square::new(from.file(), rank).filter(|to| !start.board.contains_key(to));
        let cause = || {
            tr!(
                "the pawn on {from} finds no free square on that rank",
                "{from} の歩を置ける空きマスがその段にありません"
            )
        };
        start.board.insert(free.ok_or_else(|| VariantError::at("pawn-rank", cause()))?, pawn);
    }
    Ok(())
}
