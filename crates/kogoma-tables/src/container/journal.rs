//! What a long solve has found so far, kept beside its table so that it can resume.
//!
//! The solve adds a *round* for each ply, and a round has the same number of *parts* each time.
//! Each round has a checksum, so the one that a kill cut off is dropped and done again.

use std::fs::{File, OpenOptions};
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::label::Label;

const MAGIC: &[u8; 8] = b"KOGOMAJN";
const VERSION: u32 = 1;

pub(crate) struct Journal {
    file: File,
    path: PathBuf,
    /// For each round, where each part starts and the last one ends.
    starts: Vec<Vec<u64>>,
}

impl Journal {
    /// The journal of the table whose file is at this path.
    pub fn path_of(table: &Path) -> PathBuf {
        table.with_extension("journal")
    }

    /// Keeps the sound rounds of an earlier solve of the same table, if there was one.
    pub fn open(table: &Path, label: &Label, parts: usize) -> Result<Self, Error> {
        let numbers = [label.fingerprint(), parts as u64].map(u64::to_le_bytes);
        let head = [MAGIC, &VERSION.to_le_bytes()[..], numbers.as_flattened()].concat();
        let path = Self::path_of(table);
        let open = || {
            let mut file = OpenOptions::new()
                .read(true)
                .write(true)
                .create(true)
                .truncate(false)
                .open(&path)?;
            let (mut reader, mut found) = (BufReader::new(&file), Vec::new());
            reader.by_ref().take(head.len() as u64).read_to_end(&mut found)?;
            let (mut starts, mut end) = (Vec::new(), head.len() as u64);
            while found == head
                && let Some(round) = read_round(&mut reader, end, parts)?
            {
                end = round[parts] + 4;
                starts.push(round);
            }
            file.set_len(end)?;
            file.rewind().and_then(|()| file.write_all(&head))?;
            Ok((file, starts))
        };
        let (file, starts) = open().map_err(Error::io(&path))?;
        Ok(Self { file, path, starts })
    }

    pub fn rounds(&self) -> usize {
        self.starts.len()
    }

    /// Adds a round: the parts' lengths, the parts, and the checksum of both.
    pub fn add(&mut self, parts: &[Vec<u8>]) -> Result<(), Error> {
        let lengths: Vec<_> = parts.iter().flat_map(|it| (it.len() as u32).to_le_bytes()).collect();
        let write = || {
            let (mut file, mut checksum) = (BufWriter::new(&self.file), crc32fast::Hasher::new());
            let start = file.seek(SeekFrom::End(0))?;
            for bytes in [&lengths].into_iter().chain(parts) {
                checksum.update(bytes);
                file.write_all(bytes)?;
            }
            file.write_all(&checksum.finalize().to_le_bytes())?;
            file.flush().map(|()| start)
        };
        let start = write().map_err(Error::io(&self.path))?;
        self.starts.push(starts(start, &lengths));
        Ok(())
    }

    /// Some parts of a round. Only one thread may read at a time.
    pub fn read(&self, round: usize, parts: Range<usize>) -> Result<Vec<Vec<u8>>, Error> {
        let starts = &self.starts[round][parts.start..=parts.end];
        let mut file = BufReader::new(&self.file);
        file.seek(SeekFrom::Start(starts[0])).map_err(Error::io(&self.path))?;
        let read = |ends: &[u64]| {
            let mut bytes = vec![0; (ends[1] - ends[0]) as usize];
            file.read_exact(&mut bytes).map(|()| bytes).map_err(Error::io(&self.path))
        };
        starts.windows(2).map(read).collect()
    }
}

/// Where the parts are in a round that starts at `start` with these lengths.
fn starts(start: u64, lengths: &[u8]) -> Vec<u64> {
    let mut starts = vec![start + lengths.len() as u64];
    for (n, &length) in lengths.as_chunks().0.iter().enumerate() {
        starts.push(starts[n] + u64::from(u32::from_le_bytes(length)));
    }
    starts
}

/// Passes over the next round, and gives its parts' starts if it is whole and sound.
fn read_round(file: &mut impl Read, start: u64, parts: usize) -> io::Result<Option<Vec<u64>>> {
    let (mut bytes, mut checksum) = (Vec::new(), crc32fast::Hasher::new());
    let mut next = |length: u64, bytes: &mut Vec<u8>| {
        bytes.clear();
        file.by_ref().take(length).read_to_end(bytes).map(|read| read as u64 == length)
    };
    if !next(4 * parts as u64, &mut bytes)? {
        return Ok(None);
    }
    checksum.update(&bytes);
    let starts = starts(start, &bytes);
    // In pieces, since a damaged length may be huge.
    for from in (starts[0]..starts[parts]).step_by(1 << 20) {
        if !next((starts[parts] - from).min(1 << 20), &mut bytes)? {
            return Ok(None);
        }
        checksum.update(&bytes);
    }
    next(4, &mut bytes)?;
    Ok((bytes == checksum.finalize().to_le_bytes()).then_some(starts))
}
