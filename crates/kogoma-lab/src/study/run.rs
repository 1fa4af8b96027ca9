//! Playing a shard into a folder, from wherever it last stopped.

use std::fs::{self, File, TryLockError};
use std::io::{Seek, SeekFrom, Write};
use std::ops::ControlFlow;
use std::path::Path;

use super::shard::Played;
use super::store::{self, Header, Reader};
use super::{Error, Shard, Study};
use crate::parallel;

/// How far a shard has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The games that were stored before this run.
    pub resumed: u64,
    /// The games that are stored now.
    pub stored: u64,
    /// The games of this shard.
    pub total: u64,
}

impl Study {
    /// Plays the shard's games that `folder` lacks, and stores each as it ends.
    ///
    /// `watch` is called at the start, after each game and several times a second, on the calling
    /// thread. If it breaks, the run ends, and can be resumed.
    pub fn run(
        &self,
        folder: &Path,
        shard: Shard,
        threads: usize,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Progress, Error> {
        self.check()?;
        let (header, path) = (Header::new(self, shard), folder.join(shard.file_name()));
        fs::create_dir_all(folder).map_err(Error::file(folder))?;
        check_folder(folder, &header)?;
        let (mut file, played) = resume(&path, &header)?;

        let games = shard.games(self.games);
        let resumed = games.clone().filter(|game| played.has(*game)).count() as u64;
        let mut progress =
            Progress { resumed, stored: resumed, total: games.clone().count() as u64 };
        if watch(progress).is_break() {
            return Ok(progress);
        }
        let play = |(): &mut (), index, control: &_| {
            self.play(index, control).map(|game| store::sealed(&game))
        };
        let unplayed = games.filter(|game| !played.has(*game));
        let ended = parallel::run(vec![(); threads.max(1)], unplayed, play, |line| {
            if let Some(line) = line.flatten() {
                if let Err(error) = file.write_all(&line) {
                    return ControlFlow::Break(Err(error));
                }
                progress.stored += 1;
            }
            watch(progress).map_break(Ok)
        });
        ended.unwrap_or(Ok(())).and_then(|()| file.sync_all()).map_err(Error::file(&path))?;
        Ok(progress)
    }
}

/// A folder holds one study. Each of its shards was checked against another, so one will do.
fn check_folder(folder: &Path, header: &Header) -> Result<(), Error> {
    for path in store::list(folder)?.0 {
        let file = File::open(&path).map_err(Error::file(&path))?;
        // A shard that cannot be read now is its own run's concern.
        if let Ok(Some(reader)) = Reader::open(&file, &path) {
            return check_same(&reader.header, header, folder);
        }
    }
    Ok(())
}

fn check_same(stored: &Header, wanted: &Header, path: &Path) -> Result<(), Error> {
    let split = |header: &Header| format!("{} shard(s)", header.shard.count());
    let phrases = |header: &Header| header.settings.phrases().into_iter().chain([split(header)]);
    match phrases(stored).zip(phrases(wanted)).find(|(stored, wanted)| stored != wanted) {
        None => Ok(()),
        Some((stored, wanted)) => Err(Error::stored(
            path,
            format!(
                "it holds a study with other settings ({stored}, not {wanted}); give the same \
                 settings to resume it, or choose another folder"
            ),
        )),
    }
}

/// Locks the shard's file, and leaves it ready for the next game.
fn resume(path: &Path, header: &Header) -> Result<(File, Played), Error> {
    let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let mut file = opened.map_err(Error::file(path))?;
    // Some network file systems have no locks. A game stored twice is still counted once.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(Error::stored(path, "another process is playing this shard; let it finish"));
    }
    let (mut played, mut whole_bytes, mut games) = (Played::default(), 0, 0);
    if let Some(mut reader) = Reader::open(&file, path)? {
        check_same(&reader.header, header, path)?;
        if reader.header.shard != header.shard {
            let cause = format!("it holds shard {}; restore its name", reader.header.shard);
            return Err(Error::stored(path, cause));
        }
        while let Some(game) = reader.next_game()? {
            played.insert(game.game);
        }
        (whole_bytes, games) = (reader.whole_bytes, reader.header.games);
    }
    if games > header.games {
        let cause = format!("its study has {games} games; ask for as many or more");
        return Err(Error::stored(path, cause));
    }
    let mut mend = || {
        file.set_len(whole_bytes)?;
        file.seek(SeekFrom::End(0))?;
        if games < header.games {
            file.write_all(&store::sealed(header))?;
            file.sync_all()?;
        }
        Ok(())
    };
    mend().map_err(Error::file(path))?;
    Ok((file, played))
}
