//! Counting leaves and searching on one thread, beside engines that speak USI.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const MATSURI: &str = "sfen l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1";
/// Each is a position and a depth.
const SHOGI: [(&str, u8); 2] = [("startpos", 6), (MATSURI, 4)];
/// Each is a variant and a depth from its start.
const SMALL_GAMES: [(&str, u8); 3] = [("heian-8x8", 6), ("heian-9x9", 6), ("dobutsu", 9)];
const SEARCH_MS: u32 = 3000;

/// A running engine.
struct Engine {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Engine {
    fn start(path: &Path, options: &[(&str, &str)]) -> Result<Self> {
        let child = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot start {}", path.display()))?;
        let output = BufReader::new(child.stdout.take().context("the engine has no output")?);
        let mut engine = Self { child, output };
        let settings =
            options.iter().map(|(name, value)| format!("setoption name {name} value {value}\n"));
        engine.ask(&format!("usi\n{}isready", settings.collect::<String>()), "readyok")?;
        Ok(engine)
    }

    /// The lines that answer some commands, up to the first that holds `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Result<Vec<String>> {
        writeln!(self.child.stdin.as_mut().context("the engine has no input")?, "{commands}")?;
        let mut lines = Vec::new();
        while !lines.last().is_some_and(|line: &String| line.contains(last)) {
            let mut line = String::new();
            ensure!(self.output.read_line(&mut line)? > 0, "the engine ended before {last:?}");
            lines.push(line);
        }
        Ok(lines)
    }

    fn perft(&mut self, position: &str, depth: u8) -> Result<Count> {
        Count::timed(|| {
            let commands = format!("position {position}\ngo perft {depth}");
            Ok(self.ask(&commands, "Nodes searched")?.pop().unwrap_or_default())
        })
    }

    fn nodes_per_second(&mut self) -> Result<f64> {
        let lines = self.ask(&format!("position startpos\ngo movetime {SEARCH_MS}"), "bestmove")?;
        let rate = |line: &String| {
            line.split_whitespace().skip_while(|&word| word != "nps").nth(1)?.parse().ok()
        };
        lines.iter().rev().find_map(rate).context("the engine gave no nps")
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

struct Count {
    leaves: u64,
    seconds: f64,
}

impl Count {
    /// Times a job whose answer ends with the count.
    fn timed(job: impl FnOnce() -> Result<String>) -> Result<Self> {
        let started = Instant::now();
        let answer = job()?;
        let seconds = started.elapsed().as_secs_f64();
        let leaves = answer.split_whitespace().last().and_then(|word| word.parse().ok());
        Ok(Self { leaves: leaves.with_context(|| format!("no count in {answer:?}"))?, seconds })
    }

    /// Kogoma's count, with its start-up included.
    fn ours(kogoma: &Path, game: &[&str], depth: u8) -> Result<Self> {
        let mut perft = Command::new(kogoma);
        perft.args(["perft", "--depth", &depth.to_string(), "--variant"]).args(game);
        Self::timed(|| Ok(String::from_utf8(perft.output()?.stdout)?))
    }

    fn print(&self, work: &str, peer: Option<Self>) -> Result<()> {
        print!("{work:<28}{:>12} leaves {:8.3} s", self.leaves, self.seconds);
        if let Some(Self { leaves, seconds }) = peer {
            ensure!(leaves == self.leaves, "the peer counts {leaves} leaves");
            print!("   peer {seconds:8.3} s {:6.1} times", seconds / self.seconds);
        }
        println!();
        Ok(())
    }
}

pub fn shogi_perft(kogoma: &Path, yaneuraou: Option<&Path>) -> Result<()> {
    let mut peer = yaneuraou.map(|path| Engine::start(path, &[("Threads", "1")])).transpose()?;
    for (position, depth) in SHOGI {
        let theirs = peer.as_mut().map(|peer| peer.perft(position, depth)).transpose()?;
        let name = if position == MATSURI { "matsuri" } else { "shogi" };
        Count::ours(kogoma, &["shogi", position], depth)?
            .print(&format!("perft {depth}, {name}"), theirs)?;
    }
    Ok(())
}

/// `fairy` is Fairy-Stockfish and its file of variants.
pub fn small_games(kogoma: &Path, fairy: Option<(&Path, &Path)>) -> Result<()> {
    for (variant, depth) in SMALL_GAMES {
        let start = |(path, variants): (&Path, &Path)| {
            let variants = variants.to_string_lossy();
            Engine::start(path, &[("VariantPath", &variants), ("UCI_Variant", variant)])
        };
        let mut peer = fairy.map(start).transpose()?;
        let theirs = peer.as_mut().map(|peer| peer.perft("startpos", depth)).transpose()?;
        let is_dobutsu = variant == "dobutsu";
        let game =
            if is_dobutsu { vec![variant, "--rule", "try=unattacked"] } else { vec![variant] };
        Count::ours(kogoma, &game, depth)?.print(&format!("perft {depth}, {variant}"), theirs)?;
        if is_dobutsu {
            continue;
        }
        let usi = kogoma.with_file_name(format!("kogoma-usi{}", std::env::consts::EXE_SUFFIX));
        let ours = Engine::start(&usi, &[("USI_Variant", variant)])?.nodes_per_second()?;
        print!("{:<28}{ours:>12.0} nodes/s", format!("search, {variant}"));
        if let Some(theirs) = peer.as_mut().map(Engine::nodes_per_second).transpose()? {
            print!("{:12} peer {theirs:10.0} {:6.1} times", "", ours / theirs);
        }
        println!();
    }
    Ok(())
}
