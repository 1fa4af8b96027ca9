//! The GUI's end: driving an engine that may crash, hang or talk nonsense.

mod error;
mod process;
mod program;

use std::io::{self, Write};
use std::time::{Duration, Instant};

use kogoma_engine::Score;
use kogoma_rules::{Game, Move, Variant, tr};
use tempfile::NamedTempFile;

use crate::letters::Letters;
use crate::protocol::{DeclaredOption, Go, Reply, excerpt, same_option};
pub use error::ClientError;
use process::Process;
pub use program::Program;

/// How long an engine may take over `usi`.
const GREETING_TIME: Duration = Duration::from_secs(10);
/// How long it may take over `isready`, for which it may have to load or solve something.
const READYING_TIME: Duration = Duration::from_secs(120);
const MOST_OPTIONS: usize = 10_000;

/// What other engines call our games, where it differs.
const OTHER_NAMES: [(&str, &str); 2] = [("sho", "shoshogi"), ("greenwood", "shogi")];

/// What an engine chose to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A legal move, or a rightful declaration of impasse.
    Play(Move),
    /// It gave up.
    Resign,
    /// Anything else, with what is wrong with it.
    Illegal(String),
}

/// An engine's answer to `go`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// What it chose.
    pub choice: Choice,
    /// How long it took.
    pub time: Duration,
    /// The nodes that it last reported.
    pub nodes: u64,
    /// The score that it last gave its best line.
    pub score: Option<Score>,
    /// The word after `bestmove`.
    #[doc(hidden)]
    pub word: String,
}

/// A running engine, set to one game. Dropping it ends the process.
///
/// ```no_run
/// use std::time::Duration;
///
/// use kogoma_rules::{Game, Variant};
/// use kogoma_usi::{Choice, Client, Go, Program};
///
/// let mut game = Game::new(&Variant::builtin("heian-9x9")?);
/// let mut client = Client::start(&Program::new("kogoma-usi"), game.variant())?;
/// client.new_game()?;
/// let mut go = Go::default();
/// go.nodes = Some(10_000);
/// if let Choice::Play(mv) = client.go(&game, &go, Duration::from_secs(5))?.choice {
///     game.play(mv)?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Client {
    process: Process,
    name: String,
    options: Vec<DeclaredOption>,
    warnings: Vec<String>,
}

impl Client {
    /// Starts the engine, sets its options and its game, and waits until it is ready.
    pub fn start(program: &Program, variant: &Variant) -> Result<Self, ClientError> {
        let process = program.command().and_then(Process::spawn).map_err(ClientError::Start)?;
        let name = program.path.display().to_string();
        let mut client = Self { process, name, options: Vec::new(), warnings: Vec::new() };
        client.greet()?;
        let (choices, others): (Vec<_>, Vec<_>) =
            program.options.iter().partition(|(name, _)| is_variant_option(name));
        for (name, value) in others {
            client.pass_on(program, name, value);
        }
        // The engine has read this file by the time that it is ready.
        let mut _definition = None;
        match (choices.last(), variant.source()) {
            (Some((name, value)), _) => client.pass_on(program, name, value),
            (None, Some(source)) if client.name.starts_with("Kogoma") => {
                _definition = Some(client.define_variant(source).map_err(ClientError::Start)?);
            }
            (None, _) => client.choose_variant(variant)?,
        }
        client.set_rules(variant);
        client.await_ready(READYING_TIME)?;
        Ok(client)
    }

    /// The name that it gave.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it may have been unable to follow of its options and the game's rules.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// Announces a game, and waits until the engine has cleared its memory of the last.
    pub fn new_game(&mut self) -> Result<(), ClientError> {
        self.process.send("usinewgame");
        self.await_ready(GREETING_TIME)
    }

    /// Asks for a move, and waits for it no longer than `patience`.
    pub fn go(&mut self, game: &Game, go: &Go, patience: Duration) -> Result<Answer, ClientError> {
        let mut go = go.clone();
        // `movetime` comes from chess. Engines for shogi alone may know only byoyomi.
        if self.variant_option().is_none() && go.movetime.is_some() && !go.has_clock() {
            (go.time, go.byoyomi) = ([Some(Duration::ZERO); 2], go.movetime.take());
        }
        let is_fairy = self.name.starts_with("Fairy-Stockfish");
        self.process.send(&if is_fairy { Letters::Others } else { Letters::Ours }.position(game));
        let (asked, mut nodes, mut score) = (Instant::now(), 0, None);
        self.process.send(&go.to_string());
        loop {
            match self.process.receive("bestmove", asked + patience)? {
                (Reply::Info { nodes: count, score: latest }, _) => {
                    (nodes, score) = (count.unwrap_or(nodes), latest.or(score));
                }
                (Reply::BestMove(word), at) => {
                    let time = at.saturating_duration_since(asked);
                    return Ok(Answer { choice: choice(game, &word), time, nodes, score, word });
                }
                _ => {}
            }
        }
    }

    /// Tells the engine whether it won, lost, or neither.
    pub fn game_over(&mut self, won: Option<bool>) {
        let result = won.map_or("draw", |won| if won { "win" } else { "lose" });
        self.process.send(&format!("gameover {result}"));
    }

    fn greet(&mut self) -> Result<(), ClientError> {
        self.options.clear();
        self.process.send("usi");
        let deadline = Instant::now() + GREETING_TIME;
        loop {
            match self.process.receive("usiok", deadline)?.0 {
                Reply::Name(name) => self.name = excerpt(&name),
                Reply::Option(option) if self.options.len() < MOST_OPTIONS => {
                    self.options.push(option);
                }
                Reply::UsiOk => return Ok(()),
                _ => {}
            }
        }
    }

    fn await_ready(&mut self, patience: Duration) -> Result<(), ClientError> {
        self.process.send("isready");
        let deadline = Instant::now() + patience;
        while self.process.receive("readyok", deadline)?.0 != Reply::ReadyOk {}
        Ok(())
    }

    /// Sets one of the user's options.
    fn pass_on(&mut self, program: &Program, name: &str, value: &str) {
        let is_no_path =
            |it: &DeclaredOption| it.is_scalar || it.choices.iter().any(|choice| choice == value);
        let path =
            program.locate(name, value).filter(|_| !self.declared(name).is_some_and(is_no_path));
        self.set(name, path.as_deref().unwrap_or(value));
    }

    /// Sends the option under the engine's own spelling, as `USI_Hash` for `Hash`.
    fn set(&mut self, name: &str, value: &str) {
        let declared = self.declared(name).or_else(|| self.declared(&format!("USI_{name}")));
        let spelling = declared.map_or(name, |option| &option.name);
        self.process.send(&format!("setoption name {spelling} value {value}"));
        // Every engine takes these two, declared or not.
        if declared.is_none() && !["USI_Hash", "USI_Ponder"].contains(&name) {
            self.warnings.push(tr!(
                "it declares no option {}",
                "オプション {} はありません",
                excerpt(name)
            ));
        }
    }

    fn declared(&self, name: &str) -> Option<&DeclaredOption> {
        self.options.iter().find(|option| same_option(&option.name, name))
    }

    fn variant_option(&self) -> Option<&DeclaredOption> {
        self.options.iter().find(|option| is_variant_option(&option.name))
    }

    /// Gives Kogoma's own engine a user's game, which it takes as the path of a file.
    fn define_variant(&mut self, source: &str) -> io::Result<NamedTempFile> {
        let mut file = NamedTempFile::with_suffix(".toml")?;
        file.write_all(source.as_bytes())?;
        self.set("USI_Variant", &file.path().to_string_lossy());
        Ok(file)
    }

    fn choose_variant(&mut self, variant: &Variant) -> Result<(), ClientError> {
        let other_name = OTHER_NAMES.iter().find(|(ours, _)| *ours == variant.name());
        let names = [Some(variant.name()), other_name.map(|(_, theirs)| *theirs)];
        if self.variant_option().is_none() {
            if !names.contains(&Some("shogi")) {
                self.warnings.push(tr!(
                    "it has no option by which to choose {}",
                    "{} を選ぶオプションがありません",
                    variant.name()
                ));
            }
            return Ok(());
        }
        let offered = |client: &Self| {
            let option = client.variant_option()?;
            let name =
                names.iter().flatten().find(|name| option.choices.iter().any(|c| c == *name));
            Some((option.name.clone(), *name?))
        };
        if offered(self).is_none() {
            // An option may have loaded more games since the list was sent.
            self.greet()?;
        }
        let unknown = || ClientError::UnknownVariant(variant.name().to_owned());
        let (option, name) = offered(self).ok_or_else(unknown)?;
        self.set(&option, name);
        Ok(())
    }

    fn set_rules(&mut self, variant: &Variant) {
        match variant.switches().join(",").as_str() {
            "" => {}
            rules if self.declared("Rules").is_some() => self.set("Rules", rules),
            rules => self.warnings.push(tr!(
                "it has no option Rules, and is not told of {rules}",
                "オプション Rules がないため、{rules} は伝わりません"
            )),
        }
    }
}

fn is_variant_option(name: &str) -> bool {
    same_option(name, "USI_Variant") || same_option(name, "UCI_Variant")
}

fn choice(game: &Game, text: &str) -> Choice {
    match game.position().parse_usi(text) {
        Ok(mv) => Choice::Play(mv),
        Err(_) if text == "resign" => Choice::Resign,
        Err(error) => Choice::Illegal(error.to_string()),
    }
}
