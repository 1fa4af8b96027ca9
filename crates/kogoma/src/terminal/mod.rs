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

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
pub use progress::progress_bar;
pub use table::{pad, print_table};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

/// Prints results, as [`say!`] does but without a newline.
pub fn print(text: impl std::fmt::Display) {
    let mut output = anstream::stdout().lock();
    exit_unless_written(
        output.write_all(text.to_string().as_bytes()).and_then(|()| output.flush()),
    );
}

/// Prints users' text or a file's content untouched.
pub fn print_bytes(bytes: &[u8]) {
    let mut output = io::stdout().lock();
    exit_unless_written(output.write_all(bytes).and_then(|()| output.flush()));
}

/// Prints one JSON object on one line, flushed.
pub fn print_json(value: &impl serde::Serialize) {
    let mut line = serde_json::to_vec(value).expect("results have only string keys");
    line.push(b'\n');
    print_bytes(&line);
}

/// Tells the user something that is not a result, on standard error.
pub fn note(text: impl std::fmt::Display) {
    // With standard error gone, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Prints an error with its causes, on standard error.
pub fn complain(error: &anyhow::Error) {
    let style = BAD.bold();
    note(format_args!("{style}error:{style:#} {error:#}"));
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
            complain(&anyhow::Error::new(error).context("cannot write to standard output"));
            std::process::exit(1);
        }
    }
}
