//! The file that holds a table: a head, then compressed blocks of entries.
//!
//! It knows nothing of positions. `docs/tables.md` describes the format.

mod draft;
mod fault;
mod head;
mod journal;
mod reader;
mod writer;

pub(crate) use self::draft::Draft;
pub(crate) use self::fault::{Failure, Fault};
pub(crate) use self::journal::Journal;
pub(crate) use self::reader::{Block, Reader};
pub(crate) use self::writer::Writer;

/// The entries in every block but the last.
pub(crate) const BLOCK_ENTRIES: usize = 1 << 14;

/// The ending of a table's file name.
pub(crate) const EXTENSION: &str = "kgt";

#[cfg(test)]
mod tests {
    use super::*;
    use crate::label::Label;

    #[test]
    fn entries_of_any_width_survive_runs_of_any_length() {
        let folder = tempfile::tempdir().unwrap();
        let label = Label { game: "game".into(), pieces: "KvK".into(), rules: String::new() };
        // The first block fits in bytes, and the others do not.
        let codes: Vec<_> = (0..3 * BLOCK_ENTRIES + 7).map(|n| (n / 64) as u16).collect();
        for run in [1000, BLOCK_ENTRIES, 2 * BLOCK_ENTRIES + 1] {
            let draft = Draft::new(folder.path(), "table").unwrap();
            let mut writer = Writer::new(draft, label.clone(), codes.len() as u64).unwrap();
            codes.chunks(run).for_each(|run| writer.append(run).unwrap());
            writer.finish().unwrap();

            let reader = Reader::open(&folder.path().join("table")).unwrap().unwrap();
            let blocks = reader.load().unwrap();
            let code = |n: usize| blocks[n / BLOCK_ENTRIES].code(n % BLOCK_ENTRIES);
            assert_eq!((0..codes.len()).map(code).collect::<Vec<_>>(), codes);
            assert_eq!((reader.label(), blocks[0].bytes()), (&label, BLOCK_ENTRIES));
        }
    }
}
