//! The engine's end. One thread reads commands and never blocks on a search; another takes the
//! searches in turn, so that every `go` gets exactly one answer, in order.

mod job;
mod options;
mod output;

use std::collections::VecDeque;
use std::io::{BufRead, Write};
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use kogoma_engine::{Control, Engine, Evaluation, Net};
use kogoma_records::text::Lines;
use kogoma_rules::{Game, Variant};

use crate::letters::Letters;
use crate::protocol::{Command, Go};
use job::{Changes, Job};
use options::Options;
use output::Output;

/// What the program around the engine provides: all that needs files.
pub trait Host {
    /// The game that `USI_Variant` names.
    fn variant(&self, name: &str) -> Result<Variant, String> {
        Variant::builtin(name).map_err(|error| error.to_string())
    }

    /// The net in the file that `Evaluation` names.
    fn net(&self, _path: &str) -> Result<Net, String> {
        Err("Evaluation is best or derived".to_owned())
    }

    /// Called for `isready`, off the clock, to fetch or solve the game's tables.
    fn prepare(&self, _variant: &Variant) -> Result<(), String> {
        Ok(())
    }
}

/// The built-in games, and nothing to prepare.
impl Host for () {}

/// Answers the commands in `input` until `quit`, or until the input ends and the searches that
/// have a bound are done.
///
/// ```
/// let commands = "usi\nposition sfen 4k4/9/4P4/9/9/9/9/9/9 b G 1\ngo mate 1000\n";
/// let mut replies = Vec::new();
/// kogoma_usi::serve(kogoma_engine::Engine::new(), &(), commands.as_bytes(), &mut replies);
/// assert!(replies.ends_with(b"usiok\ncheckmate G*5b\n"));
/// ```
pub fn serve(engine: Engine, host: &dyn Host, input: impl BufRead, mut output: impl Write + Send) {
    let shared = Shared {
        engine: Mutex::new(engine),
        pending: Mutex::default(),
        output: Output::new(&mut output),
    };
    let (jobs, queue) = mpsc::channel();
    std::thread::scope(|scope| {
        let shared = &shared;
        let thread = kogoma_engine::search_thread();
        match thread.spawn_scoped(scope, move || queue.iter().for_each(|job| shared.run(&job))) {
            Ok(_) => Session::new(shared, host, jobs).run(input),
            Err(error) => shared.output.tell(format_args!("cannot start a thread: {error}")),
        }
    });
}

struct Shared<'a> {
    engine: Mutex<Engine>,
    /// The jobs not yet answered, oldest first.
    pending: Mutex<VecDeque<Pending>>,
    output: Output<'a>,
}

struct Pending {
    control: Control,
    /// It would never end if the GUI said no more.
    endless: bool,
    /// `ponderhit` gives it an end.
    ends_after_ponderhit: bool,
}

impl Shared<'_> {
    fn run(&self, job: &Job) {
        let answer = job.answer(&mut lock(&self.engine), &self.output);
        // Under the lock, so that the next command never finds an answered job still pending.
        let mut pending = lock(&self.pending);
        pending.pop_front();
        self.output.line(answer);
    }

    fn stop(&self, which: impl Fn(&Pending) -> bool) {
        lock(&self.pending).iter().filter(|job| which(job)).for_each(|job| job.control.stop());
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What came last. cshogi sends `go ponder` from another thread, so against a quick opponent
/// its `stop` or `ponderhit` can arrive first, and it then waits for a move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Last {
    Position,
    EarlyStop,
    EarlyPonderHit,
    Other,
}

struct Session<'a, 'b> {
    shared: &'a Shared<'b>,
    host: &'a dyn Host,
    jobs: Sender<Job>,
    options: Options,
    /// `None` after a `position` that was refused: any move would be for another position.
    game: Option<Game>,
    letters: Letters,
    changes: Changes,
    last: Last,
}

impl<'a, 'b> Session<'a, 'b> {
    fn new(shared: &'a Shared<'b>, host: &'a dyn Host, jobs: Sender<Job>) -> Self {
        let options = Options::new();
        let game = Some(Game::new(&options.variant));
        Self {
            shared,
            host,
            jobs,
            options,
            game,
            letters: Letters::Ours,
            changes: Changes::default(),
            last: Last::Other,
        }
    }

    fn run(mut self, input: impl BufRead) {
        for line in Lines(input).map_while(Result::ok) {
            let done = match &line {
                Err(too_long) => Err(too_long.to_string()),
                Ok(text) => match Command::parse(text) {
                    Ok(Command::Quit) => return self.shared.stop(|_| true),
                    command => command.and_then(|command| self.obey(command)),
                },
            };
            if let Err(fault) = done {
                self.shared.output.tell(fault);
            }
            if self.shared.output.is_closed() {
                return self.shared.stop(|_| true);
            }
        }
        self.shared.stop(|job| job.endless);
    }

    fn obey(&mut self, command: Command<'_>) -> Result<(), String> {
        let awaits_go = self.last == Last::Position && lock(&self.shared.pending).is_empty();
        let latest = match command {
            Command::Position(_) => Last::Position,
            Command::Stop if awaits_go => Last::EarlyStop,
            Command::PonderHit if awaits_go => Last::EarlyPonderHit,
            _ => Last::Other,
        };
        let last = std::mem::replace(&mut self.last, latest);
        match command {
            Command::Blank | Command::Quit => {}
            Command::Usi => self.introduce(),
            Command::IsReady => self.get_ready(),
            Command::SetOption { name, value } => return self.set_option(&name, value),
            Command::NewGame => {
                self.changes.starts_game = true;
                self.prepare_if_idle();
            }
            Command::Position(text) => return self.set_position(text),
            Command::Go(text) => self.go(text, last),
            Command::Stop | Command::GameOver => self.shared.stop(|_| true),
            Command::PonderHit => self.ponderhit(),
        }
        Ok(())
    }

    fn introduce(&self) {
        let output = &self.shared.output;
        output.line(concat!("id name Kogoma ", env!("CARGO_PKG_VERSION")));
        output.line("id author the Kogoma project");
        Options::declarations().iter().for_each(|line| output.line(line));
        output.line("usiok");
    }

    fn get_ready(&mut self) {
        if self.prepare_if_idle()
            && let Err(fault) = self.host.prepare(&self.options.variant)
        {
            self.shared.output.tell(fault);
        }
        let variant = &self.options.variant;
        if matches!(&self.options.evaluation, Evaluation::Net(net) if !net.fits(variant)) {
            self.shared.output.tell(format_args!("the net is not for {variant}; using derived"));
        }
        self.shared.output.line("readyok");
    }

    fn prepare_if_idle(&mut self) -> bool {
        let is_idle = lock(&self.shared.pending).is_empty();
        if is_idle {
            let changes = std::mem::take(&mut self.changes);
            job::prepare(&mut lock(&self.shared.engine), &self.options, &changes);
        }
        is_idle
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), String> {
        let before = self.options.variant.clone();
        let result = self.options.set(name, value, self.host, &mut self.changes);
        if self.options.variant != before {
            (self.game, self.letters) = (Some(Game::new(&self.options.variant)), Letters::Ours);
        }
        result
    }

    fn set_position(&mut self, text: &str) -> Result<(), String> {
        self.game = None;
        let variant = &self.options.variant;
        self.game = Some(read_game(variant, text).map_err(|fault| format!("position: {fault}"))?);
        self.letters = Letters::of(variant, text);
        Ok(())
    }

    fn go(&mut self, text: &str, last: Last) {
        let received = Instant::now();
        let (go, faults) = Go::parse(text);
        if !faults.is_empty() {
            // If the bound itself was mistyped, searching for ever would look like a hang.
            let is_void = go == Go::default();
            let sequel = if is_void { "nothing is searched" } else { "the rest applies" };
            self.shared.output.tell(format_args!("go: {}; {sequel}", faults[0]));
            if is_void {
                return;
            }
        }
        if self.game.is_none() {
            self.shared.output.tell("go: the last position was refused; send another");
        }
        self.shared.stop(|job| job.endless);
        let job = Job {
            go,
            game: self.game.clone(),
            letters: self.letters,
            options: self.options.clone(),
            control: Control::new(),
            received,
            changes: std::mem::take(&mut self.changes),
        };
        let ends_after_ponderhit = job.go.is_bounded() && !job.go.infinite;
        let (control, endless) = (job.control.clone(), job.is_endless());
        lock(&self.shared.pending).push_back(Pending { control, endless, ends_after_ponderhit });
        match last {
            Last::EarlyStop if job.go.ponder => job.control.stop(),
            Last::EarlyPonderHit if job.go.ponder => self.ponderhit(),
            _ => {}
        }
        let _ = self.jobs.send(job);
    }

    fn ponderhit(&self) {
        if let Some(job) = lock(&self.shared.pending).back_mut() {
            job.control.ponderhit();
            job.endless &= !job.ends_after_ponderhit;
        }
    }
}

/// The GUI is the referee, so a game that it plays on past a repetition goes on here too.
fn read_game(variant: &Variant, text: &str) -> Result<Game, String> {
    let mut words = text.split_whitespace();
    let start: Vec<_> = words.by_ref().take_while(|word| *word != "moves").collect();
    if start.is_empty() {
        return Err("write `position startpos` or `position sfen SFEN`, then any `moves`".into());
    }
    let mut game = Game::from_usi(variant, &start.join(" ")).map_err(|error| error.to_string())?;
    for (word, number) in words.zip(1..) {
        let played = game.position().parse_usi(word).and_then(|mv| game.play_on(mv));
        played.map_err(|error| format!("move {number}: {error}"))?;
    }
    let has_repeated = game.outcome().is_some() && game.position().outcome().is_none();
    Ok(if has_repeated { Game::from_position(game.position().clone()) } else { game })
}
