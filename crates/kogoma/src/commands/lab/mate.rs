use std::time::{Duration, Instant};

use anyhow::Result;
use kogoma_api::{MateQuestion, Mated, Service};
use kogoma_records::Language;
use kogoma_rules::{Game, Move, tr};

use crate::{
    arguments::PositionArgs,
    terminal::{self, BOLD, DIM},
};

/// Find a mate by checks, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma mate '3sks3/9/4S4/9/9/B8/9/9/9 b S2rb4g4n4l18p'
  kogoma mate '1k1/3/1P1/1K1 b RB' --json
  kogoma mate problem.kif
  kogoma mate - --movetime 5000 --json < problems.sfen")]
pub struct Args {
    /// Give up after this time [default: 60000, unless --nodes is given]
    #[arg(long, value_name = "MS", value_parser = super::positive())]
    movetime: Option<u64>,

    /// Give up after this many positions
    #[arg(long, value_name = "N", value_parser = super::positive())]
    nodes: Option<u64>,

    /// The most memory for the table of positions
    #[arg(long, value_name = "MIB", default_value_t = 1024, value_parser = clap::value_parser!(u16).range(1..))]
    hash: u16,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    position: PositionArgs,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut question = MateQuestion::default();
        question.nodes = self.nodes;
        question.movetime = self.movetime.map(Duration::from_millis);
        question.hash_size = Some(self.hash.into());
        self.position.for_problems().for_each(self.json, |game| {
            let started = Instant::now();
            let mated = Service::without_tables().mate(&game, question);
            if self.json {
                terminal::print_json(&mated)
            } else {
                print_text(&game, &mated, started.elapsed())
            }
            Ok(())
        })
    }
}

fn print_text(game: &Game, mated: &Mated, time: Duration) {
    match (&mated.moves, game.outcome()) {
        (_, Some(outcome)) => say!(
            "{}",
            tr!(
                "{BOLD}No mate{BOLD:#}: the game is over, {}.",
                "{BOLD}詰みはありません{BOLD:#}: 対局は終わっています（{}）。",
                outcome.spoken()
            )
        ),
        (None, _) if mated.status == "no-mate" => say!(
            "{}",
            tr!("{BOLD}No mate{BOLD:#} by checks.", "王手の連続では{BOLD}詰みません{BOLD:#}。")
        ),
        (None, _) => say!(
            "{}",
            tr!(
                "{BOLD}Unknown{BOLD:#}: allow more --movetime or --nodes.",
                "{BOLD}わかりません{BOLD:#}: --movetime か --nodes を増やしてください。"
            )
        ),
        (Some(moves), _) => {
            let doubt = if mated.shortest {
                String::new()
            } else {
                tr!(" (best play may differ in length)", "（最善手順の手数は違うことがあります）")
            };
            say!(
                "{}",
                tr!("{BOLD}Mate in {}{BOLD:#}{doubt}", "{BOLD}{}手詰{BOLD:#}{doubt}", moves.len())
            );
            let previous = game.moves().last().copied();
            say!("{}", Language::spoken().write_line(game.position(), moves, previous));
            say!("{}", moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" "));
        }
    }
    say!(
        "{}",
        tr!(
            "{DIM}{} positions in {:.2} s{DIM:#}",
            "{DIM}{}局面、{:.2}秒{DIM:#}",
            mated.nodes,
            time.as_secs_f64()
        )
    );
}
