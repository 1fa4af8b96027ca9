//! A request of the page's. Every operation gets it, and takes the fields that it knows.

#![no_main]

use kogoma_api::{Code, Service, app::Operation};
use kogoma_engine::Control;

kogoma_fuzz::mutate_by!(REQUESTS);

libfuzzer_sys::fuzz_target!(|request: &[u8]| {
    // A search then ends as soon as it has a move.
    let stopped = Control::new();
    stopped.stop();
    let service = Service::without_tables().with_control(&stopped);
    for operation in Operation::all() {
        operation.effort(request, &service);
        if let Err(error) = operation.call(request, &service) {
            assert_ne!(error.code, Code::Internal, "{}: {error}", operation.name());
        }
    }
});
