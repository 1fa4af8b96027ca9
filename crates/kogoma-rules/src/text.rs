//! Keeps users' text from acting as anything but text, wherever Kogoma's crates show it.

/// The start of a text, short and printable enough to quote in an error.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 80;
    let visible = |c: char| match c {
        _ if !breaks_line(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    let mut chars = text.chars().map(visible);
    let mut start: String = chars.by_ref().take(LONGEST).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}

/// The text with nothing in it that could end a line or steer a terminal.
pub fn one_line(text: &str) -> String {
    text.replace(breaks_line, " ")
}

/// The text with its lines and tabs, but with nothing that could steer a terminal.
pub fn printable(text: &str) -> String {
    let steers = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
    text.replace("\r\n", "\n").replace(steers, "\u{fffd}")
}

/// The text as HTML and SVG hold it, in an element or between double quotes.
pub fn escape_markup(text: &str) -> String {
    let allowed = text.replace(|c| breaks_line(c) || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn breaks_line(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_is_short_and_shows_what_is_invisible() {
        assert_eq!(excerpt("a\tb\0"), "a b\u{fffd}");
        assert_eq!(excerpt(&"歩".repeat(80)), "歩".repeat(80));
        assert_eq!(excerpt(&"歩".repeat(81)), "歩".repeat(80) + "…");
    }

    #[test]
    fn text_stays_text() {
        assert_eq!(printable("a\r\n\t\u{1b}[2J\r\u{9b}"), "a\n\t\u{fffd}[2J\u{fffd}\u{fffd}");
        assert_eq!(one_line("a\r\nquit\u{2028}"), "a  quit ");
        assert_eq!(escape_markup("<a b=\"&\">\u{ffff}"), "&lt;a b=&quot;&amp;&quot;&gt; ");
    }
}
