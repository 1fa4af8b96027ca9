//! Kogoma's web app: the HTTP API and the page.
//!
//! This crate only carries requests to [`kogoma_api`] and to the referee of games between people,
//! within limits, and serves the page's files.
//!
//! ```no_run
//! let server = kogoma_server::Server::bind("127.0.0.1", Some(0))?;
//! println!("{}", server.url());
//! server.run(kogoma_tables::Store::open()?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
mod assets;
mod connections;
mod guard;
mod intake;
mod lanes;
mod online;
mod openapi;
mod public;
mod reply;
mod routes;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use kogoma_api::Service;
use kogoma_api::host::{Background, Host};
use kogoma_club::Hall;
use kogoma_engine::Control;
use kogoma_rules::Variant;
use kogoma_tables::Store;

pub use address::BindError;
use address::Names;
use connections::Connections;
#[doc(hidden)]
pub use kogoma_web::page_files;
use public::FixedTables;
pub use public::{PublicUrl, PublicUrlError};

/// The port that is tried first. Browsers keep saved games by port, so it should rarely change.
pub const DEFAULT_PORT: u16 = 5580;

/// A server that has its port, and has yet to answer.
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    names: Names,
}

impl Server {
    /// Listens on a host's address. Port 0 is any free one, and no port is [`DEFAULT_PORT`] or else
    /// the first free one after it.
    pub fn bind(host: &str, port: Option<u16>) -> Result<Self, BindError> {
        let (listener, names) = address::bind(host, port)?;
        Ok(Self { listener, names })
    }

    /// Makes it fit for the open internet, behind a proxy that ends TLS at this address. Nobody can
    /// then start a solve, not even from this machine, and each visitor's address has limits.
    #[must_use]
    pub fn public(mut self, url: PublicUrl) -> Self {
        self.names.public = Some(url);
        self
    }

    /// The port that it listens on.
    pub fn port(&self) -> u16 {
        self.names.port()
    }

    /// Where a browser on this machine finds it.
    pub fn url(&self) -> String {
        self.names.local_url()
    }

    /// Where other devices find it. There is nowhere if it listens on loopback.
    pub fn network_urls(&self) -> Vec<String> {
        self.names.network_urls()
    }

    /// Answers requests for ever, and meanwhile solves Dobutsu if the store lacks it. Games
    /// between people are kept in the store's folder, in `games.sqlite`.
    ///
    /// It raises the process's limit on open files as far as it needs and may. When it runs out
    /// of them all the same, it says so on standard error.
    pub fn run(self, store: Store) -> io::Result<()> {
        let hall = Hall::open(store.folder().join("games.sqlite"))?;
        let host: Arc<dyn Host> = match self.names.public {
            Some(_) => Arc::new(FixedTables::start(store)),
            None => Arc::new(Background::start(store)),
        };
        if let Ok(dobutsu) = Variant::builtin("dobutsu") {
            // The table is on its way if it is lacking, and `status` tells of a failure.
            let _ = host.supply(&dobutsu.start(), &Control::new());
        }
        let (connections, sockets) = Connections::with_sockets();
        let router = routes::router(self.names, Service::hosted(host), hall, sockets)?;
        self.listener.set_nonblocking(true)?;
        tokio::runtime::Builder::new_multi_thread().enable_all().build()?.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            connections.serve(listener, router).await
        })
    }
}
