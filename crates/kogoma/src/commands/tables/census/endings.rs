//! The census of one ending, or of many.

use anyhow::Result;
use indicatif::HumanCount;
use kogoma_rules::tr;
use kogoma_tables::{EndingCensus, Longest, Store, Table};
use serde::Serialize;

use crate::commands::tables::selection::RunArgs;
use crate::commands::tables::solve::solve_all;
use crate::terminal;

#[derive(Serialize)]
struct Report<'a> {
    endings: &'a [EndingCensus],
}

/// Counts `material` as it is written, or else each table with either side to move.
pub fn run(tables: &[Table], material: Option<&str>, run: &RunArgs) -> Result<()> {
    let (store, work) = (Store::open()?, run.work());
    solve_all(&store, tables, false, run, drop)?;
    let mut endings = Vec::new();
    for table in tables {
        let names = material.map_or_else(|| either_way(&table.pieces()), |name| vec![name.into()]);
        for name in names {
            endings.push(store.ending_census(table.variant(), &name, &work)?);
        }
    }
    drop(work);
    match (run.json, material) {
        (true, Some(_)) => terminal::print_json(&endings[0]),
        (true, None) => terminal::print_json(&Report { endings: &endings }),
        (false, _) => print(&endings),
    }
    Ok(())
}

fn either_way(pieces: &str) -> Vec<String> {
    let turned = pieces.split_once('v').map(|(first, second)| format!("{second}v{first}"));
    [pieces.into()].into_iter().chain(turned.filter(|turned| turned != pieces)).collect()
}

fn print(endings: &[EndingCensus]) {
    let plies =
        |longest: &Option<Longest>| longest.as_ref().map_or("-".into(), |l| l.plies.to_string());
    let rows = endings.iter().map(|ending| {
        let counts = [ending.positions, ending.wins, ending.draws, ending.losses];
        let [positions, wins, draws, losses] = counts.map(|count| HumanCount(count).to_string());
        let [win, loss] = [&ending.longest_win, &ending.longest_loss].map(plies);
        let longest = ending.longest_win.as_ref().max(ending.longest_loss.as_ref());
        let sfen = longest.map(|longest| longest.sfen.clone()).unwrap_or_default();
        [ending.material.clone(), positions, wins, draws, losses, win, loss, sfen]
    });
    let headings = [
        tr!("Ending", "終盤"),
        tr!(">Positions", ">局面数"),
        tr!(">Wins", ">勝ち"),
        tr!(">Draws", ">引き分け"),
        tr!(">Losses", ">負け"),
        tr!(">Longest win", ">最長の勝ち"),
        tr!(">Longest loss", ">最長の負け"),
        tr!("The longer of the two", "長いほうの局面"),
    ];
    terminal::print_table(headings.each_ref().map(String::as_str), rows);
    let terms = tr!(
        "The side named first moves, no symmetry is folded, and lengths are in plies.",
        "先に書いた側の手番です。対称な局面も別に数え、長さは手数で表します。"
    );
    say!("\n{terms}");
}
