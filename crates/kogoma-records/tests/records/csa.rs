//! CSA, by the specifications of versions 2.2 and 3.0.

use std::time::Duration;

use kogoma_records::{Format, Loss, Reader};
use kogoma_rules::Side;

use crate::support::{SHOGI_LINE, assert_refused, moves, read, reading, result};

#[test]
fn statements_may_share_a_line() {
    for text in [
        "V2.2\nPI\n+\n+7776FU\nT1\n-3334FU\nT2\n+8822UM\n-3122GI",
        "N+a,N-b,PI,+,+7776FU,T1,-3334FU,T2,\n+8822UM,-3122GI",
        "PI + +7776FU T1 -3334FU T2 +8822UM -3122GI",
        "+7776FU\n-3334FU\n+8822UM\n-3122GI",
    ] {
        assert_eq!(moves(&read(text)), SHOGI_LINE, "{text}");
    }
}

#[test]
fn the_start_has_three_forms() {
    let start = |text| read(text).start().sfen();
    assert_eq!(
        start("PI82HI22KA\n-"),
        "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1"
    );
    assert_eq!(
        start("P-51OU\nP-00AL\nP+53TO00KI\nP+\n+"),
        "4k4/9/4+P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1"
    );
    let mini = "P1-HI-KA-GI-KI-OU\nP2 * * * * -FU\nP3*****\nP4+FU *  *  *  *\nP5+OU+KI+GI+KA+HI\n+";
    assert_eq!(start(mini), "rbsgk/4p/5/P4/KGSBR b - 1");
    assert_refused(&mini.replace("P3*****", "P3****"), 3, "4 squares");
    assert_refused(&mini.replace("P3*****\n", ""), 3, "P3 should stand here");
    assert_refused("V2\nPI82KA\n-", 2, "not there");
    assert_refused("P-51OU\nP+51XX\n+", 2, "no piece XX");
}

#[test]
fn every_special_move_is_known() {
    for (code, expected) in [
        ("TORYO", "sente wins by resignation"),
        ("TIME_UP", "sente wins on time"),
        ("ILLEGAL_MOVE", "sente wins by gote's illegal move"),
        ("+ILLEGAL_ACTION", "gote wins by sente's illegal move"),
        ("KACHI", "gote wins by impasse"),
        ("TSUMI", "sente wins by checkmate"),
        ("JISHOGI", "a draw by impasse"),
        ("SENNICHITE", "a draw by repetition"),
        ("HIKIWAKE", "a draw by agreement"),
        ("MAX_MOVES", "a draw at the move limit"),
        ("CHUDAN", "undecided"),
        ("FUZUMI", "undecided"),
        ("MATTA", "undecided"),
        ("ERROR", "undecided"),
    ] {
        let record = read(&format!("PI\n+\n+7776FU\n%{code}\nT3"));
        assert_eq!(result(&record), expected);
        let kif = record.write(Format::Kif).unwrap().text;
        assert!(
            read(&kif).write(Format::Csa).unwrap().text.ends_with(&format!("%{code}\nT3\n")),
            "{kif}"
        );
    }
}

#[test]
fn version_3_has_notes_fractions_and_comments() {
    let text = "'CSA encoding=UTF-8\nV3.0\nN+Smith, J.\n$EVENT:a:b\n$TIME:900+0+5\n$NOTE:one\\ntwo\\\\n\nPI\n+\n'*first\n+7776FU\nT6.123\n'** 30 -8384FU\n";
    let record = read(text);
    assert_eq!(
        [record.player(Side::Sente), record.header("棋戦"), record.header("備考")]
            .map(Option::unwrap),
        ["Smith, J.", "a:b", "one\ntwo\\n"]
    );
    let first = record.node(record.main_line().next().unwrap());
    assert_eq!(
        (first.time(), first.comment()),
        (Some(Duration::from_millis(6123)), Some("* 30 -8384FU"))
    );
    assert_eq!(record.write(Format::Csa).unwrap().text, text);
    assert_eq!(record.write(Format::Kif).unwrap().dropped, [Loss::Fractions]);
}

#[test]
fn a_file_may_hold_several_games() {
    for separator in ["/\n", ""] {
        let text = format!("V2.2\nPI\n+\n+7776FU\n%TORYO\n{separator}N+b\nPI\n+\n+2726FU\n/\n");
        let first = reading(&text);
        assert_eq!((first.games, moves(&first.record).as_str(), first.notes.len()), (2, "7g7f", 1));
        let second = Reader::new().game(2).read(text.as_bytes()).unwrap();
        assert_eq!((moves(&second.record).as_str(), second.notes.len()), ("2g2f", 0));
    }
}

#[test]
fn faults_name_their_line() {
    assert_refused("PI\n+\n+7776FU\n+2726FU", 4, "gote is to move");
    assert_refused("PI\n+\n+7776FU\n-333FU\n+2726FU", 4, "is not CSA");
    assert_refused("PI\n+\n+7776KI\n-3334FU", 3, "holds the pawn");
    assert_refused("PI\n+\n+7775FU\n-3334FU", 3, "does not move to 7e");
    assert_refused("PI\n+\n+7776FU\n%TORYO\n-3334FU", 5, "follows the end");
    assert_eq!(read("PI\n+\n+7775FU\n%ILLEGAL_MOVE").outcome().unwrap().winner, Some(Side::Gote));
}

#[test]
fn variations_are_dropped_aloud() {
    let output = read("▲７六歩\n変化：1手\n▲２六歩").write(Format::Csa).unwrap();
    assert_eq!(
        (output.dropped, moves(&read(&output.text)).as_str()),
        (vec![Loss::Variations], "7g7f")
    );
}

#[test]
fn headers_are_written_in_the_specified_forms() {
    let kif = "開始日時：1999/07/15(木) 19:07:12\n持ち時間：各8時間\n1 ７六歩(77)\n";
    let csa = read(kif).write(kogoma_records::Format::Csa).unwrap().text;
    assert!(csa.contains("$START_TIME:1999/07/15 19:07:12\n") && !csa.contains("TIME_LIMIT"));
    assert_eq!(read(&csa).header("持ち時間"), Some("各8時間"));
}
