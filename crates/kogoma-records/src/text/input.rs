//! Lines from a person or a program that may send anything, in bounded memory.

use std::io::{self, BufRead, Read};

use kogoma_rules::tr;

/// The longest line that is read, without its ending.
const MAX_LINE: usize = 1 << 20;

/// A line that was passed over. Reading can go on after it.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("the line is longer than the limit of 1 MiB", "1行の長さが上限の1 MiBを超えています"))]
pub struct LineTooLong;

/// The decoded lines of an input, without their endings.
pub struct Lines<R>(pub R);

impl<R: BufRead> Lines<R> {
    fn read(&mut self) -> io::Result<Option<Result<String, LineTooLong>>> {
        let mut bytes = Vec::new();
        let room = (MAX_LINE + "\r\n".len()) as u64;
        if self.0.by_ref().take(room).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        let ended = bytes.pop_if(|byte| *byte == b'\n').is_some();
        bytes.pop_if(|byte| *byte == b'\r');
        if bytes.len() <= MAX_LINE {
            return Ok(Some(Ok(super::decode(&bytes).text.into_owned())));
        }
        if !ended {
            self.0.skip_until(b'\n')?;
        }
        Ok(Some(Err(LineTooLong)))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String, LineTooLong>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(input: &[u8]) -> Vec<Option<String>> {
        Lines(input).map(|line| line.unwrap().ok()).collect()
    }

    #[test]
    fn reads_any_ending_and_any_encoding() {
        let lines = read(b"\xef\xbb\xbfusi\r\nC:\\\x8f\xab\x8a\xfb\n\nquit");
        assert_eq!(lines, ["usi", "C:\\将棋", "", "quit"].map(|line| Some(line.into())));
    }

    #[test]
    fn skips_only_what_is_over_the_limit() {
        let full = "x".repeat(MAX_LINE);
        let lines = read(format!("{full}\r\n{full}x\n{full}{full}\nquit\n").as_bytes());
        assert!(lines == [Some(full), None, None, Some("quit".into())]);
    }
}
