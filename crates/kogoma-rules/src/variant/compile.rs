//! From a variant file and its switches to a game that has been checked and can be played.

use std::sync::Arc;

use super::{AnyTables, Changes, Compiled, Grid, Origin, Variant, VariantError, VariantFile};
use super::{pieces, start, switches};
use crate::raw::{Bits, Narrow, Tables};
use crate::text::excerpt;
use crate::{Position, Setup, Square};

impl Variant {
    pub(super) fn read(text: &str, source: Option<&str>) -> Result<Self, VariantError> {
        let file = VariantFile::read(text)?;
        let name = file.name.clone().unwrap_or_else(|| "custom".into());
        if !is_word(&name) {
            let cause = tr!(
                "write 1 to 40 of A-Z, a-z, 0-9 and -; a title goes in english or japanese",
                "A-Z、a-z、0-9、- を1〜40文字で書いてください。題名は english か japanese に書きます"
            );
            return Err(VariantError::at("name", cause));
        }
        for (key, title) in
            [("english", &file.english), ("japanese", &file.japanese), ("kana", &file.kana)]
        {
            check_label(title.as_ref().unwrap_or(&name)).map_err(|e| VariantError::at(key, e))?;
        }
        let rules = switches::rules_of(&file)?;
        let origin = Origin { name, source: source.map(String::from), file, rules };
        Self::build(Arc::new(origin), Changes::new())
    }

    pub(super) fn build(origin: Arc<Origin>, changes: Changes) -> Result<Self, VariantError> {
        let file = &origin.file;
        let missing = || {
            VariantError::at(
                "start",
                tr!("give the start position as an SFEN", "初期配置をSFENで書いてください"),
            )
        };
        let sfen = file.start.as_ref().ok_or_else(missing)?;
        let mut start: Setup = sfen.parse().map_err(|cause| VariantError::at("start", cause))?;
        let grid = Grid { files: start.files, ranks: start.ranks };

        let mut rules = origin.rules.clone();
        let pieces = pieces::build(&switches::apply(&changes, file, &mut rules)?, rules.drops)?;
        if rules.promotion_zone > grid.ranks {
            let cause = tr!("the board has only {} ranks", "盤は{}段しかありません", grid.ranks);
            return Err(VariantError::at("promotion-zone", cause));
        }
        if let Some(rank) = rules.pawn_rank {
            start::line_up_pawns(&mut start, rank)?;
        }
        let handicaps = file.handicaps.iter().flatten().map(|entry| start::handicap(entry, &start));
        let handicaps = handicaps.collect::<Result<_, _>>()?;
        let tables = if usize::from(grid.files * Square::MAX_SIDE) <= Narrow::WIDTH {
            AnyTables::Narrow(Box::new(Tables::new(grid, &rules, &pieces, &start)))
        } else {
            AnyTables::Wide(Box::new(Tables::new(grid, &rules, &pieces, &start)))
        };

        let compact = Default::default();
        let compiled =
            Compiled { origin, changes, grid, rules, pieces, start, handicaps, tables, compact };
        let variant = Self(Arc::new(compiled));
        Position::from_setup(&variant, &variant.0.start)
            .map_err(|e| VariantError::at("start", e))?;
        Ok(variant)
    }
}

/// Whether `text` is safe as it stands in a file name, a header or a protocol line.
pub(super) fn is_word(text: &str) -> bool {
    (1..=40).contains(&text.chars().count())
        && text.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'))
}

pub(super) fn check_label(text: &str) -> Result<(), String> {
    let fits = (1..=60).contains(&text.chars().count()) && !text.chars().any(char::is_control);
    if fits {
        Ok(())
    } else {
        Err(tr!(
            "\"{}\" must be one line of 1 to 60 characters",
            "「{}」は1〜60文字の1行にしてください",
            excerpt(text)
        ))
    }
}
