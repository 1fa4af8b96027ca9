//! The designer's report on a game that is solved whole.

use anyhow::Result;
use indicatif::HumanCount;
use kogoma_rules::{Game, Variant, tr};
use kogoma_tables::{Survey, Value, Verdict};

use crate::terminal::{self, BAD, BOLD, DIM, GOOD, words};

pub fn print(variant: &Variant, survey: &Survey) -> Result<()> {
    let game = Game::new(variant);
    let (mover, start) = (game.position().turn(), survey.start.value);
    let winner = if start.result() == Verdict::Win { mover } else { !mover }.spoken();
    let verdict = match (start.result(), start.plies()) {
        (Verdict::Draw, _) => tr!("is a draw", "引き分け"),
        (_, None) => tr!("is a win for {winner}", "{winner}の勝ち"),
        (_, Some(1)) => tr!("is a win for {winner} in 1 ply", "1手で{winner}の勝ち"),
        (_, Some(plies)) => {
            tr!("is a win for {winner} in {plies} plies", "{plies}手で{winner}の勝ち")
        }
    };
    let title =
        tr!("With best play {variant} {verdict}.", "最善を尽くすと、{variant} は{verdict}です。");
    say!("{BOLD}{title}{BOLD:#}\n");

    let mut moves = Vec::new();
    for first in &survey.first_moves {
        moves.push([
            words::next_move(&game, first.usi.parse()?),
            first.usi.clone(),
            cell(first.value),
        ]);
    }
    let for_mover = tr!("For {}", "{}から見た結果", mover.spoken());
    terminal::print_table([&tr!("First move", "初手"), "USI", &for_mover], moves);
    print_counts(survey);
    if survey.arrays.len() > 1 {
        say!();
        let rows = survey.arrays.iter().map(|array| [array.sfen.clone(), cell(array.value)]);
        terminal::print_table([&tr!("Symmetric start", "点対称の初期配置"), &for_mover], rows);
    }
    Ok(())
}

fn cell(value: Value) -> String {
    let style = match value.result() {
        Verdict::Win => GOOD,
        Verdict::Draw => DIM,
        Verdict::Loss => BAD,
    };
    format!("{style}{}{style:#}", value.spoken())
}

fn print_counts(survey: &Survey) {
    let example = |positions: &[_]| positions.first().map(ToString::to_string).unwrap_or_default();
    let plies = survey.longest_plies;
    let rows = [
        (tr!("All", "すべて"), survey.positions, String::new()),
        (tr!("The mover wins", "手番側の勝ち"), survey.wins, String::new()),
        (tr!("Drawn", "引き分け"), survey.draws, String::new()),
        (tr!("The mover loses", "手番側の負け"), survey.losses, String::new()),
        (
            tr!("The longest win, in {plies}", "最長の勝ち（{plies}手）"),
            survey.longest_positions,
            example(&survey.longest_examples),
        ),
        (
            tr!("Zugzwang: lost for whoever moves", "どちらの手番でも、指す側の負け"),
            survey.zugzwangs,
            example(&survey.zugzwang_examples),
        ),
    ];
    let rows = rows.map(|(name, count, example)| {
        let share = 100.0 * count as f64 / survey.positions.max(1) as f64;
        [name, HumanCount(count).to_string(), format!("{share:.2}%"), example]
    });
    say!();
    let headings = [
        tr!("Positions", "局面"),
        tr!(">Count", ">数"),
        tr!(">Share", ">割合"),
        tr!("Example", "例"),
    ];
    terminal::print_table(headings.each_ref().map(String::as_str), rows);
    let terms = tr!(
        "Every way to place the pieces is counted, whether or not a game can reach it.",
        "対局で現れるかどうかにかかわらず、駒の置き方をすべて数えています。"
    );
    say!("{DIM}{terms}{DIM:#}");
}
