//! The web commands.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};

use crate::support::{home, refusal};

#[test]
fn the_first_line_holds_an_address_that_answers() {
    let mut server = Command::new(env!("CARGO_BIN_EXE_kogoma"))
        .args(["serve", "--port", "0", "--no-open"])
        .env("KOGOMA_HOME", home())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let address = line.strip_prefix("Kogoma is at http://").unwrap().trim_end_matches('/');
    let mut page = String::new();
    let fetched = TcpStream::connect(address).and_then(|mut stream| {
        write!(stream, "GET / HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n\r\n")?;
        stream.read_to_string(&mut page)
    });
    server.kill().and_then(|()| server.wait()).and(fetched).unwrap();
    assert!(address.starts_with("127.0.0.1:"));
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("js/main.js"), "{page}");
}

#[test]
fn a_busy_port_is_refused_with_the_mend() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let message = refusal(&["serve", "--port", &port, "--no-open"]);
    assert!(message.contains(&format!("port {port} is in use")) && message.contains("--port 0"));
}
