//! Lines from a peer that may send anything, in bounded memory.

use std::io::{BufRead, Read};

/// The longest line that is read, without its ending.
const MAX_LINE: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Text(String),
    TooLong,
}

/// Ends at the end of the input or at its first error.
pub(crate) struct Lines<R>(pub(crate) R);

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let mut bytes = Vec::new();
        let room = (MAX_LINE + "\r\n".len()) as u64;
        if self.0.by_ref().take(room).read_until(b'\n', &mut bytes).ok()? == 0 {
            return None;
        }
        let ended = bytes.pop_if(|byte| *byte == b'\n').is_some();
        bytes.pop_if(|byte| *byte == b'\r');
        if bytes.len() > MAX_LINE {
            if !ended {
                self.0.skip_until(b'\n').ok()?;
            }
            return Some(Line::TooLong);
        }
        // Windows GUIs may send Shift_JIS in a path, and some shells begin with a byte order mark.
        let text = String::from_utf8_lossy(&bytes);
        Some(Line::Text(text.trim_start_matches('\u{feff}').to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(line: &str) -> Line {
        Line::Text(line.to_owned())
    }

    #[test]
    fn reads_any_ending_and_any_bytes() {
        let lines: Vec<_> = Lines(&b"\xef\xbb\xbfusi\r\n\xff\n\nquit"[..]).collect();
        assert_eq!(lines, [text("usi"), text("\u{fffd}"), text(""), text("quit")]);
    }

    #[test]
    fn skips_only_what_is_over_the_limit() {
        let full = "x".repeat(MAX_LINE);
        let input = format!("{full}\r\n{full}x\n{full}{full}\nquit\n");
        let lines: Vec<_> = Lines(input.as_bytes()).collect();
        assert!(lines == [text(&full), Line::TooLong, Line::TooLong, text("quit")]);
    }
}
