//! The report as CSV, a study a row.

use kogoma_rules::message::with_japanese;

use super::Report;
use crate::study::{Estimate, Summary};

impl Report {
    /// The report as CSV with a header, one row for each study.
    pub fn to_csv(&self) -> String {
        let reasons = self.reasons();
        let mut csv = String::new();
        for (row, (label, study)) in
            with_japanese(false, || self.labelled()).into_iter().enumerate()
        {
            let (names, values): (Vec<_>, Vec<_>) =
                fields(&label, study, &reasons).into_iter().unzip();
            if row == 0 {
                csv += &(names.join(",") + "\n");
            }
            csv += &(values.join(",") + "\n");
        }
        csv
    }
}

fn fields(label: &str, study: &Summary, reasons: &[&str]) -> Vec<(String, String)> {
    let settings = &study.settings;
    let mut fields = Vec::new();
    let mut add = |name: &str, value: String| fields.push((quoted(name), value));
    add("study", quoted(label));
    add("variant", quoted(&settings.variant));
    add("rules", quoted(&settings.rules_text()));
    add("start", quoted(&settings.start));
    add("strength", quoted(&settings.strength.to_string()));
    add("seed", settings.seed.to_string());
    add("games", study.games.to_string());
    for (name, share) in study.shares() {
        add(name, share.count.to_string());
        add(&format!("{name}_low"), share.interval[0].to_string());
        add(&format!("{name}_high"), share.interval[1].to_string());
    }
    for (prefix, measures) in [("", study.all), ("finished_", study.finished)] {
        for (name, estimate, _) in measures.named() {
            for (suffix, value) in ["", "_low", "_high"].iter().zip(numbers(estimate)) {
                let text = value.map(|value| value.to_string());
                add(&format!("{prefix}{name}{suffix}"), text.unwrap_or_default());
            }
        }
    }
    for reason in reasons {
        let ending = study.endings.iter().find(|ending| ending.reason == *reason);
        add(&format!("ended_{reason}"), ending.map_or(0, |ending| ending.count).to_string());
    }
    fields
}

fn numbers(estimate: Option<Estimate>) -> [Option<f64>; 3] {
    let bound = |i: usize| Some(estimate?.interval?[i]);
    [estimate.map(|estimate| estimate.value), bound(0), bound(1)]
}

/// `text` as one field that a spreadsheet will not run as a formula.
fn quoted(text: &str) -> String {
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', '"', '\n', '\r']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}
