//! Long calls, during which other Python threads run and Ctrl-C is heard.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use kogoma_engine::Control;
use pyo3::prelude::*;

const BETWEEN_LOOKS: Duration = Duration::from_millis(20);

/// Runs `work` on another thread, without the GIL. If a signal handler raises meanwhile, the
/// `Control` is stopped, and the exception is raised once the work has ended.
pub fn interruptibly<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&Control) -> T + Send,
) -> PyResult<T> {
    let control = &Control::new();
    py.detach(|| {
        std::thread::scope(|scope| {
            let (running, ended) = mpsc::channel::<()>();
            let thread = kogoma_engine::search_thread();
            let worker = thread.spawn_scoped(scope, move || {
                let _running = running;
                work(control)
            })?;
            while ended.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| control.stop())?;
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}

pub fn unless_stopped(control: &Control) -> ControlFlow<()> {
    if control.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
