//! Saving and resuming, without overwriting what the player has not seen.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use kogoma_api::GameChoice;
use kogoma_records::{Format, MAX_BYTES, Record};
use kogoma_rules::{Game, tr};

use crate::{files, terminal};

pub struct Saves {
    /// Written after every change.
    automatic: Option<PathBuf>,
    /// The files that hold nothing but this game, and so may be replaced.
    own: Vec<PathBuf>,
    /// The resumed record's.
    headers: Vec<(String, String)>,
}

impl Saves {
    pub fn new(automatic: Option<PathBuf>) -> Self {
        Self { automatic, own: Vec::new(), headers: Vec::new() }
    }

    /// The main line of a record.
    pub fn resume(&mut self, path: &Path, choice: &GameChoice) -> Result<Game> {
        let reading = choice.reader().read(&files::read(path, MAX_BYTES)?);
        let reading = reading.with_context(|| path.display().to_string())?;
        reading.notes.iter().for_each(|note| terminal::note(tr!("note: {note}", "注意: {note}")));
        let record = reading.record;
        let has_remarks = [record.root()].into_iter().chain(record.main_line()).any(|id| {
            let node = record.node(id);
            node.comment().is_some()
                || node.time().is_some()
                || record.children(id).nth(1).is_some()
        });
        if !has_remarks && reading.games == 1 && reading.notes.is_empty() {
            self.own.extend(path.canonicalize());
        }
        self.headers = record.headers().to_vec();
        Ok(record.to_game())
    }

    pub fn save_automatically(&mut self, record: impl FnOnce() -> Record) -> Result<()> {
        self.automatic.clone().map_or(Ok(()), |path| self.save(&path, record()))
    }

    pub fn save(&mut self, path: &Path, mut record: Record) -> Result<()> {
        let holds_something = path.metadata().is_ok_and(|facts| facts.len() > 0);
        if holds_something && !path.canonicalize().is_ok_and(|path| self.own.contains(&path)) {
            bail!(tr!(
                "{} holds something else that would be lost; choose another name",
                "{} には別の内容があり、上書きすると失われます。別の名前にしてください",
                files::name(path)
            ));
        }
        self.headers.iter().for_each(|(key, value)| record.set_header(key, value));
        let extension =
            path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
        let output = record.write(Format::from_extension(extension).unwrap_or(Format::Kif))?;
        files::write(path, &output.bytes_for(extension))?;
        self.own.extend(path.canonicalize().ok().filter(|path| !self.own.contains(path)));
        Ok(())
    }

    /// Keeps a new game out of the old one's files.
    pub fn leave_game(&mut self) {
        if let Some(path) = self.automatic.take() {
            say!(
                "{}",
                tr!(
                    "{} keeps the last game. Use \"save FILE\" for this one.",
                    "{} には前の対局が残ります。この対局は「保存 ファイル名」で保存してください。",
                    files::name(&path)
                )
            );
        }
        self.own.clear();
        self.headers.clear();
    }
}
