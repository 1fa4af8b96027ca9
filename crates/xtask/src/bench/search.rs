//! The nodes that one thread searches in a second, from the start.

use std::path::Path;

use anyhow::Result;

use super::engine::Engine;
use super::median;

const GAMES: [&str; 3] = ["heian-8x8", "heian-9x8", "heian-9x9"];

/// `fairy` is Fairy-Stockfish and its file of variants.
pub fn run(kogoma: &Path, fairy: Option<(&Path, &Path)>, runs: usize) -> Result<()> {
    let usi = kogoma.with_file_name(format!("kogoma-usi{}", std::env::consts::EXE_SUFFIX));
    // Each run has a new process, and so an empty hash table.
    let rate = |start: &dyn Fn() -> Result<Engine>| {
        let rates = (0..runs).map(|_| start()?.nodes_per_second());
        anyhow::Ok(median(rates.collect::<Result<_>>()?, |&rate| rate))
    };
    for variant in GAMES {
        let ours = rate(&|| Engine::start(&usi, &[("USI_Variant", variant)]))?;
        println!("{:<24}{ours:10.0} nodes/s", format!("search, {variant}"));
        if let Some(fairy) = fairy {
            let theirs = rate(&|| Engine::fairy(fairy, variant))?;
            println!(
                "  {:<22}{theirs:10.0} nodes/s; ours is {:.1} times that",
                "Fairy-Stockfish",
                ours / theirs
            );
        }
    }
    Ok(())
}
