//! Studies side by side, for people and for programs.

mod chart;
mod csv;
mod html;
mod text;

use kogoma_rules::text::one_line;
use kogoma_rules::tr;
use serde::Serialize;

use super::{Estimate, Lengths, Settings, Share, Summary};

/// The version of a report's JSON.
const FORMAT: u32 = 1;

/// One or more studies, to be compared. It displays as text and serialises as JSON.
///
/// ```
/// use kogoma_engine::Control;
/// use kogoma_lab::study::{Report, Strength, Study, Tally};
/// use kogoma_rules::{Game, Variant};
///
/// let study = Study::new(Game::new(&Variant::builtin("minishogi")?), Strength::Random, 1);
/// let mut tally = Tally::default();
/// tally.add(&study.play(0, &Control::new()).expect("nothing stops it"));
/// let report = Report::new(vec![study.summary(&tally)]);
/// assert_eq!(report.to_csv().lines().count(), 2);
/// assert!(report.to_html().contains("minishogi, random"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    format: u32,
    studies: Vec<Summary>,
}

impl Report {
    /// A report on `studies`, in that order.
    pub fn new(studies: Vec<Summary>) -> Self {
        Self { format: FORMAT, studies }
    }

    /// The studies.
    pub fn studies(&self) -> &[Summary] {
        &self.studies
    }

    /// Each study with a label that tells it from the others.
    pub(super) fn labelled(&self) -> Vec<(String, &Summary)> {
        let described: Vec<_> = self.studies.iter().map(|study| study.settings.phrases()).collect();
        let label = |i: usize| {
            let title = title(&self.studies[i].settings);
            let namesakes: Vec<_> = (0..described.len())
                .filter(|&other| self::title(&self.studies[other].settings) == title)
                .collect();
            let differs =
                |k: &usize| namesakes.iter().any(|&j| described[j][*k] != described[i][*k]);
            let telling = (0..described[i].len()).filter(differs);
            telling.fold(title, |label, k| format!("{label}, {}", described[i][k]))
        };
        self.studies.iter().enumerate().map(|(i, study)| (label(i), study)).collect()
    }

    /// Every reason for which a game ended in any study, in alphabetical order.
    fn reasons(&self) -> Vec<&str> {
        let endings = self.studies.iter().flat_map(|study| &study.endings);
        let mut reasons: Vec<_> = endings.map(|ending| ending.reason.as_str()).collect();
        reasons.sort_unstable();
        reasons.dedup();
        reasons
    }
}

fn title(settings: &Settings) -> String {
    let name = settings.name.clone().unwrap_or_else(|| settings.game());
    format!("{}, {}", one_line(&name), settings.strength.spoken())
}

/// `12.5%` and `9.8–15.7`.
fn share_text(share: Share) -> (String, String) {
    let [low, high] = share.interval.map(|bound| bound * 100.0);
    (format!("{:.1}%", share.share * 100.0), format!("{low:.1}–{high:.1}"))
}

/// `88.2` and `85.0–91.4`.
fn estimate_text(estimate: Option<Estimate>, places: usize) -> (String, String) {
    let Some(Estimate { value, interval }) = estimate else {
        return ("–".to_owned(), String::new());
    };
    let bounds = interval.map(|[low, high]| format!("{low:.places$}–{high:.places$}"));
    (format!("{value:.places$}"), bounds.unwrap_or_default())
}

/// The headings of [`cells`].
fn headings() -> [String; 8] {
    [
        tr!("Games", "局数"),
        tr!("Sente wins", "先手勝ち"),
        tr!("Gote wins", "後手勝ち"),
        tr!("Draws", "引き分け"),
        tr!("Capped", "打ち切り"),
        tr!("Length D", "手数 D"),
        tr!("Branching B", "合法手数 B"),
        "√B/D".to_owned(),
    ]
}

/// A study's row of the main table: each value with its interval.
fn cells(study: &Summary) -> Vec<(String, String)> {
    let unplayed = (study.games < study.planned).then(|| tr!("of {}", "全{}局中", study.planned));
    let games = (study.games.to_string(), unplayed.unwrap_or_default());
    let shares = study.shares().map(|(_, share)| share_text(share));
    let measures = study.all.named().map(|(_, estimate, places)| estimate_text(estimate, places));
    [games].into_iter().chain(shares).chain(measures).collect()
}

/// How to read the table, a sentence a line.
fn notes() -> String {
    tr!(
        "Ranges are 95% intervals.\n\
         D is the mean length in plies and B the mean number of legal moves.\n\
         A capped game was stopped at the move cap: it is no draw, and it makes D too low and \
         √B/D too high.",
        "範囲は95%信頼区間です。\n\
         D は平均手数、B は合法手の数の平均です。\n\
         打ち切りは手数の上限で止めた対局です。引き分けではなく、その分 D は小さめに、√B/D は大きめに出ます。"
    )
}

/// `9 to 120, median 44`.
fn lengths_text(lengths: &Lengths) -> String {
    let [shortest, _, median, _, longest] = lengths.quartiles;
    tr!("{shortest} to {longest}, median {median}", "{shortest}〜{longest}手、中央値{median}手")
}
