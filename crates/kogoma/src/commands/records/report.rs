//! One game's review, for people.

use anstyle::{AnsiColor, Style};
use kogoma_api::Scored;
use kogoma_coach::{Grade, Language, Review, ReviewedMove};
use kogoma_records::Record;
use kogoma_rules::{Game, Side, tr};

use crate::terminal::{self, BAD, BOLD, DIM, board, words};

pub fn print(record: &Record, review: &Review) {
    Report { record, game: record.to_game(), review, language: Language::spoken() }.print();
}

/// Prints each sentence on a line of its own, indented.
pub fn print_sentences(text: &str) {
    for sentence in text.split_inclusive(Language::spoken().pick(". ", "。")) {
        say!("   {}", sentence.trim_end());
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
        say!("{BOLD}{}{BOLD:#}{}", self.record.variant(), super::players(self.record));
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
            print_sentences(mv.comment.get(language));
            say!();
        }
        if let Some(foul) = self.record.foul() {
            let (ply, reason) = (self.game.moves().len() + 1, foul.reason());
            say!("{}", tr!("Move {ply} is illegal: {reason}.", "{ply}手目は反則です: {reason}。"));
        }
        for sentence in self.review.summary.get(language).split_inclusive(language.pick(". ", "。"))
        {
            say!("{BOLD}{}{BOLD:#}", sentence.trim_end());
        }
        if let Some(ply) = self.review.turning_ply {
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
        let drawing = board::draw(&game, self.review.loser.unwrap_or(Side::Sente));
        say!("\n{title} {DIM}{}{DIM:#}\n\n{drawing}", game.position());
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
