//! Counting leaves on one thread, without hashing. Every peer must reach the same count.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::engine::Engine;
use super::median;

/// Each is a name, an SFEN and a depth.
const SHOGI: [(&str, &str, u8); 2] = [
    ("shogi", "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1", 6),
    ("matsuri", "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1", 4),
];
/// Each is a variant, the switches that make it Fairy-Stockfish's, and a depth from its start.
const SMALL_GAMES: [(&str, &[&str], u8); 3] =
    [("heian-8x8", &[], 6), ("heian-9x9", &[], 6), ("dobutsu", &["--rule=try=unattacked"], 9)];

pub fn shogi(
    kogoma: &Path,
    yaneuraou: Option<&Path>,
    rsshogi: Option<&Path>,
    runs: usize,
) -> Result<()> {
    let mut engine = yaneuraou.map(|path| Engine::start(path, &[("Threads", "1")])).transpose()?;
    for (name, sfen, depth) in SHOGI {
        let ours = Count::ours(kogoma, name, &["shogi", sfen], depth, runs)?;
        if let Some(engine) = &mut engine {
            ours.compare("YaneuraOu", || engine.perft(&format!("sfen {sfen}"), depth))?;
        }
        if let Some(program) = rsshogi {
            ours.compare("rsshogi", || {
                answer(Command::new(program).args([&depth.to_string(), sfen]))
            })?;
        }
    }
    Ok(())
}

/// `fairy` is Fairy-Stockfish and its file of variants.
pub fn small_games(kogoma: &Path, fairy: Option<(&Path, &Path)>, runs: usize) -> Result<()> {
    for (variant, switches, depth) in SMALL_GAMES {
        let ours = Count::ours(kogoma, variant, &[&[variant], switches].concat(), depth, runs)?;
        if let Some(fairy) = fairy {
            let mut engine = Engine::fairy(fairy, variant)?;
            ours.compare("Fairy-Stockfish", || engine.perft("startpos", depth))?;
        }
    }
    Ok(())
}

struct Count {
    leaves: u64,
    seconds: f64,
    runs: usize,
}

impl Count {
    /// Times a job whose answer ends with the count.
    fn timed(runs: usize, mut job: impl FnMut() -> Result<String>) -> Result<Self> {
        let once = |_| {
            let started = Instant::now();
            let answer = job()?;
            let seconds = started.elapsed().as_secs_f64();
            let leaves = answer.split_whitespace().last().and_then(|word| word.parse().ok());
            let leaves = leaves.with_context(|| format!("no count in {answer:?}"))?;
            Ok(Self { leaves, seconds, runs })
        };
        Ok(median((0..runs).map(once).collect::<Result<_>>()?, |count| count.seconds))
    }

    /// Kogoma's count, with its start-up included.
    fn ours(kogoma: &Path, name: &str, game: &[&str], depth: u8, runs: usize) -> Result<Self> {
        let mut perft = Command::new(kogoma);
        perft.args(["perft", "--depth", &depth.to_string(), "--variant"]).args(game);
        let count = Self::timed(runs, || answer(&mut perft))?;
        let work = format!("perft {depth}, {name}");
        println!("{work:<24}{:10.3} s {:12} leaves", count.seconds, count.leaves);
        Ok(count)
    }

    fn compare(&self, peer: &str, job: impl FnMut() -> Result<String>) -> Result<()> {
        let Self { leaves, seconds, .. } = Self::timed(self.runs, job)?;
        ensure!(leaves == self.leaves, "{peer} counts {leaves} leaves");
        println!("  {peer:<22}{seconds:10.3} s {:12.1} times ours", seconds / self.seconds);
        Ok(())
    }
}

fn answer(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    Ok(String::from_utf8(output.stdout)?)
}
