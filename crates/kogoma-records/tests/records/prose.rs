//! Blogs' sentences, look-alike characters, and results in a site's own words.

use kogoma_records::{Format, Language, Loss, Reader, Record};
use kogoma_rules::Variant;

use crate::support::{DOBUTSU_LINE, SHOGI_LINE, TABLE_HEAD, moves, read, reading, refusal, result};

const BLOG: &str = "▲B2ひよこ △同ぞう ▲B3ぞう △C2ひよこ";

#[test]
fn a_sentence_that_begins_with_a_move_is_a_comment() {
    for sentence in [
        "▲A2ひよこなら勝ちでした。",
        "▲A2ひよこ なら勝ちでした",
        "▲C3きりんが敗着でした。",
        "▲C3きりん が正解",
        "▲A2ひよこ打ちも有力。",
        "△同ぞうは当然の一手です",
        "▲A2ひよこ△同きりん▲同ぞうで先手優勢。",
        "▲A2ひよこ △同きりんと進めば難しい。",
        "▲A2ひよこに△同きりんと取られて困る",
        "▲A2ひよこ以下の変化は省略。",
        "A2ひよこと打ちたかった。",
        "5手目 ▲A2ひよこではどうか。",
        "▲Chick drop A2 would have won.",
    ] {
        for text in [
            format!("{BLOG}\n{sentence}"),
            format!("{sentence}\n{BLOG}"),
            format!("{BLOG}。{}", sentence.trim_start_matches("5手目 ")),
            format!("{BLOG}\nまで4手で後手の勝ち\n{sentence}"),
            format!("▲B2ひよこ △同ぞう\n{sentence}\n▲B3ぞう △C2ひよこ"),
            format!("startpos moves {DOBUTSU_LINE}\n{sentence}"),
            format!("{}{sentence}", read(BLOG).write(Format::Kif).unwrap().text),
        ] {
            let reading = reading(&text);
            let summary = reading.record.summary();
            assert_eq!((&*summary.moves.join(" "), summary.foul), (DOBUTSU_LINE, None), "{text}");
            assert!(!reading.notes.is_empty(), "{text}");
        }
    }
}

#[test]
fn a_game_that_is_told_in_sentences_is_played() {
    for text in [
        "▲B2ひよこと取る。\n△同ぞうと取り返す。\n▲B3ぞうと上がる。\n△C2ひよこと打つ。\n▲A2ひよこなら勝ちでした。",
        "▲B2ひよこ △同ぞう\n▲B3ぞうと上がった。\n△C2ひよこ",
        "▲B2ひよこ △同ぞう\n▲B3ぞう △C2ひよこと進んだ。",
        "▲B2ひよこ△同ぞうのあと、\n▲B3ぞう △C2ひよこ",
        "▲B2ひよこ　ひよこを取る\n△同ぞう　とりかえす\n▲B3ぞう上がる\n△C2ひよこ打ち",
        "▲B2ひよこ △同ぞう ▲B3ぞう △C2ひよこ　ここで▲A2ひよこなら勝ちでした。",
    ] {
        assert_eq!(moves(&reading(text).record), DOBUTSU_LINE, "{text}");
    }
}

#[test]
fn moves_may_be_numbered_in_circles() {
    for text in [
        "①▲B2ひよこ②△同ぞう③▲B3ぞう④△C2ひよこ",
        "①B2ひよこ ②同ぞう ③B3ぞう ④C2ひよこ",
        "① B2ひよこ\n② 同ぞう\n③ B3ぞう\n④ C2ひよこ",
        "❶B2ひよこ❷同ぞう❸B3ぞう❹C2ひよこ",
        "⑴２二ひよこ(23)\n⑵同　ぞう(11)\n⑶２三ぞう(34)\n⑷１二ひよこ打",
        "①2c2b ②1a2b ③3d2c ④P*1b",
    ] {
        assert_eq!(moves(&read(text)), DOBUTSU_LINE, "{text}");
    }
}

#[test]
fn look_alike_characters_read_as_what_they_look_like() {
    for text in [
        "▲７六步 Δ３四歩 ▲２ニ角成 △同銀",
        "76歩 34歩 2ﾆ⾓成 同銀",
        "1 ７六歩(77)\n2 ３四歩(33)\n3 ２ニ角成(88)\n4 同　銀(31)",
    ] {
        assert_eq!(moves(&read(text)), SHOGI_LINE, "{text}");
    }
    assert_eq!(moves(&read("5ハ飛 5ニ玉 4ハ玉 5ー玉")), "2h5h 5a5b 5i4h 5b5a");
}

#[test]
fn a_result_in_a_sites_own_words_is_kept() {
    for (closing, expected) in [
        ("*時間切れにて終局", "sente wins on time"),
        ("*good game\n*Time-up", "sente wins on time"),
        ("*反則手にて終局", "gote wins by sente's illegal move"),
        ("*接続切れにて終局", "sente wins by forfeit"),
        ("*千日手にて終局", "a draw by repetition"),
        ("*後手の時間切れ負け", "sente wins on time"),
        ("*summary:time up:A win:B lose", "sente wins on time"),
        ("2 接続切れ", "sente wins by forfeit"),
        ("2 時間切れ勝ち", "gote wins on time"),
        ("2 GOTE_WIN_DISCONNECT", "gote wins by forfeit"),
        ("まで1手で接続切れにより先手の勝ち", "sente wins by forfeit"),
        ("*先手の勝ち", "undecided"),
        ("*詰み", "undecided"),
        ("*時間切れなら後手の負け", "undecided"),
        ("*時間切れにて終局\n2 投了", "sente wins by resignation"),
    ] {
        assert_eq!(
            result(&read(&format!("{TABLE_HEAD}1 ７六歩(77)\n{closing}"))),
            expected,
            "{closing}"
        );
    }
}

#[test]
fn lishogis_three_piece_handicap_lacks_the_other_lance() {
    let far_rank = |site| {
        let record = read(&format!("場所：{site}\n手合割：三枚落ち\n{TABLE_HEAD}1 ６二銀(71)"));
        assert_eq!(read(&record.write(Format::Kif).unwrap().text).start(), record.start());
        record.start().sfen()[..9].to_owned()
    };
    assert_eq!(
        [far_rank("https://lishogi.org/AbCd1234"), far_rank("81Dojo")],
        ["1nsgkgsnl", "lnsgkgsn1"]
    );
}

#[test]
fn a_fork_is_marked_only_after_a_time() {
    let text =
        "1 ７六歩(77) (0:03/)\n2 ３四歩(33)\n変化：2手\n2 ８四歩(83)\n変化：1手\n1 ２六歩(27)";
    let kif = read(text).write(Format::Kif).unwrap().text;
    assert!(kif.contains("( 0:03/00:00:03)+\n   2 ３四歩(33)\n"), "{kif}");
}

#[test]
fn control_characters_are_not_written_raw() {
    let record =
        read(r#"{"header":{"先手":"a\u0000b"},"moves":[{"comments":["\u001b[2J\u009b"]}]}"#);
    for format in [Format::Kif, Format::Ki2, Format::Csa, Format::Text, Format::Pgn] {
        let output = record.write(format).unwrap();
        assert!(!output.text.contains(['\0', '\u{1b}', '\u{9b}']), "{format}");
        assert_eq!(output.dropped, [Loss::ControlCharacters]);
        assert_eq!(read(&output.text).header("先手"), Some("a\u{fffd}b"));
    }
}

#[test]
fn a_board_of_one_file_reads_back() {
    let toml = "name = 'col'\nstart = 'k/p/1/1/1/1/1/1/1/1/1/P/K b - 1'\n\
        pieces.K = { japanese = '玉', royal = true, steps = ['all'] }\n\
        pieces.P = { japanese = '歩', steps = ['forward'] }";
    let record = Record::new(Variant::from_toml(toml).unwrap().start());
    for &format in Format::ALL.iter().filter(|format| format.can_hold(record.variant())) {
        assert_eq!(read(&record.write(format).unwrap().text).start(), record.start());
    }
}

#[test]
fn every_game_of_a_file_is_read_in_each_format() {
    let forfeit = read(&format!("先手：A\n{TABLE_HEAD}1 不戦勝"));
    let games = [read(SHOGI_LINE), forfeit, read("▲２六歩")];
    for format in [Format::Kif, Format::Pgn] {
        let file: String = games.iter().map(|it| it.write(format).unwrap().text + "\n").collect();
        let found = Reader::new().read_all(file.as_bytes()).into_iter();
        let found: Vec<_> = found.map(|game| game.unwrap().record.identity()).collect();
        assert_eq!(found, games.each_ref().map(Record::identity), "{file}");
    }
}

#[test]
fn errors_are_in_one_language() {
    let is_japanese = |c: char| c >= '\u{3000}';
    for text in [
        "Dear reader",
        "1. Pc4 Pg6 2. Ge2 Pa6",
        "2c2b 1a2z 3d2c",
        "PI\n+\nT3",
        "{\"moves\":[",
        "7g7f 3c3e 2g2f",
        "https://example.com/1",
    ] {
        assert!(!refusal(text).to_string().contains(is_japanese), "{}", refusal(text));
        let japanese = Language::Japanese.speak(|| refusal(text).to_string());
        let mut words = japanese.lines().next().unwrap().split(|c: char| !c.is_ascii_lowercase());
        assert!(
            words.all(|word| word.len() < 3 || ["shogi", "dobutsu"].contains(&word)),
            "{japanese}"
        );
    }
}
