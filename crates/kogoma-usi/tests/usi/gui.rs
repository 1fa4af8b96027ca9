//! The GUI's side of a conversation.

use std::io::{BufRead, BufReader, PipeWriter, Write, pipe};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use kogoma_engine::Engine;
use kogoma_rules::{Game, Variant};

pub struct Gui {
    input: Option<PipeWriter>,
    lines: Receiver<String>,
}

impl Gui {
    /// The engine's clock gains a millisecond at each look, so no test depends on real time.
    pub fn start() -> Self {
        let (mut engine, looks) = (Engine::new(), AtomicU64::new(0));
        engine
            .set_time_source(move || Duration::from_millis(looks.fetch_add(1, Ordering::Relaxed)));
        let ((commands, input), (output, replies)) = (pipe().unwrap(), pipe().unwrap());
        thread::spawn(move || kogoma_usi::serve(engine, &(), BufReader::new(commands), replies));
        let (heard, lines) = channel();
        thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|line| heard.send(line.unwrap()))
        });
        Self { input: Some(input), lines }
    }

    pub fn ready() -> Self {
        let mut gui = Self::start();
        gui.ask("usi\nisready\nusinewgame", "readyok");
        gui
    }

    pub fn send(&mut self, text: impl AsRef<[u8]>) {
        self.input.as_mut().unwrap().write_all(&[text.as_ref(), b"\n"].concat()).unwrap();
    }

    /// Sends `text`, and gives the lines up to the first that holds `end`.
    pub fn ask(&mut self, text: impl AsRef<[u8]>, end: &str) -> Vec<String> {
        self.send(text);
        let mut lines: Vec<String> = Vec::new();
        while lines.last().is_none_or(|line| !line.contains(end)) {
            let line = self.lines.recv_timeout(Duration::from_secs(120));
            lines.push(line.unwrap_or_else(|_| panic!("no {end} after {lines:?}")));
        }
        lines
    }

    /// The move with which the engine answers `text`.
    pub fn best(&mut self, text: &str) -> String {
        self.ask(text, "bestmove").pop().unwrap().split(' ').nth(1).unwrap().to_owned()
    }

    /// Ends the input, and gives all that the engine still says.
    pub fn close(mut self) -> Vec<String> {
        self.input = None;
        self.lines.iter().collect()
    }
}

pub fn count(lines: &[String], start: &str) -> usize {
    lines.iter().filter(|line| line.starts_with(start)).count()
}

/// `variant` is a built-in game's name, with any switches after it.
pub fn assert_legal(variant: &str, position: &str, mv: &str) {
    let mut words = variant.split(' ');
    let variant = Variant::builtin(words.next().unwrap()).unwrap().with_rules(words).unwrap();
    Game::from_usi(&variant, position).unwrap().play_usi(mv).unwrap();
}
