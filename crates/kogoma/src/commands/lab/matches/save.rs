//! A folder with a file for each game.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use kogoma_lab::matches::{Match, MatchGame};
use kogoma_records::{Format, Record};
use kogoma_rules::tr;

use crate::files;

pub struct Archive {
    folder: PathBuf,
    format: Format,
    /// The number before this match's first.
    taken: u64,
    games: u64,
}

impl Archive {
    /// Fails now, rather than after the first game, if the games cannot be saved.
    pub fn new(folder: PathBuf, format: Format, contest: &Match) -> Result<Self> {
        Record::from_game(&contest.starts[0]).write(format)?;
        let entries = fs::create_dir_all(&folder).and_then(|()| fs::read_dir(&folder));
        let entries = entries.with_context(|| {
            tr!("cannot save games in {}", "{} に棋譜を保存できません", folder.display())
        })?;
        let number = |entry: fs::DirEntry| {
            entry.path().file_stem()?.to_str()?.strip_prefix("game-")?.parse::<u64>().ok()
        };
        let taken = entries
            .flatten()
            .filter_map(number)
            .filter(|number| *number < 1 << 60)
            .max()
            .unwrap_or(0);
        Ok(Self { folder, format, taken, games: contest.games })
    }

    /// If a match that runs at the same time has taken the name, this one moves on to a range of
    /// numbers of its own.
    pub fn save(&mut self, played: &MatchGame, names: &[String; 2]) -> Result<()> {
        let extension = self.format.name();
        let output = played.record(names).write(self.format)?;
        let name = |taken: u64| format!("game-{:05}.{extension}", taken + played.index + 1);
        while !files::write_new(&self.folder.join(name(self.taken)), &output.bytes_for(extension))?
        {
            self.taken += self.games;
        }
        Ok(())
    }
}
