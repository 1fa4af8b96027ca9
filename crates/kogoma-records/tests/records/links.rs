//! Links that hold a game or a position, and links that only point to one.

use kogoma_records::{ErrorKind, Format, Reader};

use crate::support::{
    DOBUTSU_LINE, SHOGI_LINE, assert_refused, moves, read, reading, refusal, result,
};

#[test]
fn a_game_reads_from_each_sites_link() {
    for (link, line) in [
        ("https://www.kento-shogi.com/?moves=7g7f.3c3d.8h2b%2B.3a2b#4", SHOGI_LINE),
        (
            "https://www.kento-shogi.com/?initpos=lnsgkgsnl%2F1r5b1%2Fppppppppp%2F9%2F9%2F9%2FPPPPPPPPP%2F1B5R1%2FLNSGKGSNL+b+-+1&amp;moves=7g7f.3c3d.8h2b%2B.3a2b",
            SHOGI_LINE,
        ),
        ("kento-shogi.com/?branch=7g7f.3c3d.8h2b+.3a2b&branchFrom=0", SHOGI_LINE),
        ("https://lishogi.org/analysis?moves=7g7f_3c3d_8h2b%2B_3a2b&color=gote#2", SHOGI_LINE),
        ("<https://example.com/board?moves=7g7f+3c3d+8h2b%2B+3a2b>", SHOGI_LINE),
        ("https://lishogi.org/analysis/dobutsu?moves=2c2b_1a2b_3d2c_P*1b", DOBUTSU_LINE),
        (
            "http://127.0.0.1:8080/#/analyse?variant=dobutsu&moves=2c2b.1a2b.3d2c.P*1b&at=2",
            DOBUTSU_LINE,
        ),
        ("#/analyse?moves=2c2b.1a2b.3d2c.P%2A1b", DOBUTSU_LINE),
        (
            "[my game](https://example.com/kogoma/?a=b#/analyse?moves=2c2b.1a2b.3d2c.P*1b).",
            DOBUTSU_LINE,
        ),
        (
            "これです：https://example.com/#/analyse?moves=2c2b.1a2b.3d2c.P*1bどうでしょう",
            DOBUTSU_LINE,
        ),
    ] {
        assert_eq!(
            (moves(&read(link)).as_str(), reading(link).format),
            (line, Format::Link),
            "{link}"
        );
        assert_eq!(Reader::new().position(link).unwrap().moves().len(), 4, "{link}");
    }
}

#[test]
fn a_position_reads_from_each_sites_link() {
    const SHOGI: &str = "4k4/9/4+P4/9/9/9/9/9/9 b G2r 1";
    for (link, variant, sfen) in [
        ("https://lishogi.org/analysis/4k4/9/4+P4/9/9/9/9/9/9_b_G2r_1", "shogi", SHOGI),
        (
            "https://lishogi.org/editor/standard/4k4/9/4%2BP4/9/9/9/9/9/9_b_G2r_1?orientation=gote",
            "shogi",
            SHOGI,
        ),
        ("https://lishogi.org/?sfen=4k4/9/4%2BP4/9/9/9/9/9/9_b_G2r_1&variant=1#ai", "shogi", SHOGI),
        (
            "https://www.kento-shogi.com/?initpos=4k4%2F9%2F4%2BP4%2F9%2F9%2F9%2F9%2F9%2F9%20b%20G2r%201#0",
            "shogi",
            SHOGI,
        ),
        (
            "#/analyse?variant=greenwood&start=4k4/9/4+P4/9/9/9/9/9/9%20b%20G2r%201",
            "greenwood",
            SHOGI,
        ),
        (
            "https://lishogi.org/analysis/minishogi/4k/5/5/5/K4_w_P_1",
            "minishogi",
            "4k/5/5/5/K4 w P 1",
        ),
        (
            "https://www.pychess.org/analysis/dobutsu?fen=1l1/.C2/3/1L1[e]_w_0_1",
            "dobutsu",
            "1k1/+P2/3/1K1 b b 1",
        ),
    ] {
        let summary = read(link).summary();
        assert_eq!([&*summary.variant, &summary.start], [variant, sfen], "{link}");
    }
    let annan = "https://lishogi.org/analysis/annanshogi/4k4/9/9/9/9/9/9/9/4K4_b_-_1";
    assert_eq!(refusal(annan).kind(), ErrorKind::Variant);
}

#[test]
fn our_link_keeps_its_rules_variations_and_notes() {
    let notes = r#"{"headers":[["先手","A"]],"noted":[[0,"Before",null],[2,"(a) b",{"millis":3000,"ending":"time","winner":"gote"}],[4,"Worse",null]]}"#;
    let notes: String = notes.bytes().map(|byte| format!("%{byte:02X}")).collect();
    let link = format!(
        "#/analyse?variant=dobutsu&rules=try=unattacked,repetition=4&moves=2c2b.1a2b.3d2c.~1.2a2b&notes={notes}&at=2"
    );
    let record = read(&link);
    assert_eq!(record.variant().switches().len(), 2);
    assert_eq!([moves(&record), result(&record)], ["2c2b 1a2b", "gote wins on time"]);
    let text = record.write(Format::Text).unwrap().text;
    for part in [
        "先手：A",
        "*Before\n▲B2ひよこ △同ぞう\n*(a) b",
        "変化：3手\n▲B3ぞう",
        "△同ライオン\n*Worse",
    ] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
    let later = read(&link.replace("%22%77%69%6E", "%22ending_place%22:1,%22%77%69%6E"));
    assert_eq!([moves(&later), result(&later)], ["2c2b 1a2b 3d2c", "undecided"]);
    assert!(later.write(Format::Text).unwrap().text.contains("変化：3手\nまで2手で時間切れ"));
    assert_refused(&link[..link.len() - 11], 1, "cut off");
}

#[test]
fn kentos_branch_is_a_variation() {
    let record = read("https://www.kento-shogi.com/?branch=8c8d.2g2f&branchFrom=1&moves=7g7f.3c3d");
    assert_eq!((moves(&record).as_str(), record.leaves()), ("7g7f 3c3d", 2));
}

#[test]
fn each_link_of_a_list_is_a_game() {
    let games = Reader::new()
        .read_all(b"Mine:\n#/analyse?moves=2c2b\n#/analyse?moves=2c2z\n#/analyse?moves=1d1c");
    let lines: Vec<_> = games.iter().map(|game| game.as_ref().err()?.line()).collect();
    assert_eq!(lines, [None, Some(3), None]);
}

#[test]
fn a_link_with_only_an_id_says_how_to_export() {
    for (link, words) in [
        ("https://lishogi.org/AbCd1234/gote", "download its KIF"),
        ("見てください https://lishogi.org/study/AbCd1234", "download its KIF"),
        ("https://www.pychess.org/AbCd1234", "download its PGN"),
        (
            "https://www.kento-shogi.com/?kifuurl=https%3A%2F%2Fexample.com%2Fa.kif",
            "export or copy",
        ),
        ("https://example.com/#/game?id=abc", "export or copy"),
    ] {
        assert_refused(link, 1, words);
        assert!(Reader::new().position(link).unwrap_err().cause().contains(words), "{link}");
    }
}

#[test]
fn a_records_link_to_itself_does_not_replace_it() {
    let record = read("場所：https://example.com/?moves=7g7f.3c3d\n先手：A\n▲７六歩 △３四歩");
    assert_eq!(record.header("先手"), Some("A"));
}
