use anyhow::Result;
use kogoma_api::Scored;
use kogoma_engine::mimic::{Symmetry, refute};
use kogoma_engine::{Engine, Limits, Score};
use kogoma_rules::{Game, Move, tr};
use serde::Serialize;

use crate::arguments::{GameArgs, one_of};
use crate::terminal::{self, BOLD};

/// The nodes for choosing among the ways to stop the copying, and for judging the chosen one.
const CHOOSING_NODES: u64 = 3_000;
const JUDGING_NODES: u64 = 300_000;

/// Find the shortest win against a gote who copies every move
///
/// It also finds how soon sente can play a move that cannot be copied, and how sente then stands.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma mimic --variant heian-9x9
  kogoma mimic --variant heian-9x9-drops --symmetry mirror --json")]
pub struct Args {
    /// How gote copies 7g7f: about the centre with 3c3d, or on the same file with 7c7d
    #[arg(long, default_value = "point")]
    #[arg(value_parser = one_of(&[Symmetry::Point, Symmetry::Mirror], Symmetry::as_str))]
    symmetry: Symmetry,

    /// The positions kept for each move; more prove more
    #[arg(long, value_name = "N", default_value_t = 200_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    width: u32,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    game: GameArgs,
}

#[derive(Serialize)]
struct Findings {
    variant: String,
    symmetry: &'static str,
    moves: Option<Vec<Move>>,
    shortest: bool,
    proved_plies: usize,
    stop: Option<Stop>,
    nodes: u64,
}

/// A game whose last move cannot be copied.
#[derive(Serialize)]
struct Stop {
    moves: Vec<Move>,
    shortest: bool,
    /// For sente.
    score: Scored,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let start = Game::new(&self.game.variant()?);
        let found = refute(start.position(), self.symmetry, self.width as usize);
        let mut engine = Engine::new();
        let mut judge = |moves: &[Move], nodes| {
            let mut game = start.clone();
            moves.iter().for_each(|&mv| game.play_on(mv).expect("the search plays legal moves"));
            -engine.analyse(&game, &Limits::default().nodes(nodes)).score()
        };
        let best = found.stops.iter().max_by_key(|moves| judge(moves, CHOOSING_NODES));
        let stop = best.map(|moves| Stop {
            moves: moves.clone(),
            shortest: moves.len() <= found.proved_plies + 1,
            score: judge(moves, JUDGING_NODES).into(),
        });
        let findings = Findings {
            variant: start.variant().name().to_owned(),
            symmetry: self.symmetry.as_str(),
            shortest: found.is_shortest(),
            moves: found.win,
            proved_plies: found.proved_plies,
            stop,
            nodes: found.nodes,
        };
        if self.json {
            terminal::print_json(&findings)
        } else {
            findings.print(&start)
        }
        Ok(())
    }
}

impl Findings {
    fn print(&self, start: &Game) {
        let proved = self.proved_plies;
        let proof = |is_shortest| match is_shortest {
            true => tr!("That is proved to be the shortest.", "これが最短です。"),
            false => tr!(
                "There is none within {proved} plies; a greater --width proves more.",
                "{proved}手以内にはありません。--width を増やすと先まで調べます。"
            ),
        };
        let win = match self.moves.as_ref().map(Vec::len) {
            Some(plies) => tr!(
                "Sente beats a copying gote in {plies} plies.",
                "先手は、まねをする後手に{plies}手で勝てます。"
            ),
            None => tr!(
                "No win against a copying gote was found.",
                "まねをする後手に勝つ手順は見つかりませんでした。"
            ),
        };
        say!("{BOLD}{win}{BOLD:#} {}", proof(self.shortest));
        self.moves.iter().for_each(|moves| super::print_line(start, moves));

        let Some(Stop { moves, shortest, score }) = &self.stop else {
            let none = tr!(
                "No move was found that gote cannot copy.",
                "後手がまねできない手は見つかりませんでした。"
            );
            return say!("\n{BOLD}{none}{BOLD:#} {}", proof(false));
        };
        let stop = tr!("Gote cannot copy ply {}.", "{}手目は後手がまねできません。", moves.len());
        say!("\n{BOLD}{stop}{BOLD:#} {}", proof(*shortest));
        super::print_line(start, moves);
        let share = 100.0 * Score::Estimate(score.centipawns).expectation();
        let prospect = tr!(
            "The engine then expects sente to score {share:.0}%.",
            "この局面でエンジンの見込む先手の勝率は{share:.0}%です。"
        );
        say!("{prospect}");
    }
}
