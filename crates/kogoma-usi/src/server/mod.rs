//! The engine's end. One thread reads commands and never blocks on a search; another takes the
//! searches in turn, so that every `go` gets exactly one answer, in order.

mod host;
mod job;
mod options;
mod output;
mod position;

use std::collections::VecDeque;
use std::io::{BufRead, Write};
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use kogoma_engine::{Control, Engine, Evaluation};
use kogoma_records::text::Lines;
use kogoma_rules::{Game, Side};

use crate::letters::Letters;
use crate::protocol::{Command, Go};
pub use host::Host;
use job::{Changes, Job};
use options::Options;
use output::Output;
use position::read_game;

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
        output: Output::new(&mut output, host.warnings()),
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
    go: Go,
    mover: Side,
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
#[derive(PartialEq, Eq)]
enum Last {
    Position,
    EarlyStop,
    EarlyPonderHit(String),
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
            Command::PonderHit(times) if awaits_go => Last::EarlyPonderHit(times.to_owned()),
            _ => Last::Other,
        };
        let last = std::mem::replace(&mut self.last, latest);
        if !matches!(command, Command::SetOption { .. } | Command::Blank) {
            self.options.end_list();
        }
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
            Command::PonderHit(times) => self.ponderhit(times),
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
        self.shared.output.tell_warnings();
        self.shared.output.line("readyok");
    }

    fn prepare_if_idle(&mut self) -> bool {
        let is_idle = lock(&self.shared.pending).is_empty();
        if is_idle {
            let changes = std::mem::take(&mut self.changes);
            let options = &self.options;
            job::prepare(&mut lock(&self.shared.engine), &options.variant, options, &changes);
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
        lock(&self.shared.pending).push_back(Pending {
            control: job.control.clone(),
            endless: job.go.is_endless(),
            go: job.go.clone(),
            mover: job.game.as_ref().map_or(Side::Sente, |game| game.position().turn()),
        });
        match last {
            Last::EarlyStop if job.go.ponder => job.control.stop(),
            Last::EarlyPonderHit(times) if job.go.ponder => self.ponderhit(&times),
            _ => {}
        }
        let _ = self.jobs.send(job);
    }

    /// ShogiHome's early ponder leaves the clocks out of `go ponder`, and sends them now.
    fn ponderhit(&self, times: &str) {
        let (late, faults) = Go::parse(times);
        faults
            .iter()
            .take(1)
            .for_each(|it| self.shared.output.tell(format_args!("ponderhit: {it}")));
        if let Some(job) = lock(&self.shared.pending).back_mut() {
            job.control.ponderhit_within(late.limits(job.mover));
            let is_timed = job.go.ponder && (late.has_clock() || late.movetime.is_some());
            job.endless &= job.go.infinite || !(job.go.is_bounded() || is_timed);
        }
    }
}
