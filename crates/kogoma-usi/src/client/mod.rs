//! The GUI's end: driving an engine that may crash, hang or talk nonsense.

mod process;

use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use kogoma_engine::Score;
use kogoma_rules::{Game, Move, Variant};

use crate::letters::Letters;
use crate::protocol::{DeclaredOption, Go, Reply, excerpt, same_option};
use process::Process;

/// How long an engine may take over `usi`.
const GREETING_TIME: Duration = Duration::from_secs(10);
/// How long it may take over `isready`, for which it may have to load or solve something.
const READYING_TIME: Duration = Duration::from_secs(120);
const MOST_OPTIONS: usize = 10_000;

/// What other engines call our games, where it differs.
const OTHER_NAMES: [(&str, &str); 2] = [("sho", "shoshogi"), ("greenwood", "shogi")];

/// An engine's executable, and the options to give it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Program {
    /// Its path, or a name to look for on `PATH`.
    pub path: PathBuf,
    /// Names and values, sent in this order before the game is chosen.
    pub options: Vec<(String, String)>,
}

impl Program {
    /// The program at `path`, with its default options.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), options: Vec::new() }
    }
}

/// Why an engine cannot be used any further.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClientError {
    /// The process did not start.
    #[error("it does not start: {0}")]
    Start(io::Error),
    /// The process ended while this was awaited.
    #[error("it exited instead of sending {0}")]
    Exited(&'static str),
    /// This did not come by its deadline.
    #[error("it did not send {0} in time")]
    Late(&'static str),
    /// The engine has a choice of games, and this one is not among them.
    #[error(
        "it does not offer the game {0}; give it the file that defines the game (for \
         Fairy-Stockfish, the option VariantPath), or set USI_Variant to its own name for it"
    )]
    UnknownVariant(String),
}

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
        let process = Process::spawn(&program.path).map_err(ClientError::Start)?;
        let name = program.path.display().to_string();
        let mut client = Self { process, name, options: Vec::new(), warnings: Vec::new() };
        client.greet()?;
        let (choices, others): (Vec<_>, Vec<_>) =
            program.options.iter().partition(|(name, _)| is_variant_option(name));
        for (name, value) in others {
            client.set(name, value);
        }
        match choices.last() {
            Some((name, value)) => client.set(name, value),
            None => client.choose_variant(variant)?,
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
                (Reply::BestMove(text), at) => {
                    let time = at.saturating_duration_since(asked);
                    return Ok(Answer { choice: choice(game, &text), time, nodes, score });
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

    /// Sends the option under the engine's own spelling, as `USI_Hash` for `Hash`.
    fn set(&mut self, name: &str, value: &str) {
        let declared = self.declared(name).or_else(|| self.declared(&format!("USI_{name}")));
        let spelling = declared.map_or(name, |option| &option.name);
        self.process.send(&format!("setoption name {spelling} value {value}"));
        // Every engine takes these two, declared or not.
        if declared.is_none() && !["USI_Hash", "USI_Ponder"].contains(&name) {
            self.warnings.push(format!("it declares no option {}", excerpt(name)));
        }
    }

    fn declared(&self, name: &str) -> Option<&DeclaredOption> {
        self.options.iter().find(|option| same_option(&option.name, name))
    }

    fn variant_option(&self) -> Option<&DeclaredOption> {
        self.options.iter().find(|option| is_variant_option(&option.name))
    }

    fn choose_variant(&mut self, variant: &Variant) -> Result<(), ClientError> {
        let other_name = OTHER_NAMES.iter().find(|(ours, _)| *ours == variant.name());
        let names = [Some(variant.name()), other_name.map(|(_, theirs)| *theirs)];
        if self.variant_option().is_none() {
            if !names.contains(&Some("shogi")) {
                self.warnings
                    .push(format!("it has no option by which to choose {}", variant.name()));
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
            rules => {
                self.warnings.push(format!("it has no option Rules, and is not told of {rules}"))
            }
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
