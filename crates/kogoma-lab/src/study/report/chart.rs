//! The marks of the page's charts. Each is one row of SVG, as wide as the page allows.

use kogoma_rules::text::escape_markup;

use crate::study::{Estimate, Lengths};

/// One part of a stacked bar.
pub(super) struct Segment<'a> {
    pub(super) name: &'a str,
    pub(super) share: f64,
    /// The CSS class that colours it.
    pub(super) class: String,
}

/// A scale from zero to a round number.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    step: f64,
    steps: u32,
}

impl Axis {
    pub(super) fn reaching(values: impl Iterator<Item = f64>) -> Self {
        let most = values.fold(1e-6, f64::max);
        let unit = 10f64.powf((most / 5.0).log10().floor());
        let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * unit);
        let step = steps.find(|step| most / step <= 6.0).unwrap_or(10.0 * unit);
        Self { step, steps: (most / step).ceil() as u32 }
    }

    fn percent(self, value: f64) -> f64 {
        100.0 * value / (self.step * f64::from(self.steps))
    }

    fn ticks(self) -> impl Iterator<Item = f64> {
        (0..=self.steps).map(move |i| self.step * f64::from(i))
    }

    pub(super) fn labels(self) -> String {
        let places = (-self.step.log10().floor()).max(0.0) as usize;
        let label = |tick| {
            format!(
                r#"<text class="tick" x="{:.2}%" y="16">{tick:.places$}</text>"#,
                self.percent(tick)
            )
        };
        row("Scale", &self.ticks().map(label).collect::<String>())
    }

    fn grid(self) -> String {
        let line = |tick| {
            format!(
                r#"<line class="grid" x1="{0:.2}%" x2="{0:.2}%" y2="100%"/>"#,
                self.percent(tick)
            )
        };
        self.ticks().map(line).collect()
    }
}

fn row(description: &str, marks: &str) -> String {
    format!(r#"<svg role="img"><title>{}</title>{marks}</svg>"#, escape_markup(description))
}

/// A bar of shares that sum to one, with two intervals, given as shares too, along its edges.
pub(super) fn stacked_bar(segments: &[Segment<'_>], intervals: &[[f64; 2]]) -> String {
    let (mut marks, mut description, mut x) = (String::new(), Vec::new(), 0.0);
    for Segment { name, share, class } in segments.iter().filter(|segment| segment.share > 0.0) {
        let width = share * 100.0;
        marks += &format!(
            r#"<rect class="{class}" x="{x:.2}%" width="{width:.2}%" y="3" height="19"/>"#
        );
        if width >= 7.0 {
            let middle = x + width / 2.0;
            marks += &format!(r#"<text class="inside" x="{middle:.2}%" y="17">{width:.0}</text>"#);
        }
        description.push(format!("{name} {width:.1}%"));
        x += width;
    }
    for (bounds, y) in intervals.iter().zip([20, 5]) {
        marks += &whisker(bounds.map(|bound| bound * 100.0), y);
    }
    row(&description.join(", "), &marks)
}

fn whisker([low, high]: [f64; 2], y: u32) -> String {
    format!(r#"<line class="whisker" x1="{low:.2}%" x2="{high:.2}%" y1="{y}" y2="{y}"/>"#)
}

/// A value with its interval, and a ring at another value.
pub(super) fn dot(
    axis: Axis,
    estimate: Option<Estimate>,
    ring: Option<f64>,
    description: &str,
) -> String {
    let mut marks = axis.grid() + r#"<line class="grid" x2="100%" y1="14" y2="14"/>"#;
    let ring = ring.map(|value| axis.percent(value));
    marks.extend(ring.map(|x| format!(r#"<circle class="ring" cx="{x:.2}%" cy="14" r="4"/>"#)));
    if let Some(Estimate { value, interval }) = estimate {
        marks.extend(interval.map(|bounds| whisker(bounds.map(|bound| axis.percent(bound)), 14)));
        marks += &format!(r#"<circle class="c0" cx="{:.2}%" cy="14" r="4"/>"#, axis.percent(value));
    }
    row(description, &marks)
}

/// The histogram of lengths, scaled to its own highest bin, with a mark at the median.
pub(super) fn histogram(axis: Axis, lengths: &Lengths) -> String {
    let highest = lengths.histogram.iter().copied().max().unwrap_or(0) as f64;
    let width = axis.percent(f64::from(lengths.bin_width));
    let mut marks = axis.grid();
    for (bin, &count) in lengths.histogram.iter().enumerate().filter(|(_, count)| **count > 0) {
        let (x, height) = (bin as f64 * width, (19.0 * count as f64 / highest).max(1.0));
        marks += &format!(
            r#"<rect class="c0" x="{x:.2}%" width="{width:.2}%" y="{:.1}" height="{height:.1}"/>"#,
            26.0 - height
        );
    }
    let [shortest, _, median, _, longest] = lengths.quartiles;
    let x = axis.percent(f64::from(median));
    marks += &format!(r#"<line class="whisker" x1="{x:.2}%" x2="{x:.2}%" y1="5" y2="26"/>"#);
    row(&format!("{shortest} to {longest} plies, median {median}"), &marks)
}
