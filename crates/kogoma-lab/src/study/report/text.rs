//! The report as plain text.

use std::fmt;

use kogoma_rules::tr;
use unicode_width::UnicodeWidthStr;

use super::{Report, cells, estimate_text, headings, lengths_text, notes};
use crate::spoken_reason;
use crate::study::Summary;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let studies = self.labelled();
        let mut rows = vec![[String::new()].into_iter().chain(headings()).collect()];
        for (label, study) in &studies {
            let (values, intervals): (Vec<_>, Vec<_>) = cells(study).into_iter().unzip();
            rows.push([vec![label.clone()], values].concat());
            rows.push([vec![String::new()], intervals].concat());
        }
        table(f, &rows)?;
        for (label, study) in &studies {
            writeln!(f, "\n{label}")?;
            particulars(f, study)?;
        }
        write!(f, "\n{}", notes())
    }
}

fn table(f: &mut fmt::Formatter<'_>, rows: &[Vec<String>]) -> fmt::Result {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
    for row in rows {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            let gap = " ".repeat(widths[column] - cell.width());
            line += &if column == 0 { format!("{cell}{gap}") } else { format!("  {gap}{cell}") };
        }
        writeln!(f, "{}", line.trim_end())?;
    }
    Ok(())
}

fn particulars(f: &mut fmt::Formatter<'_>, study: &Summary) -> fmt::Result {
    let endings: Vec<_> = study
        .endings
        .iter()
        .map(|ending| format!("{} {}", spoken_reason(&ending.reason), ending.count))
        .collect();
    let endings = if endings.is_empty() { "–".into() } else { endings.join(", ") };
    writeln!(f, "  {}: {endings}", tr!("Endings", "終局"))?;
    writeln!(f, "  {}: {}", tr!("Plies", "手数"), lengths_text(&study.lengths))?;
    if study.capped.count > 0 && study.finished.length.is_some() {
        let [d, b, measure] =
            study.finished.named().map(|(_, estimate, places)| estimate_text(estimate, places).0);
        let label = tr!("Without the capped games", "打ち切りを除くと");
        writeln!(f, "  {label}: D {d}, B {b}, √B/D {measure}")?;
    }
    Ok(())
}
