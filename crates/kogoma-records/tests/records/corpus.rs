//! Real records, from the folder that KOGOMA_RECORD_CORPUS names. Its expected.tsv has a row for
//! each: file, variant, start, moves, final, leaves.
//!
//! `KOGOMA_RECORD_CORPUS=FOLDER cargo test -p kogoma-records -- --ignored`

use std::{env, fs, path::PathBuf};

use kogoma_records::{Format, Loss, Reader};

use crate::support::{move_outline, outline, read, rows, unnumbered};

#[test]
#[ignore = "it needs real records, in the folder that KOGOMA_RECORD_CORPUS names"]
fn real_records_give_their_expected_results() {
    let folder = PathBuf::from(env::var_os("KOGOMA_RECORD_CORPUS").expect("the corpus is named"));
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(rows(&expected).count() > 0);
    for row in rows(&expected) {
        let (file, bytes) = (row[0], fs::read(folder.join(row[0])).unwrap());
        let reading = Reader::new().read(&bytes).unwrap_or_else(|error| panic!("{file}: {error}"));
        assert_eq!(reading.notes, [], "{file}");
        let summary = reading.record.summary();
        let (count, leaves) = (summary.moves.len().to_string(), summary.leaves.to_string());
        let found = [
            &summary.variant,
            unnumbered(&summary.start),
            &count,
            unnumbered(&summary.last),
            &leaves,
        ];
        assert_eq!(found, row[1..6], "{file}");

        for &format in Format::ALL.iter().filter(|format| format.can_hold(reading.record.variant()))
        {
            let output = reading.record.write(format).unwrap();
            let again = read(&output.text);
            assert_eq!(again.summary().last, summary.last, "{file} as {format}");
            if format == Format::Pgn {
                assert_eq!(move_outline(&again), move_outline(&reading.record), "{file} as pgn");
                assert_eq!(again.outcome(), reading.record.outcome(), "{file} as pgn");
            } else if output.dropped.iter().all(|&loss| loss == Loss::Headers)
                && format != Format::Usi
            {
                assert_eq!(outline(&again), outline(&reading.record), "{file} as {format}");
            }
        }
    }
}
