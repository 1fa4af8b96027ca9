use std::time::{Duration, Instant};

use anyhow::Result;
use kogoma_api::{MateQuestion, Mated, Service};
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
  kogoma mate --tsume problem.kif
  kogoma mate - --movetime 5000 --json < problems.sfen")]
pub struct Args {
    /// Give the composer's solution, without futile interpositions, and look for a second one
    #[arg(long)]
    tsume: bool,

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
        (question.nodes, question.tsume) = (self.nodes, self.tsume);
        question.movetime = self.movetime.map(Duration::from_millis);
        question.hash_size = Some(self.hash.into());
        self.position.for_problems().for_each(self.json, |game| {
            let started = Instant::now();
            let mated = Service::without_tables().mate(&game, question);
            if self.json {
                terminal::print_json(&mated)
            } else {
                print_text(&game, &mated, self.tsume, started.elapsed())
            }
            Ok(())
        })
    }
}

fn print_text(game: &Game, mated: &Mated, is_tsume: bool, time: Duration) {
    say!("{}", headline(game, mated));
    let moves = mated.moves.as_deref().unwrap_or_default();
    if !moves.is_empty() {
        super::print_line(game, moves);
        if is_tsume {
            say!("{}", soundness(moves, mated));
        }
        mated.second_solution.iter().for_each(|second| super::print_line(game, second));
    }
    if !is_tsume
        && mated.status == "no-mate"
        && game.position().is_check()
        && game.outcome().is_none()
    {
        let hint = tr!(
            "The side to move is in check: --tsume tells whether it is mated.",
            "手番側に王手がかかっています。詰まされるかどうかは --tsume でわかります。"
        );
        say!("{hint}");
    }
    let (nodes, seconds) = (mated.nodes, time.as_secs_f64());
    say!(
        "{DIM}{}{DIM:#}",
        tr!("{nodes} positions in {seconds:.2} s", "{nodes}局面、{seconds:.2}秒")
    );
}

fn headline(game: &Game, mated: &Mated) -> String {
    let (mover, doubt) = (
        game.position().turn().spoken(),
        match mated.shortest {
            true => String::new(),
            false => {
                tr!(" (best play may differ in length)", "（最善手順の手数は違うことがあります）")
            }
        },
    );
    match (mated.moves.as_ref().map(Vec::len), game.outcome()) {
        (Some(0), _) => tr!(
            "{BOLD}Mated{BOLD:#}: {mover} has no defence.",
            "{BOLD}詰んでいます{BOLD:#}: {mover}に受けはありません。"
        ),
        (Some(plies), _) if mated.defender_to_move => tr!(
            "{BOLD}Mated in {plies}{BOLD:#}, whatever {mover} plays{doubt}",
            "{mover}がどう応じても{BOLD}{plies}手で詰みます{BOLD:#}{doubt}"
        ),
        (Some(plies), _) => {
            tr!("{BOLD}Mate in {plies}{BOLD:#}{doubt}", "{BOLD}{plies}手詰{BOLD:#}{doubt}")
        }
        (None, Some(outcome)) => tr!(
            "{BOLD}No mate{BOLD:#}: the game is over, {}.",
            "{BOLD}詰みはありません{BOLD:#}: 対局は終わっています（{}）。",
            outcome.spoken()
        ),
        _ if mated.status == "unknown" => tr!(
            "{BOLD}Unknown{BOLD:#}: allow more --movetime or --nodes.",
            "{BOLD}わかりません{BOLD:#}: --movetime か --nodes を増やしてください。"
        ),
        _ if mated.defender_to_move => tr!(
            "{BOLD}No mate{BOLD:#}: {mover} can escape the checks.",
            "{BOLD}詰みません{BOLD:#}: {mover}は王手の連続から逃れられます。"
        ),
        _ => tr!("{BOLD}No mate{BOLD:#} by checks.", "王手の連続では{BOLD}詰みません{BOLD:#}。"),
    }
}

fn soundness(moves: &[Move], mated: &Mated) -> String {
    match (&mated.second_solution, mated.sound) {
        (Some(second), _) => {
            let ply = 1 + moves.iter().zip(second).take_while(|(a, b)| a == b).count();
            tr!(
                "{BOLD}Not sound{BOLD:#}: there is a second solution from move {ply}.",
                "{BOLD}余詰{BOLD:#}: {ply}手目から別の詰め方があります。"
            )
        }
        (None, Some(true)) => {
            tr!(
                "{BOLD}Sound{BOLD:#}: there is no second solution.",
                "{BOLD}余詰はありません{BOLD:#}。"
            )
        }
        (None, _) => tr!(
            "No second solution was found, but one is not ruled out: allow more --nodes.",
            "余詰は見つかりませんでしたが、ないとは言い切れません。--nodes を増やしてください。"
        ),
    }
}
