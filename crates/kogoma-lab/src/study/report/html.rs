//! The report as one page that needs no script and no other file.

use kogoma_rules::text::escape_markup;
use kogoma_rules::tr;

use super::chart::{self, Axis, Segment};
use super::{Report, cells, estimate_text, headings, lengths_text, notes};
use crate::study::Summary;
use crate::{MOVE_CAP, spoken_reason};

const STYLE: &str = include_str!("page.css");
/// The classes `c0` and on, which colour the ways of ending. None is like a side's colour.
const COLOURS: usize = 8;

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
            measure(&studies, 0, &tr!("Mean length D, in plies", "平均手数 D")),
            measure(&studies, 1, &tr!("Branching factor B", "合法手の数の平均 B")),
            measure(&studies, 2, "√B/D"),
            settings(&studies),
        ];
        let (language, title) = (tr!("en", "ja"), tr!("Self-play study", "自己対局実験"));
        format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title} – Kogoma</title>\n<style>\n{STYLE}</style>\n\
             <main>\n<h1>{title}</h1>\n<p>{}</p>\n{}\n</main>\n</html>\n",
            notes(),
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
    let headings = headings().map(|heading| format!("<th scope=\"col\">{heading}</th>")).concat();
    let cell = |(value, interval)| format!("<td>{value}<small>{interval}</small></td>");
    let rows = rows(studies, |study| cells(study).into_iter().map(cell).collect());
    format!(
        "<div class=\"scroll\" tabindex=\"0\"><table class=\"figures\">\n\
         <tr><th scope=\"col\">{}</th>{headings}</tr>\n{rows}</table></div>",
        tr!("Study", "実験")
    )
}

/// A titled chart with a row for each study: its mark, and its figures in words. `key` stands
/// above the rows and `axis` below.
fn figure(
    title: &str,
    key: &str,
    axis: Axis,
    studies: &Studies<'_>,
    mark: impl Fn(&Summary) -> (String, String),
) -> String {
    let rows = rows(studies, |study| {
        let (mark, figures) = mark(study);
        format!("<td class=\"mark\">{mark}</td><td class=\"words\">{figures}</td>")
    });
    let scale = format!("<tr><td></td><td class=\"mark\">{}</td><td></td></tr>", axis.labels());
    format!("<h2>{title}</h2>\n<p>{key}</p>\n<table class=\"chart\">\n{rows}{scale}\n</table>")
}

fn swatch(name: &str, class: &str) -> String {
    format!("<span class=\"key\"><i class=\"{class}\"></i>{}</span> ", escape_markup(name))
}

fn stacked_bar(segments: &[Segment], intervals: &[[f64; 2]]) -> (String, String) {
    let figure = |it: &Segment| swatch(&format!("{} {:.1}", it.name, 100.0 * it.share), &it.class);
    let figures = segments.iter().filter(|segment| segment.share > 0.0).map(figure).collect();
    (chart::stacked_bar(segments, intervals), figures)
}

fn results(studies: &Studies<'_>) -> String {
    let key = tr!(
        "The lines are the intervals of each side's wins: sente's below, gote's above.",
        "線は勝率の信頼区間です。下が先手、上が後手です。"
    );
    figure(&tr!("Results, in percent", "勝敗（%）"), &key, Axis::PERCENT, studies, |study| {
        let [_, sente, gote, draws, capped, ..] = headings();
        let parts = [
            (sente, study.sente, "sente"),
            (draws, study.draws, "c0"),
            (capped, study.capped, "capped"),
            (gote, study.gote, "gote"),
        ];
        let segments = parts.map(|(name, part, class)| Segment {
            name,
            share: part.share,
            class: class.into(),
        });
        let from_the_right = study.gote.interval.map(|bound| 1.0 - bound);
        stacked_bar(&segments, &[study.sente.interval, from_the_right])
    })
}

fn endings(studies: &Studies<'_>, reasons: &[&str]) -> String {
    let mut reasons = reasons.to_vec();
    reasons.sort_by_key(|reason| *reason == MOVE_CAP);
    let title = tr!("How games ended, in percent", "終局の理由（%）");
    figure(&title, "", Axis::PERCENT, studies, |study| {
        let segment = |(i, &reason): (usize, &&str)| {
            let ending = study.endings.iter().find(|ending| ending.reason == reason)?;
            let class = if reason == MOVE_CAP {
                "capped".into()
            } else {
                format!("c{}", (i + 1) % COLOURS)
            };
            let share = ending.count as f64 / study.games as f64;
            Some(Segment { name: spoken_reason(reason), share, class })
        };
        stacked_bar(&reasons.iter().enumerate().filter_map(segment).collect::<Vec<_>>(), &[])
    })
}

fn lengths(studies: &Studies<'_>) -> String {
    let end = |it: &Summary| it.lengths.histogram.len() as f64 * f64::from(it.lengths.bin_width);
    let axis = Axis::reaching(studies.iter().map(|(_, study)| end(study)));
    let key = tr!(
        "A bar's height is its share of the study's games. The line marks the median.",
        "棒の高さは、その実験の対局に占める割合です。縦線は中央値です。"
    );
    figure(&tr!("Lengths, in plies", "手数の分布"), &key, axis, studies, |study| {
        let (range, width) = (lengths_text(&study.lengths), study.lengths.bin_width);
        let bars = tr!("{width} plies a bar", "棒の幅は{width}手");
        (chart::histogram(axis, &study.lengths), format!("{range}<small>{bars}</small>"))
    })
}

fn measure(studies: &Studies<'_>, which: usize, title: &str) -> String {
    let ring = |study: &Summary| {
        study.finished.named()[which].1.filter(|_| study.capped.count > 0).map(|it| it.value)
    };
    let rings: Vec<_> = studies.iter().filter_map(|(_, study)| ring(study)).collect();
    let key =
        tr!("A ring marks the value without the capped games.", "白丸は打ち切りを除いた値です。");
    let key = if rings.is_empty() { "" } else { &key };
    let estimates = studies.iter().filter_map(|(_, study)| study.all.named()[which].1);
    let highs = estimates.map(|it| it.interval.map_or(it.value, |[_, high]| high));
    let axis = Axis::reaching(highs.chain(rings));
    figure(title, key, axis, studies, |study| {
        let (_, estimate, places) = study.all.named()[which];
        let (mut figures, interval) = estimate_text(estimate, places);
        figures.extend((!interval.is_empty()).then(|| format!(" ({interval})")));
        figures.extend(ring(study).map(|value| format!("&emsp;○&nbsp;{value:.places$}")));
        (chart::dot(axis, estimate, ring(study)), figures)
    })
}

fn settings(studies: &Studies<'_>) -> String {
    let rows = rows(studies, |study| {
        format!("<td>{}</td>", escape_markup(&study.settings.phrases()[1..].join("; ")))
    });
    format!("<h2>{}</h2>\n<table class=\"settings\">\n{rows}</table>", tr!("Settings", "設定"))
}
