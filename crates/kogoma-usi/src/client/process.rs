//! A child process that can be talked to without ever blocking for good.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use kogoma_records::text::Lines;

use super::error::ClientError;
use crate::protocol::{Reply, one_line};

/// Replies that may wait unread before the engine is made to wait instead.
const BACKLOG: usize = 4096;
const LONGEST_REMARK: usize = 400;
/// How long an engine has to leave after `quit`.
const FAREWELL: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    commands: Sender<String>,
    replies: Receiver<(Reply, Instant)>,
    /// Its latest `info string`, which is where engines say why they give up.
    remark: Option<String>,
}

impl Process {
    pub(super) fn spawn(mut command: Command) -> io::Result<Self> {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (Some(mut input), Some(output)) = (child.stdin.take(), child.stdout.take()) else {
            unreachable!("both were piped");
        };
        // Each pipe has a thread, which ends when the pipe or its channel closes.
        let (commands, unsent) = mpsc::channel::<String>();
        thread::spawn(move || unsent.iter().try_for_each(|line| input.write_all(line.as_bytes())));
        let (heard, replies) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || {
            Lines(BufReader::new(output))
                .map_while(Result::ok)
                .filter_map(|line| Reply::parse(&line.ok()?))
                .try_for_each(|reply| heard.send((reply, Instant::now())))
        });
        Ok(Self { child, commands, replies, remark: None })
    }

    /// A dead engine shows in the next [`Self::receive`], so this cannot fail.
    pub(super) fn send(&self, line: &str) {
        let _ = self.commands.send(one_line(line) + "\n");
    }

    /// The next reply and when it came, if that was by `deadline`.
    pub(super) fn receive(
        &mut self,
        awaited: &'static str,
        deadline: Instant,
    ) -> Result<(Reply, Instant), ClientError> {
        match self.replies.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok((reply, at)) if at <= deadline => {
                if let Reply::Remark(text) = &reply {
                    self.remark = Some(one_line(text).chars().take(LONGEST_REMARK).collect());
                }
                Ok((reply, at))
            }
            Ok(_) | Err(RecvTimeoutError::Timeout) => Err(ClientError::Late(awaited)),
            Err(RecvTimeoutError::Disconnected) => Err(match self.remark.clone() {
                Some(remark) => ClientError::ExitedSaying(awaited, remark),
                None => ClientError::Exited(awaited),
            }),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("quit");
        let deadline = Instant::now() + FAREWELL;
        while self.receive("its exit", deadline).is_ok() {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
