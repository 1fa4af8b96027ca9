//! The protocol's lines, read and written, with no knowledge of any game.

mod command;
mod go;
mod lines;
mod reply;

pub(crate) use command::Command;
pub use go::Go;
pub(crate) use go::MateLimit;
pub(crate) use lines::{Line, Lines};
pub(crate) use reply::{DeclaredOption, Reply};

/// The start of `text`, short and free of control characters, for a message.
pub(crate) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 60;
    let mut shown: String = one_line(text).chars().take(SHOWN).collect();
    if text.chars().nth(SHOWN).is_some() {
        shown.push('…');
    }
    shown
}

/// `text` with nothing in it that could end a protocol line.
pub(crate) fn one_line(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}'), " ")
}

/// The first word of `text` and all that follows it, both trimmed.
pub(crate) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

/// Whether two option names are the same, given that engines differ in case and in `_` for a space.
pub(crate) fn same_option(a: &str, b: &str) -> bool {
    let fold = |c: char| if c == ' ' { '_' } else { c.to_ascii_lowercase() };
    a.chars().map(fold).eq(b.chars().map(fold))
}
