use anyhow::Result;
use kogoma_rules::Position;
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    arguments::{PositionArgs, thread_count},
    terminal,
};

/// Count the move sequences of a given length, to compare the rules with another program's
///
/// The count stands alone on the last line. A finished game has no moves, repetition is ignored,
/// and nothing is hashed.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma perft --depth 5 --variant shogi
  kogoma perft --depth 8 --divide 'startpos moves 2c2b'")]
pub struct Args {
    /// The length of the sequences, in plies
    #[arg(long, value_name = "N")]
    depth: u8,

    /// Also give the count after each first move
    #[arg(long)]
    divide: bool,

    /// The threads to count with
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = thread_count())]
    threads: usize,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    position: PositionArgs,
}

#[derive(Serialize)]
struct Count {
    sfen: String,
    depth: u8,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<Branch>>,
}

#[derive(Serialize)]
struct Branch {
    usi: String,
    nodes: u64,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build()?;
        self.position.for_each(self.json, |game| {
            let count = pool.install(|| self.count(game.position()))?;
            if self.json {
                terminal::print_json(&count);
                return Ok(());
            }
            for branch in count.moves.iter().flatten() {
                say!("{}: {}", branch.usi, branch.nodes);
            }
            say!("{}", count.nodes);
            Ok(())
        })
    }

    fn count(&self, position: &Position) -> Result<Count> {
        let first_moves = if self.depth == 0 { Vec::new() } else { position.legal_moves() };
        let branches = first_moves.into_par_iter().map(|mv| {
            Ok(Branch { usi: mv.to_string(), nodes: position.after(mv)?.perft(self.depth - 1) })
        });
        let mut branches: Vec<_> = branches.collect::<Result<_>>()?;
        branches.sort_by(|a, b| a.usi.cmp(&b.usi));
        Ok(Count {
            sfen: position.sfen(),
            depth: self.depth,
            nodes: if self.depth == 0 { 1 } else { branches.iter().map(|b| b.nodes).sum() },
            moves: self.divide.then_some(branches),
        })
    }
}
