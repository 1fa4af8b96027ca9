//! Kogoma beside its peers, in one run on one machine.

mod measure;
mod peers;
mod solve;

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// Time a release build, beside whichever peers are given
#[derive(clap::Args)]
pub struct Args {
    /// The gentb program of clausecker/dobutsu, or the folder that holds it
    #[arg(long, value_name = "PATH")]
    dobutsu: Option<PathBuf>,

    /// The YaneuraOu program, for shogi perft
    #[arg(long, value_name = "PATH")]
    yaneuraou: Option<PathBuf>,

    /// The Fairy-Stockfish program, for Heian and Dobutsu perft and Heian search
    #[arg(long, value_name = "PATH", requires = "fairy_variants")]
    fairy_stockfish: Option<PathBuf>,

    /// The file that defines heian-8x8 and heian-9x9 for Fairy-Stockfish
    #[arg(long, value_name = "FILE.ini")]
    fairy_variants: Option<PathBuf>,

    /// The threads that both solvers get
    #[arg(long, value_name = "N", default_value_t = 2)]
    threads: usize,

    /// How often to run each of our own jobs; the median counts
    #[arg(long, value_name = "N", default_value = "5")]
    runs: std::num::NonZeroUsize,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let kogoma = build_release()?;
        peers::shogi_perft(&kogoma, self.yaneuraou.as_deref())?;
        let fairy = self.fairy_stockfish.as_deref().zip(self.fairy_variants.as_deref());
        peers::small_games(&kogoma, fairy)?;
        println!();
        solve::run(&kogoma, self.dobutsu.as_deref(), self.threads, self.runs.get())
    }
}

/// Runs a plain `cargo build --release`, and finds the program.
pub fn build_release() -> Result<PathBuf> {
    let cargo = std::env::var_os("CARGO").unwrap_or("cargo".into());
    let build = Command::new(cargo)
        .args(["build", "--release", "--package", "kogoma"])
        .arg("--message-format=json-render-diagnostics")
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(build.status.success(), "the release build failed");
    let messages = serde_json::Deserializer::from_slice(&build.stdout).into_iter();
    (messages.flatten())
        .filter(|message: &serde_json::Value| message["target"]["name"] == "kogoma")
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .context("the build made no kogoma program")
}
