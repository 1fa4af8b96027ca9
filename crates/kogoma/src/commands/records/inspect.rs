use anyhow::Result;
use kogoma_records::{Reading, Summary, notation};
use kogoma_rules::text::one_line;
use kogoma_rules::{Game, Side};
use serde::Serialize;

use super::file::Input;
use crate::terminal::{self, BOLD, DIM, board, pad};

/// Read a game record, and show its headers, moves and result
///
/// It reads KIF, KI2, CSA, JKF, USI lines and players' text, and tells the format, the encoding
/// and the game from the content.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma inspect game.kif
  kogoma inspect games.csa --game 3 --json
  echo '▲B2ひよこ △同ぞう ▲B3ぞう △C2ひよこ' | kogoma inspect")]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Inspection {
    #[serde(flatten)]
    summary: Summary,
    games: usize,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let reading = self.input.read()?;
        if self.json {
            terminal::print_json(&Inspection {
                summary: reading.record.summary(),
                games: reading.games,
            });
        } else {
            print_text(&reading);
        }
        Ok(())
    }
}

fn print_text(Reading { record, format, encoding, .. }: &Reading) {
    say!("{BOLD}{}{BOLD:#}  {DIM}{format}, {encoding}{DIM:#}", record.variant());
    for (key, value) in record.headers().iter().filter(|(_, value)| !value.is_empty()) {
        say!("{}  {}", pad(&one_line(key), 10), one_line(value));
    }
    let game = record.to_game();
    say!("\nStart: {}", game.start());
    print_moves(&game);
    if let Some(foul) = record.foul() {
        say!("Then {foul}, which is illegal: {}.", foul.reason());
    }
    say!("Final: {}\n\n{}\n", game.position(), board::draw(&game, Side::Sente));
    let count = |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let result =
        record.outcome().map_or_else(|| "no result".to_owned(), |verdict| verdict.to_string());
    say!(
        "{}, {}; {result}.",
        count(game.moves().len(), "move"),
        count(record.leaves() - 1, "variation")
    );
}

fn print_moves(game: &Game) {
    const PER_ROW: usize = 4;
    let moves = game.moves();
    for first in (0..moves.len()).step_by(PER_ROW) {
        let written = (first..moves.len().min(first + PER_ROW)).map(|ply| {
            let previous = ply.checked_sub(1).map(|previous| moves[previous]);
            pad(&notation::japanese(&game.positions()[ply], moves[ply], previous), 16)
        });
        say!("{DIM}{:>5}{DIM:#}  {}", first + 1, written.collect::<String>().trim_end());
    }
}
