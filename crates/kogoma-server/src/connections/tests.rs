use std::io::Read;
use std::net::{SocketAddr, TcpStream};
use std::sync::mpsc;

use axum::extract::Request;
use axum::http::StatusCode;
use axum::routing::{get, post};
use tokio::sync::Semaphore;

use super::*;

const HELLO: &str = "GET /hello HTTP/1.1\r\n\r\n";
const HOLD: &str = "GET /hold HTTP/1.1\r\n\r\n";
/// Each way in which a client can keep the server waiting.
const STALLS: [&str; 6] = [
    "",
    HELLO,
    "GET /hello HTTP/1.1\r\nHost: local",
    "POST /hello HTTP/1.1\r\nContent-Length: 10\r\n\r\n{",
    "POST /hello HTTP/1.1\r\nContent-Length: 1000000\r\n\r\n{",
    "GET /huge HTTP/1.1\r\n\r\n",
];
/// More than the system buffers for a client that does not read.
const HUGE: usize = 64 << 20;
const NEVER: Duration = Duration::from_secs(3600);

/// A server whose `/hold` reports its start and its end, and lasts until the gate opens.
struct Fixture {
    address: SocketAddr,
    news: mpsc::Receiver<&'static str>,
    gate: Arc<Semaphore>,
    _runtime: tokio::runtime::Runtime,
}

struct Reporter(mpsc::Sender<&'static str>);

impl Drop for Reporter {
    fn drop(&mut self) {
        let _ = self.0.send("ended");
    }
}

async fn upgrade(mut request: Request) -> impl axum::response::IntoResponse {
    let upgraded = hyper::upgrade::on(&mut request);
    tokio::spawn(async {
        let parts = upgraded.await.unwrap().downcast::<TokioIo<tokio::net::TcpStream>>().unwrap();
        parts.io.into_inner().into_std().unwrap().write_all(b"pushed").unwrap();
    });
    (StatusCode::SWITCHING_PROTOCOLS, [("connection", "upgrade"), ("upgrade", "test")])
}

impl Fixture {
    fn start(most: usize, patience: Duration) -> Self {
        let ((sender, news), gate) = (mpsc::channel(), Arc::new(Semaphore::new(0)));
        let held = gate.clone();
        let hold = async move || {
            let reporter = Reporter(sender);
            reporter.0.send("started").unwrap();
            drop(held.acquire().await);
            "released"
        };
        let router = Router::new()
            .route("/hello", get(async || "hello").merge(post(async || "hello")))
            .route("/huge", get(async || vec![0u8; HUGE]))
            .route("/hold", get(hold))
            .route("/upgrade", get(upgrade));
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let address = listener.local_addr().unwrap();
        let connections = Connections { most, patience, warned: None };
        runtime.spawn(connections.serve(listener, crate::intake::limited(router)));
        Self { address, news, gate, _runtime: runtime }
    }

    fn send(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        // Shorter than the limit on a body's time, which would also close the connection.
        stream.set_read_timeout(Some(Duration::from_secs(15))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn next_news(&self) -> &str {
        self.news.recv_timeout(Duration::from_secs(60)).unwrap()
    }
}

#[track_caller]
fn expect(stream: &mut TcpStream, ending: &str) {
    let mut heard = Vec::new();
    while !heard.ends_with(ending.as_bytes()) {
        let mut byte = [0];
        stream.read_exact(&mut byte).unwrap();
        heard.extend(byte);
    }
}

/// The bytes that come before the server closes the connection.
#[track_caller]
fn rest(stream: &mut TcpStream) -> usize {
    let mut heard = Vec::new();
    if let Err(cause) = stream.read_to_end(&mut heard) {
        assert_eq!(cause.kind(), ErrorKind::ConnectionReset);
    }
    heard.len()
}

#[test]
fn a_client_that_stalls_is_closed_and_one_that_waits_for_its_answer_is_not() {
    let server = Fixture::start(100, Duration::from_secs(1));
    let mut waiting = server.send(HOLD);
    assert_eq!(server.next_news(), "started");
    let stalled = STALLS.map(|stall| server.send(stall));
    // By the time that two more have been closed in turn, the huge answer has been given up.
    assert_eq!([(); 2].map(|()| rest(&mut server.send(""))), [0, 0]);
    for mut stream in stalled {
        assert!(rest(&mut stream) < HUGE);
    }
    server.gate.add_permits(1);
    expect(&mut waiting, "released");
}

#[test]
fn a_newcomer_replaces_a_client_that_stalls_and_never_one_that_waits() {
    let server = Fixture::start(2, NEVER);
    let mut waiting = server.send(HOLD);
    assert_eq!(server.next_news(), "started");
    for stall in STALLS {
        let mut stalled = server.send(stall);
        expect(&mut server.send(HELLO), "hello");
        assert!(rest(&mut stalled) < HUGE, "{stall}");
    }
    server.gate.add_permits(1);
    expect(&mut waiting, "released");
}

#[test]
fn large_bodies_that_stall_keep_no_other_out() {
    let server = Fixture::start(200, NEVER);
    let _stalled: Vec<_> = (0..100).map(|_| server.send(STALLS[4])).collect();
    expect(&mut server.send(&format!("{}{}", STALLS[4], " ".repeat(999_999))), "hello");
}

#[test]
fn a_request_is_dropped_when_its_client_leaves() {
    let server = Fixture::start(2, NEVER);
    let stream = server.send(HOLD);
    assert_eq!(server.next_news(), "started");
    drop(stream);
    assert_eq!(server.next_news(), "ended");
}

#[test]
fn a_connection_can_be_upgraded() {
    let server = Fixture::start(2, NEVER);
    let request = "GET /upgrade HTTP/1.1\r\nConnection: upgrade\r\nUpgrade: test\r\n\r\n";
    expect(&mut server.send(request), "pushed");
}
