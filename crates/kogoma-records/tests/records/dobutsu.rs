//! The many ways in which people write Dobutsu.

use kogoma_records::{ErrorKind, Format, Language, Reader};

use crate::support::{
    DOBUTSU_LINE, TABLE_HEAD, assert_refused, moves, read, reading, refusal, result,
};

#[test]
fn one_line_reads_alike_in_every_notation() {
    for text in [
        "▲B2ひよこ △同ぞう ▲B3ぞう △C2ひよこ",
        "▲B2ひよこ△同ゾウ、▲B3ゾウ、△C2ヒヨコ打。",
        "○B2ひよこ ●B2同ぞう ○B3ぞう ●C2ひよこ",
        "☗Ｂ２ひよこ☖同象☗Ｂ３ｿﾞｳ☖Ｃ２ひよこ",
        "▲b2ひ △同ぞ ▲b3ぞ △c2ひ",
        "▲2Bひよこ △同 ぞう ▲B-3ぞう △C2 ひよこ 打",
        "▲ひよこB2 △同🐘 ▲Elephant A4-B3 △Chick drop C2",
        "B2ひよこ\n同ぞう\nB3ぞう\nC2ひよこ",
        "1.B2ひよこ 2.同ぞう 3.B3ぞう 4.C2ひよこ",
        "1. ▲B2ひよこ △同ぞう\n2. ▲B3ぞう △C2ひよこ",
        "1手目 ▲B2ひよこ\n2手目 △同ぞう\n3手目 ▲B3ぞう\n4手目 △C2ひよこ",
        "|1|▲B2ひよこ|△同ぞう|\n|2|▲B3ぞう|△C2ひよこ|",
        "先手B2ひよこ 後手同ぞう 先手B3ぞう 後手C2ひよこ",
        "先手：B2ひよこ\n後手：同ぞう\n先手：B3ぞう\n後手：C2ひよこ",
        "棋譜：▲B2ひよこ △同ぞう ▲B3ぞう △C2ひよこ",
        "手合割：どうぶつしょうぎ\n1 ２二ひよこ(23)\n2 同　ぞう(11)\n3 ２三ぞう(34)\n4 １二ひよこ打",
        "手合割：平手\n1 ２二歩(23)\n2 同　角(11)\n3 ２三角(34)\n4 １二歩打",
        "2c2b 1a2b 3d2c P*1b",
        "position sfen gle/1c1/1C1/ELG b - 1 moves 2c2b 1a2b 3d2c C*1b",
        "rkb/1p1/1P1/BKR_b_-_1\n▲B2ひよこ △同ぞう ▲B3ぞう △C2ひよこ",
        "position fen gle/1c1/1C1/ELG[] w - - 0 1 moves b2b3 c4b3 a1b2 C@c3",
        "position startpos moves b2b3 c4b3 a1b2 C@c3",
        "[Event \"x\"]\n[FEN \"gle/1c1/1C1/ELG[-] w 0 1\"]\n[SetUp \"1\"]\n\n1. Cxb3+ Exb3 2. Eb2 C@c3 *",
        "[Variant \"dobutsu\"]\n\n1. b2b3 c4b3 2. a1b2 C@c3 0-1",
        "S/gle/-c-/-C-/ELG/- Cb3xb2 Ec1xb2 Ea4-b3 C  *c2",
        "1. Cb3xb2\n2. Ec1xb2\n3. Ea4-b3\n4. C  *c2",
        "+B3B2HI -C1B2ZO +A4B3ZO -00C2HI",
    ] {
        let record = read(text);
        assert_eq!(
            (record.variant().name(), moves(&record).as_str()),
            ("dobutsu", DOBUTSU_LINE),
            "{text}"
        );
        assert_eq!(
            Reader::new().position(text).unwrap().position().sfen(),
            "rk1/1bp/1B1/1KR b P 5",
            "{text}"
        );
    }
}

#[test]
fn moves_are_found_in_a_blogs_sentences() {
    for text in [
        "初手から▲B2ひよこ△同ぞう▲B3ぞう△C2ひよこと進んだ。",
        "初手から▲B2ひよこ△同ぞう\n▲B3ぞう△C2ひよこ",
        "▲B2ひよこに△同ぞう、▲B3ぞうには△C2ひよこ！",
        "▲B2ひよこ(▲C3きりんもある) △同ぞう ▲B3ぞう △C2ひよこ【第1図】",
        "▲B2ひよこ\nひよこを取る。\n△同ぞう\n次は▲C3きりんもある。\n▲B3ぞう\n△C2ひよこ",
        "▲B2ひよこ\nここで後手は△同ぞうと取り、\n▲B3ぞう △C2ひよこ",
    ] {
        let reading = reading(text);
        assert_eq!(moves(&reading.record), DOBUTSU_LINE, "{text}");
        assert!(!reading.notes.is_empty(), "{text}");
    }
}

#[test]
fn positions_keep_their_hands_turn_and_hens() {
    for text in [
        "1k1/+P2/3/1K1 w R2bp",
        "1l1/+C2/3/1L1 w G2ec 1",
        "1l1/+C2/3/1L1[Geec] b - - 0 1",
        "G/-l-/R--/---/-L-/Geec",
        " . -LI . \n+NI .  . \n .  .  . \n . +LI . \n001120\n-",
        ".-LI./+NI../.../.+LI. 001120 -",
        "後手の持駒：ぞう二 ひ\n|・vラ・|一\n| に\t・ ・|二\n| ・ ・ ・|三\n| ・ ラ ・|四\n先手の持駒：麒麟\n後手番",
    ] {
        let sfen = Reader::new()
            .position(text)
            .unwrap_or_else(|error| panic!("{text}: {error}"))
            .position()
            .sfen();
        assert!(sfen.starts_with("1k1/+P2/3/1K1 w R2bp "), "{text} gave {sfen}");
    }
}

#[test]
fn the_positions_form_tells_which_way_the_ranks_run() {
    let first_move = |text| Reader::new().position(text).unwrap().moves()[0].to_string();
    assert_eq!(first_move("l2/3/1G1/2L[] w 0 1 moves b2a2"), "2c3c");
    assert_eq!(first_move("S/l--/---/-G-/--L/- Gb3-a3"), "2c3c");
    assert!(Reader::new().position("S/l--/---/-G-/--L/- Gb2-a2").is_err());
}

#[test]
fn a_chick_promotes_however_that_is_written() {
    for last in
        ["▲B1ひよこ", "▲B1ひよこ成", "▲B1にわとり", "▲２一ひよこ(22)", "+B2B1NI", "Cb2-b1+", "2b2a"]
    {
        assert_eq!(
            moves(&read(&format!("startpos moves 2c2b 2a1b {last}"))),
            "2c2b 2a1b 2b2a+",
            "{last}"
        );
    }
    for hen in ["Cb1xa1", "Rb1xa1", "+B1A1NI", "▲A1鶏"] {
        assert!(
            moves(&read(&format!("startpos moves 2c2b 2a1b 2b2a 1b1c {hen}"))).ends_with("2a3a"),
            "{hen}"
        );
    }
}

#[test]
fn without_its_mark_a_drop_yields_to_a_move_on_the_board() {
    let last = |mv| read(&format!("1k1/3/1P1/1K1 b P 1\n{mv}")).summary().moves.pop().unwrap();
    assert_eq!(
        [last("▲B2ひよこ"), last("▲B2ひよこ打"), last("▲A2ひよこ")],
        ["2c2b", "P*2b", "P*3b"]
    );
}

#[test]
fn an_ambiguous_move_lists_its_candidates() {
    let error = refusal("1k1/3/3/BKB b - 1\n▲B3ぞう");
    assert_eq!(
        (error.kind(), error.line(), error.quote()),
        (ErrorKind::AmbiguousMove, Some(2), Some("▲B3ぞう"))
    );
    assert_eq!(
        error.cause(),
        "move 1: ▲B3ぞう is ambiguous: write ▲Elephant C4-B3 (1d2c) or ▲Elephant A4-B3 (3d2c)"
    );
    let japanese = Language::Japanese.speak(|| refusal("1k1/3/3/BKB b - 1\n▲B3ぞう"));
    assert!(japanese.cause().contains("▲B3ぞう右 (1d2c) か ▲B3ぞう左 (3d2c)"));
    // Gote's left is sente's right.
    assert_eq!(moves(&read("bkb/3/3/1K1 w - 1\n△B2ぞう左")), "1a2b");
}

#[test]
fn a_lishogi_game_may_go_on_after_a_try() {
    let text = "1r1/K1k/3/3 b - 1 moves 3b3a 1b1c 3a2a";
    let reading = reading(text);
    assert_eq!(reading.record.variant().switches(), ["try=unattacked"]);
    assert_eq!((result(&reading.record).as_str(), reading.notes.len()), ("sente wins by try", 1));
    assert!(Reader::new().rules(["try=survive"]).read(text.as_bytes()).is_err());
    assert!(Reader::new().position(text).is_err());
}

#[test]
fn nothing_follows_the_end() {
    assert_refused("▲B2ひよこ △同ぞう ▲C3ライオン △同ぞう\n▲同きりん", 2, "the game is over");
    assert_refused("▲B2ひよこ △同ぞう\nまで2手で後手の勝ち\n▲B3ぞう", 3, "follows the end");
}

#[test]
fn a_faulty_move_is_named() {
    assert_refused("▲B2ひよこ\n△同ぱんだ\n▲B3ぞう", 2, "\"△同ぱんだ\" is not a move of dobutsu");
    assert_refused("▲B2ひよこ\n△B9ぞう", 2, "not on dobutsu's 3×4 board");
    assert_refused("▲B2ひよこ\n▲B3ぞう", 2, "gote is to move");
    assert_refused("▲B2ひよこ\n△A2同ぞう", 2, "同 means B2");
    assert_refused("▲B2ひよこ\n△B3ぞう\n▲同ぞう", 2, "the elephant on C1 does not move to B3");
    assert_refused("B2ひよこ\nB2ぱんだ\nB3ぞう", 2, "is not a move");
    assert_refused("startpos moves 2c2b\n1a2z 3d2c", 2, "move 2");
    assert_refused("-KI-LI-ZO\n . -HI . \n . +HI . \n+ZO+LI+KI\n+", 1, "six digits");
}

#[test]
fn it_is_written_as_players_and_lishogi_write_it() {
    let record = read(DOBUTSU_LINE);
    let written = |format| record.write(format).unwrap().text;
    assert_eq!(written(Format::Text), "▲B2ひよこ △同ぞう ▲B3ぞう △C2ひよこ\n");
    let rows = "   1 ２二ひよこ(23)\n   2 同　ぞう(11)\n   3 ２三ぞう(34)\n   4 １二ひよこ打\n";
    assert_eq!(
        written(Format::Kif),
        format!("#KIF version=2.0 encoding=UTF-8\n手合割：どうぶつしょうぎ\n{TABLE_HEAD}{rows}")
    );
    let refusal = record.write(Format::Csa).unwrap_err().to_string();
    assert_eq!(
        refusal,
        "csa can't hold a game of dobutsu; these formats can: kif, ki2, jkf, usi, text, pgn"
    );
}
