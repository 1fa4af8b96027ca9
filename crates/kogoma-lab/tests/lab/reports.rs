use kogoma_engine::Control;
use kogoma_lab::study::{GameResult, Report, Strength, Study, Summary, Tally};

use crate::study;

fn summary(study: &Study) -> Summary {
    let mut tally = Tally::default();
    (0..study.games).for_each(|index| tally.add(&study.play(index, &Control::new()).unwrap()));
    study.summary(&tally)
}

#[test]
fn the_measures_are_those_of_the_games_replayed() {
    let mut study = study("dobutsu", Strength::Random, 60);
    study.max_plies = 12;
    let (mut plies, mut choices, mut capped, mut sente) = (0.0, 0.0, 0, 0);
    for index in 0..study.games {
        let (played, mut game) = (study.play(index, &Control::new()).unwrap(), study.start.clone());
        for mv in played.moves.split(' ') {
            (plies, choices) = (plies + 1.0, choices + game.legal_moves().len() as f64);
            game.play_usi(mv).unwrap();
        }
        assert_eq!(played.result == GameResult::Capped, game.outcome().is_none());
        capped += u64::from(game.outcome().is_none());
        sente += u64::from(
            game.outcome().is_some_and(|it| it.winner == Some(kogoma_rules::Side::Sente)),
        );
    }
    let summary = summary(&study);
    assert!(capped > 0 && sente > 0);
    assert_eq!((summary.capped.count, summary.sente.count), (capped, sente));
    assert_eq!(summary.lengths.histogram.iter().sum::<u64>(), 60);
    let (d, b): (f64, f64) = (plies / 60.0, choices / plies);
    let all = summary.all;
    for (estimate, expected) in
        [(all.length, d), (all.branching, b), (all.refinement, b.sqrt() / d)]
    {
        assert!((estimate.unwrap().value - expected).abs() < 1e-5);
    }
    let finished = (plies - 12.0 * capped as f64) / (60 - capped) as f64;
    assert!((summary.finished.length.unwrap().value - finished).abs() < 1e-5);
}

#[test]
fn intervals_cover_the_long_run_about_nineteen_times_in_twenty() {
    let values =
        |it: &Summary| [it.all.length, it.all.branching, it.all.refinement].map(Option::unwrap);
    let truth = values(&summary(&study("dobutsu", Strength::Random, 6000)));
    let mut covered = [0; 3];
    for seed in 1..=100 {
        let mut small = study("dobutsu", Strength::Random, 60);
        small.seed = seed;
        for (i, estimate) in values(&summary(&small)).iter().enumerate() {
            let [low, high] = estimate.interval.unwrap();
            covered[i] += u32::from((low..=high).contains(&truth[i].value));
        }
    }
    assert!(covered.iter().all(|count| (87..=99).contains(count)), "{covered:?}");
}

#[test]
fn a_name_stays_text_in_a_page_and_in_a_spreadsheet() {
    let mut study = study("dobutsu", Strength::Random, 1);
    study.name = Some("=1+1<script>\"".into());
    let report = Report::new(vec![summary(&study), study.summary(&Tally::default())]);
    let (html, csv) = (report.to_html(), report.to_csv());
    assert!(!html.contains("<script") && html.contains("=1+1&lt;script&gt;&quot;"));
    assert!(csv.contains("\n\"'=1+1<script>\"\", random\",dobutsu,"));
    assert!(![html, csv, report.to_string()].concat().contains("NaN"));
}

#[test]
fn the_page_prints_its_figures_and_speaks_one_language_while_csv_stays_english() {
    let report = Report::new(vec![summary(&study("dobutsu", Strength::Random, 20))]);
    let (html, sente) = (report.to_html(), 100.0 * report.studies()[0].sente.share);
    assert!(html.contains(&format!("<i class=\"sente\"></i>Sente wins {sente:.1}<")));
    assert_eq!(html.matches("<title>").count(), 1, "no figure is left to a tooltip");

    let forms = || (report.to_html(), report.to_string(), report.to_csv());
    let (html, text, csv) = kogoma_records::Language::Japanese.speak(forms);
    assert!(html.contains("lang=\"ja\"") && html.contains("キャッチ") && text.contains("先手勝ち"));
    for english in ["Sente", "random", "capture", "median"] {
        assert!(!html.contains(english) && !text.contains(english), "{english}");
    }
    assert_eq!(csv, report.to_csv());
}
