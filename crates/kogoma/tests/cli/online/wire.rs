//! A server's process, and just enough of a client to play on it over loopback.

use std::io::{self, BufRead};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use futures_util::StreamExt;
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};

pub const SERVE: [&str; 6] = ["serve", "--host", "127.0.0.1", "--port", "0", "--no-open"];

/// Dropping it kills the process, with no chance to tidy up.
pub struct Server {
    pub process: Child,
    pub port: u16,
}

impl Server {
    pub fn start(home: &Path) -> Self {
        Self::of(Command::new(env!("CARGO_BIN_EXE_kogoma")).args(SERVE), home)
    }

    pub fn of(command: &mut Command, home: &Path) -> Self {
        let mut process = command.env("KOGOMA_HOME", home).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        io::BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let port = line.trim_end_matches(['/', '\r', '\n']).rsplit(':').next().unwrap();
        Self { process, port: port.parse().unwrap() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

async fn connect(port: u16) -> io::Result<TcpStream> {
    let stream = TcpStream::connect(("127.0.0.1", port)).await?;
    stream.set_nodelay(true).map(|()| stream)
}

/// One connection, kept alive.
pub struct Http {
    stream: BufReader<TcpStream>,
    /// Sent with every request. Each ends in CRLF.
    pub headers: String,
}

impl Http {
    pub async fn to(port: u16) -> io::Result<Self> {
        let stream = BufReader::with_capacity(1024, connect(port).await?);
        Ok(Self { stream, headers: "Host: localhost\r\n".into() })
    }

    /// A null body makes it a GET, and a null key leaves the key out.
    pub async fn ask(&mut self, path: &str, key: &Value, body: &Value) -> io::Result<(u16, Value)> {
        let (method, body) =
            if body.is_null() { ("GET", String::new()) } else { ("POST", body.to_string()) };
        let key =
            key.as_str().map(|key| format!("Authorization: Bearer {key}\r\n")).unwrap_or_default();
        let (headers, length) = (&self.headers, body.len());
        let request = format!(
            "{method} /api/v1/{path} HTTP/1.1\r\n{headers}{key}Content-Length: {length}\r\n\r\n{body}"
        );
        self.stream.write_all(request.as_bytes()).await?;

        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            if self.stream.read_line(&mut head).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.unwrap().parse().unwrap()];
        self.stream.read_exact(&mut body).await?;
        Ok((head[9..12].parse().unwrap(), serde_json::from_slice(&body)?))
    }
}

pub struct Socket(pub WebSocketStream<TcpStream>);

impl Socket {
    pub async fn to(port: u16, path: &str) -> io::Result<Self> {
        let url = format!("ws://127.0.0.1:{port}/api/v1/{path}/live");
        let config = Some(WebSocketConfig::default().read_buffer_size(4096));
        let opened = tokio_tungstenite::client_async_with_config(url, connect(port).await?, config);
        Ok(Self(opened.await.map_err(io::Error::other)?.0))
    }

    pub async fn next(&mut self) -> io::Result<Value> {
        while let Some(message) = self.0.next().await {
            if let Message::Text(text) = message.map_err(io::Error::other)? {
                return Ok(serde_json::from_str(&text)?);
            }
        }
        Err(io::ErrorKind::UnexpectedEof.into())
    }
}
