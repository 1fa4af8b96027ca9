//! Our figures beside the published ones.

use std::collections::BTreeSet;

use anyhow::Result;
use indicatif::HumanCount;
use kogoma_rules::{Variant, tr};
use kogoma_tables::Census;
use serde_json::Value;

use super::terms;
use crate::terminal::{self, BAD, BOLD, GOOD};

/// Tetsuro Tanaka's figures, under the keys of `census --json`. They are only compared with.
const PUBLISHED: &str = include_str!("tanaka.json");

/// Prints rows of figures, and counts those that it compared and those that differ.
struct Comparison {
    is_tanakas_game: bool,
    compared: usize,
    differing: usize,
}

pub fn print(variant: &Variant, census: &Census) -> Result<()> {
    let (ours, published) =
        (serde_json::to_value(census)?, serde_json::from_str::<Value>(PUBLISHED)?);
    let is_tanakas_game = variant.fingerprint() == Variant::builtin("dobutsu")?.fingerprint();
    let mut comparison = Comparison { is_tanakas_game, compared: 0, differing: 0 };
    let theirs = if is_tanakas_game { &tr!(">Tanaka", ">田中") } else { "" };
    let own = tr!(">Ours", ">Kogoma");

    for (key, heading, title) in terms::distributions() {
        let sides = [&ours[key], if is_tanakas_game { &published[key] } else { &Value::Null }];
        let bins = sides.iter().filter_map(|side| side.as_object()).flat_map(|bins| bins.keys());
        let bins: BTreeSet<u32> = bins.filter_map(|bin| bin.parse().ok()).collect();
        let rows = bins.iter().map(u32::to_string).map(|bin| {
            let [ours, theirs, mark] = comparison.cells(sides.map(|side| &side[&bin]));
            [bin, ours, theirs, mark]
        });
        say!("{BOLD}{title}{BOLD:#}");
        terminal::print_table([heading.as_str(), &own, theirs, ""], rows);
        say!();
    }

    let title = tr!("The census of {variant}", "{variant} の全数調査");
    say!("{BOLD}{title}{BOLD:#}\n{}\n", terms::conventions());
    let rows = terms::figures().map(|(key, words)| {
        let (name, definition) = words.split_once('|').unwrap_or_default();
        let [ours, theirs, mark] = comparison.cells([&ours[key], &published[key]]);
        [name.into(), ours, theirs, mark, definition.into()]
    });
    terminal::print_table(
        [tr!("Figure", "項目").as_str(), &own, theirs, "", &tr!("Definition", "定義")],
        rows,
    );
    let (Comparison { compared, differing, .. }, source) = (comparison, terms::source());
    if differing > 0 {
        let verdict = tr!(
            "{BAD}Of {compared} figures, {differing} did not agree{BAD:#} with\n{source}.",
            "{BAD}{compared}個の数値のうち{differing}個が、次の論文と一致しません。{BAD:#}\n{source}"
        );
        say!("\n{verdict}");
    } else if is_tanakas_game {
        say!(
            "\n{}",
            tr!(
                "All {compared} figures agree with\n{source}.",
                "{compared}個の数値がすべて、次の論文と一致します。\n{source}"
            )
        );
    }
    Ok(())
}

impl Comparison {
    fn cells(&mut self, [ours, theirs]: [&Value; 2]) -> [String; 3] {
        let cell = |value: &Value| value.as_u64().map_or("-".into(), |n| HumanCount(n).to_string());
        if !self.is_tanakas_game {
            return [cell(ours), String::new(), String::new()];
        }
        self.compared += 1;
        self.differing += usize::from(ours != theirs);
        let (style, mark) =
            if ours == theirs { (GOOD, "✓".into()) } else { (BAD, tr!("differs", "不一致")) };
        [cell(ours), cell(theirs), format!("{style}{mark}{style:#}")]
    }
}
