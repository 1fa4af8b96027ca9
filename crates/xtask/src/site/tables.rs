//! Packs Dobutsu's table, and those of the handicaps and lessons, which have fewer pieces.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;

use super::{Files, layout::checksum, read_folder, replace_folder, run};

const STAMP: &str = "packed-by";

/// Packing takes a while, so `folder` keeps the files for as long as the program is the same.
pub fn pack(kogoma: &Path, folder: &Path) -> Result<Files> {
    let stamp = checksum(&fs::read(kogoma)?).into_bytes();
    let mut files = read_folder(folder).unwrap_or_default();
    if files.get(STAMP) != Some(&stamp) {
        eprintln!("Packing Dobutsu's tables, and comparing every value");
        let scratch = tempfile::tempdir()?;
        for position in sets_of_pieces() {
            let mut command = Command::new(kogoma);
            command.args(["pack", "--variant", "dobutsu", &position, "--output"]);
            run(command.arg(scratch.path()).stdout(Stdio::null()))?;
        }
        files = read_folder(scratch.path())?;
        files.insert(STAMP.into(), stamp);
        replace_folder(folder, &files)?;
    }
    files.remove(STAMP);
    Ok(files)
}

/// A position for each set of two lions and up to two of every other animal.
fn sets_of_pieces() -> impl Iterator<Item = String> {
    let held = |kind: char| [String::new(), kind.into(), format!("2{kind}")];
    let hands = held('R').into_iter().flat_map(move |giraffes| {
        held('B').map(|elephants| held('P').map(|chicks| format!("{giraffes}{elephants}{chicks}")))
    });
    hands
        .flatten()
        .map(|hand| format!("1k1/3/3/1K1 b {}", if hand.is_empty() { "-" } else { &hand }))
}
