//! The marks of the page's charts. Each is one row of SVG, as wide as the page allows.
//!
//! The page prints every row's figures beside it, so the marks are hidden from screen readers.

use crate::study::{Estimate, Lengths};

/// One part of a stacked bar.
pub(super) struct Segment {
    pub(super) name: String,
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
    pub(super) const PERCENT: Self = Self { step: 25.0, steps: 4 };

    pub(super) fn reaching(values: impl Iterator<Item = f64>) -> Self {
        let most = values.fold(1e-6, f64::max);
        let unit = 10f64.powf((most / 5.0).log10().floor());
        let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * unit);
        let step = steps.find(|step| most / step <= 5.0).unwrap_or(10.0 * unit);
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
                r#"<line class="tick" x1="{0:.2}%" x2="{0:.2}%" y2="5"/><text class="label" x="{0:.2}%" y="19">{tick:.places$}</text>"#,
                self.percent(tick)
            )
        };
        row(
            "",
            &(r#"<line class="tick" x2="100%"/>"#.to_owned()
                + &self.ticks().map(label).collect::<String>()),
        )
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

fn row(class: &str, marks: &str) -> String {
    format!(r#"<svg class="{class}" aria-hidden="true">{marks}</svg>"#)
}

/// A bar of shares that sum to one, with two intervals, given as shares too, along its edges.
pub(super) fn stacked_bar(segments: &[Segment], intervals: &[[f64; 2]]) -> String {
    let (mut marks, mut x) = (String::new(), 0.0);
    for Segment { share, class, .. } in segments.iter().filter(|segment| segment.share > 0.0) {
        let width = share * 100.0;
        marks += &format!(
            r#"<rect class="{class}" x="{x:.2}%" width="{width:.2}%" y="3" height="19"/>"#
        );
        if width >= 8.0 {
            let middle = x + width / 2.0;
            marks += &format!(r#"<text class="inside" x="{middle:.2}%" y="17">{width:.0}</text>"#);
        }
        x += width;
    }
    for (bounds, y) in intervals.iter().zip([25, 1]) {
        marks += &whisker(bounds.map(|bound| bound * 100.0), y);
    }
    row("", &marks)
}

fn whisker([low, high]: [f64; 2], y: u32) -> String {
    format!(r#"<line class="whisker" x1="{low:.2}%" x2="{high:.2}%" y1="{y}" y2="{y}"/>"#)
}

/// A value with its interval, and a ring at another value.
pub(super) fn dot(axis: Axis, estimate: Option<Estimate>, ring: Option<f64>) -> String {
    let mut marks = axis.grid() + r#"<line class="grid" x2="100%" y1="14" y2="14"/>"#;
    let ring = ring.map(|value| axis.percent(value));
    marks.extend(ring.map(|x| format!(r#"<circle class="ring" cx="{x:.2}%" cy="14" r="4"/>"#)));
    if let Some(Estimate { value, interval }) = estimate {
        marks.extend(interval.map(|bounds| whisker(bounds.map(|bound| axis.percent(bound)), 14)));
        marks +=
            &format!(r#"<circle class="plain" cx="{:.2}%" cy="14" r="4"/>"#, axis.percent(value));
    }
    row("", &marks)
}

/// The share of the games that each bin of lengths holds, in percent.
fn bins(lengths: &Lengths) -> impl Iterator<Item = f64> {
    let games = lengths.histogram.iter().sum::<u64>().max(1) as f64;
    lengths.histogram.iter().map(move |&count| 100.0 * count as f64 / games)
}

/// The histogram of lengths, with a scale of its own and a mark at the median.
pub(super) fn histogram(axis: Axis, lengths: &Lengths) -> String {
    const TOP: f64 = 14.0;
    const FLOOR: f64 = 70.0;
    let most = (bins(lengths).fold(1.0, f64::max) / 2.0).ceil() * 2.0;
    let level = |share: f64| FLOOR - (FLOOR - TOP) * share / most;
    let mut marks = axis.grid();
    for share in [0.0, most / 2.0, most] {
        marks += &format!(
            r#"<line class="grid" x2="100%" y1="{0}" y2="{0}"/><text class="label side" x="-5" y="{0}" dy="4">{share}%</text>"#,
            level(share)
        );
    }
    let width = axis.percent(f64::from(lengths.bin_width));
    for (bin, share) in bins(lengths).enumerate().filter(|(_, share)| *share > 0.0) {
        let (x, y) = (bin as f64 * width, level(share).min(FLOOR - 1.0));
        marks += &format!(
            r#"<rect class="plain" x="{x:.2}%" width="{width:.2}%" y="{y:.1}" height="{:.1}"/>"#,
            FLOOR - y
        );
    }
    let x = axis.percent(f64::from(lengths.quartiles[2]));
    marks +=
        &format!(r#"<line class="whisker" x1="{x:.2}%" x2="{x:.2}%" y1="{TOP}" y2="{FLOOR}"/>"#);
    row("tall", &marks)
}
