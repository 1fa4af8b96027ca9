//! Runs work off the request threads: so much at once, so much waiting, and for so long.

use std::sync::Arc;
use std::time::Duration;

use kogoma_api::app::{Code, Error};
use kogoma_engine::Control;
use tokio::sync::{Semaphore, SemaphorePermit};

/// After this a search gives what it has.
const TIME_LIMIT: Duration = Duration::from_secs(30);

pub(crate) struct Workers {
    running: Arc<Semaphore>,
    admitted: Semaphore,
}

/// A place in the queue, taken before a request's body is read so that waiting bodies are bounded.
pub(crate) struct Ticket<'a> {
    workers: &'a Workers,
    _place: SemaphorePermit<'a>,
}

/// A request's future is dropped when its connection closes, and its work stops with it.
struct StopOnDrop(Control);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Workers {
    pub fn new(running: usize, waiting: usize) -> Self {
        Self {
            running: Semaphore::new(running).into(),
            admitted: Semaphore::new(running + waiting),
        }
    }

    pub fn admit(&self) -> Result<Ticket<'_>, Error> {
        let busy = |_| Error::new(Code::Busy, "too many requests are waiting; try again shortly");
        Ok(Ticket { workers: self, _place: self.admitted.try_acquire().map_err(busy)? })
    }
}

impl Ticket<'_> {
    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce(&Control) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let turn = self.workers.running.clone().acquire_owned().await;
        let stopper = StopOnDrop(Control::new());
        let control = stopper.0.clone();
        let mut job = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work(&control)
        });
        let joined = match tokio::time::timeout(TIME_LIMIT, &mut job).await {
            Ok(joined) => joined,
            Err(_) => {
                drop(stopper);
                job.await
            }
        };
        joined.map_err(|cause| Error::new(Code::Internal, cause))?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_queue_refuses_until_a_place_is_free() {
        let workers = Workers::new(1, 1);
        let tickets = [workers.admit().unwrap(), workers.admit().unwrap()];
        assert_eq!(workers.admit().err().unwrap().code, Code::Busy);
        drop(tickets);
        assert!(workers.admit().is_ok());
    }

    #[test]
    fn work_stops_when_its_request_is_dropped() {
        let workers = Workers::new(1, 1);
        let (started, has_started) = tokio::sync::oneshot::channel();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let request = workers.admit().unwrap().run(move |control| {
                started.send(control.clone()).unwrap();
                while !control.is_stopped() {
                    std::thread::sleep(Duration::from_millis(1));
                }
                Ok(())
            });
            let mut request = Box::pin(request);
            assert!(tokio::time::timeout(Duration::ZERO, &mut request).await.is_err());
            let control = has_started.await.unwrap();
            assert!(!control.is_stopped());
            drop(request);
            assert!(control.is_stopped());
            assert_eq!(workers.admit().unwrap().run(|_| Ok(7)).await.unwrap(), 7);
        });
    }
}
