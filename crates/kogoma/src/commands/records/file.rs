//! The record that a command reads, and the one that it writes.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kogoma_records::{Format, Loss, MAX_BYTES, Note, Reading, Record};
use kogoma_rules::tr;

use crate::arguments::{GameArgs, one_of};
use crate::{files, terminal};

#[derive(clap::Args)]
pub struct Input {
    /// A record in any format and encoding; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    #[command(flatten)]
    choice: Choice,
}

impl Input {
    pub fn read(&self) -> Result<Source> {
        self.choice.read(&self.file)
    }
}

/// Which game of a file is read, and by which rules.
#[derive(clap::Args)]
pub struct Choice {
    /// Which game to read, where the file holds several [default: 1]
    #[arg(long = "game", value_name = "N")]
    number: Option<NonZeroUsize>,

    #[command(flatten)]
    pub game: GameArgs,
}

/// A record, with the file that it came from.
pub struct Source {
    pub reading: Reading,
    bytes: Vec<u8>,
}

impl Choice {
    /// Reads the record, and tells the user of whatever the reader passed over.
    pub fn read(&self, path: &Path) -> Result<Source> {
        let reader = self.game.choice()?.reader().game(self.number.map(NonZeroUsize::get));
        let (name, bytes) = (files::name(path), read_bytes(path)?);
        let reading = reader.read(&bytes).context(name.clone())?;
        tell(&name, &reading.notes);
        if reading.games > 1 && self.number.is_none() {
            terminal::note(tr!(
                "note: --game N reads another",
                "注意: ほかの対局は --game N で読めます"
            ));
        }
        Ok(Source { reading, bytes })
    }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    if path == "-" && std::io::stdin().is_terminal() {
        terminal::note(tr!(
            "Paste the record, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",
            "棋譜を貼り付けて、Ctrl-D（Windowsでは Ctrl-Z と Enter）を押してください。"
        ));
    }
    files::read(path, MAX_BYTES)
}

pub fn tell(name: &str, notes: &[Note]) {
    for note in notes {
        terminal::note(tr!("note: {name}: {note}", "注意: {name}: {note}"));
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
        format.map(Some).with_context(|| {
            tr!(
                "the name given to --output does not tell the format; add --to",
                "--output の名前からは形式がわかりません。--to を付けてください"
            )
        })
    }

    fn extension(&self) -> &str {
        self.output.as_ref().and_then(|path| path.extension()?.to_str()).unwrap_or_default()
    }

    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    /// Refuses a format that can't hold the game, and a write that would lose a part of the input
    /// for good.
    pub fn check(&self, Source { reading, bytes }: &Source, format: Format) -> Result<()> {
        let dropped = listed(&reading.record.write(format)?.dropped);
        // The content tells, since a link, another spelling or a redirection hides the same name.
        let is_input = |path: &&Path| {
            path.metadata().is_ok_and(|file| file.is_file() && file.len() == bytes.len() as u64)
                && files::read(path, MAX_BYTES).is_ok_and(|old| old == *bytes)
        };
        let Some(name) = self.path().filter(is_input).map(files::name) else { return Ok(()) };
        let games = reading.games;
        ensure!(
            games == 1,
            tr!(
                "{name} holds {games} games, and writing one over it would lose the others; give --output another name",
                "{name} には{games}局あり、1局で上書きするとほかの対局が失われます。--output に別の名前を指定してください"
            )
        );
        ensure!(
            dropped.is_empty(),
            tr!(
                "writing {format} over {name} would lose what {format} has no place for ({dropped}); give --output another name",
                "{name} を {format} 形式で上書きすると、{dropped}が失われます。--output に別の名前を指定してください"
            )
        );
        Ok(())
    }

    /// Writes the record, and tells the user of whatever the format dropped.
    pub fn write(&self, record: &Record, format: Format) -> Result<()> {
        let written = record.write(format)?;
        match self.path() {
            Some(path) => files::write(path, &written.bytes_for(self.extension()))?,
            None => terminal::print_file(&written.text),
        }
        if !written.dropped.is_empty() {
            terminal::note(tr!(
                "note: dropped, as {format} has no place for them: {}",
                "注意: {format} 形式に書けないので省きました: {}",
                listed(&written.dropped)
            ));
        }
        Ok(())
    }
}

fn listed(losses: &[Loss]) -> String {
    losses.iter().map(|loss| loss.spoken()).collect::<Vec<_>>().join(&tr!(", ", "、"))
}
