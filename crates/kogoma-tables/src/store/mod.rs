//! The folder of tables on this machine.

mod cache;
mod checking;
mod health;
mod listing;
mod probing;
mod reports;
mod room;
mod solving;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::BaseStrategy;

use self::health::Findings;
pub use self::health::{Damage, State};
pub use self::listing::{Contents, Listed};
use self::probing::OpenTables;
use crate::container::{Failure, Fault, Reader};
use crate::index::{AnyIndex, Loaded};
use crate::subject::Subject;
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
    findings: Arc<Findings>,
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
        Self { folder: folder.into().into(), open, findings: Arc::default(), on_missing: None }
    }

    /// Makes a probe solve the table that it needs and lacks, if that takes seconds at most, as
    /// Dobutsu's does. Larger games and endings are solved only by [`solve`](Self::solve).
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
        self.folder.join(table.file_name())
    }

    /// Whether a table's file exists. Its contents are checked as they are read.
    pub fn has(&self, table: &Table) -> bool {
        self.path(table).exists()
    }

    /// Unpacks a whole table, on the current pool.
    fn load(&self, subject: &Arc<dyn Subject>) -> Result<Loaded, Error> {
        let table = Table { subject: subject.clone() };
        let (reader, index) = self.existing(&table)?;
        let blocks = reader.load().map_err(|failure| self.blame(&table, failure))?;
        Ok(Loaded { origin: subject.origin(), index, blocks })
    }

    fn existing(&self, table: &Table) -> Result<IndexedFile, Error> {
        let file = self.read(table).map_err(|failure| self.blame(table, failure))?;
        file.ok_or_else(|| Error::Missing(table.to_string()))
    }

    /// Opens a table's file, if there is one, and checks that it is that table.
    fn read(&self, table: &Table) -> Result<Option<IndexedFile>, Failure> {
        let Some(reader) = Reader::open(&self.path(table))? else { return Ok(None) };
        if *reader.label() != table.subject.label() {
            return Err(Fault::OtherTable(reader.label().clone()).into());
        }
        let index = table.subject.index();
        match (reader.entries(), index.entry_count()) {
            (found, wanted) if found != wanted => Err(Fault::Entries { found, wanted }.into()),
            _ => Ok(Some((reader, index))),
        }
    }
}

impl std::fmt::Debug for Store {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Store({})", self.folder.display())
    }
}

#[cfg(test)]
mod tests {
    use kogoma_rules::{Position, Variant};

    use super::*;
    use crate::container::{Draft, Writer};

    /// The wrong values get good checksums, so that only the rules can find them out.
    #[test]
    fn a_single_wrong_value_of_any_kind_is_found() {
        let folder = tempfile::tempdir().unwrap();
        let (store, work) = (Store::at(folder.path()), Work::new());
        let dobutsu = Variant::builtin("dobutsu").unwrap().with_rule("try", "off").unwrap();
        let table = Table::of(&Position::from_sfen(&dobutsu, "k2/3/3/2K b RP").unwrap()).unwrap();
        store.solve(&table, &work).unwrap();
        let sound = store.load(&table.subject).unwrap();
        let codes: Vec<_> = (0..sound.index.entry_count()).map(|entry| sound.code(entry)).collect();

        let write = |codes: &[u16]| {
            let draft = Draft::new(folder.path(), &table.file_name()).unwrap();
            let mut writer = Writer::new(draft, table.subject.label(), codes.len() as u64).unwrap();
            writer.append(codes).and_then(|()| writer.finish()).unwrap();
        };
        let verify_with = |entry: usize, code: u16| {
            let mut codes = codes.clone();
            codes[entry] = code;
            write(&codes);
            store.verify(&table, &work)
        };
        assert!(verify_with(0, codes[0]).is_ok());
        // A draw, a win in 1, a loss in 4 and a win in 5, each turned into every other.
        let kinds = [0, 2, 5, 6];
        for right in kinds {
            let entry = codes.iter().rposition(|&code| code == right).unwrap();
            for wrong in kinds.into_iter().filter(|&wrong| wrong != right) {
                let verified = verify_with(entry, wrong);
                assert!(matches!(verified, Err(Error::Wrong { .. })), "{right} as {wrong}");
            }
        }
        write(&Vec::from_iter(codes.iter().map(|&code| if code == 6 { 8 } else { code })));
        assert!(matches!(store.verify_sample(&table, 1000, 0, &work), Err(Error::Wrong { .. })));
    }
}
