//! A limited number of places, in which a newcomer replaces the client that has been idle longest.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};

/// The time that a client has to make its request before a newcomer may replace it.
const GRACE: Duration = Duration::from_millis(250);
/// How often a newcomer looks for somebody to replace.
const LOOK_INTERVAL: Duration = Duration::from_millis(10);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The other end of a connection.
pub(crate) struct Client {
    /// Since when the server has waited for it, unless it waits for the server.
    idle_since: Mutex<Option<Instant>>,
    dismissed: Notify,
}

/// While this lasts, the client's connection is not closed.
pub(crate) struct Serving<'a>(&'a Client);

impl Drop for Serving<'_> {
    fn drop(&mut self) {
        self.0.heard();
    }
}

impl Client {
    pub fn new() -> Arc<Self> {
        Self { idle_since: Some(Instant::now()).into(), dismissed: Notify::new() }.into()
    }

    /// Counts its idleness anew.
    pub fn heard(&self) {
        *lock(&self.idle_since) = Some(Instant::now());
    }

    pub fn serve(&self) -> Serving<'_> {
        *lock(&self.idle_since) = None;
        Serving(self)
    }

    fn idle_since(&self) -> Option<Instant> {
        *lock(&self.idle_since)
    }

    /// Ends when it has been idle for so long, or must make room.
    pub(super) async fn overstays(&self, patience: Duration) {
        loop {
            let idle = self.idle_since().map_or(Duration::ZERO, |since| since.elapsed());
            let Some(left) = patience.checked_sub(idle) else { return };
            if tokio::time::timeout(left, self.dismissed.notified()).await.is_ok() {
                return;
            }
        }
    }
}

pub(crate) struct Room {
    free: Arc<Semaphore>,
    places: Mutex<Vec<Weak<Place>>>,
}

pub(crate) struct Place {
    client: Arc<Client>,
    _permit: OwnedSemaphorePermit,
}

impl Room {
    pub fn new(places: usize) -> Self {
        Self { free: Semaphore::new(places).into(), places: Mutex::default() }
    }

    pub(super) fn is_full(&self) -> bool {
        self.free.available_permits() == 0
    }

    /// Waits only for as long as every place is held by a client that is being served.
    pub async fn enter(&self, client: &Arc<Client>) -> Arc<Place> {
        let came = Instant::now();
        let mut turn = std::pin::pin!(self.free.clone().acquire_owned());
        let permit = loop {
            if self.is_full() {
                self.dismiss_idlest(came);
            }
            if let Ok(permit) = tokio::time::timeout(LOOK_INTERVAL, &mut turn).await {
                break permit.expect("the semaphore is never closed");
            }
        };
        client.heard();
        let place = Arc::new(Place { client: client.clone(), _permit: permit });
        let mut places = lock(&self.places);
        places.retain(|place| place.strong_count() > 0);
        places.push(Arc::downgrade(&place));
        place
    }

    /// Clients that keep asking have no grace once the newcomer has waited as long itself.
    pub(super) fn dismiss_idlest(&self, newcomer_came: Instant) {
        let places = lock(&self.places);
        let clients = places.iter().filter_map(|place| Some(place.upgrade()?.client.clone()));
        let idle = clients.filter_map(|client| Some((client.idle_since()?, client)));
        if let Some((since, client)) = idle.min_by_key(|&(since, _)| since)
            && since.min(newcomer_came).elapsed() >= GRACE
        {
            client.dismissed.notify_one();
        }
    }
}
