//! Solving Dobutsu from nothing, with the file written.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use super::measure::Measure;

pub fn run(kogoma: &Path, peer: Option<&Path>, threads: usize, runs: usize) -> Result<()> {
    let peer = peer.map(|path| if path.is_dir() { path.join("gentb") } else { path.into() });
    if let Some(peer) = &peer {
        ensure!(peer.is_file(), "there is no {}; build it with `make gentb`", peer.display());
    }
    // Beside the program, as the system's temporary folder may be in memory.
    let scratch = || TempDir::new_in(kogoma.parent().unwrap_or(kogoma));
    let ours = |home: &TempDir, arguments: &str| {
        Measure::of(Command::new(kogoma).args(arguments.split(' ')).env("KOGOMA_HOME", home.path()))
    };
    let row = |job: &str, measure: Measure| {
        println!("{job:<36}{measure}");
        measure.seconds
    };
    let from_nothing = |arguments: String, runs| {
        let measure = Measure::median(runs, || ours(&scratch()?, &arguments))?;
        anyhow::Ok(row(&format!("kogoma {arguments}"), measure))
    };

    println!("\n{:36}{}", "", Measure::HEADINGS);
    let single = from_nothing("solve --threads 1".into(), runs)?;
    let solve = from_nothing(format!("solve --threads {threads}"), runs)?;
    let census = from_nothing(format!("census --threads {threads}"), 1)?;
    let home = scratch()?;
    ours(&home, "solve")?;
    let bytes = home.path().read_dir()?.map(|file| file?.metadata().map(|facts| facts.len()));
    let bytes = bytes.sum::<Result<u64, _>>()?;
    row("kogoma probe", Measure::median(runs, || ours(&home, "probe"))?);

    if let Some(peer) = peer {
        let mut gentb = Command::new(peer);
        gentb.args(["-j", &threads.to_string()]).arg(home.path().join("dobutsu.tb"));
        let theirs = row(&format!("gentb -j {threads}"), Measure::of(&mut gentb)?);
        println!("\nOur solve is {:.1} times as fast as the peer's,", theirs / solve);
        println!("and our whole census {:.1} times.", theirs / census);
    }
    println!("\n{threads} threads are {:.2} times as fast as one.", single / solve);
    println!("The table is {:.1} MB.", bytes as f64 / 1e6);
    Ok(())
}
