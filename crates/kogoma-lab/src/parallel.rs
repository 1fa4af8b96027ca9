//! Numbered jobs on several threads, with their results handed to the calling thread.

use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use kogoma_engine::Control;

/// How long the calling thread may go without a turn.
const HEARTBEAT: Duration = Duration::from_millis(100);

/// Gives each of `workers` a thread, on which `work` takes jobs until none is left.
///
/// `receive` gets each result as it comes, and `None` when there has been none for a while.
/// Once it breaks, the `Control` that `work` is given stops, and later results are dropped: they
/// may come from searches that were cut short.
pub(crate) fn run<W: Send, R: Send, B>(
    workers: Vec<W>,
    jobs: impl Iterator<Item = u64> + Send,
    work: impl Fn(&mut W, u64, &Control) -> R + Sync,
    mut receive: impl FnMut(Option<R>) -> ControlFlow<B>,
) -> Option<B> {
    let (jobs, control) = (Mutex::new(jobs), Control::new());
    let (results, arrivals) = mpsc::sync_channel(64);
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    thread::scope(|scope| {
        for mut worker in workers {
            let (results, work, next, control) = (results.clone(), &work, &next, &control);
            let job = move || {
                while let Some(index) = next()
                    && results.send(work(&mut worker, index, control)).is_ok()
                {}
            };
            let thread = kogoma_engine::search_thread();
            thread.spawn_scoped(scope, job).expect("the system has a thread to spare");
        }
        drop(results);
        loop {
            let arrival = match arrivals.recv_timeout(HEARTBEAT) {
                Err(mpsc::RecvTimeoutError::Disconnected) => return None,
                arrival => arrival.ok(),
            };
            if let ControlFlow::Break(cause) = receive(arrival) {
                drop(arrivals);
                control.stop();
                return Some(cause);
            }
        }
    })
}
