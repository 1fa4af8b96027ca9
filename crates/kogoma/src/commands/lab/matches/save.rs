//! A folder with a file for each game.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use kogoma_lab::matches::{Match, MatchGame};
use kogoma_records::{Format, Record};

use crate::files;

pub struct Archive {
    folder: PathBuf,
    format: Format,
    /// The highest number that earlier matches have used.
    taken: u64,
}

impl Archive {
    /// Fails now, rather than after the first game, if the games cannot be saved.
    pub fn new(folder: PathBuf, format: Format, contest: &Match) -> Result<Self> {
        Record::from_game(&contest.starts[0]).write(format)?;
        let entries = fs::create_dir_all(&folder).and_then(|()| fs::read_dir(&folder));
        let entries =
            entries.with_context(|| format!("cannot save games in {}", folder.display()))?;
        let number = |entry: fs::DirEntry| {
            entry.path().file_stem()?.to_str()?.strip_prefix("game-")?.parse::<u32>().ok()
        };
        let taken = entries.flatten().filter_map(number).max().unwrap_or(0).into();
        Ok(Self { folder, format, taken })
    }

    pub fn save(&self, played: &MatchGame, names: &[String; 2]) -> Result<()> {
        let extension = self.format.name();
        let name = format!("game-{:05}.{extension}", self.taken + played.index + 1);
        let output = played.record(names).write(self.format)?;
        files::write(&self.folder.join(name), &output.bytes_for(extension))
    }
}
