//! The record that a command reads, and the one that it writes.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use kogoma_records::{Format, MAX_BYTES, Reader, Reading, Record};

use crate::arguments::{GameArgs, one_of};
use crate::{files, terminal};

#[derive(clap::Args)]
pub struct Input {
    /// A record in any format and encoding; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Which game to read, where the file holds several [default: 1]
    #[arg(long = "game", value_name = "N")]
    number: Option<NonZeroUsize>,

    #[command(flatten)]
    game: GameArgs,
}

impl Input {
    /// Reads the record, and tells the user of whatever the reader passed over.
    pub fn read(&self) -> Result<Reading> {
        let choice = self.game.choice()?;
        let is_stdin = self.file == Path::new("-");
        if is_stdin && std::io::stdin().is_terminal() {
            terminal::note("Paste the record, then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
        }
        let name = if is_stdin { "standard input".into() } else { self.file.display().to_string() };
        let reader = Reader::new()
            .variant(choice.variant)
            .rules(choice.rules)
            .game(self.number.map(NonZeroUsize::get));
        let reading = reader.read(&files::read(&self.file, MAX_BYTES)?).context(name.clone())?;
        for note in &reading.notes {
            terminal::note(format_args!("note: {name}: {note}"));
        }
        if reading.games > 1 && self.number.is_none() {
            terminal::note("note: --game N reads another");
        }
        Ok(reading)
    }
}

#[derive(clap::Args)]
pub struct Destination {
    /// The format to write [default: told from the extension of --output]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::name), ignore_case = true)]
    to: Option<Format>,

    /// Write to this file; .kif and .ki2 are Shift_JIS where the text allows, and all else UTF-8
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Destination {
    /// The format that was asked for, if a record is to be written at all.
    pub fn format(&self) -> Result<Option<Format>> {
        if self.to.is_some() || self.output.is_none() {
            return Ok(self.to);
        }
        let format = Format::from_extension(self.extension());
        format.map(Some).context("the name given to --output does not tell the format; add --to")
    }

    fn extension(&self) -> &str {
        self.output.as_ref().and_then(|path| path.extension()?.to_str()).unwrap_or_default()
    }

    /// Writes the record, and tells the user of whatever the format dropped.
    pub fn write(&self, record: &Record, format: Format) -> Result<()> {
        let written = record.write(format)?;
        match self.output.as_deref().filter(|&path| path != "-") {
            Some(path) => files::write(path, &written.bytes_for(self.extension()))?,
            None => terminal::print_bytes(written.text.as_bytes()),
        }
        if !written.dropped.is_empty() {
            let dropped: Vec<_> = written.dropped.iter().map(ToString::to_string).collect();
            terminal::note(format_args!(
                "note: dropped, as {format} has no place for them: {}",
                dropped.join(", ")
            ));
        }
        Ok(())
    }
}
