//! Kogoma beside its peers, in one run on one machine.

mod engine;
mod measure;
mod perft;
mod search;
mod solve;

use std::path::{Path, PathBuf};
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

    /// Build the crate rsshogi, for shogi perft
    #[arg(long)]
    rsshogi: bool,

    /// The Fairy-Stockfish program, for Heian and Dobutsu perft and Heian search
    #[arg(long, value_name = "PATH", requires = "fairy_variants")]
    fairy_stockfish: Option<PathBuf>,

    /// The file that defines the Heian games for Fairy-Stockfish
    #[arg(long, value_name = "FILE.ini")]
    fairy_variants: Option<PathBuf>,

    /// The threads that both solvers get
    #[arg(long, value_name = "N", default_value_t = 2)]
    threads: usize,

    /// How often to run each job but the census and the peer's solve; the median counts
    #[arg(long, value_name = "N", default_value = "3")]
    runs: std::num::NonZeroUsize,

    /// Run only this part; may be repeated
    #[arg(long, value_name = "PART")]
    only: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Perft,
    Search,
    Solve,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (kogoma, runs) = (build_release()?, self.runs.get());
        let fairy = self.fairy_stockfish.as_deref().zip(self.fairy_variants.as_deref());
        let is_wanted = |part| self.only.is_empty() || self.only.contains(&part);
        if is_wanted(Part::Perft) {
            let rsshogi = self.rsshogi.then(build_rsshogi).transpose()?;
            perft::shogi(&kogoma, self.yaneuraou.as_deref(), rsshogi.as_deref(), runs)?;
            perft::small_games(&kogoma, fairy, runs)?;
        }
        if is_wanted(Part::Search) {
            search::run(&kogoma, fairy, runs)?;
        }
        if is_wanted(Part::Solve) {
            solve::run(&kogoma, self.dobutsu.as_deref(), self.threads, runs)?;
        }
        Ok(())
    }
}

/// Runs a plain `cargo build --release`, and finds the program.
pub fn build_release() -> Result<PathBuf> {
    build("kogoma", |cargo| cargo.args(["--release", "--package", "kogoma"]))
}

fn build_rsshogi() -> Result<PathBuf> {
    let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../benches/rsshogi/Cargo.toml");
    build("perft", |cargo| {
        cargo.args(["--profile", "best", "--bin", "perft", "--manifest-path"]).arg(manifest);
        cargo.env("RUSTFLAGS", "-C target-cpu=native")
    })
}

fn build(program: &str, choose: impl FnOnce(&mut Command) -> &mut Command) -> Result<PathBuf> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--message-format=json-render-diagnostics"]).stderr(Stdio::inherit());
    let build = choose(&mut cargo).output()?;
    ensure!(build.status.success(), "building {program} failed");
    let messages = serde_json::Deserializer::from_slice(&build.stdout).into_iter();
    (messages.flatten())
        .filter(|message: &serde_json::Value| message["target"]["name"] == program)
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .with_context(|| format!("the build made no program called {program}"))
}

/// The middle one of some runs, of which there is one at least.
fn median<T>(mut runs: Vec<T>, figure: impl Fn(&T) -> f64) -> T {
    runs.sort_by(|a, b| figure(a).total_cmp(&figure(b)));
    runs.swap_remove(runs.len() / 2)
}
