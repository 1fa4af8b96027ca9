use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kogoma_coach::{Diagram, Error, Language, Puzzle, Puzzles, Theme};
use kogoma_rules::{Game, Side};
use kogoma_tables::Store;
use serde::Serialize;

use super::LanguageArgs;
use crate::arguments::{all_cores, seed_or_fresh, thread_count};
use crate::commands::tables::watched_work;
use crate::files;
use crate::terminal::{self, BOLD, DIM, board};

/// Draw Dobutsu problems that have exactly one winning first move
///
/// Every position can be reached from the start, and sente is to move. The answers come last.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma puzzles --plies 3 --count 6 --lang ja
  kogoma puzzles --plies 5-9 --theme try --seed 7 --json
  kogoma puzzles --theme zugzwang --svg diagrams")]
pub struct Args {
    /// How many puzzles to draw
    #[arg(long, short = 'n', value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    count: u32,

    /// The length of the win, counting both sides' moves: an odd number, or a range [default:
    /// 3-7; any for zugzwang and far-rank-chick]
    #[arg(long, visible_alias = "length", value_name = "N|N-M", value_parser = parse_plies)]
    plies: Option<RangeInclusive<u16>>,

    /// What the puzzles show [default: anything]
    #[arg(long, value_parser = theme_parser())]
    theme: Option<Theme>,

    /// The same seed gives the same puzzles [default: a fresh one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Also draw each puzzle as an SVG file in this folder
    #[arg(long, value_name = "DIR")]
    svg: Option<PathBuf>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    language: LanguageArgs,

    /// The threads that solve Dobutsu, if its table is missing [default: all cores]
    #[arg(long, value_name = "N", value_parser = thread_count())]
    threads: Option<usize>,
}

#[derive(Serialize)]
struct Sheet {
    seed: u64,
    puzzles: Vec<Puzzle>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (seed, language) = (seed_or_fresh(self.seed), self.language.language());
        // A fresh seed is for people to copy, and for JSON readers that have only doubles.
        let seed = if self.seed.is_some() { seed } else { seed % 1_000_000 };
        let sheet = Sheet { seed, puzzles: self.draw(seed)? };
        if let Some(folder) = &self.svg {
            write_diagrams(&sheet.puzzles, folder, language)?;
        }
        if self.json {
            terminal::print_json(&sheet)
        } else {
            print_text(&sheet, language)
        }
        Ok(())
    }

    fn draw(&self, seed: u64) -> Result<Vec<Puzzle>> {
        let tables =
            Store::open()?.solve_missing(watched_work(self.threads.unwrap_or_else(all_cores)));
        let supply = Puzzles::new(&tables, seed).plies(self.plies.clone()).theme(self.theme);
        let (mut puzzles, mut bar) = (Vec::new(), None);
        for puzzle in supply.take(self.count as usize) {
            match puzzle {
                Err(Error::NoPuzzle) if !puzzles.is_empty() => {
                    bar.take();
                    terminal::note(format_args!(
                        "note: only {} such puzzles were found",
                        puzzles.len()
                    ));
                }
                puzzle => {
                    puzzles.push(puzzle?);
                    bar.get_or_insert_with(|| terminal::progress_bar("Drawing", self.count.into()))
                        .inc(1);
                }
            }
        }
        Ok(puzzles)
    }
}

fn parse_plies(text: &str) -> Result<RangeInclusive<u16>, String> {
    let (low, high) =
        text.split_once('-').or_else(|| text.split_once("..")).unwrap_or((text, text));
    let number = |text: &str| {
        text.trim()
            .parse::<u16>()
            .map_err(|_| "write a number such as 5, or a range such as 3-7".to_owned())
    };
    let range = number(low)?..=number(high)?;
    let most = Puzzles::MOST_PLIES;
    if range.clone().any(|plies| plies % 2 == 1 && plies <= most) {
        Ok(range)
    } else {
        Err(format!("a win takes an odd number of plies, from 1 to {most}"))
    }
}

fn theme_parser() -> impl TypedValueParser<Value = Theme> {
    let named = |name: String| {
        Theme::ALL.iter().copied().find(|theme| theme.name() == name).ok_or("no such theme")
    };
    PossibleValuesParser::new(Theme::ALL.iter().map(|theme| theme.name())).try_map(named)
}

fn task(puzzle: &Puzzle, number: usize, language: Language) -> String {
    let plies = puzzle.plies;
    language.pick(
        format!("{number}. Sente wins in {plies}"),
        format!("第{number}問　先手が{plies}手で勝ち"),
    )
}

fn write_diagrams(puzzles: &[Puzzle], folder: &Path, language: Language) -> Result<()> {
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot create {}", folder.display()))?;
    let digits = puzzles.len().to_string().len();
    puzzles.iter().zip(1..).try_for_each(|(puzzle, number)| {
        let svg = Diagram::new(&puzzle.position).caption(task(puzzle, number, language)).svg();
        files::write(&folder.join(format!("puzzle-{number:0digits$}.svg")), svg.as_bytes())
    })
}

fn print_text(Sheet { seed, puzzles }: &Sheet, language: Language) {
    for (puzzle, number) in puzzles.iter().zip(1..) {
        say!("{BOLD}{}{BOLD:#}  {DIM}{}{DIM:#}\n", task(puzzle, number, language), puzzle.position);
        say!("{}\n", board::draw(&Game::from_position(puzzle.position.clone()), Side::Sente));
    }
    say!("{BOLD}{}{BOLD:#}  {DIM}--seed {seed}{DIM:#}", language.pick("Answers", "答え"));
    for (puzzle, number) in puzzles.iter().zip(1..) {
        say!("{number}. {}", puzzle.notation.get(language));
    }
}
