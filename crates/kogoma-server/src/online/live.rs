//! The WebSockets on which a game's or a club's state is pushed.

use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use kogoma_api::{Code, Error};
use kogoma_club::{Key, News};
use serde::Deserialize;
use tokio::time::{Instant, interval_at, timeout};

use super::Named;
use crate::public::{Ration, Visitor};
use crate::reply::{Json, Refusal};
use crate::routes::{App, Shared};

/// A client says no more than its key and `ping`.
const LARGEST_MESSAGE: usize = 1024;
const PING_INTERVAL: Duration = Duration::from_secs(20);
/// How long a client may leave pings unanswered, or a message untaken.
const PATIENCE: Duration = Duration::from_secs(60);
const TIME_FOR_KEY: Duration = Duration::from_secs(10);

type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;
type Upgraded = Result<Response, Refusal>;

pub(super) async fn game(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Named(id): Named,
    upgrade: Upgrade,
) -> Upgraded {
    let (upgrade, places) = admit(&app, &visitor, upgrade)?;
    Ok(upgrade.on_upgrade(async move |socket| {
        let _places = places;
        Line(socket).serve(app.hall.watch_game(id).await).await;
    }))
}

pub(super) async fn club(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Named(id): Named,
    upgrade: Upgrade,
) -> Upgraded {
    let (upgrade, places) = admit(&app, &visitor, upgrade)?;
    Ok(upgrade.on_upgrade(async move |socket| {
        let (_places, mut line) = (places, Line(socket));
        let news = match line.key().await {
            Some(key) => app.hall.watch_club(id, key).await,
            None => Err(Error::new(Code::NoKey, r#"first send {"key": "KEY"}"#)),
        };
        line.serve(news).await;
    }))
}

/// Gives the places that the socket holds for as long as it is open.
fn admit(
    app: &App,
    visitor: &Visitor,
    upgrade: Upgrade,
) -> Result<(WebSocketUpgrade, impl Send + use<>), Error> {
    let upgrade = upgrade.map_err(|_| Error::new(Code::BadRequest, "this route is a WebSocket"))?;
    let full = |_| Error::new(Code::Busy, "all WebSockets are in use; try again shortly");
    let places = (visitor.opens_socket()?, app.sockets.clone().try_acquire_owned().map_err(full)?);
    // The usual buffers would take 128 KiB for each of thousands of sockets.
    let upgrade = upgrade.read_buffer_size(LARGEST_MESSAGE).write_buffer_size(0);
    Ok((upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE), places))
}

struct Line(WebSocket);

impl Line {
    async fn key(&mut self) -> Option<Key> {
        #[derive(Deserialize)]
        struct Greeting {
            key: Key,
        }
        let message = timeout(TIME_FOR_KEY, self.0.recv()).await.ok()??.ok()?;
        serde_json::from_slice(&message.into_data()).ok().map(|Greeting { key }| key)
    }

    async fn serve(mut self, news: Result<News, Error>) {
        let cause = match news {
            Ok(news) => self.relay(news).await,
            Err(cause) => Some(cause),
        };
        if let Some(cause) = cause {
            self.say(Json::of(&cause).0.into()).await;
            self.say(Message::Close(None)).await;
        }
    }

    /// Gives the reason for which it ends, unless the client has gone.
    async fn relay(&mut self, mut news: News) -> Option<Error> {
        let mut heard = Instant::now();
        let mut pings = interval_at(heard + PING_INTERVAL, PING_INTERVAL);
        let messages = Ration::new(20, Duration::from_millis(200));
        news.mark_changed();
        loop {
            let message = tokio::select! {
                changed = news.changed() => {
                    changed.ok()?;
                    match &*news.borrow_and_update() {
                        Ok(state) => Message::text(&**state),
                        Err(cause) => return Some(cause.clone()),
                    }
                }
                _ = pings.tick() => (heard.elapsed() < PATIENCE).then(|| Message::Ping(Default::default()))?,
                message = self.0.recv() => {
                    heard = Instant::now();
                    if !messages.take() {
                        return Some(Error::new(Code::Busy, "a socket may send 5 messages a second"));
                    }
                    match message? {
                        // A page cannot see the protocol's own pings.
                        Ok(Message::Text(text)) if text == "ping" => Message::text("{}"),
                        Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => continue,
                        Ok(_) => {
                            let cause = "this socket takes only `ping`; moves are sent by POST";
                            Json::of(&Error::new(Code::BadRequest, cause)).0.into()
                        }
                        Err(_) => {
                            return Some(Error::new(Code::BadRequest, "a message is text of up to 1 KiB"));
                        }
                    }
                }
            };
            self.say(message).await?;
        }
    }

    async fn say(&mut self, message: Message) -> Option<()> {
        timeout(PATIENCE, self.0.send(message)).await.ok()?.ok()
    }
}
