//! A file that is written under another name, and renamed when whole.
//!
//! Its writer holds a lock on it, which the system lifts if the writer dies.
//! So other processes can tell a solve in progress, which is worth waiting
//! for, from the remains of a killed one, which they delete. Where the file
//! system has no locks each process writes its own draft, and the last wins.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use crate::Error;

const SUFFIX: &str = ".part";
/// An empty draft this young may belong to a process that is about to lock it.
const GRACE: Duration = Duration::from_secs(10);

pub(crate) struct Draft {
    file: NamedTempFile,
    pub(super) target: PathBuf,
}

impl Draft {
    /// Starts a draft of `name` in `folder`, which is made if need be.
    pub fn new(folder: &Path, name: &str) -> Result<Self, Error> {
        fs::create_dir_all(folder).map_err(Error::io(folder))?;
        // Opened by hand, as the library's own files are for their owner alone.
        let file = tempfile::Builder::new()
            .prefix(&format!("{name}."))
            .suffix(SUFFIX)
            .make_in(folder, |path| File::create_new(path))
            .map_err(Error::io(folder))?;
        let _ = file.as_file().lock();
        Ok(Self { file, target: folder.join(name) })
    }

    /// Whether another process has the better claim to write the same file:
    /// it has begun, or its draft's name comes first. Deletes abandoned drafts.
    pub fn has_rival(&self) -> bool {
        let (Some(folder), Some(own)) = (self.target.parent(), self.file.path().file_name()) else {
            return false;
        };
        let prefix = format!("{}.", self.target.file_name().unwrap_or_default().display());
        let mut has_rival = false;
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name();
            let text = name.to_string_lossy();
            let is_draft =
                text.ends_with(SUFFIX) && text.contains(&format!(".{}.", super::EXTENSION));
            if !is_draft || name == own {
                continue;
            }
            let (Ok(file), Ok(facts)) = (File::open(entry.path()), entry.metadata()) else {
                continue;
            };
            let begun = facts.len() > 0;
            let age = facts.modified().ok().and_then(|time| time.elapsed().ok());
            match file.try_lock_shared() {
                Ok(()) if begun || age > Some(GRACE) => drop(fs::remove_file(entry.path())),
                Err(TryLockError::WouldBlock) if text.starts_with(&prefix) => {
                    has_rival |= begun || *name < *own;
                }
                _ => {}
            }
        }
        has_rival
    }

    /// Tells rivals that the work has begun.
    pub fn begin(&mut self) -> Result<(), Error> {
        self.write(|file| file.set_len(1))
    }

    pub(super) fn write<T>(
        &mut self,
        action: impl FnOnce(&mut File) -> io::Result<T>,
    ) -> Result<T, Error> {
        action(self.file.as_file_mut()).map_err(Error::io(&self.target))
    }

    /// Gives the file its real name, once the disk has all of it.
    pub(super) fn publish(self) -> Result<(), Error> {
        let failed = Error::io(&self.target);
        self.file.as_file().sync_all().map_err(failed)?;
        self.file.persist(&self.target).map(drop).map_err(|refusal| failed(refusal.error))
    }
}
