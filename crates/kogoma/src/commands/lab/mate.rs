use std::time::{Duration, Instant};

use anyhow::Result;
use kogoma_engine::mate::{Solution, Solver, Verdict};
use kogoma_records::notation;
use kogoma_rules::Game;

use crate::{
    arguments::PositionArgs,
    terminal::{self, BOLD, DIM},
};

const USUAL_TIME: Duration = Duration::from_secs(60);

/// Find a mate by checks, or prove that there is none
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma mate '3sks3/9/4S4/9/9/B8/9/9/9 b S2rb4g4n4l18p'
  kogoma mate '1k1/3/1P1/1K1 b RB' --json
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
        let solver =
            Solver::new().hash_size(self.hash.into()).nodes(self.nodes.unwrap_or(u64::MAX));
        let time = self.movetime.map(Duration::from_millis);
        let time = time.or(self.nodes.is_none().then_some(USUAL_TIME));
        self.position.for_each(self.json, |game| {
            let started = Instant::now();
            let solution =
                solver.solve(&game, || time.is_some_and(|time| started.elapsed() >= time));
            if !self.json {
                return print_text(game, &solution, started.elapsed());
            }
            terminal::print_json(&serde_json::json!({
                "status": solution.verdict.status(),
                "moves": solution.verdict.moves(),
                "shortest": solution.shortest,
                "nodes": solution.nodes,
            }));
            Ok(())
        })
    }
}

fn print_text(mut game: Game, solution: &Solution, time: Duration) -> Result<()> {
    match (&solution.verdict, game.outcome()) {
        (_, Some(outcome)) => say!("{BOLD}No mate{BOLD:#}: the game is over, {outcome}."),
        (Verdict::NoMate, _) => say!("{BOLD}No mate{BOLD:#} by checks."),
        (Verdict::Unknown, _) => say!("{BOLD}Unknown{BOLD:#}: allow more --movetime or --nodes."),
        (Verdict::Mate(moves), _) => {
            let doubt = if solution.shortest { "" } else { " (best play may differ in length)" };
            say!("{BOLD}Mate in {}{BOLD:#}{doubt}", moves.len());
            let (mut usi, mut japanese) = (Vec::new(), Vec::new());
            for &mv in moves {
                usi.push(mv.to_string());
                japanese.push(notation::japanese(
                    game.position(),
                    mv,
                    game.moves().last().copied(),
                ));
                game.play(mv)?;
            }
            say!("{}\n{}", japanese.join(" "), usi.join(" "));
        }
    }
    say!("{DIM}{} positions in {:.2} s{DIM:#}", solution.nodes, time.as_secs_f64());
    Ok(())
}
