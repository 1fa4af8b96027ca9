//! The one thread that has the database, and those who watch it.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant, SystemTime};

use kogoma_api::{Code, Error};
use tokio::sync::{oneshot, watch};

use crate::club::Role;
use crate::store::{guarded, json};
use crate::{Desk, Key, Ledger, Result, Topic, refuse};

const MOST_BYTES: i64 = 4 << 30;
const MOST_WAITING: usize = 8192;
const LARGEST_BATCH: usize = 256;
/// How often the flags are looked at.
const TICK: Duration = Duration::from_millis(100);
/// A longer gap between two looks means that the machine slept or hung.
const LONGEST_STEP: Duration = Duration::from_secs(2);
/// After a start, a sleep or a refusal by the disk, the clocks wait while the players try again.
const RESPITE: Duration = Duration::from_secs(5);
const TIDYING_INTERVAL: Duration = Duration::from_secs(60);

/// The latest state of a game or club as JSON, or why there is none any more. Each holds all that
/// came before it, so one who reads slowly misses nothing.
pub type News = watch::Receiver<Result<Arc<str>>>;

/// Answers a request, once it is known whether its transaction reached the disk.
type Reply = Box<dyn FnOnce(Result<()>)>;
type Write = Box<dyn FnOnce(Result<&mut Desk>) -> Reply + Send>;
type Read = Box<dyn FnOnce(Result<&Desk>, &mut Audience) + Send>;

enum Job {
    Read(Read),
    Write(Write),
}

/// Carries requests to the database's thread, which ends when the last clone is dropped.
#[derive(Clone)]
pub struct Hall(mpsc::SyncSender<Job>);

impl Hall {
    /// The file is not made until somebody asks for something.
    pub fn open(path: PathBuf) -> std::io::Result<Self> {
        let (sender, inbox) = mpsc::sync_channel(MOST_WAITING);
        std::thread::Builder::new()
            .name("hall".into())
            .spawn(move || Keeper::new(path).run(&inbox))?;
        Ok(Self(sender))
    }

    /// Sees only what is on disk.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Desk) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.look(|desk, _| work(desk)).await
    }

    /// Answers once the change is on disk, and the watchers have been told.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Desk) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.ask(|answer| {
            Job::Write(Box::new(|desk| {
                let result = desk.and_then(|desk| desk.attempt(work));
                Box::new(|stored| drop(answer.send(stored.and(result))))
            }))
        })
        .await
    }

    pub async fn watch_game(&self, id: String) -> Result<News> {
        self.look(|desk, audience| {
            let state = json(&desk.game(&id)?);
            Ok(audience.admit(Topic::Game(id), None, state))
        })
        .await
    }

    pub async fn watch_club(&self, id: String, key: Key) -> Result<News> {
        self.look(move |desk, audience| {
            let club = desk.stored_club(&id)?;
            let role = club.role(&key)?;
            Ok(audience.admit(Topic::Club(id), Some(role), json(&club.state(role)?)))
        })
        .await
    }

    async fn look<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Desk, &mut Audience) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.ask(|answer| {
            Job::Read(Box::new(|desk, audience| {
                drop(answer.send(desk.and_then(|desk| guarded(|| work(desk, audience)))));
            }))
        })
        .await
    }

    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<Result<T>>) -> Job) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        if let Err(mpsc::TrySendError::Full(_)) = self.0.try_send(job(answer)) {
            return refuse(Code::Busy, "too many requests are waiting; try again shortly");
        }
        answered.await.map_err(|_| Error::new(Code::Internal, "the games' thread has ended"))?
    }
}

/// A club's watchers each have a role.
type Watcher = (Option<Role>, watch::Sender<Result<Arc<str>>>);

#[derive(Default)]
struct Audience(HashMap<Topic, Vec<Watcher>>);

impl Audience {
    fn admit(&mut self, topic: Topic, role: Option<Role>, state: String) -> News {
        let (sender, news) = watch::channel(Ok(state.into()));
        let watchers = self.0.entry(topic).or_default();
        watchers.retain(|(_, sender)| !sender.is_closed());
        watchers.push((role, sender));
        news
    }

    fn tell(&mut self, desk: &Desk, topic: &Topic) {
        let Some(watchers) = self.0.get_mut(topic) else { return };
        let club = match topic {
            Topic::Club(id) => Some(desk.stored_club(id)),
            Topic::Game(_) => None,
        };
        let (Topic::Game(id) | Topic::Club(id)) = topic;
        let state = |role| match (&club, role) {
            (Some(club), Some(role)) => {
                Ok(json(&club.as_ref().map_err(Error::clone)?.state(role)?))
            }
            _ => Ok(json(&desk.game(id)?)),
        };
        let mut told = HashMap::new();
        watchers.retain(|(role, sender)| {
            let news = told.entry(*role).or_insert_with(|| guarded(|| state(*role)).map(Arc::from));
            sender.send(news.clone()).is_ok() && news.is_ok()
        });
    }

    fn tidy(&mut self) {
        self.0.retain(|_, watchers| watchers.iter().any(|(_, sender)| !sender.is_closed()));
    }
}

struct Keeper {
    path: PathBuf,
    ledger: Option<Ledger>,
    audience: Audience,
    /// The clocks have been run up to this moment. In a respite it is still to come.
    clocks_at: Instant,
    next_tidying: Instant,
}

impl Keeper {
    fn new(path: PathBuf) -> Self {
        // Games that were going on need their flags watched, even if nobody comes back to them.
        let ledger = path.exists().then(|| Ledger::open(&path, MOST_BYTES).ok()).flatten();
        let now = Instant::now();
        let clocks_at = if ledger.is_some() { now + RESPITE } else { now };
        Self { path, ledger, audience: Audience::default(), clocks_at, next_tidying: now }
    }

    fn run(mut self, inbox: &mpsc::Receiver<Job>) {
        loop {
            let first = match inbox.recv_timeout(TICK) {
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            let (mut reads, mut writes) = (Vec::new(), Vec::new());
            for job in first.into_iter().chain(inbox.try_iter().take(LARGEST_BATCH)) {
                match job {
                    Job::Read(read) => reads.push(read),
                    Job::Write(write) => writes.push(write),
                }
            }
            let is_asked = !reads.is_empty() || !writes.is_empty();
            if self.ledger.is_none() && is_asked {
                match Ledger::open(&self.path, MOST_BYTES) {
                    Ok(ledger) => (self.ledger, self.clocks_at) = (Some(ledger), Instant::now()),
                    Err(cause) => {
                        reads
                            .drain(..)
                            .for_each(|read| read(Err(cause.clone()), &mut self.audience));
                        turn_away(writes.drain(..), &cause);
                    }
                }
            }
            self.serve(reads, writes);
        }
    }

    fn serve(&mut self, reads: Vec<Read>, writes: Vec<Write>) {
        let (now, running) = (Instant::now(), self.running_time());
        let Some(ledger) = &mut self.ledger else { return };
        let time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        ledger.pass(running, time as i64);
        let tidies = now >= self.next_tidying;
        if tidies {
            self.next_tidying = now + TIDYING_INTERVAL;
            self.audience.tidy();
        }
        if !writes.is_empty() || tidies || now >= self.clocks_at && ledger.needs_care() {
            let (mut writes, mut replies) = (writes.into_iter(), Vec::new());
            let stored = ledger.write(|desk| {
                replies.extend(writes.by_ref().map(|write| write(Ok(desk))));
                desk.has_failed()
            });
            if !matches!(stored, Ok((false, _))) {
                self.clocks_at = Instant::now() + RESPITE;
            }
            let stored = stored.map(|(_, changed)| {
                let changed: HashSet<_> = changed.into_iter().collect();
                changed.iter().for_each(|topic| self.audience.tell(&ledger.reader(), topic));
            });
            replies.into_iter().for_each(|reply| reply(stored.clone()));
            if let Err(cause) = &stored {
                turn_away(writes, cause);
            }
        }
        reads.into_iter().for_each(|read| read(Ok(&ledger.reader()), &mut self.audience));
    }

    /// The whole milliseconds for which the clocks have run since this was last asked.
    fn running_time(&mut self) -> Duration {
        let step = Duration::from_millis(self.clocks_at.elapsed().as_millis() as u64);
        if step > LONGEST_STEP {
            self.clocks_at = Instant::now() + RESPITE;
            return Duration::ZERO;
        }
        self.clocks_at += step;
        step
    }
}

fn turn_away(writes: impl Iterator<Item = Write>, cause: &Error) {
    writes.for_each(|write| write(Err(cause.clone()))(Ok(())));
}
