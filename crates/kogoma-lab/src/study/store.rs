//! A shard's file: JSON Lines, only ever appended to.
//!
//! The first line is the header, which stands again whenever the study is extended. Every other
//! line is a game. Each ends in a field `crc`, the CRC-32 of the line before that field, so a
//! torn or damaged line costs one game, which is then played again.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Error, PlayedGame, Settings, Shard, Study};

const FORMAT: u32 = 1;
const HEADER_START: &[u8] = br#"{"kogoma_study":"#;
/// Room for the longest game, or for a header with the longest start.
const MAX_LINE: u64 = 4 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Header {
    kogoma_study: u32,
    pub(super) shard: Shard,
    /// In the whole study.
    pub(super) games: u64,
    pub(super) settings: Settings,
}

impl Header {
    pub(super) fn new(study: &Study, shard: Shard) -> Self {
        Self { kogoma_study: FORMAT, shard, games: study.games, settings: study.settings() }
    }

    fn is_in_range(&self) -> bool {
        self.games <= Study::MAX_GAMES && self.settings.max_plies <= Study::MAX_PLIES
    }

    fn admits(&self, game: &PlayedGame) -> bool {
        game.game < self.games
            && self.shard.holds(game.game)
            && game.plies <= self.settings.max_plies
            && game.choices <= u64::from(game.plies) << 16
    }
}

pub(super) fn sealed(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("it has only string keys");
    line.pop();
    line.extend(seal(&line).into_bytes());
    line.push(b'\n');
    line
}

fn seal(body: &[u8]) -> String {
    format!(r#","crc":"{:08x}"}}"#, crc32fast::hash(body))
}

fn unsealed<T: DeserializeOwned>(line: &[u8]) -> Option<T> {
    let line = line.trim_ascii_end();
    let (body, end) = line.split_at(line.len().checked_sub(seal(&[]).len())?);
    serde_json::from_slice(line).ok().filter(|_| end == seal(body).as_bytes())
}

/// Reads a shard's games, in the order in which they ended.
pub(super) struct Reader<'a> {
    input: BufReader<&'a File>,
    path: &'a Path,
    /// The latest one so far.
    pub(super) header: Header,
    /// Where the last line with an ending ends.
    pub(super) whole_bytes: u64,
}

impl<'a> Reader<'a> {
    /// `None` if the header has not been written whole yet.
    pub(super) fn open(file: &'a File, path: &'a Path) -> Result<Option<Self>, Error> {
        let mut input = BufReader::new(file);
        let (whole_bytes, first) = read_line(&mut input).map_err(Error::file(path))?;
        let line = first.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&first);
        if whole_bytes == 0 && HEADER_START.iter().zip(line).all(|(a, b)| a == b) {
            return Ok(None);
        }
        let format = serde_json::from_slice::<serde_json::Value>(line).ok();
        let format = format.and_then(|header| header.get("kogoma_study")?.as_u64());
        if format.is_some_and(|format| format > FORMAT.into()) {
            return Err(Error::stored(path, "a later Kogoma wrote this shard; upgrade to read it"));
        }
        let foreign = "line 1 is damaged, or this is no shard of a study; move the file away";
        let header = unsealed(line).filter(Header::is_in_range);
        let header = header.ok_or_else(|| Error::stored(path, foreign))?;
        Ok(Some(Self { input, path, header, whole_bytes }))
    }

    pub(super) fn next_game(&mut self) -> Result<Option<PlayedGame>, Error> {
        loop {
            let (bytes, line) = read_line(&mut self.input).map_err(Error::file(self.path))?;
            if bytes == 0 {
                return Ok(None);
            }
            self.whole_bytes += bytes;
            if line.starts_with(HEADER_START) {
                let Some(later) = unsealed(&line).filter(Header::is_in_range) else { continue };
                if (&later.settings, later.shard) != (&self.header.settings, self.header.shard) {
                    let cause = "it is several shards joined; keep each in a file of its own";
                    return Err(Error::stored(self.path, cause));
                }
                self.header.games = self.header.games.max(later.games);
            } else if let Some(game) = unsealed(&line).filter(|game| self.header.admits(game)) {
                return Ok(Some(game));
            }
        }
    }
}

/// The line's length, or 0 if the file ends before it does, and as much of it as may be kept.
fn read_line(input: &mut impl BufRead) -> io::Result<(u64, Vec<u8>)> {
    let (mut length, mut line) = (0, Vec::new());
    loop {
        let read = input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? as u64;
        length += read;
        if line.ends_with(b"\n") || read == 0 {
            return Ok((if read == 0 { 0 } else { length }, line));
        }
        line.truncate(HEADER_START.len());
    }
}

/// The shards' files in a folder, and its folders, each by name.
pub(super) fn list(folder: &Path) -> Result<(Vec<PathBuf>, Vec<PathBuf>), Error> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(Error::file(folder))?;
    paths.sort();
    let (folders, mut files): (Vec<_>, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
    files.retain(|path| {
        path.file_name().and_then(|it| it.to_str()).is_some_and(Shard::is_file_name)
    });
    Ok((files, folders))
}
