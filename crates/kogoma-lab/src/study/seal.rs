//! Lines of JSON that each end in a field `crc`, the CRC-32 of the line before that field.
//!
//! The checksum tells which bit has flipped if only one has, so such a line is read as it was
//! written. A line with worse damage is passed over.

use std::io::{self, BufRead, Read};

use serde::Serialize;

/// Room for the longest game, or for a header with the longest start.
const MAX_LINE: u64 = 4 << 20;
const SEAL_START: &[u8] = br#","crc":""#;
const SEAL_LENGTH: usize = SEAL_START.len() + r#"01234567"}"#.len();
/// CRC-32's polynomial, with its lowest power first.
const POLYNOMIAL: u32 = 0xedb8_8320;

pub(super) fn sealed(value: &impl Serialize) -> Vec<u8> {
    let mut line = serde_json::to_vec(value).expect("it has only string keys");
    line.pop();
    line.extend(seal(&line));
    line.push(b'\n');
    line
}

fn seal(body: &[u8]) -> Vec<u8> {
    format!(r#","crc":"{:08x}"}}"#, crc32fast::hash(body)).into_bytes()
}

/// The line's JSON without its seal, unless more than one bit of it is wrong.
fn unsealed(line: &[u8]) -> Option<Vec<u8>> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii_end();
    let (body, end) = line.split_at(line.len().checked_sub(SEAL_LENGTH)?);
    let mut json = [body, b"}"].concat();
    let differences = seal(body).into_iter().zip(end).map(|(a, b)| (a ^ b).count_ones());
    if differences.sum::<u32>() > 1 {
        let digits = str::from_utf8(end.strip_prefix(SEAL_START)?.get(..8)?).ok()?;
        let error = u32::from_str_radix(digits, 16).ok()? ^ crc32fast::hash(body);
        // What each bit, from the last one back, does to the checksum.
        let effects = std::iter::successors(Some(POLYNOMIAL), |effect| {
            Some((effect >> 1) ^ ((effect & 1) * POLYNOMIAL))
        });
        let (bit, _) = (0..8 * body.len()).rev().zip(effects).find(|(_, it)| *it == error)?;
        json[bit / 8] ^= 1 << (bit % 8);
    }
    Some(json)
}

/// Reads the sound lines of a file.
pub(super) struct Unsealer<R> {
    input: R,
    /// What followed a line whose ending was damaged.
    rest: Vec<u8>,
    /// The last line, if it was unsound: it may be half of one in which a byte became an ending.
    unsound: Vec<u8>,
    /// Where the last line that has an ending ends.
    pub(super) whole_bytes: u64,
}

impl<R: BufRead> Unsealer<R> {
    pub(super) fn new(input: R) -> Self {
        Self { input, rest: Vec::new(), unsound: Vec::new(), whole_bytes: 0 }
    }

    /// The JSON of the next sound line.
    pub(super) fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        while let Some(line) = self.line()? {
            let earlier = std::mem::take(&mut self.unsound);
            match unsealed(&line).or_else(|| unsealed(&[earlier, line.clone()].concat())) {
                None => self.unsound = line,
                json => return Ok(json),
            }
        }
        Ok(None)
    }

    /// The next line, with its ending if that is whole. One that the file's end cuts off is none.
    fn line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let (mut line, mut skipped) = (std::mem::take(&mut self.rest), 0);
        while !line.ends_with(b"\n") {
            if line.len() as u64 >= MAX_LINE {
                skipped += line.drain(..).len();
            }
            if self.input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)? == 0 {
                break;
            }
        }
        let seal = line.windows(SEAL_START.len()).position(|part| part == SEAL_START);
        let end = seal
            .map(|start| start + SEAL_LENGTH)
            .filter(|&end| line.get(end).is_some_and(|byte| (byte ^ b'\n').count_ones() == 1));
        if let Some(end) = end {
            self.rest = line.split_off(end + 1);
            line[end] = b'\n';
        }
        let is_whole = line.ends_with(b"\n");
        self.whole_bytes += if is_whole { (skipped + line.len()) as u64 } else { 0 };
        Ok(is_whole.then_some(line))
    }
}
