//! Play, learn and solve small and historical shogi.
//!
//! This crate holds the programs `kogoma` and `kogoma-usi`, and gathers the libraries that they
//! are made of. Each library is also a crate of its own, such as `kogoma-rules`, which builds
//! sooner.
//!
//! ```
//! use kogoma::engine::{Engine, Limits};
//! use kogoma::records::{Format, Record};
//! use kogoma::rules::{Game, Variant};
//!
//! let mut game = Game::new(&Variant::builtin("heian-9x9")?);
//! game.play_usi("5g5f")?;
//! let analysis = Engine::new().analyse(&game, &Limits::default().nodes(10_000));
//! game.play(analysis.best_move().expect("the game goes on"))?;
//! assert!(Record::from_game(&game).write(Format::Kif)?.text.contains("５六歩"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[macro_use]
mod terminal;

mod arguments;
mod commands;
mod files;
mod language;

use std::{ffi::OsString, process::ExitCode};

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
pub use kogoma_api as api;
pub use kogoma_coach as coach;
pub use kogoma_engine as engine;
pub use kogoma_lab as lab;
pub use kogoma_records as records;
pub use kogoma_rules as rules;
pub use kogoma_server as server;
pub use kogoma_tables as tables;
pub use kogoma_usi as usi;

/// Play, learn and solve small and historical shogi.
///
/// Without a command, Kogoma opens its web app in the browser.
#[derive(Parser)]
#[command(name = "kogoma", version, max_term_width = 100, after_help = EXAMPLES)]
struct Program {
    #[command(subcommand)]
    command: Option<commands::Command>,

    /// The language of the text [default: ja in a Japanese locale, else en]
    #[arg(long, global = true, alias = "language", value_parser = ["en", "ja"], display_order = 900)]
    lang: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  kogoma                              Open the web app
  kogoma play                         Play Dobutsu against perfect play
  kogoma play --variant heian-9x9     Play Heian shogi against the computer
  kogoma probe 'startpos moves 2c2b'  See who wins, and with which moves
  kogoma help COMMAND                 Read about one command";

/// An error that the command has reported in its own way: only the exit status is left to give.
#[derive(Debug)]
struct Reported;

impl std::fmt::Display for Reported {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("see above")
    }
}

impl std::error::Error for Reported {}

/// Runs the program with these arguments, the first being its own name.
#[doc(hidden)]
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let arguments: Vec<_> = arguments.into_iter().map(unlike_a_flag).collect();
    let language = language::choose(&arguments);
    let matches = language.speak(|| language::parse(Program::command(), &arguments));
    let program = Program::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let spoken = if is_for_a_program(&matches) { records::Language::English } else { language };
    spoken.speak(|| carry_out(program))
}

/// JSON and USI are the same in every locale, the messages in them included.
fn is_for_a_program(matches: &ArgMatches) -> bool {
    match matches.subcommand() {
        Some(("usi" | "ask", _)) => true,
        Some((_, inner)) => is_for_a_program(inner),
        None => matches.try_get_one("json").is_ok_and(|json| json == Some(&true)),
    }
}

fn carry_out(program: Program) -> ExitCode {
    let result = match program.command {
        Some(command) => command.run(),
        None => commands::run_default(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if terminal::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            if !error.is::<Reported>() {
                terminal::complain(&error);
            }
            ExitCode::FAILURE
        }
    }
}

/// A position in Tanaka's notation may start with a hyphen. No flag has a space in its name.
fn unlike_a_flag(argument: OsString) -> OsString {
    match argument.to_str() {
        Some(text)
            if text.starts_with('-')
                && !text.starts_with("--")
                && text.contains(char::is_whitespace) =>
        {
            format!(" {text}").into()
        }
        _ => argument,
    }
}
