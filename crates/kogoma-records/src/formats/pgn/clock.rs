//! The times that programs put into comments.

use std::time::Duration;

use kogoma_rules::Side;

use crate::text;

/// Follows `[%clk …]`, which gives the time that is left, to find the time that was spent.
pub(super) struct Clocks {
    left: [Option<Duration>; 2],
    increment: Duration,
}

impl Clocks {
    /// `control` is the tag `TimeControl`: `300+3`.
    pub(super) fn new(control: &str) -> Self {
        let (base, increment) = control.split_once('+').unwrap_or((control, ""));
        Self { left: [duration(base); 2], increment: duration(increment).unwrap_or_default() }
    }

    /// The time that a comment gives for the move of this side, and the comment's other words.
    pub(super) fn read(&mut self, comment: &str, side: Side) -> (Option<Duration>, String) {
        let mut words = comment.to_owned();
        let spent = take_command(&mut words, "[%emt ");
        let by_clock = take_command(&mut words, "[%clk ").and_then(|left| {
            let before = self.left[side.index()].replace(left)?;
            Some(before.saturating_add(self.increment).saturating_sub(left))
        });
        (spent.or(by_clock).or_else(|| of_engine(comment)), text::trim(&words).to_owned())
    }
}

fn take_command(words: &mut String, command: &str) -> Option<Duration> {
    let start = words.find(command)?;
    let end = start + words[start..].find(']')?;
    let time = duration(words[start + command.len()..end].trim())?;
    words.replace_range(start..=end, "");
    Some(time)
}

/// cutechess's `+0.31/12 1.2s` or `1.2s`, and XBoard's `+0.31/12 1:02`.
fn of_engine(comment: &str) -> Option<Duration> {
    let report = comment.split(',').next()?;
    match report.split_once(text::is_blank) {
        Some((score, time)) if score.contains('/') => duration(time.trim_end_matches('s')),
        Some(_) => None,
        None => duration(report.strip_suffix('s')?),
    }
}

/// `0:01:02.5`, `1:02` or `1.2`, to the millisecond.
fn duration(text: &str) -> Option<Duration> {
    let number = |part: &str| {
        part.bytes()
            .all(|it| it.is_ascii_digit() || it == b'.')
            .then(|| part.parse::<f64>().ok())?
    };
    let seconds = text.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + number(part)?))?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}

/// The time as `[%emt …]` gives it.
pub(super) fn command(time: Duration) -> String {
    let (all, millis) = (time.as_secs(), time.subsec_millis());
    let fraction = if millis > 0 { format!(".{millis:03}") } else { String::new() };
    format!("[%emt {}:{:02}:{:02}{fraction}]", all / 3600, all / 60 % 60, all % 60)
}
