use anstyle::{AnsiColor, Style};
use anyhow::Result;
use kogoma_api::Scored;
use kogoma_coach::{Grade, Language, Review, ReviewedMove, Reviewer};
use kogoma_records::Record;
use kogoma_rules::text::one_line;
use kogoma_rules::{Game, Side, tr};

use super::file::{Destination, Input};
use crate::commands::tables::SupplyArgs;
use crate::terminal::{self, BAD, BOLD, DIM, board, words};

/// Grade every move of a game, and find the one that lost it
///
/// Dobutsu, and any Heian ending that has a table, is judged exactly. Elsewhere the engine
/// estimates. With --to or --output, it writes the record with comments and variations added.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo '▲B2ひよこ △同ライオン' | kogoma review --lang ja
  kogoma review game.kif --nodes 1000000
  kogoma review game.kif --output reviewed.kif")]
pub struct Args {
    /// Print JSON
    #[arg(long, conflicts_with_all = ["to", "output"])]
    json: bool,

    /// The positions that the engine searches for each move
    #[arg(long, value_name = "N", default_value_t = Reviewer::DEFAULT_NODES, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,

    #[command(flatten)]
    tables: SupplyArgs,

    #[command(flatten)]
    destination: Destination,

    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (format, language) = (self.destination.format()?, Language::spoken());
        let record = self.input.read()?.record;
        if let Some(format) = format {
            // A refusal should come before the wait.
            Record::new(record.start().clone()).write(format)?;
        }
        let review = self.review(&record)?;
        match format {
            Some(format) => self.destination.write(&review.annotate(record, language), format)?,
            None if self.json => terminal::print_json(&review),
            None => Report { record: &record, game: record.to_game(), review: &review, language }
                .print(),
        }
        Ok(())
    }

    fn review(&self, record: &Record) -> Result<Review> {
        let service = self.tables.service();
        // The bar waits for the first move, so that it never shares the screen with a solve's.
        let mut bar = None;
        let review = service.review(record, self.nodes, |done, total| {
            bar.get_or_insert_with(|| {
                terminal::progress_bar(tr!("Reviewing", "検討中"), total as u64)
            })
            .set_position(done as u64);
        })?;
        drop(bar);
        terminal::warn(&service);
        Ok(review)
    }
}

struct Report<'r> {
    record: &'r Record,
    game: Game,
    review: &'r Review,
    language: Language,
}

impl Report<'_> {
    fn print(&self) {
        let language = self.language;
        let players = [('▲', Side::Sente), ('△', Side::Gote)].into_iter();
        let players = players.filter_map(|(mark, side)| {
            Some(format!("  {mark}{}", one_line(self.record.player(side)?)))
        });
        say!("{BOLD}{}{BOLD:#}{}", self.record.variant(), players.collect::<String>());
        say!("{}\n", self.review.method(language));
        if !self.review.moves.is_empty() {
            let headings = language.pick(
                [">Ply", "Move", "Before", "After", "Grade", "Best"],
                [">手数", "指し手", "指す前", "指した後", "評価", "最善手"],
            );
            terminal::print_table(headings, self.review.moves.iter().map(|mv| self.row(mv)));
            say!();
        }
        for mv in self.review.moves.iter().filter(|mv| !mv.comment.get(language).is_empty()) {
            say!("{BOLD}{}. {}{BOLD:#}  {}", mv.ply, self.written(mv, mv.mv), self.grade(mv.grade));
            for sentence in mv.comment.get(language).split_inclusive(language.pick(". ", "。")) {
                say!("   {}", sentence.trim_end());
            }
            say!();
        }
        if let Some(foul) = self.record.foul() {
            let (ply, reason) = (self.game.moves().len() + 1, foul.reason());
            say!("{}", tr!("Move {ply} is illegal: {reason}.", "{ply}手目は反則です: {reason}。"));
        }
        say!("{BOLD}{}{BOLD:#}", self.review.summary.get(language));
        if let Some(ply) = self.review.losing_ply {
            self.print_position_before(ply);
        }
    }

    fn print_position_before(&self, ply: usize) {
        let mut game = self.game.clone();
        while game.moves().len() >= ply {
            game.undo();
        }
        let title =
            self.language.pick(format!("Before move {ply}:"), format!("{ply}手目を指す前の局面:"));
        say!("\n{title} {DIM}{}{DIM:#}\n\n{}", game.position(), board::draw(&game, Side::Sente));
    }

    fn row(&self, mv: &ReviewedMove) -> [String; 6] {
        let best =
            mv.best.first().filter(|_| mv.grade != Grade::Best).map(|&best| self.written(mv, best));
        [
            mv.ply.to_string(),
            self.written(mv, mv.mv),
            words::score(Scored::before(mv)),
            words::score(Scored::after(mv)),
            self.grade(mv.grade),
            best.unwrap_or_default(),
        ]
    }

    /// A move in the position of a reviewed one.
    fn written(&self, at: &ReviewedMove, mv: kogoma_rules::Move) -> String {
        let previous = at.ply.checked_sub(2).map(|index| self.game.moves()[index]);
        self.language.write_move(&self.game.positions()[at.ply - 1], mv, previous)
    }

    fn grade(&self, grade: Grade) -> String {
        let style = match grade {
            Grade::Blunder => BAD.bold(),
            Grade::Mistake => BAD,
            Grade::Inaccuracy => AnsiColor::Yellow.on_default(),
            _ => Style::new(),
        };
        format!("{style}{}{style:#}", grade.name(self.language))
    }
}
