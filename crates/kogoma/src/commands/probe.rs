use anyhow::Result;
use kogoma_api::Probed;
use kogoma_records::Language;
use kogoma_rules::{Game, tr};
use kogoma_tables::Verdict;

use super::tables::SupplyArgs;
use crate::{
    arguments::PositionArgs,
    terminal::{self, BAD, BOLD, DIM, GOOD, board, print_table, words},
};

/// Give a position's exact value, and rank every move
///
/// A value is the mover's, and counts the plies until the game is over when the winner hurries
/// and the loser delays. A missing Dobutsu table is solved first; Heian endings need `solve`.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma probe
  kogoma probe '▲B2ひよこ △同ぞう'
  kogoma probe 'krp/b2/K2/Rbp b -' --json
  kogoma probe game.kif --ply 12
  kogoma probe --variant heian-8x8 '3k4/3s4/8/8/8/8/3G4/3K4 b -'")]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    tables: SupplyArgs,

    #[command(flatten)]
    position: PositionArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let service = self.tables.service();
        self.position.for_each(self.json, |game| {
            let probed = service.probe(&game)?;
            terminal::warn(&service);
            if self.json {
                terminal::print_json(&probed);
            } else {
                print_text(&game, &probed);
            }
            Ok(())
        })
    }
}

fn print_text(game: &Game, probed: &Probed) {
    let mover = game.position().turn();
    say!("{}\n\n{}", board::draw(game, kogoma_rules::Side::Sente), board::status(game));
    if probed.moves.is_empty() {
        return;
    }
    let winner = if probed.result == Verdict::Win { mover } else { !mover }.spoken();
    match probed.plies {
        None if probed.result != Verdict::Draw => say!(
            "{}",
            tr!(
                "With best play {BOLD}{winner} wins{BOLD:#}, as perpetual check loses.\n",
                "最善を尽くすと、連続王手の千日手で{BOLD}{winner}の勝ち{BOLD:#}です。\n"
            )
        ),
        None => say!(
            "{}",
            tr!(
                "{BOLD}A draw{BOLD:#} with best play.\n",
                "最善を尽くすと{BOLD}引き分け{BOLD:#}です。\n"
            )
        ),
        Some(plies) => {
            let length =
                if plies == 1 { tr!("1 ply", "1手") } else { tr!("{plies} plies", "{plies}手") };
            say!(
                "{}",
                tr!(
                    "With best play {BOLD}{winner} wins in {length}{BOLD:#}.\n",
                    "最善を尽くすと{BOLD}{length}で{winner}の勝ち{BOLD:#}です。\n"
                )
            );
        }
    }
    let rows = probed.moves.iter().map(|mv| {
        let style = match mv.result {
            Verdict::Win => GOOD,
            Verdict::Draw => DIM,
            Verdict::Loss => BAD,
        };
        let plies = mv.plies.map(|plies| plies.to_string()).unwrap_or_default();
        let name = mv.usi.parse().map(|mv| words::next_move(game, mv)).unwrap_or_default();
        [name, mv.usi.clone(), format!("{style}{}{style:#}", mv.result.spoken()), plies]
    });
    print_table(
        Language::spoken()
            .pick(["Move", "USI", "Result", ">Plies"], ["指し手", "USI", "結果", ">手数"]),
        rows,
    );
}
