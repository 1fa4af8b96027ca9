//! Runs work off the request threads. Each sort of work has its own threads and its own queue, so
//! that cheap work never waits behind dear work.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use kogoma_api::app::{Code, Error};
use kogoma_engine::{Control, search_thread};
use tokio::sync::{Semaphore, oneshot};

/// After this a search gives what it has.
const TIME_LIMIT: Duration = Duration::from_secs(30);

pub(crate) struct Lanes {
    /// Reading a request, and answering it from the rules or a table.
    pub quick: Lane,
    /// Searches of a few milliseconds.
    pub short: Lane,
    /// Requests so large that merely reading them takes a while.
    pub bulky: Lane,
    pub long: Lane,
}

impl Lanes {
    pub fn start() -> io::Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from).clamp(2, 16);
        Ok(Self {
            quick: Lane::start(2 * cores, 256)?,
            short: Lane::start(cores, 256)?,
            bulky: Lane::start(cores / 2, 32)?,
            long: Lane::start(cores, 64)?,
        })
    }
}

type Job = Box<dyn FnOnce() + Send>;

/// Requests wait here and not in the threads' inbox, so one that is dropped frees its place at once.
pub(crate) struct Lane {
    threads: mpsc::Sender<Job>,
    running: Arc<Semaphore>,
    admitted: Semaphore,
}

/// A request's future is dropped when its connection closes, and its work stops with it.
struct StopOnDrop(Control);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Lane {
    fn start(running: usize, waiting: usize) -> io::Result<Self> {
        let (threads, inbox) = mpsc::channel::<Job>();
        let inbox = Arc::new(Mutex::new(inbox));
        for _ in 0..running {
            let inbox = inbox.clone();
            let jobs = std::iter::from_fn(move || inbox.lock().ok()?.recv().ok());
            search_thread()
                .spawn(|| jobs.for_each(|job| drop(catch_unwind(AssertUnwindSafe(job)))))?;
        }
        let admitted = Semaphore::new(running + waiting);
        Ok(Self { threads, running: Semaphore::new(running).into(), admitted })
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Control) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let busy = |_| Error::new(Code::Busy, "too many requests are waiting; try again shortly");
        let _place = self.admitted.try_acquire().map_err(busy)?;
        let turn = self.running.clone().acquire_owned().await;
        let stopper = StopOnDrop(Control::new());
        let (control, (answer, mut answered)) = (stopper.0.clone(), oneshot::channel());
        // A job that is lost or panics drops `answer`, which is reported below.
        let _ = self.threads.send(Box::new(move || {
            let _turn = turn;
            let _ = answer.send(work(&control));
        }));
        let answered = match tokio::time::timeout(TIME_LIMIT, &mut answered).await {
            Ok(answered) => answered,
            Err(_) => {
                drop(stopper);
                answered.await
            }
        };
        answered.map_err(|_| Error::new(Code::Internal, "a fault in Kogoma ended the work"))?
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::timeout;

    use super::*;

    fn until_stopped(control: &Control) -> Result<(), Error> {
        while !control.is_stopped() {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    #[tokio::test]
    async fn a_dropped_request_frees_its_place_and_stops_its_work() {
        let lane = Lane::start(1, 1).unwrap();
        let mut requests = [(); 2].map(|()| Box::pin(lane.run(until_stopped)));
        for request in &mut requests {
            assert!(timeout(Duration::ZERO, request).await.is_err());
        }
        assert_eq!(lane.run(|_| Ok(())).await.unwrap_err().code, Code::Busy);
        drop(requests);
        assert_eq!(lane.run(|_| Ok(7)).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_panic_costs_no_thread() {
        let lane = Lane::start(1, 0).unwrap();
        let failed = lane.run::<()>(|_| panic!("on purpose")).await;
        assert_eq!(failed.unwrap_err().code, Code::Internal);
        assert_eq!(lane.run(|_| Ok(7)).await.unwrap(), 7);
    }
}
