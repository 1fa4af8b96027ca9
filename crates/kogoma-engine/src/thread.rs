//! The threads that searches run on.

use std::thread::Builder;

/// The deepest search needs more than the 2 MiB that a thread has by default.
const STACK_BYTES: usize = 16 << 20;

/// A thread whose stack holds any search.
pub fn search_thread() -> Builder {
    Builder::new().name("search".into()).stack_size(STACK_BYTES)
}
