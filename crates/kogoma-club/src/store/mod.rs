//! The database, and transactions on it.

mod clubs;
mod desk;
mod games;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::time::Duration;

use kogoma_api::{Code, Error};
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use serde::de::DeserializeOwned;

pub(crate) use self::desk::json;
pub use self::desk::{Desk, Topic};
use crate::{Result, refuse};

/// The nth brings the schema to version n. A released one never changes.
const MIGRATIONS: [&str; 1] = [include_str!("1.sql")];
const PAGE_BYTES: i64 = 4096;
/// While a clock runs, the uptime is stored this often. A killed server gives back what is left.
const HEARTBEAT: i64 = 1000;

/// The database, and the time by which its games go.
pub struct Ledger {
    db: Connection,
    most_pages: i64,
    /// Milliseconds of uptime.
    now: i64,
    /// Seconds since 1970.
    time: i64,
}

impl Ledger {
    /// Opens or makes a database, which may grow to so many bytes.
    pub fn open(path: &Path, most_bytes: i64) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder).map_err(unusable)?;
        }
        let (mut db, most_pages) =
            (Connection::open(path).map_err(failure)?, most_bytes / PAGE_BYTES);
        db.busy_timeout(Duration::from_secs(5)).map_err(failure)?;
        // FULL waits for the disk at each commit. A removed name is overwritten, not just unlinked.
        let settings = format!(
            "PRAGMA page_size = {PAGE_BYTES}; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
             PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -16384;
             PRAGMA temp_store = MEMORY; PRAGMA max_page_count = {most_pages};"
        );
        db.execute_batch(&settings).map_err(failure)?;
        migrate(&mut db)?;
        let now = stored_uptime(&db)?;
        Ok(Self { db, most_pages, now, time: 0 })
    }

    /// Lets the clocks run for so long, and sets the date in seconds since 1970.
    pub fn pass(&mut self, running: Duration, time: i64) {
        (self.now, self.time) = (self.now + running.as_millis() as i64, time);
    }

    /// A desk for reading what is on disk.
    pub fn reader(&self) -> Desk<'_> {
        Desk::new(&self.db, self.now, self.time, self.most_pages)
    }

    /// Runs one transaction, in which fallen flags and expiry come first. Once that is on disk, it
    /// gives the work's own result and what has changed.
    pub fn write<T>(&mut self, work: impl FnOnce(&mut Desk) -> T) -> Result<(T, Vec<Topic>)> {
        let transaction =
            rusqlite::Transaction::new_unchecked(&self.db, TransactionBehavior::Immediate);
        let transaction = transaction.map_err(failure)?;
        // Another server may share the file.
        let stored = stored_uptime(&self.db)?;
        self.now = self.now.max(stored);
        let mut desk = self.reader();
        desk.fell_flags()?;
        desk.expire()?;
        let result = work(&mut desk);
        let changed = desk.close()?;
        if !changed.is_empty() || self.now - stored >= HEARTBEAT && self.next_deadline()?.is_some()
        {
            self.reader().run("UPDATE uptime SET now = ?", [self.now])?;
        }
        transaction.commit().map_err(failure)?;
        Ok((result, changed))
    }

    /// Whether a flag has fallen, or the uptime should be stored.
    pub fn needs_care(&self) -> bool {
        let is_stale = || stored_uptime(&self.db).is_ok_and(|it| self.now - it >= HEARTBEAT);
        self.next_deadline().ok().flatten().is_some_and(|it| it <= self.now || is_stale())
    }

    fn next_deadline(&self) -> Result<Option<i64>> {
        let sql = "SELECT deadline FROM games WHERE deadline IS NOT NULL ORDER BY deadline LIMIT 1";
        Ok(self.reader().column(sql, [])?.pop())
    }
}

fn stored_uptime(db: &Connection) -> Result<i64> {
    db.query_row("SELECT now FROM uptime", [], |row| row.get(0)).map_err(failure)
}

fn migrate(db: &mut Connection) -> Result<()> {
    let version = |db: &Connection| {
        db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)).map_err(failure)
    };
    if version(db)? as usize == MIGRATIONS.len() {
        return Ok(());
    }
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate).map_err(failure)?;
    let Some(steps) = MIGRATIONS.get(version(&db)? as usize..) else {
        return refuse(Code::Internal, "games.sqlite is from a later Kogoma; run that one");
    };
    steps.iter().try_for_each(|sql| db.execute_batch(sql)).map_err(failure)?;
    db.pragma_update(None, "user_version", MIGRATIONS.len() as u32).map_err(failure)?;
    db.commit().map_err(failure)
}

pub(crate) fn parse<T: DeserializeOwned>(body: &str) -> Result<T> {
    let damaged = |_| Error::new(Code::Internal, "what is stored of this is damaged");
    serde_json::from_str(body).map_err(damaged)
}

/// A fault in one request must not end everybody's games.
pub(crate) fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| refuse(Code::Internal, "a fault in Kogoma ended the work"))
}

fn failure(cause: rusqlite::Error) -> Error {
    match cause.sqlite_error_code() {
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => Error::new(
            Code::Full,
            "the server's disk is full or failing, so this was not done; try again later",
        ),
        // SQLite's own words for this one hold the server's path.
        Some(ErrorCode::CannotOpen) => unusable("it cannot be opened"),
        _ => unusable(cause),
    }
}

fn unusable(cause: impl std::fmt::Display) -> Error {
    Error::new(Code::Internal, format!("games.sqlite in the data folder is unusable: {cause}"))
}
