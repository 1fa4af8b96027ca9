//! A record in any format and encoding. The seeds choose the format.

#![no_main]

use kogoma_records::Reader;

kogoma_fuzz::mutate_by!(RECORDS);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(reading) = Reader::new().read(bytes) {
        kogoma_fuzz::checks::record(&reading.record);
    }
});
