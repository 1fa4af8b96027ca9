//! KIF and KI2, by Kakinoki's specification and as other programs bend it.

use std::time::Duration;

use kogoma_records::{Format, Loss, Reader, notation};
use kogoma_rules::{Position, Side, Variant};

use crate::support::{
    SHOGI_LINE, TABLE_HEAD, assert_refused, moves, read, reading, result, unnumbered,
};

const TWO_MOVES: &str = "1 ７六歩(77)\n2 ３四歩(33)\n";

/// A diagram of the SFEN, with its hands and turn.
fn diagram(sfen: &str) -> String {
    read(&format!("sfen {sfen}")).write(Format::Ki2).unwrap().text
}

#[test]
fn moves_may_be_spelt_in_many_ways() {
    for text in [
        "1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角成(88)\n4 同　銀(31)",
        "1７六歩(77)\n2３四歩(33)\n3２二角(88)成\n4同銀(31)",
        "1. ☗7六歩兵(77)\n2. ☖34歩(33)\n3. ▲２二角行成(88)\n4. △２二銀(31)",
        "７六歩(77)\n３四歩(33)\n２二角成(88)\n同 銀(31)",
        "手数----指手--\n1 ７六歩\n2 ３四歩\n3 ２二角成\n4 同　銀",
        "手数----指手--\n▲７六歩 △３四歩\n▲２二角成 △同　銀",
        "▼７六歩▽３四歩▼２二角成▽同銀",
        "▲七六歩 △三四歩 ▲二二角成 △仝銀",
        "76歩 34歩 22角成 22同銀",
        "1. P-7f P-3d 2. Bx2b+ Sx2b",
        "P7g-7f P-34 B8hx2b+ S31x22",
    ] {
        assert_eq!(moves(&read(text)), SHOGI_LINE, "{text}");
    }
}

#[test]
fn closing_words_give_the_result() {
    for (closing, expected) in [
        ("3 投了", "gote wins by resignation"),
        ("3 切れ負け", "gote wins on time"),
        ("3 Time-up   ( 0:0/)", "gote wins on time"),
        ("3 反則勝ち", "sente wins by gote's illegal move"),
        ("3 反則負け", "gote wins by sente's illegal move"),
        ("3 入玉勝ち", "sente wins by impasse"),
        ("3 不戦敗", "gote wins by forfeit"),
        ("3 詰み", "gote wins by checkmate"),
        ("3 持将棋", "a draw by impasse"),
        ("3 千日手", "a draw by repetition"),
        ("3 中断", "undecided"),
        ("3 不詰", "undecided"),
        ("3 投了\nまで2手で先手の勝ち", "sente wins by resignation"),
        ("まで2手で時間切れにより後手の勝ち", "gote wins on time"),
        ("まで、2手で先手の反則負け", "gote wins by sente's illegal move"),
        ("まで2手で後手勝ち。", "gote wins by resignation"),
        ("まで2手で千日手", "a draw by repetition"),
    ] {
        assert_eq!(result(&read(&format!("{TWO_MOVES}{closing}"))), expected, "{closing}");
    }
    let unknown = reading(&format!("{TWO_MOVES}3 指し掛け"));
    assert_eq!((result(&unknown.record).as_str(), unknown.notes[0].line()), ("undecided", Some(3)));
    assert!(unknown.record.write(Format::Kif).unwrap().text.contains("   3 指し掛け\n"));
}

#[test]
fn times_comments_and_bookmarks_go_with_their_moves() {
    let record = read(&format!(
        "先手：小駒\n備考：a：b\n{TABLE_HEAD}*before\n1 ７六歩(77) ( 0:16/00:00:16)+\n*one\n*\n&図\n# hidden\n2 ３四歩(33) (62:05.5 / 1:02:05) *inline\n3 投了 ( 0:7/)"
    ));
    let nodes: Vec<_> = record.main_line().map(|id| record.node(id)).collect();
    let times: Vec<_> = nodes.iter().map(|node| node.time().unwrap()).collect();
    assert_eq!(times, [16_000, 3_725_500, 7_000].map(Duration::from_millis));
    assert_eq!(
        [record.node(record.root()), nodes[0], nodes[1]].map(|node| node.comment().unwrap()),
        ["before", "one\n", "inline"]
    );
    assert_eq!(
        (nodes[0].bookmark(), record.player(Side::Sente), record.header("備考")),
        (Some("図"), Some("小駒"), Some("a：b"))
    );
    let dropped = |format| record.write(format).unwrap().dropped;
    assert_eq!(dropped(Format::Ki2), [Loss::Times]);
    assert_eq!(
        dropped(Format::Usi),
        [Loss::Comments, Loss::Bookmarks, Loss::Times, Loss::Headers, Loss::Ending]
    );
}

#[test]
fn variations_hang_from_the_latest_line_that_has_their_move() {
    let lines = |text: &str| {
        let record = read(text);
        let mut lines = Vec::new();
        record.walk(|id, game| {
            if let (Some(mv), None) = (
                record.node(id).entry().as_move(),
                record.children(id).find(|&id| record.node(id).entry().as_move().is_some()),
            ) {
                lines.push(
                    game.moves()
                        .iter()
                        .chain([&mv])
                        .map(ToString::to_string)
                        .collect::<Vec<_>>()
                        .join(" "),
                );
            }
        });
        (moves(&record), lines)
    };
    let (_, nested) = lines(
        "▲７六歩△３四歩▲２六歩\n変化：2手\n△８四歩▲６八銀\n変化：3手\n▲２六歩\n変化：1手\n▲７六歩△５四歩",
    );
    assert_eq!(nested, ["7g7f 3c3d 2g2f", "7g7f 8c8d 7i6h", "7g7f 8c8d 2g2f", "7g7f 5c5d"]);
    let (_, rising) = lines("▲７六歩△３四歩▲２六歩△８四歩\n変化：1手\n▲５六歩\n変化：4手\n△４四歩");
    assert_eq!(rising, ["7g7f 3c3d 2g2f 8c8d", "7g7f 3c3d 2g2f 4c4d", "5g5f"]);
    for end in ["3 投了\n", ""] {
        assert_eq!(lines(&format!("{TWO_MOVES}{end}変化：3手\n3 ２六歩(27)")).0, "7g7f 3c3d");
    }
    assert_refused(&format!("{TWO_MOVES}変化：9手\n9 ２六歩(27)"), 3, "can't begin at move 9");
}

#[test]
fn only_a_last_move_may_be_a_foul() {
    for (foul, flagged) in [
        ("3 ７四歩(76)", "7f7d"),
        ("3 ５五歩打", "P*5e"),
        ("3 ７五歩成(76)", "7f7e+"),
        ("3 ５五金", "５五金"),
    ] {
        let record = read(&format!("{TWO_MOVES}{foul}\n4 反則勝ち"));
        assert_eq!(
            (moves(&record).as_str(), record.summary().foul.as_deref()),
            ("7g7f 3c3d", Some(flagged))
        );
        assert_eq!(result(&record), "gote wins by sente's illegal move");
        for format in [Format::Kif, Format::Ki2, Format::Csa, Format::Jkf] {
            let output = record.write(format).unwrap();
            let again = read(&output.text);
            assert_eq!(again.outcome(), record.outcome(), "{}", output.text);
            assert_eq!(
                again.foul().is_none(),
                output.dropped.contains(&Loss::Foul),
                "{}",
                output.text
            );
        }
        assert_refused(&format!("{TWO_MOVES}{foul}\n4 ８四歩(83)"), 3, "move 3");
    }
    assert_refused(&format!("{TWO_MOVES}3 ８四歩(83)"), 3, "gote's");
    assert_refused(&format!("{TWO_MOVES}3 ２六飛(27)"), 3, "holds the pawn, not the rook");
}

#[test]
fn a_lost_or_damaged_line_is_never_skipped() {
    assert_refused(&format!("{TWO_MOVES}5 ２六歩(27)"), 3, "a line is missing");
    assert_refused(&format!("{TWO_MOVES}4 投了"), 3, "a line is missing");
    assert_refused(&format!("{TWO_MOVES}2 ８四歩(83)"), 3, "変化：2手");
    assert_refused(&format!("{TWO_MOVES}3 ２六犬(27)"), 3, "is not a move");
    assert_refused(&format!("{TWO_MOVES}3 ?六歩(27)"), 3, "is not a move");
    assert_refused(&format!("{TWO_MOVES}3 パス\n4 ８四歩(83)"), 3, "moves follow it");
    assert_refused("2 ３四歩(33)", 1, "move 1 should");
    assert_refused("▲同歩", 1, "no previous move");
    assert_eq!(reading("▲７六歩 △３四歩\nまで4手で後手の勝ち").notes[0].line(), Some(2));
}

#[test]
fn handicaps_have_their_names() {
    let start = |name| read(&format!("手合割：{name}")).start().sfen();
    let gote = |name| start(name).split("/9/9/9/").next().unwrap().to_owned();
    assert_eq!(gote("香落ち"), "lnsgkgsn1/1r5b1/ppppppppp");
    assert_eq!(gote("2枚落"), "lnsgkgsnl/9/ppppppppp");
    assert_eq!(gote("左五枚落ち　"), "1nsgkgs2/9/ppppppppp");
    assert_eq!(gote("トンボ"), "4k4/1r5b1/ppppppppp");
    assert!(start("歩三兵").ends_with(" w 3p 1") && start("角得").ends_with(" w B 1"));
    assert_eq!(start("平手（振り駒）"), start("平手"));
    assert_eq!(start("五々将棋"), "rbsgk/4p/5/P4/KGSBR b - 1");
    assert_refused("先手：A\n手合割：その他", 2, "add a board diagram");
    assert_refused("手合割：京都将棋", 1, "not a game that Kogoma plays");
}

#[test]
fn diagrams_are_read_with_old_names_and_loose_hands() {
    let sfen = "4k4/9/+R+S+N+L+P4/9/9/9/9/9/9 b 2G11Pr";
    let drawn = diagram(sfen);
    for text in [
        drawn.replace('龍', "竜").replace('玉', "王"),
        drawn.replace("金二　歩十一", "金2歩11"),
        drawn.replace('全', "成銀").replace(" ・", "・"),
    ] {
        assert_eq!(unnumbered(&read(&text).start().sfen()), sfen, "{text}");
    }
    let rest = read(&drawn.replace("持駒：飛", "持駒：残り全部")).start().sfen();
    assert!(rest.ends_with("2G11Pr2b2g3s3n3l6p 1"), "{rest}");
    assert_refused(&drawn.replace('圭', "犬"), 6, "no piece called 犬");
    assert_refused(&drawn.replace(" と ・", " と"), 6, "8 squares");
    assert_refused(&drawn.replace("|四", "|五"), 7, "rank 4 should stand here");
}

#[test]
fn a_diagram_may_come_from_the_middle_of_a_game() {
    let drawn = diagram("4k4/4g4/4P4/9/9/9/9/9/4K4 b - 1")
        .replace("先手の持駒：なし", "先手の持駒：なし\n手数＝51  ▲５三歩  まで");
    for body in ["△同　金", "52 同　金(52)", "1 ５三金(52)"] {
        assert_eq!(
            read(&format!("{drawn}{body}")).summary().last,
            "4k4/9/4g4/9/9/9/9/9/4K4 b p 53"
        );
    }
    let handicap =
        diagram("4k4/9/9/9/9/9/9/4G4/4K4 b - 1").replace("先手", "下手").replace("後手", "上手");
    assert_eq!(moves(&read(&format!("{handicap}1 ５二玉(51)"))), "5a5b");
}

/// Each way of telling like pieces apart, in the Japan Shogi Association's order of preference.
#[test]
fn like_pieces_are_told_apart() {
    let shogi = Variant::builtin("shogi").unwrap();
    for (board, turn, expected) in [
        ("9/9/9/9/3G5/4G4/9/9/9", "b", "6e5e ▲５五金寄, 5f5e ▲５五金上"),
        ("9/9/9/9/9/3GGG3/9/9/9", "b", "6f5e ▲５五金左, 5f5e ▲５五金直, 4f5e ▲５五金右"),
        (
            "9/9/9/3S1S3/9/3SS4/9/9/9",
            "b",
            "6d5e ▲５五銀左引, 4d5e ▲５五銀右, 6f5e ▲５五銀左上, 5f5e ▲５五銀直",
        ),
        ("9/9/9/3ggg3/9/9/9/9/9", "w", "6d5e △５五金右, 5d5e △５五金直, 4d5e △５五金左"),
        ("9/9/9/9/9/4+R+R3/9/9/9", "b", "5f5e ▲５五龍左, 4f5e ▲５五龍右"),
        ("9/9/9/9/+R7+R/9/9/9/9", "b", "9e5e ▲５五龍左, 1e5e ▲５五龍右"),
        ("+B8/9/9/9/9/9/9/9/+B8", "b", "9a5e ▲５五馬引, 9i5e ▲５五馬上"),
        ("9/9/9/9/3N1N3/9/9/9/9", "b", "6e5c ▲５三桂左不成, 4e5c+ ▲５三桂右成"),
        ("9/9/9/9/9/4G4/9/9/9", "b", "G*5e ▲５五金打, G*1a ▲１一金, 5f5e ▲５五金"),
    ] {
        let position = Position::from_sfen(&shogi, &format!("{board} {turn} G")).unwrap();
        for (usi, written) in expected.split(", ").map(|pair| pair.split_once(' ').unwrap()) {
            assert_eq!(notation::japanese(&position, usi.parse().unwrap(), None), written);
            assert_eq!(moves(&read(&format!("{}{written}", diagram(&position.sfen())))), usi);
        }
    }
}

#[test]
fn a_pinned_piece_makes_no_move_ambiguous() {
    assert_eq!(
        moves(&read(&format!("{}▲４七金", diagram("4r4/9/9/9/9/9/9/4GG3/4K4 b - 1")))),
        "4h4g"
    );
}

#[test]
fn a_game_may_go_on_after_an_unclaimed_repetition() {
    let text = format!("{}\n▲７六歩", "▲５八玉△５二玉▲５九玉△５一玉".repeat(3));
    let reading = reading(&text);
    assert_eq!((reading.record.summary().moves.len(), reading.notes[0].line()), (13, Some(2)));
    assert_refused(
        &format!("startpos moves {}7g7f", "5i5h 5a5b 5h5i 5b5a ".repeat(3)),
        1,
        "the game is over",
    );
}

#[test]
fn several_records_are_counted() {
    let text = format!("先手：A\n手合割：平手\n{TWO_MOVES}\n先手：B\n手合割：平手\n1 ２六歩(27)\n");
    let first = reading(&text);
    assert_eq!(
        (first.games, moves(&first.record).as_str(), first.notes[0].line()),
        (2, "7g7f 3c3d", Some(6))
    );
    let second = Reader::new().game(2).read(text.as_bytes()).unwrap().record;
    assert_eq!((moves(&second).as_str(), second.player(Side::Sente)), ("2g2f", Some("B")));
    assert!(Reader::new().game(3).read(text.as_bytes()).is_err());
}

#[test]
fn other_games_name_themselves_and_their_switches() {
    let heian = Variant::builtin("heian-8x8").unwrap().with_rule("bare-king", "off").unwrap();
    let kif = Reader::new()
        .variant(heian)
        .read("▲７五歩".as_bytes())
        .unwrap()
        .record
        .write(Format::Kif)
        .unwrap()
        .text;
    assert!(kif.contains("手合割：平安将棋（8×8）\nvariant：heian-8x8\nrules：bare-king=off\n後手の持駒：なし\n  ８ ７"), "{kif}");
    let overridden =
        Reader::new().rules(["bare-king=counter"]).read(kif.as_bytes()).unwrap().record;
    assert_eq!(overridden.variant().to_string(), "heian-8x8 (bare-king=counter)");
    assert_eq!(
        read(&kif.replace("variant：heian-8x8\n", "").replace("（8×8）", "")).variant().name(),
        "heian-8x8"
    );
    assert_refused(&kif.replace("heian-8x8", "chess"), 3, "chess");
    assert_refused(&kif.replace("=off", "=maybe"), 4, "maybe");
    assert_eq!(read("▲７六ひよこ △３四ひよこ").variant().name(), "greenwood");
}

#[test]
fn files_are_shift_jis_where_the_name_and_the_text_allow() {
    let saved = |comment: &str, extension| {
        let bytes =
            read(&format!("▲７六歩\n*{comment}")).write(Format::Kif).unwrap().bytes_for(extension);
        let reading = Reader::new().read(&bytes).unwrap();
        assert_eq!(
            reading.record.node(reading.record.main_line().next().unwrap()).comment(),
            Some(comment)
        );
        assert!(
            bytes.starts_with(format!("#KIF version=2.0 encoding={}", reading.encoding).as_bytes())
        );
        reading.encoding
    };
    assert_eq!(
        [saved("髙い", "kif"), saved("良い", "kifu"), saved("🐤", "kif")],
        ["Shift_JIS", "UTF-8", "UTF-8"]
    );
}

#[test]
fn a_less_known_handicap_has_both_its_name_and_a_diagram() {
    let kif = read("手合割：五枚落ち").write(Format::Kif).unwrap().text;
    assert!(
        kif.contains("手合割：五枚落ち\n") && kif.contains("| ・ ・v銀v金v玉v金v銀v桂 ・|一"),
        "{kif}"
    );
}

#[test]
fn a_foreign_closing_word_is_written_only_if_it_reads_back() {
    for (word, is_kept) in [("ABORT", true), ("ERROR5", false), ("+++", false), ("同歩", false)] {
        let record = reading(&format!("PI\n+\n+7776FU\n%{word}")).record;
        for format in [Format::Kif, Format::Ki2] {
            let output = record.write(format).unwrap();
            assert_eq!(moves(&reading(&output.text).record), "7g7f");
            assert_eq!((output.text.contains(word), output.dropped.is_empty()), (is_kept, is_kept));
        }
    }
}

#[test]
fn a_header_does_not_make_ki2_pass_for_another_format() {
    let mut record = read("手合割：平手");
    record.set_header("{\"a\"", "b");
    let output = record.write(Format::Ki2).unwrap();
    assert_eq!((output.dropped, read(&output.text).headers().len()), (vec![Loss::Headers], 0));
}
