//! Studies side by side, for people and for programs.

mod chart;
mod csv;
mod html;
mod text;

use serde::Serialize;

use super::{Estimate, Settings, Share, Summary};

/// The version of a report's JSON.
const FORMAT: u32 = 1;

/// One or more studies, to be compared. It displays as text and serialises as JSON.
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
    format!("{}, {}", name.replace(char::is_control, " "), settings.strength)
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
const HEADINGS: [&str; 8] =
    ["Games", "Sente wins", "Gote wins", "Draws", "Capped", "Length D", "Branching B", "√B/D"];

/// A study's row of the main table: each value with its interval.
fn cells(study: &Summary) -> Vec<(String, String)> {
    let unplayed = (study.games < study.planned).then(|| format!("of {}", study.planned));
    let games = (study.games.to_string(), unplayed.unwrap_or_default());
    let shares = study.shares().map(|(_, share)| share_text(share));
    let measures = study.all.named().map(|(_, estimate, places)| estimate_text(estimate, places));
    [games].into_iter().chain(shares).chain(measures).collect()
}

const NOTES: &str = "Ranges are 95% intervals. D is the mean length in plies and B the mean \
    number of legal moves. A capped game was stopped at the move cap: it is no draw, and it \
    makes D too low and √B/D too high.";
