use anyhow::Result;
use indicatif::{DecimalBytes, HumanCount};
use kogoma_rules::text::one_line;
use kogoma_rules::tr;
use kogoma_tables::{Listed, Store};
use serde::Serialize;

use crate::{Reported, terminal};

/// List the tables on this machine, and check their files
///
/// Every block is compared with its checksum, and the exit status is 1 if a file is damaged. To
/// free the room that a table takes, delete its file.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma tables
  KOGOMA_HOME=/data/kogoma kogoma tables --quick --json")]
pub struct Args {
    /// Read only the head of each file
    #[arg(long)]
    quick: bool,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    folder: String,
    tables: Vec<Row<'a>>,
}

/// All but the path and the size are null in a damaged file, and the error is null in a sound one.
#[derive(Serialize)]
struct Row<'a> {
    variant: Option<&'a str>,
    material: Option<&'a str>,
    rules: Option<&'a str>,
    entries: Option<u64>,
    path: String,
    bytes: u64,
    error: Option<String>,
}

impl<'a> Row<'a> {
    fn of(listed: &'a Listed) -> Self {
        let contents = listed.contents.as_ref().ok();
        Self {
            variant: contents.map(|contents| &*contents.game),
            material: contents.map(|contents| &*contents.pieces),
            rules: contents.map(|contents| &*contents.rules),
            entries: contents.map(|contents| contents.entries),
            path: listed.path.display().to_string(),
            bytes: listed.bytes,
            error: listed.contents.as_ref().err().map(ToString::to_string),
        }
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let store = Store::open()?;
        let (folder, listed) = (store.folder().display().to_string(), store.list(!self.quick)?);
        let shown = one_line(&folder);
        if self.json {
            terminal::print_json(&Report { folder, tables: listed.iter().map(Row::of).collect() });
        } else if listed.is_empty() {
            say!(
                "{}",
                tr!(
                    "There are no tables in {shown} yet. `kogoma solve` solves Dobutsu in seconds.",
                    "{shown} に解析表はまだありません。`kogoma solve` で、どうぶつしょうぎを数秒で解析できます。"
                )
            );
        } else {
            let headings = [
                tr!("Game", "ゲーム"),
                tr!("Pieces", "駒"),
                tr!("Rules", "ルール"),
                tr!(">Entries", ">値の数"),
                tr!(">Size", ">サイズ"),
                tr!("File", "ファイル"),
            ];
            terminal::print_table(
                headings.each_ref().map(String::as_str),
                listed.iter().map(cells),
            );
            let bytes = DecimalBytes(listed.iter().map(|file| file.bytes).sum());
            say!("\n{}", tr!("{bytes} in {shown}", "{shown} に計{bytes}"));
        }
        let faults: Vec<_> = listed.into_iter().filter_map(|file| file.contents.err()).collect();
        let is_sound = faults.is_empty();
        faults.into_iter().for_each(|fault| terminal::complain(&fault.into()));
        if is_sound { Ok(()) } else { Err(Reported.into()) }
    }
}

fn cells(listed: &Listed) -> [String; 6] {
    let or = |text: &str, if_empty: &str| if text.is_empty() { if_empty } else { text }.to_owned();
    let [game, pieces, rules, entries] = match &listed.contents {
        Ok(contents) => [
            contents.game.clone(),
            or(&contents.pieces, &tr!("all", "すべて")),
            or(&contents.rules, &tr!("standard", "標準")),
            HumanCount(contents.entries).to_string(),
        ],
        Err(_) => [&*tr!("damaged", "破損"), "", "", ""].map(String::from),
    };
    let file = listed.path.file_name().unwrap_or_default().display().to_string();
    [game, pieces, rules, entries, DecimalBytes(listed.bytes).to_string(), file]
        .map(|cell| one_line(&cell))
}
