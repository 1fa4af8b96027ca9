//! The time and memory of a whole process.

use std::fmt;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

#[derive(Clone, Copy)]
pub struct Measure {
    pub seconds: f64,
    cpu_seconds: f64,
    peak_bytes: u64,
}

impl Measure {
    pub const HEADINGS: &str = "      wall        CPU   peak memory";

    /// Runs a command, which must succeed, with its output thrown away.
    pub fn of(command: &mut Command) -> Result<Self> {
        let started = Instant::now();
        let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let ended = child.with_context(|| format!("cannot start {command:?}"))?.wait4()?;
        let seconds = started.elapsed().as_secs_f64();
        ensure!(ended.status.success(), "{command:?} ended with {}", ended.status);
        let cpu_seconds = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
        Ok(Self { seconds, cpu_seconds, peak_bytes: ended.rusage.maxrss })
    }

    /// The run with the median time, and the highest peak of any.
    pub fn median(runs: usize, run: impl Fn() -> Result<Self>) -> Result<Self> {
        let all = (0..runs).map(|_| run()).collect::<Result<Vec<_>>>()?;
        let peak_bytes = all.iter().map(|measure| measure.peak_bytes).max().unwrap_or(0);
        Ok(Self { peak_bytes, ..super::median(all, |measure| measure.seconds) })
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { seconds, cpu_seconds, peak_bytes } = self;
        write!(f, "{seconds:8.3} s {cpu_seconds:8.3} s {:9} MiB", peak_bytes >> 20)
    }
}
