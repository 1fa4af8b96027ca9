//! Whole lines to the GUI, from any thread.

use std::fmt::Display;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::protocol::one_line;

/// Gives what has gone wrong in the engine's work since it was last asked.
pub(super) type Warnings = Box<dyn Fn() -> Vec<String> + Send + Sync>;

pub(super) struct Output<'a> {
    warnings: Warnings,
    writer: Mutex<&'a mut (dyn Write + Send)>,
    closed: AtomicBool,
}

impl<'a> Output<'a> {
    pub(super) fn new(writer: &'a mut (dyn Write + Send), warnings: Warnings) -> Self {
        Self { warnings, writer: Mutex::new(writer), closed: AtomicBool::new(false) }
    }

    pub(super) fn line(&self, line: impl Display) {
        let line = format!("{line}\n");
        let mut writer = self.writer.lock().unwrap_or_else(PoisonError::into_inner);
        if writer.write_all(line.as_bytes()).and_then(|()| writer.flush()).is_err() {
            self.closed.store(true, Relaxed);
        }
    }

    /// A message for the user. It is kept to ASCII, since clients guess at any other encoding.
    pub(super) fn tell(&self, message: impl Display) {
        let text = one_line(&message.to_string()).replace('…', "...").replace('×', "x");
        self.line(format_args!("info string {}", text.replace(|c: char| !c.is_ascii(), "?")));
    }

    pub(super) fn tell_warnings(&self) {
        (self.warnings)().iter().for_each(|warning| self.tell(warning));
    }

    /// Whether the GUI has gone.
    pub(super) fn is_closed(&self) -> bool {
        self.closed.load(Relaxed)
    }
}
