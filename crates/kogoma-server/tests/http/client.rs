//! Just enough HTTP/1.1 to send a server on loopback whatever a test likes.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::Duration;

use kogoma_server::Server;
use kogoma_tables::Store;

/// Where Dobutsu is solved once for the tests of every crate.
pub const SHARED_TABLES: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/tables");

/// Starts a server that lasts as long as the process, and gives its port.
pub fn serve(tables: impl AsRef<Path>) -> u16 {
    let server = Server::bind("127.0.0.1", Some(0)).unwrap();
    let (port, store) = (server.port(), Store::at(tables.as_ref()));
    std::thread::spawn(move || server.run(store));
    port
}

pub struct Response {
    pub status: u16,
    head: Vec<String>,
    pub body: Vec<u8>,
}

impl Response {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }
}

/// One connection, kept alive.
pub struct Client(BufReader<TcpStream>);

impl Client {
    pub fn to(port: u16) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(300))).unwrap();
        Self(BufReader::new(stream))
    }

    pub fn get(&mut self, target: &str) -> Response {
        self.send(&format!("GET {target} HTTP/1.1\r\nHost: localhost\r\n\r\n"))
    }

    pub fn call(&mut self, operation: &str, json: &str) -> Response {
        self.send(&post(operation, json))
    }

    pub fn send(&mut self, request: &str) -> Response {
        self.write(request);
        self.read()
    }

    pub fn write(&mut self, request: &str) {
        self.0.get_mut().write_all(request.as_bytes()).unwrap();
    }

    pub fn has_answer(&self) -> bool {
        let stream = self.0.get_ref();
        stream.set_nonblocking(true).unwrap();
        let peeked = stream.peek(&mut [0]);
        stream.set_nonblocking(false).unwrap();
        peeked.is_ok()
    }

    pub fn read(&mut self) -> Response {
        let head: Vec<_> =
            std::iter::repeat_with(|| self.line()).take_while(|line| !line.is_empty()).collect();
        let mut response = Response { status: head[0][9..12].parse().unwrap(), head, body: vec![] };
        if response.header("transfer-encoding") == Some("chunked") {
            while let length @ 1.. = u64::from_str_radix(&self.line(), 16).unwrap() {
                (&mut self.0).take(length).read_to_end(&mut response.body).unwrap();
                self.line();
            }
            self.line();
        } else if let Some(length) =
            response.header("content-length").filter(|_| response.status != 304)
        {
            (&mut self.0).take(length.parse().unwrap()).read_to_end(&mut response.body).unwrap();
        }
        response
    }

    fn line(&mut self) -> String {
        (&mut self.0).lines().next().expect("the server closed the connection").unwrap()
    }
}

/// The request for an operation.
pub fn post(operation: &str, json: &str) -> String {
    let length = json.len();
    format!(
        "POST /api/v1/app/{operation} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n{json}"
    )
}

/// A position as a parameter's value.
pub fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}
