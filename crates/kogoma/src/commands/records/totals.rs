//! What many reviews come to.

use std::collections::BTreeMap;

use kogoma_coach::{Language, MistakeKind, Review};
use kogoma_records::RecordOutcome;
use kogoma_rules::text::one_line;
use kogoma_rules::{Side, tr};

use crate::terminal::{self, BOLD};

#[derive(Default)]
pub struct Totals {
    pub unreadable: usize,
    games: usize,
    duplicates: usize,
    /// Each side's wins, draws, losses and unfinished games.
    results: [[usize; 4]; 2],
    /// How often each kind was made, and how often it was the turning move.
    mistakes: BTreeMap<MistakeKind, [usize; 2]>,
}

impl Totals {
    /// Counts a game for one side, or for both. A duplicate counts for neither.
    pub fn add(
        &mut self,
        review: &Review,
        outcome: Option<RecordOutcome>,
        only: Option<Side>,
        is_duplicate: bool,
    ) {
        if is_duplicate {
            self.duplicates += 1;
            return;
        }
        self.games += 1;
        let counts = |side: Side| only.is_none_or(|only| only == side);
        for side in Side::BOTH.into_iter().filter(|&side| counts(side)) {
            let column = match outcome.map(|outcome| outcome.winner) {
                Some(Some(winner)) if winner == side => 0,
                Some(None) => 1,
                Some(Some(_)) => 2,
                None => 3,
            };
            self.results[side.index()][column] += 1;
        }
        for mv in review.moves.iter().filter(|mv| counts(mv.side)) {
            let Some(kind) = mv.mistake else { continue };
            let [made, turned] = self.mistakes.entry(kind).or_default();
            *made += 1;
            *turned += usize::from(review.turning_ply == Some(mv.ply));
        }
    }

    pub fn print(&self, player: Option<&str>) {
        let Self { games, duplicates, unreadable, .. } = *self;
        let language = Language::spoken();
        let whose = player.map_or_else(String::new, |name| format!("{}  ", one_line(name)));
        let counted = tr!(
            "Games: {games}. Duplicates: {duplicates}. Unreadable: {unreadable}.",
            "対局 {games}、重複 {duplicates}、読めないもの {unreadable}"
        );
        say!("\n{BOLD}{whose}{BOLD:#}{counted}");
        if games == 0 {
            return;
        }
        say!();
        let results = Side::BOTH.map(|side| {
            let [won, drawn, lost, open] = self.results[side.index()].map(|it| it.to_string());
            [side.spoken(), won, drawn, lost, open]
        });
        let headings = language.pick(
            ["As", ">Won", ">Drawn", ">Lost", ">Unfinished"],
            ["手番", ">勝ち", ">引き分け", ">負け", ">勝敗なし"],
        );
        terminal::print_table(headings, results);
        if self.mistakes.is_empty() {
            return;
        }
        say!();
        let mut mistakes = Vec::from_iter(&self.mistakes);
        mistakes.sort_by_key(|&(_, counts)| std::cmp::Reverse(counts));
        let rows = mistakes.into_iter().map(|(kind, [made, turned])| {
            [kind.name(language).to_owned(), made.to_string(), turned.to_string()]
        });
        let headings = language.pick(
            ["Mistake", ">Moves", ">Turning moves"],
            ["ミスの種類", ">回数", ">勝負の分かれ目"],
        );
        terminal::print_table(headings, rows);
    }
}
