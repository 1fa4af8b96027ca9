//! The protocol's lines, read and written.

mod command;
mod go;
mod reply;

pub(crate) use command::Command;
pub use go::Go;
pub(crate) use go::MateLimit;
pub(crate) use kogoma_rules::text::{excerpt, one_line};
pub(crate) use reply::{DeclaredOption, Reply};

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
