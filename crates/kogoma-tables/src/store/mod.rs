//! The folder of tables on this machine.

mod cache;
mod listing;
mod probing;
mod room;
mod solving;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::BaseStrategy;

pub use self::listing::{Contents, Listed};
use self::probing::OpenTables;
use crate::container::Reader;
use crate::table::AnyIndex;
use crate::verify::Loaded;
use crate::{Error, Table, Work};

/// Enough for all of Dobutsu.
const DEFAULT_CACHE_BYTES: usize = 256 << 20;

type IndexedFile = (Reader, Box<dyn AnyIndex>);

/// A folder of tables, which it solves, lists, verifies and [probes](crate::Probe).
///
/// Clones share their open files and their cache, and any number of threads
/// may probe at once. A store uses only the tables that exist, unless it is
/// told to [`solve_missing`](Self::solve_missing).
///
/// ```
/// use kogoma_rules::{Position, Variant};
/// use kogoma_tables::{Probe, Store, Value, Work};
///
/// let folder = tempfile::tempdir()?;
/// let store = Store::at(folder.path()).solve_missing(Work::new());
/// let position = Position::from_sfen(&Variant::builtin("dobutsu")?, "k2/3/3/2K b R")?;
/// let ranking = store.rank(&position)?.unwrap();
/// assert!(ranking.value > Value::DRAW);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Store {
    folder: Arc<Path>,
    open: Arc<OpenTables>,
    on_missing: Option<Work>,
}

impl Store {
    /// The store in `$KOGOMA_HOME`, or else in the platform's data folder.
    pub fn open() -> Result<Self, Error> {
        match std::env::var_os("KOGOMA_HOME").filter(|folder| !folder.is_empty()) {
            Some(folder) => Ok(Self::at(folder)),
            None => etcetera::base_strategy::choose_native_strategy()
                .map(|platform| Self::at(platform.data_dir().join("kogoma")))
                .map_err(|_| Error::NoFolder),
        }
    }

    /// The store in a folder, which is made when the first table is solved.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let open = Arc::new(OpenTables::new(DEFAULT_CACHE_BYTES));
        Self { folder: folder.into().into(), open, on_missing: None }
    }

    /// Makes a probe solve the Dobutsu table that it needs and lacks, which
    /// takes seconds at most. Endings are solved only by [`solve`](Self::solve).
    #[must_use]
    pub fn solve_missing(self, work: Work) -> Self {
        Self { on_missing: Some(work), ..self }
    }

    /// Starts a new cache of unpacked blocks, with this limit in bytes instead of 256 MiB.
    #[must_use]
    pub fn cache_limit(self, bytes: usize) -> Self {
        Self { open: Arc::new(OpenTables::new(bytes)), ..self }
    }

    /// Where its tables are.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Where a table is, or would be.
    pub fn path(&self, table: &Table) -> PathBuf {
        self.folder.join(table.subject.label().file_name())
    }

    /// Whether a table's file exists. Its contents are checked as they are read.
    pub fn has(&self, table: &Table) -> bool {
        self.path(table).exists()
    }

    /// Checks that a table's file is there and is that table, and compares every block with
    /// its checksum.
    pub fn check(&self, table: &Table) -> Result<(), Error> {
        self.read(table)?.ok_or_else(|| Error::Missing(table.to_string()))?.0.check()
    }

    /// Checks every value of a table against the rules library, and counts the positions.
    /// The tables that its moves lead into must exist, and are taken on trust.
    pub fn verify(&self, table: &Table, work: &Work) -> Result<u64, Error> {
        self.supply(table)?;
        work.run(|| {
            let own = self.load(table)?;
            let needs = table.subject.needs();
            let needs: Vec<_> =
                needs.iter().map(|need| self.load(need)).collect::<Result<_, _>>()?;
            own.index.verify(&own, &needs, work)
        })
    }

    /// Unpacks a whole table, on the current pool.
    pub(crate) fn load(&self, table: &Table) -> Result<Loaded, Error> {
        let (reader, index) = self.read(table)?.ok_or_else(|| Error::Missing(table.to_string()))?;
        Ok(Loaded { table: table.clone(), index, blocks: reader.load()? })
    }

    /// Opens a table's file, if there is one, and checks that it is that table.
    fn read(&self, table: &Table) -> Result<Option<IndexedFile>, Error> {
        let path = self.path(table);
        let Some(reader) = Reader::open(&path)? else { return Ok(None) };
        let index = table.subject.index();
        let fault = if *reader.label() != table.subject.label() {
            format!("holds the table for {}, not {table}", reader.label())
        } else if reader.entries() != index.entry_count() {
            format!("has {} entries, not {}", reader.entries(), index.entry_count())
        } else {
            return Ok(Some((reader, index)));
        };
        Err(Error::Damaged { path, fault })
    }
}

impl std::fmt::Debug for Store {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Store({})", self.folder.display())
    }
}
