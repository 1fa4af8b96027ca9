//! Our figures beside the published ones.

use std::collections::BTreeSet;

use anyhow::Result;
use indicatif::HumanCount;
use kogoma_rules::Variant;
use kogoma_tables::Census;
use serde_json::Value;

use crate::terminal::{self, BAD, BOLD, GOOD};

/// Tetsuro Tanaka's figures, under the keys of `census --json`. They are only compared with.
const PUBLISHED: &str = include_str!("tanaka.json");
const SOURCE: &str =
    "Tetsuro Tanaka, 「どうぶつしょうぎ」の完全解析, IPSJ SIG Technical Report 2009-GI-22(3)";

const TERMS: &str = "\
Apart from the arrangements, the board is turned so that sente moves, and mirror images are one
position. From the wins on, only reachable positions that are not terminal are counted.";

const DEFINITIONS: [(&str, &str); 20] = [
    ("arrangements", "Ways to place the pieces, with sente to move"),
    ("reachable", "From the start, never moving on from a terminal position"),
    ("terminal_wins", "The mover can capture the lion"),
    ("terminal_losses", "Otherwise, the enemy lion is on the mover's home rank"),
    ("non_terminal", "The other reachable positions"),
    ("wins", "The mover can force a win"),
    ("draws", "Neither side can"),
    ("losses", "The opponent can"),
    ("start_plies", "The length of a perfect game"),
    ("longest_win", "The most plies that any win takes"),
    ("longest_win_positions", "Positions with so long a win"),
    ("moves", "The moves of all positions, those into attack included"),
    ("most_moves", "The most moves in one position"),
    ("most_moves_positions", "Positions with so many"),
    ("stalemates", "Positions without a move"),
    ("zugzwangs", "Lost, and reachable and lost with the other side to move"),
    ("symmetric_zugzwangs", "Those in which that twin is the same position"),
    ("last_rank_drop_only", "Only a chick's drop on the far rank keeps the win or draw"),
    ("last_rank_drop_only_wins", "The wins among those"),
    ("changed_without_last_rank_drop", "Win, draw or loss changes when that drop is banned"),
];

const DISTRIBUTIONS: [(&str, &str, &str); 2] = [
    ("positions_by_plies", ">Plies", "Wins (odd) and losses (even), by the plies that they take"),
    ("positions_by_moves", ">Moves", "Positions by their number of moves"),
];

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
    let theirs = if is_tanakas_game { ">Tanaka" } else { "" };

    for (key, heading, title) in DISTRIBUTIONS {
        let sides = [&ours[key], if is_tanakas_game { &published[key] } else { &Value::Null }];
        let bins = sides.iter().filter_map(|side| side.as_object()).flat_map(|bins| bins.keys());
        let bins: BTreeSet<u32> = bins.filter_map(|bin| bin.parse().ok()).collect();
        let rows = bins.iter().map(u32::to_string).map(|bin| {
            let [ours, theirs, mark] = comparison.cells(sides.map(|side| &side[&bin]));
            [bin, ours, theirs, mark]
        });
        say!("{BOLD}{title}{BOLD:#}");
        terminal::print_table([heading, ">Ours", theirs, ""], rows);
        say!();
    }

    say!("{BOLD}The census of {variant}{BOLD:#}\n{TERMS}\n");
    let rows = DEFINITIONS.map(|(key, definition)| {
        let [ours, theirs, mark] = comparison.cells([&ours[key], &published[key]]);
        [key.replace('_', " "), ours, theirs, mark, definition.into()]
    });
    terminal::print_table(["Figure", ">Ours", theirs, "", "Definition"], rows);
    match comparison {
        Comparison { is_tanakas_game: false, .. } => {}
        Comparison { compared, differing: 0, .. } => {
            say!("\nAll {compared} figures agree with\n{SOURCE}.");
        }
        Comparison { compared, differing, .. } => {
            say!("\n{BAD}Of {compared} figures, {differing} did not agree{BAD:#} with\n{SOURCE}.");
        }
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
        let (style, mark) = if ours == theirs { (GOOD, "✓") } else { (BAD, "differs") };
        [cell(ours), cell(theirs), format!("{style}{mark}{style:#}")]
    }
}
