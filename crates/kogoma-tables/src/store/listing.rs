//! What a store's folder holds.

use std::path::{Path, PathBuf};
use std::{fs, io};

use kogoma_rules::{Variant, tr};

use super::Store;
use crate::container::{EXTENSION, Failure, Fault, Reader};
use crate::{Error, Table};

/// A table's file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Listed {
    /// Where it is.
    pub path: PathBuf,
    /// Its size.
    pub bytes: u64,
    /// What its head says, or why that cannot be believed.
    pub contents: Result<Contents, Error>,
}

/// What a table's file says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contents {
    /// The game's name.
    pub game: String,
    /// The pieces, such as `KGvKS`; empty for a whole game.
    pub pieces: String,
    /// The rules, where the game's name does not say it all.
    pub rules: String,
    /// How many values it stores.
    pub entries: u64,
}

impl Store {
    /// The tables in the folder, by name. It reads only their heads, unless it
    /// is told to compare every block with its checksum.
    pub fn list(&self, check_blocks: bool) -> Result<Vec<Listed>, Error> {
        let list = |path: PathBuf| {
            let bytes = path.metadata().ok()?.len();
            let contents = self.contents(&path, check_blocks).transpose()?;
            let contents = contents.map_err(|failure| self.blame_file(&path, failure));
            Some(Listed { path, bytes, contents })
        };
        Ok(self.paths()?.into_iter().filter_map(list).collect())
    }

    fn contents(&self, path: &Path, check_blocks: bool) -> Result<Option<Contents>, Failure> {
        let Some(reader) = Reader::open(path)? else { return Ok(None) };
        let label = reader.label().clone();
        if path.file_stem() != Some(label.stem().as_ref()) {
            return Err(Fault::OtherTable(label).into());
        }
        if check_blocks {
            self.findings.unless_sound(path, || reader.check())?;
        }
        let entries = reader.entries();
        Ok(Some(Contents { game: label.game, pieces: label.pieces, rules: label.rules, entries }))
    }

    fn blame_file(&self, path: &Path, failure: Failure) -> Error {
        match (Table::of_file(path), failure) {
            (Some(table), failure) => self.blame(&table, failure),
            (None, Failure::System(cause)) => Error::io(path)(cause),
            (None, Failure::Damaged(fault)) => {
                let fault = tr!(
                    "{fault}; it is no table of a built-in game, so delete it, or run `kogoma solve` with its variant file and pieces",
                    "{fault}。内蔵ゲームの解析表ではないので、削除するか、ゲーム定義ファイルと駒を指定して `kogoma solve` を実行してください"
                );
                Error::Damaged { path: path.into(), fault }
            }
        }
    }

    /// The endings of a game that have a file, sound or not.
    pub fn endings(&self, variant: &Variant) -> Result<Vec<Table>, Error> {
        let ending = |path: PathBuf| {
            let pieces = path.file_name()?.to_str()?.rsplit('-').nth(1)?;
            Table::ending(variant, pieces).ok().filter(|table| self.path(table) == path)
        };
        Ok(self.paths()?.into_iter().filter_map(ending).collect())
    }

    pub(super) fn paths(&self) -> Result<Vec<PathBuf>, Error> {
        let entries = match fs::read_dir(&self.folder) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(Error::io(&self.folder))?,
        };
        let paths = entries.flatten().map(|entry| entry.path());
        let mut paths: Vec<_> =
            paths.filter(|p| p.extension() == Some(EXTENSION.as_ref())).collect();
        paths.sort();
        Ok(paths)
    }
}
