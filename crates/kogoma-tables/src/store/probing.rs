//! From a position to its entry in an open file, quickly.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::{Duration, Instant};

use kogoma_rules::{Kind, Piece, Position, Side, Variant, with_raw};

use super::Store;
use super::cache::{Budget, CachedFile};
use crate::index::AnyIndex;
use crate::plain::{MOST_PIECES, Plain};
use crate::probe::look_ahead;
use crate::sliced::Sliced;
use crate::{Error, Probe, Table, Value, dobutsu};

/// How many routes, and how many open files, are remembered.
const REMEMBERED: usize = 200;
/// How long a missing file is not looked for again. Another process may be solving it.
const RECHECK: Duration = Duration::from_millis(500);

pub(super) struct Open {
    table: Table,
    pub index: Box<dyn AnyIndex>,
    file: CachedFile,
}

enum Route {
    Open(Arc<Open>),
    Missing { since: Instant, is_quick: bool },
    Unsolvable,
}

/// A variant's address, and a position's pieces in a fixed order.
type RouteKey = (usize, [u8; MOST_PIECES]);

pub(super) struct OpenTables {
    budget: Budget,
    /// The variant is kept so that no other can take its address.
    routes: RwLock<HashMap<RouteKey, (Variant, Route)>>,
    /// By the variant's value fingerprint too, as an index knows the variant's letters.
    files: Mutex<HashMap<(u64, PathBuf), Arc<Open>>>,
}

impl OpenTables {
    pub fn new(cache_bytes: usize) -> Self {
        Self {
            budget: Budget::new(cache_bytes),
            routes: RwLock::default(),
            files: Mutex::default(),
        }
    }

    /// Makes the next probe open this file afresh.
    pub fn forget(&self, path: &Path) {
        self.files.lock().unwrap_or_else(PoisonError::into_inner).retain(|key, _| key.1 != path);
        self.routes.write().unwrap_or_else(PoisonError::into_inner).clear();
    }
}

impl Probe for Store {
    fn value(&self, position: &Position) -> Result<Option<Value>, Error> {
        if let Some(outcome) = position.outcome() {
            return Ok(Some(Value::of_outcome(outcome, position.turn())));
        }
        let Some(open) = self.route(position)? else { return Ok(None) };
        let Some(entry) = open.index.entry_of(position.raw()) else {
            return look_ahead(self, position);
        };
        self.stored(&open, entry).map(Some)
    }

    fn most_pieces(&self, variant: &Variant) -> usize {
        let letters = |table: &Table| table.pieces().matches(char::is_uppercase).count();
        let plain = self.plain_tables(variant).into_iter().map(Table::new);
        let endings = self.endings(variant).unwrap_or_default();
        let solved = endings.into_iter().chain(plain).map(|table| letters(&table)).max();
        // A bit-sliced table has no more pieces than Dobutsu's, and may be solved when it is probed.
        let has_words = dobutsu::is_played_by(variant) || Sliced::suits(variant);
        solved.unwrap_or(0).max(if has_words { dobutsu::PIECES } else { 0 })
    }
}

impl Store {
    /// Unpacks as much of a table as the cache holds, so that no later probe waits for the disk.
    pub fn preload(&self, table: &Table) -> Result<(), Error> {
        let open = self.open_table(table)?.ok_or_else(|| Error::Missing(table.to_string()))?;
        open.file.preload(&self.open.budget).map_err(|failure| self.blame(table, failure))
    }

    pub(super) fn stored(&self, open: &Open, entry: u64) -> Result<Value, Error> {
        open.file.value(entry, &self.open.budget).map_err(|failure| {
            // The file is opened again next time, in case it has been replaced.
            self.open.forget(&self.path(&open.table));
            self.blame(&open.table, failure)
        })
    }

    /// The position's own table, or else a larger one that holds it too.
    fn open_holder(&self, own: &Table, position: &Position) -> Result<Option<Arc<Open>>, Error> {
        let larger =
            || self.plain_tables(position.variant()).into_iter().find(|it| it.holds(position));
        match if self.has(own) { None } else { larger() } {
            Some(larger) => self.open_table(&Table::new(larger)),
            None => self.open_table(own),
        }
    }

    /// The plain solver's tables of a game that have a file.
    fn plain_tables(&self, variant: &Variant) -> Vec<Plain> {
        let table = |path: PathBuf| Plain::named(variant, path.file_stem()?.to_str()?);
        self.paths().unwrap_or_default().into_iter().filter_map(table).collect()
    }

    fn route(&self, position: &Position) -> Result<Option<Arc<Open>>, Error> {
        let Some(key) = route_key(position) else { return Ok(None) };
        let routes = &self.open.routes;
        match routes.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            Some((_, Route::Open(open))) => return Ok(Some(open.clone())),
            Some((_, Route::Unsolvable)) => return Ok(None),
            Some((_, Route::Missing { since, is_quick }))
                if since.elapsed() < RECHECK && !(*is_quick && self.on_missing.is_some()) =>
            {
                return Ok(None);
            }
            _ => {}
        }
        let (open, route) = match Table::of(position) {
            Ok(table) => {
                let open = self.open_holder(&table, position)?;
                let missing = Route::Missing { since: Instant::now(), is_quick: table.is_quick() };
                (open.clone(), open.map_or(missing, Route::Open))
            }
            Err(_) => (None, Route::Unsolvable),
        };
        let mut routes = routes.write().unwrap_or_else(PoisonError::into_inner);
        if routes.len() >= REMEMBERED {
            routes.clear();
        }
        routes.insert(key, (position.variant().clone(), route));
        Ok(open)
    }

    pub(super) fn open_table(&self, table: &Table) -> Result<Option<Arc<Open>>, Error> {
        self.supply(table)?;
        let key = (table.variant().value_fingerprint(), self.path(table));
        let mut files = self.open.files.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(open) = files.get(&key) {
            return Ok(Some(open.clone()));
        }
        let file = self.read(table).map_err(|failure| self.blame(table, failure))?;
        let Some((reader, index)) = file else { return Ok(None) };
        if files.len() >= REMEMBERED {
            files.retain(|_, open| Arc::strong_count(open) > 1);
        }
        let open = Arc::new(Open { table: table.clone(), index, file: CachedFile::new(reader) });
        files.insert(key, open.clone());
        Ok(Some(open))
    }
}

/// Equal for positions that share a table, and cheaper to find than the table.
fn route_key(position: &Position) -> Option<RouteKey> {
    let rules = position.variant().rules();
    let (mut pieces, mut count) = ([0; MOST_PIECES], 0);
    let mut add = |code: usize| {
        *pieces.get_mut(count)? = code as u8 + 1;
        count += 1;
        Some(())
    };
    let loose = |kind: Kind| Piece::COUNT + kind.unpromoted().index();
    with_raw!(position, |_, board| {
        for (_, piece) in board.pieces_on(board.occupied()) {
            // With drops, pieces change sides and lose their promotion.
            let changes = rules.drops && !position.variant().piece(piece.kind())?.royal;
            add(if changes { loose(piece.kind()) } else { piece.index() })?;
        }
        for (kind, held) in Side::BOTH.into_iter().flat_map(|side| board.hand(side)) {
            (0..held).try_for_each(|_| add(loose(kind)))?;
        }
    });
    pieces.sort_unstable();
    Some((std::ptr::from_ref(rules).addr(), pieces))
}
