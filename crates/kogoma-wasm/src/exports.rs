//! What the page's worker calls.
//!
//! Everything crosses as bytes in one buffer. The worker has it [`resize`]d, writes a name and a
//! body into it, and calls a function with the name's length. Any reply is then in the buffer.

#![expect(unsafe_code, reason = "`no_mangle` counts as unsafe; no pointer is followed here")]

use std::cell::RefCell;

use kogoma_api::app::Effort::{self, Long, Quick, Short};
use serde_json::json;

use crate::{Backend, Reply};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static BACKEND: RefCell<Backend> = Backend::new([]).into();
}

fn message(name_length: usize) -> (String, Vec<u8>) {
    let mut name = BUFFER.take();
    let body = name.split_off(name_length);
    (String::from_utf8_lossy(&name).into(), body)
}

#[unsafe(no_mangle)]
extern "C" fn resize(length: usize) {
    BUFFER.set(vec![0; length]);
}

#[unsafe(no_mangle)]
extern "C" fn address() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// Takes the names of the site's files, a line each.
#[unsafe(no_mangle)]
extern "C" fn start(name_length: usize) {
    // The worker reads the buffer after a trap too.
    std::panic::set_hook(Box::new(|panic| BUFFER.set(panic.to_string().into())));
    BACKEND.set(Backend::new(message(name_length).0.lines().map(String::from)));
    BUFFER.set("{}".into());
}

/// Takes a file.
#[unsafe(no_mangle)]
extern "C" fn supply(name_length: usize) {
    let (name, bytes) = message(name_length);
    BACKEND.with_borrow(|backend| backend.supply(&name, bytes));
    BUFFER.set("{}".into());
}

/// As [`ask`], if that takes no search.
#[unsafe(no_mangle)]
extern "C" fn ask_quick(name_length: usize) {
    ask_within(name_length, &[Quick]);
}

/// As [`ask`], if that takes no long search.
#[unsafe(no_mangle)]
extern "C" fn ask_short(name_length: usize) {
    ask_within(name_length, &[Quick, Short]);
}

/// Takes an operation and its request, and replies with `answer`, `refusal` or `wanted`.
#[unsafe(no_mangle)]
extern "C" fn ask(name_length: usize) {
    ask_within(name_length, &[Quick, Short, Long]);
}

/// Work that is not allowed gets the reply `effort`, which is `short` or `long`.
fn ask_within(name_length: usize, allowed: &[Effort]) {
    let (operation, request) = message(name_length);
    let reply = match BACKEND.with_borrow(|backend| backend.ask(&operation, &request, allowed)) {
        Reply::Dearer(Long) => json!({"effort": "long"}).to_string(),
        Reply::Dearer(_) => json!({"effort": "short"}).to_string(),
        Reply::Answer(json) => format!(r#"{{"answer":{json}}}"#),
        Reply::Refusal(error) => json!({"refusal": error}).to_string(),
        Reply::Wanted(name) => json!({"wanted": name}).to_string(),
    };
    BUFFER.set(reply.into());
}
