//! Japanese text as people save and paste it: encodings, character widths and numerals.

pub(crate) mod encoding;
mod input;
pub(crate) mod numerals;
mod scanner;

pub use encoding::{Decoded, decode};
pub use input::{LineTooLong, Lines};
pub(crate) use scanner::{Scanner, fold};

/// White space, and the invisible characters that web pages and editors leave in pasted text.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}')
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// Whether two words differ only in width, kana and case.
pub(crate) fn same_word(a: &str, b: &str) -> bool {
    let letters = |word| {
        let mut scanner = Scanner::new(word);
        std::iter::from_fn(move || scanner.take().map(|c| c.to_ascii_lowercase()))
    };
    letters(a).eq(letters(b))
}

/// The lines that hold something, without their indentation, their line ends (LF, CRLF or CR),
/// the `>` of a quoted mail, or the fences of a Markdown block.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    let raw = std::iter::from_fn(move || {
        let end = rest.bytes().position(|byte| byte == b'\n' || byte == b'\r');
        let (line, tail) = end.map_or((rest, ""), |end| (&rest[..end], &rest[end + 1..]));
        (!std::mem::replace(&mut rest, tail).is_empty()).then_some(line)
    });
    raw.map(|line| line.trim_start_matches(|c| c == '>' || is_blank(c)))
        .filter(|line| !line.is_empty() && !line.starts_with("```"))
}

/// The text without the quotation marks that a message put round all of it.
pub(crate) fn unquoted(text: &str) -> &str {
    let pairs = [('"', '"'), ('“', '”'), ('「', '」'), ('`', '`')].into_iter();
    let mut inside =
        pairs.filter_map(|(open, close)| trim(text).strip_prefix(open)?.strip_suffix(close));
    inside.find(|inside| !inside.starts_with('`')).unwrap_or(text)
}

/// Where `part`, which is a slice of `text`, begins in it.
pub(crate) fn offset(text: &str, part: &str) -> usize {
    (part.as_ptr() as usize).saturating_sub(text.as_ptr() as usize).min(text.len())
}

/// How many lines end within the text, by LF, CRLF or CR.
pub(crate) fn line_ends(text: &str) -> usize {
    text.bytes().filter(|byte| b"\r\n".contains(byte)).count() - text.matches("\r\n").count()
}

/// Cuts `text` at rising offsets, of which the first is 0.
pub(crate) fn split_at<'a>(text: &'a str, starts: &[usize]) -> Vec<&'a str> {
    let ends = starts[1..].iter().copied().chain([text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| &text[start..end]).collect()
}

/// The start of `text` without the blanks around it, to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    kogoma_rules::text::excerpt(trim(text))
}

/// The lines of a comment or a header's value, split wherever a reader would split them.
pub(crate) fn split_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// The columns that `text` fills in a Japanese monospaced font.
pub(crate) fn width(text: &str) -> usize {
    text.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_lose_what_pasting_adds() {
        let text = "```kif\r\n> > one\r\n\r\n\u{3000}two\rthree\n```\n\u{feff}four";
        assert_eq!(lines(text).collect::<Vec<_>>(), ["one", "two", "three", "four"]);
    }

    #[test]
    fn an_excerpt_is_short_and_has_no_escape_codes() {
        assert_eq!(excerpt(" a\u{1b}[2Jb\u{200b}"), "a\u{fffd}[2Jb");
        assert_eq!(excerpt(&"歩".repeat(500)).chars().count(), 81);
    }
}
