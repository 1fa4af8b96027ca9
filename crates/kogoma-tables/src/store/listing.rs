//! What a store's folder holds.

use std::path::PathBuf;
use std::{fs, io};

use kogoma_rules::Variant;

use super::Store;
use crate::container::{EXTENSION, Reader};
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
            let reader = Reader::open(&path).transpose()?;
            let contents = reader.and_then(|reader| {
                let label = reader.label().clone();
                if !path.ends_with(label.file_name()) {
                    let fault = format!("holds the table for {label}, which has another name");
                    return Err(Error::Damaged { path: path.clone(), fault });
                }
                if check_blocks {
                    reader.check()?;
                }
                let entries = reader.entries();
                Ok(Contents { game: label.game, pieces: label.pieces, rules: label.rules, entries })
            });
            Some(Listed { path, bytes, contents })
        };
        Ok(self.paths()?.into_iter().filter_map(list).collect())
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
