use anyhow::Result;
use kogoma_records::{Language, Reading, Record, Summary};
use kogoma_rules::text::one_line;
use kogoma_rules::{Game, Side, tr};
use serde::Serialize;

use super::file::Input;
use crate::terminal::{self, BOLD, DIM, board, pad};

/// Read a game record, and show its headers, moves and result
///
/// It reads KIF, KI2, CSA, JKF, PGN, PSN, USI lines, links and players' text, and tells the
/// format, the encoding and the game from the content.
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
        let reading = self.input.read()?.reading;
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
        say!("{}  {}", pad(&one_line(Record::spoken_header(key)), 10), one_line(value));
    }
    let game = record.to_game();
    say!("\n{}: {}", tr!("Start", "開始局面"), game.start());
    print_moves(&game);
    if let Some(foul) = record.foul() {
        let reason = foul.reason();
        say!(
            "{}",
            tr!("Then {foul}, which is illegal: {reason}.", "次の {foul} は反則です: {reason}。")
        );
    }
    let (title, drawing) = (tr!("Final", "最終局面"), board::draw(&game, Side::Sente));
    say!("{title}: {}\n\n{drawing}\n", game.position());
    let count = |count: usize, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let (moves, variations) = (game.moves().len(), record.leaves() - 1);
    let result = super::result(record);
    say!(
        "{}",
        Language::spoken().pick(
            format!("{}, {}; {result}.", count(moves, "move"), count(variations, "variation")),
            format!("{moves}手、変化{variations}件。{result}。"),
        )
    );
}

fn print_moves(game: &Game) {
    const PER_ROW: usize = 4;
    let language = Language::spoken();
    let written = language.write_moves(game.start(), game.moves(), None);
    for (row, first) in written.chunks(PER_ROW).zip((1..).step_by(PER_ROW)) {
        let cells: String = row.iter().map(|mv| pad(mv, language.pick(19, 15)) + " ").collect();
        say!("{DIM}{first:>5}{DIM:#}  {}", cells.trim_end());
    }
}
