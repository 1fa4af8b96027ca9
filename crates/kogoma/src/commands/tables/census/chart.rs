//! The distribution of depths, as a standalone SVG.

use indicatif::HumanCount;
use kogoma_rules::Variant;
use kogoma_rules::text::escape_markup;
use kogoma_tables::Census;

const WIDTH: f64 = 900.0;
const HEIGHT: f64 = 470.0;
/// The edges of the plot.
const LEFT: f64 = 114.0;
const RIGHT: f64 = 876.0;
const TOP: f64 = 102.0;
const BOTTOM: f64 = 410.0;

/// The colours stay apart for those who cannot tell red from green.
const STYLE: &str = "text{font:13px system-ui,sans-serif;fill:#444}\
.title{font-size:19px;font-weight:600;fill:#111}\
.grid{stroke:#e2e2e2}.axis{stroke:#444}.win{fill:#1f6fb2}.loss{fill:#e8892b}";

/// Plies run along a linear axis, and counts up a logarithmic one.
struct Scale {
    plies: u16,
    decades: u32,
}

impl Scale {
    fn x(&self, plies: u16) -> f64 {
        LEFT + (RIGHT - LEFT) * f64::from(plies) / f64::from(self.plies + 2)
    }

    /// The axis starts a little below 1, so that a single position has a bar.
    fn y(&self, count: u64) -> f64 {
        BOTTOM - (BOTTOM - TOP) * ((count as f64).log10() + 0.2) / (f64::from(self.decades) + 0.2)
    }
}

pub fn depths(variant: &Variant, census: &Census) -> String {
    let bins = &census.positions_by_plies;
    let tallest = bins.values().copied().max().unwrap_or(1);
    let decades = (tallest as f64).log10().ceil().max(1.0) as u32;
    let scale = Scale { plies: bins.keys().copied().max().unwrap_or(0), decades };
    // A variant's name and switches hold no markup.
    let title = escape_markup(&format!("How long the wins and losses of {variant} take"));
    let [all, draws] = [census.non_terminal, census.draws].map(HumanCount);
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}" role="img">"#
        ),
        format!("<title>{title}</title><style>{STYLE}</style>"),
        r##"<rect width="100%" height="100%" fill="#fff"/>"##.into(),
        format!(r#"<text class="title" x="24" y="36">{title}</text>"#),
        text(
            24.0,
            60.0,
            "start",
            format!(
                "{all} reachable positions that are not terminal; {draws} are draws. The scale is logarithmic."
            ),
        ),
    ];
    parts.extend(axes(&scale));
    parts.extend(bins.iter().map(|(&plies, &count)| bar(&scale, plies, count)));
    for (x, class, label) in
        [(RIGHT - 270.0, "win", "The mover wins"), (RIGHT - 125.0, "loss", "The mover loses")]
    {
        let y = TOP - 20.0;
        parts.push(format!(r#"<rect class="{class}" x="{x}" y="{y}" width="12" height="12"/>"#));
        parts.push(text(x + 19.0, y + 11.0, "start", label));
    }
    if let Some((&plies, &count)) = census.start_plies.and_then(|plies| bins.get_key_value(&plies))
    {
        let (x, y) = (scale.x(plies), scale.y(count));
        parts.push(line("axis", [x, y - 3.0], [x, y - 34.0]));
        parts.push(text(x, y - 40.0, "middle", format!("The start: {plies} plies")));
    }
    parts.join("\n") + "\n</svg>\n"
}

fn axes(scale: &Scale) -> Vec<String> {
    let mut parts = Vec::new();
    for count in (0..=scale.decades).map(|decade| 10u64.pow(decade)) {
        let y = scale.y(count);
        parts.push(line("grid", [LEFT, y], [RIGHT, y]));
        parts.push(text(LEFT - 8.0, y + 4.0, "end", HumanCount(count)));
    }
    for plies in (0..=scale.plies).step_by(if scale.plies > 100 { 20 } else { 5 }) {
        let x = scale.x(plies);
        parts.push(line("axis", [x, BOTTOM], [x, BOTTOM + 5.0]));
        parts.push(text(x, BOTTOM + 20.0, "middle", plies));
    }
    parts.push(line("axis", [LEFT, BOTTOM], [RIGHT, BOTTOM]));
    parts.push(text((LEFT + RIGHT) / 2.0, HEIGHT - 16.0, "middle", "Plies until the game is over"));
    parts
}

fn bar(scale: &Scale, plies: u16, count: u64) -> String {
    let class = if plies % 2 == 1 { "win" } else { "loss" };
    let width = 0.8 * (scale.x(1) - scale.x(0));
    let (x, y) = (scale.x(plies) - width / 2.0, scale.y(count));
    let shape = format!(r#"x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{:.1}""#, BOTTOM - y);
    let tip = format!("{class} in {plies}: {}", HumanCount(count));
    format!(r#"<rect class="{class}" {shape}><title>{tip}</title></rect>"#)
}

fn line(class: &str, [x1, y1]: [f64; 2], [x2, y2]: [f64; 2]) -> String {
    format!(r#"<path class="{class}" d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}"/>"#)
}

fn text(x: f64, y: f64, anchor: &str, words: impl std::fmt::Display) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{words}</text>"#)
}
