mod chart;
mod endings;
mod figures;
mod survey;
mod terms;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use kogoma_records::Language;
use kogoma_rules::{Move, Position, Variant, tr};
use kogoma_tables::{Census, Notable, Store, Table};
use serde::Serialize;

use super::selection::{EndingArgs, RunArgs, has_only_endings, too_large};
use super::solve::solve_all;
use crate::arguments::{GameArgs, one_of};
use crate::files;
use crate::terminal::{self, BOLD};

/// Count over a table: for Dobutsu, every figure of Tanaka's analysis beside ours
///
/// The Dobutsu census finds the reachable positions from the rules, and solves the game a second
/// time with last-rank-drop=forbidden. Under other rules it prints our figures alone. An ending
/// is solved if need be, and counted with the side named first to move.
///
/// Any other game that can be solved whole gets a designer's report: the value of the start and
/// of each first move, the shares of wins and draws, the longest win, the zugzwangs, and the value
/// of every symmetric start.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma census --svg depths.svg
  kogoma census --list longest-wins | kogoma probe -
  kogoma census --line
  kogoma census --variant my-game.toml
  kogoma census --space --json
  kogoma census --variant heian-8x8 --rule bare-king=off --material KGvK")]
pub struct Args {
    /// Print only the positions behind a figure, one SFEN a line
    #[arg(long, value_name = "FIGURE", conflicts_with = "endings")]
    #[arg(value_parser = one_of(Notable::ALL, Notable::name))]
    list: Option<Notable>,

    /// Print only a perfect game, as a POSITION
    #[arg(long, conflicts_with_all = ["list", "endings"])]
    line: bool,

    /// Give the designer's report for Dobutsu too, which counts every placement of the pieces
    #[arg(long, conflicts_with_all = ["svg", "endings"])]
    space: bool,

    /// Also draw the distribution of depths
    #[arg(long, value_name = "FILE", conflicts_with = "endings")]
    svg: Option<PathBuf>,

    #[command(flatten)]
    endings: EndingArgs,

    #[command(flatten)]
    run: RunArgs,

    #[command(flatten)]
    game: GameArgs,
}

#[derive(Serialize)]
struct Positions {
    positions: Vec<String>,
}

#[derive(Serialize)]
struct Line {
    start: String,
    moves: Vec<String>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let variant = self.game.variant()?;
        if let Some(tables) = self.endings.tables(&self.game)? {
            return endings::run(&tables, self.endings.material.as_deref(), &self.run);
        }
        ensure!(!has_only_endings(&variant), too_large(&variant));
        if self.space || !Table::is_dobutsu(&variant) {
            return self.survey(&variant);
        }
        let census = Store::open()?.census(&variant, &self.run.work())?;
        if let Some(path) = &self.svg {
            files::write(path, chart::depths(&variant, &census).as_bytes())?;
        }
        if let Some(list) = self.list {
            self.print_positions(census.positions(list));
        } else if self.line {
            self.print_line(&variant, &census.line);
        } else if self.run.json {
            terminal::print_json(&census);
        } else {
            print_report(&variant, &census)?;
        }
        Ok(())
    }

    fn survey(&self, variant: &Variant) -> Result<()> {
        let (store, table) = (Store::open()?, Table::whole(variant)?);
        let is_listed = matches!(self.list, None | Some(Notable::LongestWins | Notable::Zugzwangs));
        if self.svg.is_some() || !is_listed {
            bail!(tr!(
                "that belongs to Tanaka's census of Dobutsu; this report has --line, --list longest-wins and --list zugzwangs",
                "それは田中によるどうぶつしょうぎの全数調査の項目です。この報告で使えるのは --line、--list longest-wins、--list zugzwangs です"
            ));
        }
        solve_all(&store, &[table], false, &self.run, drop)?;
        let survey = store.survey(variant, &self.run.work())?;
        match self.list {
            Some(Notable::Zugzwangs) => self.print_positions(&survey.zugzwang_examples),
            Some(_) => self.print_positions(&survey.longest_examples),
            None if self.line => self.print_line(variant, &survey.line),
            None if self.run.json => terminal::print_json(&survey),
            None => survey::print(variant, &survey)?,
        }
        Ok(())
    }

    fn print_positions(&self, positions: &[Position]) {
        let positions: Vec<_> = positions.iter().map(Position::sfen).collect();
        if self.run.json {
            terminal::print_json(&Positions { positions });
        } else {
            positions.iter().for_each(|sfen| say!("{sfen}"));
        }
    }

    fn print_line(&self, variant: &Variant, line: &[Move]) {
        let moves: Vec<_> = line.iter().map(ToString::to_string).collect();
        if self.run.json {
            terminal::print_json(&Line { start: variant.start().sfen(), moves });
        } else {
            say!("startpos moves {}", moves.join(" "));
        }
    }
}

fn print_report(variant: &Variant, census: &Census) -> Result<()> {
    figures::print(variant, census)?;
    say!(
        "{}",
        tr!("\n{BOLD}The wins in {}{BOLD:#}", "\n{BOLD}{}手で勝つ局面{BOLD:#}", census.longest_win)
    );
    census.positions(Notable::LongestWins).iter().for_each(|position| say!("{position}"));
    if !census.line.is_empty() {
        say!(
            "{}",
            tr!(
                "\n{BOLD}A perfect game of {} plies{BOLD:#}",
                "\n{BOLD}最善を尽くした{}手の対局{BOLD:#}",
                census.line.len()
            )
        );
        let (mut position, mut previous, mut moves) = (variant.start(), None, Vec::new());
        for &mv in &census.line {
            let written = Language::spoken().write_move(&position, mv, previous.replace(mv));
            moves.push(terminal::pad(&written, 16));
            position.play(mv)?;
        }
        for (row, moves) in moves.chunks(6).enumerate() {
            say!("{:>3}  {}", 6 * row + 1, moves.concat().trim_end());
        }
    }
    say!(
        "{}",
        tr!(
            "\n--list gives the positions behind the other figures, and --svg draws the depths.\n--space gives the value of each first move and of each symmetric start.",
            "\nほかの数値にあたる局面は --list で表示でき、手数の分布は --svg で図にできます。\n初手ごとの結果と、点対称の初期配置ごとの結果は --space で表示できます。"
        )
    );
    Ok(())
}
