//! The back end of the offline site: the operations of [`kogoma_api::app`], as WebAssembly.
//!
//! WebAssembly cannot wait for a download. So an operation that needs a table part or a net gives
//! that file's name in place of an answer; the page fetches the file, supplies it, and asks again.

#[cfg(target_family = "wasm")]
mod exports;
mod nets;
mod shelf;

use std::sync::Arc;

use kogoma_api::app::{Effort, Operation};
use kogoma_api::{Error, Service, host::Host};
use kogoma_engine::Evaluation;
use kogoma_rules::Variant;
use kogoma_tables::{Packed, Probe};

use self::nets::Nets;
use self::shelf::{Shelf, Watched};

/// Answers the page from the files that it has been given so far.
pub struct Backend {
    shelf: Arc<Shelf>,
    service: Service,
}

struct Site {
    tables: Watched,
    nets: Nets,
}

/// What came of a request.
#[derive(Debug)]
pub enum Reply {
    /// The answer, in JSON.
    Answer(String),
    /// Why there is none.
    Refusal(Error),
    /// The file that it needs. One that was supplied before was damaged.
    Wanted(String),
    /// The effort that it takes, which the asker did not allow.
    Dearer(Effort),
}

impl Backend {
    /// A back end for a site that has these table parts and nets.
    pub fn new(files: impl IntoIterator<Item = String>) -> Self {
        let shelf = Arc::new(Shelf::new(files));
        let source = shelf.clone();
        let tables =
            Watched { tables: Packed::new(move |name| source.take(name)), shelf: shelf.clone() };
        Self { shelf, service: Service::hosted(Arc::new(Site { tables, nets: Nets::default() })) }
    }

    /// Hands over a file that was wanted. Its checksum is compared when it is first used.
    pub fn supply(&self, name: &str, bytes: Vec<u8>) {
        self.shelf.put(name, bytes);
    }

    /// Runs an operation, if the request takes one of these efforts.
    pub fn ask(&self, operation: &str, request: &[u8], allowed: &[Effort]) -> Reply {
        let service = self.service.with_control(&self.shelf.begin());
        let reply = Operation::named(operation).and_then(|operation| {
            let effort = operation.effort(request, &service);
            if !allowed.contains(&effort) || self.shelf.wanted().is_some() {
                return Ok(Reply::Dearer(effort));
            }
            operation.call(request, &service).map(Reply::Answer)
        });
        // The engine goes on without a file that it cannot read, so such a reply must not count.
        self.shelf.wanted().map_or(reply.unwrap_or_else(Reply::Refusal), Reply::Wanted)
    }
}

impl Host for Site {
    fn tables(&self) -> &dyn Probe {
        &self.tables
    }

    fn evaluation(&self, variant: &Variant) -> Option<Evaluation> {
        Some(self.nets.evaluation(variant, nets::BEST, &self.tables.shelf))
    }

    fn levels_evaluation(&self, variant: &Variant) -> Option<Evaluation> {
        Some(self.nets.evaluation(variant, nets::LEVELS, &self.tables.shelf))
    }
}
