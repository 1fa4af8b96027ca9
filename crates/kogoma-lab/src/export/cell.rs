//! What a row is made of.

pub(super) struct Column {
    pub(super) name: &'static str,
    pub(super) is_text: bool,
}

/// No text holds a comma, a quote or a line break.
pub(super) enum Cell<'a> {
    Text(&'a str),
    Integer(i32),
    Null,
}
