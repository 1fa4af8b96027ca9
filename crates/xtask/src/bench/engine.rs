//! Asking an engine that speaks USI.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};

const SEARCH_MS: u32 = 3000;

/// A running engine.
pub struct Engine {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Engine {
    pub fn start(path: &Path, options: &[(&str, &str)]) -> Result<Self> {
        let child = Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot start {}", path.display()))?;
        let output = BufReader::new(child.stdout.take().context("the engine has no output")?);
        let mut engine = Self { child, output };
        let settings =
            options.iter().map(|(name, value)| format!("setoption name {name} value {value}\n"));
        engine.ask(&format!("usi\n{}isready", settings.collect::<String>()), "readyok")?;
        Ok(engine)
    }

    /// Fairy-Stockfish, set to a game of its own or of the file `variants`.
    pub fn fairy((program, variants): (&Path, &Path), variant: &str) -> Result<Self> {
        Self::start(
            program,
            &[("VariantPath", &variants.to_string_lossy()), ("UCI_Variant", variant)],
        )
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

    /// The line that ends with the count.
    pub fn perft(&mut self, position: &str, depth: u8) -> Result<String> {
        let commands = format!("position {position}\ngo perft {depth}");
        Ok(self.ask(&commands, "Nodes searched")?.pop().unwrap_or_default())
    }

    pub fn nodes_per_second(&mut self) -> Result<f64> {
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
