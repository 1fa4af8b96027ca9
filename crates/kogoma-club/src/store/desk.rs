//! The place where a request meets the database.

use std::cell::Cell;

use kogoma_api::{Code, Error};
use rusqlite::types::FromSql;
use rusqlite::{Connection, Params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{failure, guarded, parse};
use crate::{Result, refuse};

const DAY: i64 = 24 * 60 * 60;

/// Something that can be watched, by its id.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(String),
    Club(String),
}

/// Its methods for games and for clubs are all that can be asked.
pub struct Desk<'a> {
    db: &'a Connection,
    most_pages: i64,
    /// Milliseconds of uptime.
    pub(super) now: i64,
    /// Seconds since 1970.
    pub(super) time: i64,
    pub(super) changed: Vec<Topic>,
    /// After a failure of the disk, SQLite may have given up the whole transaction.
    broken: Option<Error>,
    failed: Cell<bool>,
}

impl<'a> Desk<'a> {
    pub(super) fn new(db: &'a Connection, now: i64, time: i64, most_pages: i64) -> Self {
        Self { db, most_pages, now, time, changed: Vec::new(), broken: None, failed: false.into() }
    }

    /// Does all of one request or none of it.
    pub fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.broken.clone().map_or(Ok(()), Err)?;
        let before = self.changed.len();
        let result = self.run("SAVEPOINT request", []).and_then(|_| guarded(|| work(self)));
        let mut closed = Ok(0);
        if result.is_err() {
            self.changed.truncate(before);
            closed = self.run("ROLLBACK TO request", []);
        }
        if let Err(cause) = closed.and_then(|_| self.run("RELEASE request", [])) {
            return Err(self.broken.insert(result.err().unwrap_or(cause)).clone());
        }
        result
    }

    /// Whether the database has refused any write.
    pub(crate) fn has_failed(&self) -> bool {
        self.failed.get()
    }

    pub(super) fn close(self) -> Result<Vec<Topic>> {
        self.broken.map_or(Ok(self.changed), Err)
    }

    pub(super) fn today(&self) -> i64 {
        self.time / DAY
    }

    /// The last tenth of the room is kept for the games that have begun.
    pub(super) fn require_room(&self) -> Result<()> {
        let sql =
            "SELECT page_count - freelist_count FROM pragma_page_count, pragma_freelist_count";
        if self.column::<i64>(sql, [])?.iter().any(|used| used * 10 > self.most_pages * 9) {
            return refuse(Code::Full, "the server has no room for more games; try again later");
        }
        Ok(())
    }

    /// Removes a few of the games and clubs whose time is up.
    pub(super) fn expire(&mut self) -> Result<()> {
        let old_games = "SELECT id FROM games WHERE expires < ? LIMIT 100";
        for id in self.column::<String>(old_games, [self.today()])? {
            self.run("DELETE FROM games WHERE id = ?", [&id])?;
            self.changed.push(Topic::Game(id));
        }
        let old_clubs = "SELECT id FROM clubs WHERE expires < ? LIMIT 1";
        let old_clubs = self.column::<String>(old_clubs, [self.today()])?;
        old_clubs.iter().try_for_each(|id| self.drop_club(id))
    }

    pub(super) fn run(&self, sql: &str, values: impl Params) -> Result<usize> {
        self.db.execute(sql, values).inspect_err(|_| self.failed.set(true)).map_err(failure)
    }

    pub(super) fn column<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        let mut query = self.db.prepare(sql).map_err(failure)?;
        query.query_map(values, |row| row.get(0)).and_then(Iterator::collect).map_err(failure)
    }

    /// The stored text of a game or a club, and what it holds.
    pub(super) fn load<T: DeserializeOwned>(&self, kind: &str, id: &str) -> Result<(String, T)> {
        let sql = format!("SELECT body FROM {kind}s WHERE id = ?");
        let Some(body) = self.column::<String>(&sql, [id])?.pop() else {
            return refuse(Code::NotFound, format!("there is no such {kind}; it may have expired"));
        };
        parse(&body).map(|value| (body, value))
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types have only strings for keys")
}
