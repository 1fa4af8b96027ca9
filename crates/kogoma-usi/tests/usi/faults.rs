use crate::gui::{Gui, assert_legal, count};

#[test]
fn each_bad_line_gets_one_message_and_changes_nothing_else() {
    let mut gui = Gui::ready();
    let long = "x".repeat(2 << 20);
    for (line, message) in [
        (&b"frobnicate"[..], "unknown command `frobnicate`"),
        (b"\xff\xfe\x00", "unknown command"),
        (long.as_bytes(), "limit of 1 MiB"),
        (b"setoption Threads", "setoption name NAME value VALUE"),
        (b"setoption name Book value none", "no option `Book`"),
        (b"setoption name Threads value many", "from 1 to 256"),
        (b"setoption name MultiPV value 99999999999999999999", "using 800"),
        (b"setoption name USI_Variant value chess", "the game stays shogi"),
        (b"setoption name Rules value gravity=off", "Rules is ignored"),
        (b"setoption name Evaluation value none.net", "best or derived"),
        (b"go depth deep", "nothing is searched"),
        (b"position", "position startpos"),
        (b"position sfen 9/9 b", "position: "),
        (b"position startpos moves 7g7f 7g7f", "move 2"),
    ] {
        let lines = gui.ask([line, b"\nisready"].concat(), "readyok");
        assert!(lines.len() == 2 && lines[0].starts_with("info string "), "{lines:?}");
        assert!(lines[0].contains(message), "{lines:?}");
    }
    assert_legal("shogi", "startpos", &gui.best("position startpos\r\ngo depth 1\r"));
}

#[test]
fn a_refused_position_is_never_answered_with_a_move_for_another() {
    let mut gui = Gui::ready();
    assert_eq!(gui.best("position startpos\nposition startpos moves 1a1i\ngo depth 1"), "resign");
}

#[test]
fn every_go_is_answered_once_even_when_the_input_ends() {
    let mut gui = Gui::start();
    gui.send("go infinite\ngo depth 4\nposition startpos moves 7g7f\ngo depth 5\ngo ponder");
    let lines = gui.close();
    assert_eq!(count(&lines, "bestmove"), 4);
    assert!(count(&lines, "info depth 5 ") > 0);
}
