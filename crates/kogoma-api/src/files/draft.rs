//! Writing a file under another name, and renaming it once it is whole.

use std::collections::BTreeSet;
use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use kogoma_rules::tr;
use tempfile::{NamedTempFile, PersistError};

const PREFIX: &str = ".kogoma-";
/// Far longer than it takes to lock a new draft.
const LOCKING_TIME: Duration = Duration::from_secs(60);

/// The drafts that this process is writing.
static OPEN: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
/// The folders that it has cleared, each once, however many files it writes there.
static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn lock(paths: &Mutex<BTreeSet<PathBuf>>) -> MutexGuard<'_, BTreeSet<PathBuf>> {
    paths.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Replaces a file by what `fill` writes. If anything fails, the old file stays.
pub fn replace<T, E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut File) -> Result<T, E>,
) -> Result<T, E> {
    // A link stays a link, and a device or a pipe must not be replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill(&mut File::options().write(true).open(path)?);
    }
    let permissions = old.map(|old| old.permissions());
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        let cause = tr!("it is read-only", "読み取り専用です");
        return Err(io::Error::new(ErrorKind::PermissionDenied, cause).into());
    }

    draft(&path, permissions, fill, |draft| draft.persist(&path))
}

/// Writes a new file whole. It gives `false`, and writes nothing, if the name is taken.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    match draft(path, None, |file| file.write_all(bytes), |draft| draft.persist_noclobber(path)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        written => written.map(|()| true),
    }
}

fn draft<T, E: From<io::Error>>(
    path: &Path,
    permissions: Option<Permissions>,
    fill: impl FnOnce(&mut File) -> Result<T, E>,
    rename: impl FnOnce(NamedTempFile) -> Result<File, PersistError>,
) -> Result<T, E> {
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    if lock(&SWEPT).insert(folder.into()) {
        sweep(folder);
    }
    let mut open = lock(&OPEN);
    let create = |path: &Path| File::create_new(path);
    let mut draft = tempfile::Builder::new().prefix(PREFIX).make_in(folder, create)?;
    let name = draft.path().to_owned();
    open.insert(name.clone());
    drop(open);

    // Some file systems have no locks, or no permissions to set.
    let _ = draft.as_file().lock();
    if let Some(permissions) = permissions {
        let _ = draft.as_file().set_permissions(permissions);
    }
    let result = fill(draft.as_file_mut()).and_then(|filled| {
        draft.as_file().sync_all()?;
        rename(draft).map_err(|failure| failure.error)?;
        Ok(filled)
    });
    lock(&OPEN).remove(&name);
    result
}

/// Removes this process's drafts, and then runs `end`, during which no new one can be begun.
pub fn discard_drafts(end: impl FnOnce()) {
    let open = lock(&OPEN);
    open.iter().for_each(|draft| drop(fs::remove_file(draft)));
    end();
}

/// Removes the drafts of processes that were killed. A living writer holds a lock on its own.
fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_old = |facts: &fs::Metadata| {
            facts.modified().is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LOCKING_TIME))
        };
        let is_abandoned = entry.file_name().to_str().is_some_and(is_draft)
            && entry.metadata().is_ok_and(|it| it.is_file() && (it.len() > 0 || is_old(&it)))
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok());
        if is_abandoned {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Only the very form that [`replace`] makes: a user's own file may start in the same way.
fn is_draft(name: &str) -> bool {
    let is_random =
        |rest: &str| rest.len() == 6 && rest.bytes().all(|it| it.is_ascii_alphanumeric());
    name.strip_prefix(PREFIX).is_some_and(is_random)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_clears_the_drafts_of_killed_processes_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let names = [".kogoma-killed", ".kogoma-living", ".kogoma-notes.txt"];
        names.iter().for_each(|name| fs::write(folder.path().join(name), "part").unwrap());
        let living = File::open(folder.path().join(names[1])).unwrap();
        living.lock().unwrap();

        replace(&folder.path().join("game.kif"), |file| file.write_all(b"whole")).unwrap();
        assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, true, true]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }
}
