//! Files on the command line, where `-` is standard input and Ctrl-C may come at any time.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Once;

use anyhow::{Context, Result};
pub use kogoma_api::files::decode;
use kogoma_api::files::{create, discard_drafts, read_from, replace};
use kogoma_rules::{text::one_line, tr};

/// The exit status that shells give for Ctrl-C.
const INTERRUPTED: i32 = 130;

/// What messages call an input.
pub fn name(path: &Path) -> String {
    if path == "-" {
        tr!("standard input", "標準入力")
    } else {
        one_line(&path.to_string_lossy())
    }
}

/// Reads a file of at most `limit` bytes, or standard input where the path is `-`.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    Ok(match path == "-" {
        true => read_from(Ok(io::stdin().lock()), &name(path), limit)?,
        false => kogoma_api::files::read(path, limit)?,
    })
}

/// Writes a file under another name, and renames it once it is whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    stream(path, |file| Ok(file.write_all(bytes)?))
}

/// As [`write()`], for a file that is too long to hold in memory.
pub fn stream(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    drafted(path, || replace(path, fill))
}

/// As [`write()`], but it gives `false` instead of replacing a file.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<bool> {
    drafted(path, || Ok(create(path, bytes)?))
}

fn drafted<T>(path: &Path, write: impl FnOnce() -> Result<T>) -> Result<T> {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        // It is refused where the caller has chosen to ignore Ctrl-C.
        let _ = ctrlc::try_set_handler(|| discard_drafts(|| std::process::exit(INTERRUPTED)));
    });
    write().with_context(|| tr!("cannot write {}", "{} に書き込めません", name(path)))
}
