//! Nets and training games: any bytes, and a sound file with some bytes changed and its checksum
//! made right.

#![no_main]

use std::sync::{Arc, LazyLock};

use kogoma_engine::train::{Games, SelfPlay, Trainer};
use kogoma_engine::{Control, Engine, Evaluation, Limits, Net};
use kogoma_rules::{Game, Variant};

static MINISHOGI: LazyLock<Variant> = LazyLock::new(|| Variant::builtin("minishogi").unwrap());

/// A net's file and a file of games.
static SOUND: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    let series = SelfPlay::new(&MINISHOGI, &Evaluation::Derived, 20, 1).unwrap();
    let games = series.play(0..2, &Control::new());
    [trainer().net(&MINISHOGI).unwrap().to_bytes(), games.to_bytes()]
});

fn trainer() -> Trainer {
    Trainer::new(std::slice::from_ref(&MINISHOGI), 1).unwrap()
}

/// The first two bytes of `change` say where the others go.
fn changed(sound: &[u8], change: &[u8]) -> Option<Vec<u8>> {
    let (place, bytes) = change.split_first_chunk()?;
    let mut file = sound[..sound.len() - 4].to_vec();
    let start = usize::from(u16::from_le_bytes(*place)) % file.len();
    // As many numbers go as come, or a net would seldom keep its size.
    let numbers = bytes.iter().filter(|&&byte| byte < 0x80).count();
    let old = file[start..].split_inclusive(|&byte| byte < 0x80).take(numbers).flatten().count();
    file.splice(start..start + old, bytes.iter().copied());
    file.extend(crc32fast::hash(&file).to_le_bytes());
    Some(file)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sound = SOUND.iter().filter_map(|sound| changed(sound, bytes));
    for file in sound.chain([bytes.to_vec()]) {
        if let Some(net) = Net::from_bytes(&file).ok().filter(|net| net.fits(&MINISHOGI)) {
            let mut engine = Engine::new();
            engine.set_hash_size(1);
            engine.set_evaluation(Evaluation::Net(Arc::new(net)));
            let found = engine.analyse(&Game::new(&MINISHOGI), &Limits::default().nodes(100));
            assert!(found.best_move().is_some());
        }
        if let Ok(games) = Games::from_bytes(&MINISHOGI, &file) {
            trainer().add(&games);
        }
    }
});
