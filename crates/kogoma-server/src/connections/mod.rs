//! Accepts connections, and closes those whose clients keep the server waiting.

mod room;

use std::io::{self, ErrorKind, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::{Router, http::Request};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use kogoma_rules::tr;
use tokio::net::{TcpListener, TcpStream};

pub(crate) use self::room::{Client, Room};
use crate::public::Peer;

const MOST_CONNECTIONS: u64 = 4096;
const MOST_SOCKETS: u64 = 16_384;
/// The file descriptors that connections leave for tables and other files.
const SPARE_DESCRIPTORS: u64 = 64;
/// A request's URL and headers together.
const HEAD_LIMIT: usize = 128 << 10;
/// How long a client may keep the server waiting: for a request, or to take an answer.
const PATIENCE: Duration = Duration::from_secs(30);
/// A lasting trouble is told only so often.
const WARNING_INTERVAL: Duration = Duration::from_secs(60);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(20);

pub(crate) struct Connections {
    most: usize,
    patience: Duration,
    warned: Option<Instant>,
}

impl Connections {
    /// As many as the system's limit on open files allows, once it is raised as far as it may be.
    /// Also gives the number of WebSockets, which leave these connections and are counted apart.
    pub fn with_sockets() -> (Self, usize) {
        let wanted = MOST_CONNECTIONS + MOST_SOCKETS + SPARE_DESCRIPTORS;
        let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
        let both = files - SPARE_DESCRIPTORS.min(files / 2);
        let most = MOST_CONNECTIONS.min(both / 2);
        (Self { most: most as usize, patience: PATIENCE, warned: None }, (both - most) as usize)
    }

    /// Its warnings are in the language of the thread that runs it.
    pub async fn serve(mut self, listener: TcpListener, router: Router) -> ! {
        let room = Room::new(self.most);
        loop {
            let (stream, peer) = match listener.accept().await {
                Ok((stream, peer)) => (stream, Peer(peer.ip())),
                // These concern one client alone, which has left.
                Err(cause) if has_left(&cause) => continue,
                Err(cause) => {
                    self.warn(&tr!(
                        "cannot accept a connection: {cause}; idle ones are closed to make room. \
                         `ulimit -n` allows more file descriptors",
                        "接続を受け付けられません: {cause}。使われていない接続から閉じます。\
                         ファイルディスクリプタは `ulimit -n` で増やせます"
                    ));
                    room.dismiss_idlest(Instant::now());
                    tokio::time::sleep(PAUSE_AFTER_FAILURE).await;
                    continue;
                }
            };
            if room.is_full() {
                self.warn(&self.fullness());
            }
            let client = Client::new();
            let place = room.enter(&client).await;
            let (router, patience) = (router.clone(), self.patience);
            tokio::spawn(async move {
                tokio::select! {
                    () = converse(stream, peer, router, client.clone()) => {}
                    () = client.overstays(patience) => {}
                }
                drop(place);
            });
        }
    }

    fn fullness(&self) -> String {
        let most = self.most;
        if most as u64 == MOST_CONNECTIONS {
            return tr!(
                "all {most} connections are in use; idle ones are closed to make room",
                "接続が上限の {most} 本に達しました。使われていない接続から閉じます"
            );
        }
        tr!(
            "out of file descriptors at {most} connections; idle ones are closed to make room. \
             `ulimit -n` allows more",
            "接続が {most} 本になり、ファイルディスクリプタが足りません。使われていない接続から閉じます。\
             `ulimit -n` で増やせます"
        )
    }

    fn warn(&mut self, message: &str) {
        if self.warned.is_none_or(|then| then.elapsed() >= WARNING_INTERVAL) {
            self.warned = Some(Instant::now());
            // With standard error gone, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "{message}");
        }
    }
}

fn has_left(cause: &io::Error) -> bool {
    matches!(cause.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset)
}

/// When the client leaves, the request that it had made is dropped.
async fn converse(stream: TcpStream, peer: Peer, router: Router, client: Arc<Client>) {
    // A connection that refuses this is only slower.
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(client.clone());
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let connection = http1::Builder::new()
        .max_buf_size(HEAD_LIMIT)
        .serve_connection(TokioIo::new(stream), service);
    // A failure here is the client's, and hyper has answered it where it could.
    let _ = connection.with_upgrades().await;
}

#[cfg(test)]
mod tests;
