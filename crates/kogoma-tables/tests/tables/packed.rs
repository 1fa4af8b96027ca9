//! The packed form.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use kogoma_tables::{Error, Packed, Probe, Work};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::dobutsu::any_position;
use crate::{empty_store, position};

type Files = Arc<Mutex<HashMap<String, Vec<u8>>>>;

fn reader(files: &Files) -> Packed {
    let files = files.clone();
    Packed::new(move |name| Ok(files.lock().unwrap().get(name).cloned()))
}

#[test]
fn packed_tables_rank_as_the_full_ones_do() {
    let (_folder, store) = empty_store();
    let (store, files) = (store.solve_missing(Work::new()), Files::default());
    let packed = reader(&files);
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let cases: [(&[&str], &str); 3] =
        [(&[], "RBPP"), (&["promotion=optional"], "RRP"), (&["try=off", "stalemate=draw"], "BPP")];
    for (rules, letters) in cases {
        let sample = any_position(rules, letters, &mut random);
        files.lock().unwrap().extend(store.pack(&sample, &Work::new()).unwrap());
        for _ in 0..100 {
            let position = any_position(rules, letters, &mut random);
            let expected = store.rank(&position).unwrap().unwrap();
            assert_eq!(packed.rank(&position).unwrap(), Some(expected), "{position}");
        }
    }
    assert_eq!(packed.value(&position(&[], "startpos")).unwrap(), None);
    let repeating_loses = position(&["repetition-result=sente-loses"], "k2/3/3/2K b RB2P");
    assert_eq!(packed.value(&repeating_loses).unwrap(), None);
}

#[test]
fn a_damaged_file_is_named_and_asked_for_again() {
    let (_folder, store) = empty_store();
    let store = store.solve_missing(Work::new());
    let position = position(&[], "k2/3/3/2K b RP");
    let sound = store.pack(&position, &Work::new()).unwrap();
    for (name, bytes) in &sound {
        let files = Arc::new(Mutex::new(sound.iter().cloned().collect()));
        let packed = reader(&files);
        for at in (0..bytes.len()).step_by(bytes.len() / 40) {
            let mut flipped = bytes.clone();
            flipped[at] ^= 4;
            for damaged in [flipped, bytes[..at].to_vec()] {
                files.lock().unwrap().insert(name.clone(), damaged);
                let error = packed.value(&position).unwrap_err();
                assert!(matches!(error, Error::Damaged { path, .. } if path == **name));
            }
        }
        files.lock().unwrap().insert(name.clone(), bytes.clone());
        assert_eq!(packed.value(&position).unwrap(), store.value(&position).unwrap());
    }
}
