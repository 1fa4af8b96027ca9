//! A GUI's commands to the engine.

#![no_main]

use kogoma_engine::Engine;

kogoma_fuzz::mutate_by!(USI);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // These two rightly take as much memory as they are told to.
    let lower = String::from_utf8_lossy(bytes).to_lowercase();
    if lower.contains("hash") || lower.contains("threads") {
        return;
    }
    // `quit` stops any search that the commands began.
    let commands = [b"setoption name USI_Hash value 1\n", bytes, b"\nquit\n"].concat();
    let mut replies = Vec::new();
    kogoma_usi::serve(Engine::new(), &(), &commands[..], &mut replies);
    let replies = String::from_utf8(replies).expect("the replies are UTF-8");
    for reply in replies.lines() {
        let words = ["id ", "option ", "usiok", "readyok", "info ", "bestmove ", "checkmate "];
        assert!(words.iter().any(|word| reply.starts_with(word)), "{reply}");
    }
});
