//! A POSITION: typed out, in a record's file, or on standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use kogoma_api::GameChoice;
use kogoma_records::{Format, MAX_BYTES, Record, text};
use kogoma_rules::{Game, Setup, tr};
use serde::Serialize;

use super::{GAME, GameArgs};
use crate::{Reported, files, terminal};

/// How much of an input is looked at to tell a record from a list of positions.
const OPENING_BYTES: usize = 64 << 10;

/// A POSITION, with the arguments that choose its game.
#[derive(clap::Args, Clone)]
pub struct PositionArgs {
    /// startpos or an SFEN, with any "moves …" after it, in quotes; or a file with a record, a
    /// diagram, or one position a line; - is standard input
    #[arg(default_value = "startpos")]
    pub position: String,

    /// Stop after this many of its moves [default: all]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,

    #[command(flatten)]
    pub game: GameArgs,

    /// Start from a handicap, with gote to move (see `kogoma variants NAME`)
    #[arg(long, value_name = "NAME", help_heading = GAME)]
    pub handicap: Option<String>,

    /// Whether a finished record that starts from a diagram stands for that diagram.
    #[arg(skip)]
    takes_problems: bool,
}

#[derive(Serialize)]
struct BadLine {
    error: String,
}

impl PositionArgs {
    /// For a command that solves problems, whose files hold their solutions too.
    pub fn for_problems(self) -> Self {
        Self { takes_problems: true, ..self }
    }

    pub fn choice(&self) -> Result<GameChoice> {
        let mut choice = self.game.choice()?;
        choice.handicap.clone_from(&self.handicap);
        Ok(choice)
    }

    /// The one game that the arguments give.
    pub fn game(&self) -> Result<Game> {
        match self.path() {
            Some(path) => self.recorded(&files::read(path, MAX_BYTES)?, path),
            None => self.at_ply(self.choice()?.game(&self.position)?),
        }
    }

    /// Runs `answer` on the position, or on each of a list. There a bad line is reported, as JSON
    /// if `json` is set, and the rest go on.
    pub fn for_each(&self, json: bool, mut answer: impl FnMut(Game) -> Result<()>) -> Result<()> {
        let Some(path) = self.path() else { return answer(self.game()?) };
        let (choice, name) = (self.choice()?, files::name(path));
        let unreadable = || tr!("cannot read {name}", "{name} を読めません");
        let source: Box<dyn io::Read> = match path == "-" {
            true => Box::new(io::stdin()),
            false => Box::new(File::open(path).with_context(unreadable)?),
        };
        let mut input = BufReader::with_capacity(OPENING_BYTES, source);
        // Only what has arrived is looked at: a program may be waiting for its first line's answer.
        let opening = text::decode(input.fill_buf().with_context(unreadable)?).text.into_owned();
        if !is_list(&opening, path == "-") {
            let bytes = kogoma_api::files::read_from(Ok(input), &name, MAX_BYTES)?;
            return answer(self.recorded(&bytes, path)?);
        }
        let mut failed = false;
        for (line, number) in text::Lines(input).zip(1u64..) {
            let answered = line?.map_err(anyhow::Error::new).and_then(|line| match line.trim() {
                "" => Ok(()),
                line => answer(self.at_ply(choice.game(line)?)?),
            });
            if let Err(error) = answered.with_context(|| tr!("line {number}", "{number}行目")) {
                failed = true;
                if json {
                    terminal::print_json(&BadLine { error: format!("{error:#}") });
                } else {
                    terminal::complain(&error);
                }
            }
        }
        if failed { Err(Reported.into()) } else { Ok(()) }
    }

    /// The file that is meant, even if it is mistyped.
    fn path(&self) -> Option<&Path> {
        let path = Path::new(&self.position);
        let extension = path.extension().and_then(|extension| extension.to_str());
        let is_named_like_one = extension.and_then(Format::from_extension).is_some();
        let is_link = self.position.contains("://");
        (path == "-" || path != "startpos" && !is_link && (path.exists() || is_named_like_one))
            .then_some(path)
    }

    fn recorded(&self, bytes: &[u8], path: &Path) -> Result<Game> {
        if self.handicap.is_some() {
            bail!(kogoma_api::ChoiceError::HandicapWithPosition);
        }
        let name = files::name(path);
        let reading = self.choice()?.reader().read(bytes).context(name.clone())?;
        for note in &reading.notes {
            terminal::note(tr!("note: {name}: {note}", "注意: {name}: {note}"));
        }
        if self.takes_problems && self.ply.is_none() && is_solved_problem(&reading.record) {
            return Ok(Game::from_position(reading.record.start().clone()));
        }
        self.at_ply(reading.record.to_game())
    }

    fn at_ply(&self, mut game: Game) -> Result<Game> {
        let length = game.moves().len();
        let ply = self.ply.unwrap_or(length);
        ensure!(
            ply <= length,
            tr!(
                "--ply is {ply}, but there are only {length} moves",
                "--ply が {ply} ですが、{length}手しかありません"
            )
        );
        for _ in ply..length {
            game.undo();
        }
        Ok(game)
    }
}

/// Whether an input that opens like this has one position a line. Where that is unclear, standard
/// input has, and a file has not.
fn is_list(opening: &str, is_stream: bool) -> bool {
    let lines = || opening.lines().map(str::trim);
    let positions = lines().filter(|line| is_usi_position(line)).take(2).count();
    positions == 2 || is_stream && (positions == 1 || !lines().any(is_part_of_record))
}

fn is_usi_position(line: &str) -> bool {
    let start = line.split(" moves").next().unwrap_or_default();
    let start = start.trim_start_matches("position ").trim_start_matches("sfen ");
    start == "startpos" || start.parse::<Setup>().is_ok()
}

/// A header or a diagram's row, in KIF, CSA, PGN or JKF, or one of Tanaka's rows.
fn is_part_of_record(line: &str) -> bool {
    const STARTS: [&str; 10] = ["#KIF", "手数", "+--", "|", "V2", "V3", "PI", "P1", "P+", "["];
    let is_tanakas = ["+LI", "-LI"].iter().any(|lion| line.contains(lion)) && line.len() <= 9;
    STARTS.iter().any(|start| line.starts_with(start))
        || line.contains('：')
        || line == "{"
        || is_tanakas
}

fn is_solved_problem(record: &Record) -> bool {
    let variant = record.variant();
    let handicaps = variant.handicaps().iter().filter_map(|it| variant.handicap(&it.name).ok());
    record.outcome().is_some()
        && !handicaps.chain([variant.start()]).any(|it| it == *record.start())
}
