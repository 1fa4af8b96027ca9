//! What one address may ask of a public server. A class of forty behind one address fits.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::{Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::Response;
use axum::{Extension, Router};
use kogoma_api::{Code, Error};
use tokio::sync::{OwnedSemaphorePermit as Permit, Semaphore};

use crate::reply::Refusal;

const MOST_OPEN_REQUESTS: usize = 160;
const MOST_SOCKETS: usize = 400;
const LONG_RUNNING: usize = 2;
const LONG_WAITING: usize = 60;
/// With more addresses than this in memory, those with nothing open are forgotten.
const MOST_ADDRESSES: usize = 50_000;

/// The other end of a connection, which on a public server is the proxy.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub IpAddr);

/// Allows so many at once, and one more after each interval.
pub(crate) struct Ration {
    burst: u32,
    interval: Duration,
    /// When it will be whole again.
    whole_at: Mutex<Instant>,
}

impl Ration {
    pub fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval, whole_at: Instant::now().into() }
    }

    pub fn take(&self) -> bool {
        self.take_at(Instant::now())
    }

    fn take_at(&self, now: Instant) -> bool {
        let mut whole_at = self.whole_at.lock().unwrap_or_else(PoisonError::into_inner);
        let later = now.max(*whole_at) + self.interval;
        let is_allowed = later - now <= self.interval * self.burst;
        if is_allowed {
            *whole_at = later;
        }
        is_allowed
    }
}

struct Allowance {
    requests: Ration,
    games: Ration,
    clubs: Ration,
    open_requests: Arc<Semaphore>,
    sockets: Arc<Semaphore>,
    long_admitted: Arc<Semaphore>,
    long_running: Arc<Semaphore>,
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            requests: Ration::new(3000, Duration::from_millis(5)),
            games: Ration::new(200, Duration::from_secs(6)),
            clubs: Ration::new(10, Duration::from_secs(30 * 60)),
            open_requests: Semaphore::new(MOST_OPEN_REQUESTS).into(),
            sockets: Semaphore::new(MOST_SOCKETS).into(),
            long_admitted: Semaphore::new(LONG_RUNNING + LONG_WAITING).into(),
            long_running: Semaphore::new(LONG_RUNNING).into(),
        }
    }
}

/// Who is asking. Unless the server is public, nobody has limits of their own.
#[derive(Clone)]
pub(crate) struct Visitor(Option<Arc<Allowance>>);

/// A place among so many, which is held until this is dropped.
pub(crate) struct Held {
    _permit: Option<Permit>,
    /// Keeps the address from being forgotten.
    _visitor: Visitor,
}

impl Visitor {
    pub fn starts_game(&self) -> Result<(), Error> {
        self.spend(|it| &it.games, "start 200 games at once, and then ten a minute")
    }

    pub fn opens_club(&self) -> Result<(), Error> {
        self.spend(|it| &it.clubs, "open ten clubs at once, and then two an hour")
    }

    pub fn opens_socket(&self) -> Result<Held, Error> {
        self.hold(|it| &it.sockets, "have 400 WebSockets")
    }

    /// An address's long work queues here, so that others' is not all behind it.
    pub async fn long_turn(&self) -> Result<(Held, Option<Permit>), Error> {
        let place = self.hold(|it| &it.long_admitted, "have 60 long searches waiting")?;
        let Some(allowance) = &self.0 else { return Ok((place, None)) };
        Ok((place, allowance.long_running.clone().acquire_owned().await.ok()))
    }

    fn spend(&self, ration: fn(&Allowance) -> &Ration, limit: &str) -> Result<(), Error> {
        if self.0.as_ref().is_none_or(|it| ration(it).take()) { Ok(()) } else { Err(past(limit)) }
    }

    fn hold(&self, places: fn(&Allowance) -> &Arc<Semaphore>, limit: &str) -> Result<Held, Error> {
        let permit = self.0.as_ref().map(|it| places(it).clone().try_acquire_owned()).transpose();
        Ok(Held { _permit: permit.map_err(|_| past(limit))?, _visitor: self.clone() })
    }
}

fn past(limit: &str) -> Error {
    Error::new(Code::Busy, format!("one address may {limit}; try again later"))
}

type Register = Arc<Mutex<HashMap<IpAddr, Arc<Allowance>>>>;

/// Gives every request its [`Visitor`].
pub(crate) fn identified(router: Router, is_public: bool) -> Router {
    if is_public {
        router.layer(from_fn_with_state(Register::default(), identify))
    } else {
        router.layer(Extension(Visitor(None)))
    }
}

async fn identify(
    State(register): State<Register>,
    Extension(Peer(peer)): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    // A class loads thousands of the page's files at once, and they cost little.
    if !request.uri().path().starts_with("/api/") {
        request.extensions_mut().insert(Visitor(None));
        return Ok(next.run(request).await);
    }
    let forwarded = request.headers().get_all("x-forwarded-for").iter().next_back();
    let address = address(peer, forwarded.and_then(|list| list.to_str().ok()));
    let visitor = {
        let mut register = register.lock().unwrap_or_else(PoisonError::into_inner);
        if register.len() >= MOST_ADDRESSES {
            register.retain(|_, allowance| Arc::strong_count(allowance) > 1);
        }
        Visitor(Some(register.entry(address).or_default().clone()))
    };
    visitor.spend(|it| &it.requests, "make 3,000 requests at once, and then 200 a second")?;
    let _open = visitor.hold(|it| &it.open_requests, "have 160 requests open")?;
    request.extensions_mut().insert(visitor);
    Ok(next.run(request).await)
}

/// Only a proxy nearby is believed, and only the last entry is its own word. One subscriber has a
/// whole /64 of IPv6 addresses.
fn address(peer: IpAddr, forwarded: Option<&str>) -> IpAddr {
    let is_near = match peer.to_canonical() {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
    };
    let told =
        forwarded.filter(|_| is_near).and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
    match told.unwrap_or(peer).to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_visitor_cannot_choose_her_own_address() {
        let of = |peer: &str, list| address(peer.parse().unwrap(), list).to_string();
        assert_eq!(of("127.0.0.1", Some("127.0.0.1, 192.0.2.7")), "192.0.2.7");
        assert_eq!(of("192.0.2.7", Some("192.0.2.8")), "192.0.2.7");
        assert_eq!(of("::ffff:127.0.0.1", Some("2001:db8::1:2")), "2001:db8::");
        assert_eq!(of("127.0.0.1", Some("unknown")), "127.0.0.1");
    }

    #[test]
    fn a_ration_comes_back_with_time_and_is_not_hoarded() {
        let ration = Ration::new(3, Duration::from_secs(10));
        let start = Instant::now();
        let taken = |seconds| {
            (0..9).filter(|_| ration.take_at(start + Duration::from_secs(seconds))).count()
        };
        assert_eq!([0, 9, 20, 1000].map(taken), [3, 0, 2, 3]);
    }
}
