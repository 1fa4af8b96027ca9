use crate::gui::{Gui, assert_legal, count};

const AFTER_7G7F: &str = "position startpos moves 7g7f";

/// The last value of a field in the `info` lines.
fn field(lines: &[String], name: &str) -> u64 {
    let value =
        |line: &String| line.split(' ').skip_while(|word| *word != name).nth(1)?.parse().ok();
    lines.iter().rev().find_map(value).unwrap()
}

#[test]
fn declares_its_options() {
    let lines = Gui::start().ask("usi", "usiok");
    let names = "USI_Variant UCI_Variant Rules USI_Hash Threads USI_Ponder MultiPV USI_MultiPV \
                 Skill_Level MoveOverhead";
    for name in names.split(' ') {
        assert_eq!(count(&lines, &format!("option name {name} type")), 1, "{name}");
    }
}

#[test]
fn pondering_gives_no_move_before_stop_and_one_after() {
    let mut gui = Gui::ready();
    // The search is over at depth 2, and still it must wait.
    let go = format!("{AFTER_7G7F}\ngo ponder btime 0 wtime 0 byoyomi 100 depth 2");
    gui.ask(go, "depth 2");
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert_eq!(count(&gui.ask("isready", "readyok"), "bestmove"), 0);
    assert_legal("shogi", AFTER_7G7F, &gui.best("stop\nstop"));
    assert_eq!(count(&gui.close(), "bestmove"), 0);
}

#[test]
fn ponderhit_starts_the_clock() {
    let mut gui = Gui::ready();
    gui.ask(format!("{AFTER_7G7F}\ngo ponder btime 0 wtime 0 byoyomi 100"), "info");
    assert_legal("shogi", AFTER_7G7F, &gui.best("ponderhit"));
}

#[test]
fn cshogi_may_end_a_ponder_before_it_has_begun() {
    let mut gui = Gui::ready();
    let ponder = "go ponder btime 0 wtime 0 byoyomi 100";
    for early in ["stop", "ponderhit"] {
        assert_legal("shogi", AFTER_7G7F, &gui.best(&format!("{AFTER_7G7F}\n{early}\n{ponder}")));
    }
    // A stray stop before the position ends nothing.
    let lines = gui.ask(format!("stop\n{AFTER_7G7F}\n{ponder}"), "depth 4");
    assert_eq!(count(&lines, "bestmove"), 0);
}

#[test]
fn multipv_changes_between_searches_without_isready() {
    let mut gui = Gui::ready();
    gui.ask(format!("{AFTER_7G7F}\ngo infinite"), "depth 3");
    assert!(!gui.ask("stop", "bestmove").concat().contains("multipv 2"));
    let lines = gui.ask("setoption name MultiPV value 3\ngo infinite", "multipv 3");
    assert!(["multipv 1", "multipv 2"].iter().all(|rank| lines.concat().contains(rank)));
    gui.send("stop\nquit");
    assert_eq!(count(&gui.close(), "bestmove"), 1);
}

#[test]
fn no_form_of_clock_is_overdrawn() {
    let mut gui = Gui::ready();
    for (go, allowed) in [
        ("btime 300 wtime 300 byoyomi 0", 300),
        ("byoyomi 100", 100),
        ("wtime 80 btime 900000 winc 10 binc 5000", 80),
        ("btime 0 wtime 0 byoyomi 0", 20),
        ("movetime 50 depth 60 nodes 99999999 btime 900000 wtime 900000", 60),
    ] {
        let lines = gui.ask(format!("{AFTER_7G7F}\ngo {go}"), "bestmove");
        assert!(field(&lines, "time") < allowed, "{go}: {lines:?}");
        assert_legal("shogi", AFTER_7G7F, lines.last().unwrap().split(' ').nth(1).unwrap());
    }
    assert_eq!(field(&gui.ask("go btime 0 wtime 0 depth 5", "bestmove"), "depth"), 5);
}

#[test]
fn takes_an_empty_move_list_searchmoves_and_a_bare_gameover() {
    let mut gui = Gui::ready();
    assert_eq!(gui.best("position startpos moves\ngo depth 3 searchmoves 9g9f"), "9g9f");
    assert_legal("shogi", "startpos", &gui.best("go infinite\ngameover"));
}

#[test]
fn full_strength_repeats_itself_and_a_level_varies() {
    let moves = |level| {
        let go = format!("setoption name Skill_Level value {level}\n{AFTER_7G7F}\ngo depth 2");
        (0..12).map(|_| Gui::start().best(&go)).collect::<std::collections::HashSet<_>>().len()
    };
    assert!(moves("best") == 1 && moves("1") > 1);
}

#[test]
fn go_mate_has_its_own_answers() {
    let mut gui = Gui::ready();
    let mut mate = |position: &str, go: &str| {
        gui.ask(format!("position {position}\ngo mate {go}"), "checkmate").concat()
    };
    let problem = "sfen 3sks3/9/4S4/9/9/B8/9/9/9 b S2rb4g4n4l18p 1";
    assert_eq!(mate(problem, "infinite"), "checkmate 9f5b+ 4a5b S*4b");
    assert_eq!(mate("startpos", "60000"), "checkmate nomate");
    let hard = "sfen 9/9/9/9/4k4/9/9/9/9 b RB2G2S2N2L9Prb2g2s2n2l9p 1";
    assert_eq!(mate(hard, "1"), "checkmate timeout");
    assert_eq!(mate(hard, "infinite\nstop"), "checkmate timeout");
}

#[test]
fn dobutsu_is_answered_in_the_letters_that_it_came_in() {
    let mut gui = Gui::ready();
    gui.send("setoption name UCI_Variant value dobutsu");
    let go = |sfen| format!("position sfen {sfen}\ngo depth 2 searchmoves P*1c");
    assert_eq!(gui.best(&go("k2/3/3/2K b P 1")), "P*1c");
    assert_eq!(gui.best(&go("l2/3/3/2L b C 1")), "C*1c");
}

#[test]
fn rules_apply_whichever_option_comes_first() {
    let mut gui = Gui::ready();
    gui.send("setoption name Rules value pawn-rank=2\nsetoption name USI_Variant value heian-9x9");
    assert_eq!(gui.best("position startpos\ngo depth 1 searchmoves 5h5g"), "5h5g");
}

#[test]
fn resigns_when_mated_declares_when_it_may_and_plays_on_past_a_repetition() {
    let mut gui = Gui::ready();
    assert_eq!(gui.best("position sfen 4k4/4G4/4P4/9/9/9/9/9/9 w - 1\ngo depth 1"), "resign");
    let impasse = "K1+R+R+B+BGGG/GSS6/9/9/9/9/9/9/8k b 2P 1";
    assert_eq!(gui.best(&format!("position sfen {impasse}\ngo depth 1")), "win");
    let shuffle = "5i5h 5a5b 5h5i 5b5a ".repeat(4);
    assert_legal(
        "shogi",
        "startpos",
        &gui.best(&format!("position startpos moves {shuffle}\ngo depth 1")),
    );
}

/// ShogiHome's list of options: every declared one, at its default unless it is `changed`.
fn every_option(gui: &mut Gui, changed: &[(&str, &str)]) -> String {
    let set = |line: &String| {
        let words: Vec<_> = line.strip_prefix("option name ")?.split(' ').collect();
        let value = changed.iter().find(|it| it.0 == words[0]).map_or(words[4], |it| it.1);
        Some(format!("setoption name {} value {}\n", words[0], value.replace("<empty>", "")))
    };
    gui.ask("usi", "usiok").iter().filter_map(set).collect()
}

#[test]
fn an_option_left_at_its_default_does_not_undo_its_other_name() {
    let lines = |gui: &mut Gui, commands: &str| {
        let replies = gui.ask(format!("{commands}position startpos\ngo depth 1"), "bestmove");
        assert_eq!(count(&replies, "info string"), 0, "{replies:?}");
        assert_legal("dobutsu", "startpos", replies.last().unwrap().split(' ').nth(1).unwrap());
        count(&replies, "info depth 1 ")
    };
    for (variant, multipv) in [("USI_Variant", "MultiPV"), ("UCI_Variant", "USI_MultiPV")] {
        let mut gui = Gui::start();
        let list = every_option(&mut gui, &[(variant, "dobutsu"), (multipv, "3")]);
        assert_eq!([lines(&mut gui, &list), lines(&mut gui, &list)], [3, 3]);
        // Sent by itself, or a second time, the default is meant.
        let one = "setoption name USI_MultiPV value 1\n";
        assert_eq!([lines(&mut gui, one), lines(&mut gui, &(list + one))], [1, 1]);
    }
}

#[test]
fn the_clocks_may_come_with_the_ponderhit() {
    let mut gui = Gui::ready();
    for clocks in ["btime 0 wtime 0 byoyomi 100", "btime 9000000 wtime 200 binc 10 winc 10"] {
        gui.ask(format!("{AFTER_7G7F}\ngo ponder"), "depth 4");
        assert_legal("shogi", AFTER_7G7F, &gui.best(&format!("ponderhit {clocks}")));
    }
    gui.send(format!("{AFTER_7G7F}\nponderhit movetime 100\ngo ponder"));
    let lines = gui.close();
    assert!((100..110).contains(&field(&lines, "time")), "{lines:?}");
}

#[test]
fn plays_on_as_lishogi_does_after_a_try_that_was_not_captured() {
    let mut gui = Gui::ready();
    gui.send("setoption name USI_Variant value dobutsu");
    let tried = "sfen 1g1/L2/2l/3 b - 1 moves 3b3a 1c2c";
    assert_eq!(gui.best(&format!("position {tried}\ngo depth 3")), "3a2a");
    let later = format!("{tried} 3a3b");
    assert_legal(
        "dobutsu try=unattacked",
        &later,
        &gui.best(&format!("position {later}\ngo depth 3")),
    );
    assert_eq!(gui.best("position sfen 3/L2/2l/3 b - 1 moves 3b3a\ngo depth 3"), "resign");
}
