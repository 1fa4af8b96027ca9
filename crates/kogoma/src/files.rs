//! Reading users' files within limits, and writing files whole or not at all.

use std::{
    fs::{File, Permissions},
    io::{BufRead, Read, Write},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use kogoma_records::text;

/// The exit status that shells give for Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Reads a file of at most `limit` bytes, or standard input where the path is `-`.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let read_from = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let (name, bytes) = if path == "-" {
        ("standard input".into(), read_from(&mut std::io::stdin().lock()))
    } else {
        (path.display().to_string(), File::open(path).and_then(|mut file| read_from(&mut file)))
    };
    let bytes = bytes.with_context(|| format!("cannot read {name}"))?;
    if bytes.len() > limit {
        bail!("{name} is longer than the limit of {}", indicatif::HumanBytes(limit as u64));
    }
    Ok(bytes)
}

/// Text as editors save it.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let decoded = text::decode(bytes);
    ensure!(!decoded.damaged, "some of its bytes are no text; save it as UTF-8");
    Ok(decoded.text.into_owned())
}

/// The next line, or `None` at the end. After an inner error reading can go on.
pub fn read_line(input: &mut impl BufRead) -> Result<Option<Result<String>>> {
    Ok(text::Lines(input).next().transpose()?.map(|line| Ok(line?)))
}

/// Writes a file under another name, and renames it once it is whole.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, |_| {}, |file| Ok(file.write_all(bytes)?))
}

/// As [`write`], for a run's one long file. Ctrl-C meanwhile leaves no draft behind.
pub fn stream(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let discard_on_interrupt = |draft: &Path| {
        let draft = draft.to_owned();
        // It is refused where the caller has chosen to ignore Ctrl-C.
        let _ = ctrlc::try_set_handler(move || {
            let _ = std::fs::remove_file(&draft);
            std::process::exit(INTERRUPTED);
        });
    };
    replace(path, discard_on_interrupt, fill)
}

fn replace(
    path: &Path,
    on_draft: impl FnOnce(&Path),
    fill: impl FnOnce(&mut File) -> Result<()>,
) -> Result<()> {
    let attempt = || {
        // A link stays a link, and a device or a pipe must not be replaced.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return fill(&mut File::options().write(true).open(path)?);
        }
        let permissions = old.map(|old| old.permissions());
        ensure!(!permissions.as_ref().is_some_and(Permissions::readonly), "it is read-only");

        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        let create = |path: &Path| File::create_new(path);
        let mut draft = tempfile::Builder::new().prefix(".kogoma-").make_in(folder, create)?;
        on_draft(draft.path());
        if let Some(permissions) = permissions {
            // Some file systems have none to set.
            let _ = draft.as_file().set_permissions(permissions);
        }
        fill(draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        draft.persist(&path).map_err(|failure| failure.error)?;
        Ok(())
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}
