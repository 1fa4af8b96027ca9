//! Output for people and for programs.

/// Prints a line of results. Unlike `println!`, it ends the program quietly on a closed pipe,
/// and drops colours where standard output is no terminal.
macro_rules! say {
    () => { say!("") };
    ($($format:tt)+) => { $crate::terminal::print(format_args!("{}\n", format_args!($($format)+))) };
}

pub mod board;
mod progress;
mod table;
pub mod words;

use std::io::{self, IsTerminal, Write};

use anstyle::{AnsiColor, Style};
use kogoma_rules::{text::printable, tr};
pub use progress::progress_bar;
pub use table::{pad, print_table};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

/// Prints results, as [`say!`] does but without a newline.
pub fn print(text: impl std::fmt::Display) {
    let mut output = anstream::stdout().lock();
    let text = harmless(&text.to_string());
    exit_unless_written(output.write_all(text.as_bytes()).and_then(|()| output.flush()));
}

/// Keeps colours, and no other code by which a file or its name could steer the terminal.
fn harmless(text: &str) -> String {
    let is_colour = |rest: &str| {
        rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m')
    };
    let mut parts = text.split("\x1b[");
    let first = printable(parts.next().unwrap_or_default());
    parts.fold(first, |text, part| {
        text + if is_colour(part) { "\x1b[" } else { "\u{fffd}[" } + &printable(part)
    })
}

/// Prints what Kogoma itself has made safe, such as JSON or SVG, untouched.
pub fn print_bytes(bytes: &[u8]) {
    let mut output = io::stdout().lock();
    exit_unless_written(output.write_all(bytes).and_then(|()| output.flush()));
}

/// Prints a file's text: untouched into a pipe or a file, and made harmless on a terminal.
pub fn print_file(text: &str) {
    if io::stdout().is_terminal() { print(printable(text)) } else { print_bytes(text.as_bytes()) }
}

/// Prints one JSON object on one line, flushed.
pub fn print_json(value: &impl serde::Serialize) {
    let mut line = serde_json::to_vec(value).expect("results have only string keys");
    line.push(b'\n');
    print_bytes(&line);
}

/// Tells the user something that is not a result, on standard error.
pub fn note(text: impl std::fmt::Display) {
    tell(Style::new(), "", &text.to_string());
}

/// Tells the user what the service has found wrong with the tables.
pub fn warn(service: &kogoma_api::Service) {
    for warning in service.take_warnings() {
        tell(BOLD, &tr!("warning: ", "警告: "), &warning);
    }
}

/// Prints an error with its causes, on standard error.
pub fn complain(error: &anyhow::Error) {
    tell(BAD.bold(), &tr!("error: ", "エラー: "), &format!("{error:#}"));
}

/// A message, which may quote anything, as it may be shown.
pub fn message(text: &str) -> String {
    crate::language::with_system_errors(printable(text))
}

fn tell(style: Style, label: &str, text: &str) {
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}{}", message(text));
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

fn exit_unless_written(written: io::Result<()>) {
    match written {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            complain(
                &anyhow::Error::new(error)
                    .context(tr!("cannot write to standard output", "標準出力に書き込めません")),
            );
            std::process::exit(1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_colours_and_lose_every_other_code() {
        let styled = format!("{BOLD}a{BOLD:#}\n");
        assert_eq!(harmless(&styled), styled);
        assert_eq!(
            harmless("\x1b[2J\x1b]0;title\x07\r"),
            "\u{fffd}[2J\u{fffd}]0;title\u{fffd}\u{fffd}"
        );
    }
}
