//! Columns that line up, with kanji and colours in them too.

use unicode_width::UnicodeWidthStr;

use super::BOLD;

/// The columns that `text` takes on a terminal.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// `text` with spaces after it, up to `columns`.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Prints rows under their headings. A column whose heading starts with `>` is aligned right.
pub fn print_table<const N: usize>(
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) {
    let titles =
        headings.map(|heading| format!("{BOLD}{}{BOLD:#}", heading.trim_start_matches('>')));
    let rows: Vec<_> = [titles].into_iter().chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| width(&row[column])).max().unwrap_or(0));
    for row in &rows {
        let cells = row.iter().zip(widths).zip(headings).map(|((cell, columns), heading)| {
            if heading.starts_with('>') {
                pad("", columns - width(cell)) + cell
            } else {
                pad(cell, columns)
            }
        });
        say!("{}", cells.collect::<Vec<_>>().join("  ").trim_end());
    }
}
