//! The report as one page that needs no script and no other file.

use kogoma_rules::text::escape_markup;

use super::chart::{self, Axis, Segment};
use super::{HEADINGS, NOTES, Report, cells, estimate_text};
use crate::MOVE_CAP;
use crate::study::Summary;

const STYLE: &str = include_str!("page.css");
const COLOURS: usize = 7;

type Studies<'a> = [(String, &'a Summary)];

impl Report {
    /// The report as a self-contained HTML page with charts.
    pub fn to_html(&self) -> String {
        let studies = self.labelled();
        let sections = [
            table(&studies),
            results(&studies),
            endings(&studies, &self.reasons()),
            lengths(&studies),
            measure(&studies, 0, "Mean length D, in plies"),
            measure(&studies, 1, "Branching factor B"),
            measure(&studies, 2, "√B/D"),
            settings(&studies),
        ];
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>Kogoma study</title>\n<style>\n{STYLE}</style>\n\
             <main>\n<h1>Self-play study</h1>\n<p>{NOTES}</p>\n{}\n</main>\n</html>\n",
            sections.join("\n")
        )
    }
}

fn rows(studies: &Studies<'_>, cells: impl Fn(&Summary) -> String) -> String {
    let row = |(label, study): &(String, &Summary)| {
        format!("<tr><th scope=\"row\">{}</th>{}</tr>\n", escape_markup(label), cells(study))
    };
    studies.iter().map(row).collect()
}

fn table(studies: &Studies<'_>) -> String {
    let headings = HEADINGS.map(|heading| format!("<th scope=\"col\">{heading}</th>")).concat();
    let cell = |(value, interval)| format!("<td>{value}<small>{interval}</small></td>");
    let rows = rows(studies, |study| cells(study).into_iter().map(cell).collect());
    format!(
        "<div class=\"scroll\" tabindex=\"0\"><table class=\"figures\">\n\
         <tr><th scope=\"col\">Study</th>{headings}</tr>\n{rows}</table></div>"
    )
}

/// A titled chart with a row for each study. `key` stands above the rows and `axis` below.
fn figure(
    title: &str,
    key: &str,
    axis: Option<Axis>,
    studies: &Studies<'_>,
    mark: impl Fn(&Summary) -> String,
) -> String {
    let rows = rows(studies, |study| format!("<td>{}</td>", mark(study)));
    let scale = axis.map(|axis| format!("<tr><td></td><td>{}</td></tr>\n", axis.labels()));
    let scale = scale.unwrap_or_default();
    format!("<h2>{title}</h2>\n<p>{key}</p>\n<table class=\"chart\">\n{rows}{scale}</table>")
}

fn swatch(name: &str, class: &str) -> String {
    format!("<span class=\"key\"><i class=\"{class}\"></i>{}</span> ", escape_markup(name))
}

fn results(studies: &Studies<'_>) -> String {
    const PARTS: [(&str, &str); 4] =
        [("Sente wins", "c0"), ("Draws", "c2"), ("Capped", "capped"), ("Gote wins", "c1")];
    let key = PARTS.map(|(name, class)| swatch(name, class)).concat()
        + "The lines are the intervals of each side's wins.";
    figure("Results, in percent", &key, None, studies, |study| {
        let shares = [study.sente, study.draws, study.capped, study.gote];
        let segments = PARTS.iter().zip(shares);
        let segments: Vec<_> = segments
            .map(|(&(name, class), part)| Segment { name, share: part.share, class: class.into() })
            .collect();
        let from_the_right = study.gote.interval.map(|bound| 1.0 - bound);
        chart::stacked_bar(&segments, &[study.sente.interval, from_the_right])
    })
}

fn endings(studies: &Studies<'_>, reasons: &[&str]) -> String {
    let mut reasons = reasons.to_vec();
    reasons.sort_by_key(|reason| *reason == MOVE_CAP);
    let class = |i: usize| match reasons[i] {
        MOVE_CAP => "capped".to_owned(),
        _ => format!("c{}", (i + 2) % COLOURS),
    };
    let key: String = (0..reasons.len()).map(|i| swatch(reasons[i], &class(i))).collect();
    figure("How games ended, in percent", &key, None, studies, |study| {
        let segment = |(i, &name): (usize, &_)| {
            let ending = study.endings.iter().find(|ending| ending.reason == name)?;
            Some(Segment { name, share: ending.count as f64 / study.games as f64, class: class(i) })
        };
        chart::stacked_bar(&reasons.iter().enumerate().filter_map(segment).collect::<Vec<_>>(), &[])
    })
}

fn lengths(studies: &Studies<'_>) -> String {
    let end = |study: &Summary| f64::from(study.lengths.quartiles[4] + 1);
    let axis = Axis::reaching(studies.iter().map(|(_, study)| end(study)));
    let key = "Each row has its own height. The line marks the median.";
    figure("Lengths, in plies", key, Some(axis), studies, |study| {
        chart::histogram(axis, &study.lengths)
    })
}

fn measure(studies: &Studies<'_>, which: usize, title: &str) -> String {
    let ring = |study: &Summary| {
        study.finished.named()[which].1.filter(|_| study.capped.count > 0).map(|it| it.value)
    };
    let rings: Vec<_> = studies.iter().filter_map(|(_, study)| ring(study)).collect();
    let key =
        if rings.is_empty() { "" } else { "A ring marks the value without the capped games." };
    let estimates = studies.iter().filter_map(|(_, study)| study.all.named()[which].1);
    let highs = estimates.map(|it| it.interval.map_or(it.value, |[_, high]| high));
    let axis = Axis::reaching(highs.chain(rings));
    figure(title, key, Some(axis), studies, |study| {
        let (_, estimate, places) = study.all.named()[which];
        chart::dot(axis, estimate, ring(study), &estimate_text(estimate, places).0)
    })
}

fn settings(studies: &Studies<'_>) -> String {
    let rows = rows(studies, |study| {
        format!("<td>{}</td>", escape_markup(&study.settings.phrases()[1..].join("; ")))
    });
    format!("<h2>Settings</h2>\n<table class=\"settings\">\n{rows}</table>")
}
