//! `inspect`, `convert`, `review`, `puzzles` and `show --svg`.

use std::fs;

use assert_cmd::assert::Assert;
use serde_json::{Value, json};

use crate::support::{self, kogoma, output, refusal, stdout};

const BLOG: &str = "▲B2ひよこ △同ぞう ▲B3ぞう △C2ひよこ";
const FORKED: &str = "\
先手：甲
手数----指手---------消費時間--
   1 ７六歩(77)
*角道を開ける
   2 ３四歩(33)
   3 投了
変化：2手
   2 ８四歩(83)
";

fn piped(arguments: &[&str], input: &str) -> Assert {
    kogoma(arguments).write_stdin(input).assert()
}

fn piped_json(arguments: &[&str], input: &str) -> Value {
    let done = piped(&[arguments, &["--json"]].concat(), input).success();
    serde_json::from_str(&stdout(&done)).unwrap()
}

fn stderr(assert: &Assert) -> String {
    String::from_utf8(assert.get_output().stderr.clone()).unwrap()
}

#[test]
fn inspect_reads_a_blog_from_standard_input() {
    let expected = json!({
        "variant": "dobutsu",
        "rules": [],
        "start": "rkb/1p1/1P1/BKR b - 1",
        "moves": ["2c2b", "1a2b", "3d2c", "P*1b"],
        "final": "rk1/1bp/1B1/1KR b P 5",
        "leaves": 1,
        "foul": null,
        "outcome": null,
        "games": 1,
    });
    assert_eq!(piped_json(&["inspect"], BLOG), expected);
    assert_eq!(piped_json(&["inspect", "-"], BLOG), expected);
    let text = stdout(&piped(&["inspect"], FORKED).success());
    assert!(text.contains("2 moves, 1 variation; gote wins by resignation."), "{text}");
}

#[test]
fn a_last_illegal_move_is_a_foul_and_an_earlier_one_an_error() {
    let fouled = "1 ７六歩(77)\n2 ３五歩(33)\n";
    let found = piped_json(&["inspect"], fouled);
    assert_eq!((&found["moves"], &found["foul"]), (&json!(["7g7f"]), &json!("3c3e")));
    assert_eq!(found["outcome"], json!({"winner": "sente", "reason": "illegal-move"}));

    let error = stderr(&piped(&["inspect"], &format!("{fouled}3 ２六歩(27)\n")).code(1));
    assert!(error.contains("line 2") && error.contains("2 ３五歩(33)"), "{error}");
}

#[test]
fn an_ambiguous_move_is_refused_with_its_candidates() {
    let error = stderr(&piped(&["inspect"], "▲７六歩 △３四歩\n▲５八金 △８四歩").code(1));
    for words in ["line 2", "Gold 4i-5h", "Gold 6i-5h"] {
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn what_is_passed_over_is_told() {
    let two = "PI\n+\n+7776FU\n/\nPI\n+\n+2726FU\n";
    assert!(stderr(&piped(&["inspect"], two).success()).contains("holds 2 games"));
    assert_eq!(piped_json(&["inspect", "--game", "2"], two)["moves"], json!(["2g2f"]));
    assert!(stderr(&piped(&["inspect", "--game", "3"], two).code(1)).contains("no game 3"));
}

#[test]
fn what_is_no_record_is_refused() {
    assert!(refusal(&["inspect", "nowhere.kif"]).contains("nowhere.kif"));
    for input in ["", "Dear reader,", "\0\u{1}"] {
        assert!(stderr(&piped(&["inspect"], input).code(1)).contains("record"));
    }
}

#[test]
fn a_record_may_have_16_mib_and_no_more() {
    let mut text = "▲B2ひよこ\n*".to_owned();
    text += &"x".repeat((16 << 20) - text.len());
    assert_eq!(piped_json(&["inspect"], &text)["moves"], json!(["2c2b"]));
    assert!(stderr(&piped(&["inspect"], &(text + "x")).code(1)).contains("limit of 16"));
}

#[test]
fn convert_keeps_the_game_and_names_what_it_drops() {
    let original = piped_json(&["inspect"], FORKED);
    for (format, leaves) in
        [("kif", 2), ("ki2", 2), ("jkf", 2), ("text", 2), ("pgn", 2), ("csa", 1), ("usi", 1)]
    {
        let converted = piped(&["convert", "--to", format], FORKED).success();
        let again = piped_json(&["inspect"], &stdout(&converted));
        assert_eq!((&again["final"], &again["leaves"]), (&original["final"], &json!(leaves)));
        assert_eq!(stderr(&converted).contains("variations"), leaves == 1, "{format}");
    }
    let text =
        piped(&["convert", "--to", "text"], "S/gle/-c-/-C-/ELG/-\nCb3xb2 Ec1xb2 Ea4-b3 C  *c2");
    assert_eq!(stdout(&text.success()).trim_end(), BLOG);
}

#[test]
fn a_files_extension_chooses_its_format_and_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let original = piped_json(&["inspect"], FORKED);
    for (name, is_utf8) in [("a.kif", false), ("a.kifu", true), ("a.ki2", false), ("a.jkf", true)] {
        let path = folder.path().join(name);
        piped(&["convert", "--output", path.to_str().unwrap()], FORKED).success().stdout("");
        assert_eq!(String::from_utf8(fs::read(&path).unwrap()).is_ok(), is_utf8, "{name}");
        assert_eq!(support::json(&["inspect", path.to_str().unwrap()]), original, "{name}");
    }
}

#[test]
fn a_format_that_cannot_hold_the_game_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.csa");
    fs::write(&path, "before").unwrap();
    let error = stderr(&piped(&["convert", "--output", path.to_str().unwrap()], BLOG).code(1));
    assert!(error.contains("these formats can: kif"), "{error}");
    assert_eq!(fs::read_to_string(path).unwrap(), "before");
}

#[test]
fn writing_over_the_input_never_loses_any_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.csa");
    let (name, other) = (path.to_str().unwrap(), folder.path().join("./games.csa"));
    let two = "PI\n+\n+7776FU\n/\nPI\n+\n+2726FU\n";
    for (text, words) in [(two, "would lose the others"), (FORKED, "(variations)")] {
        fs::write(&path, text).unwrap();
        for command in ["convert", "review"] {
            assert!(refusal(&[command, name, "-o", other.to_str().unwrap()]).contains(words));
            piped(&[command, "-o", name], text).code(1);
            assert_eq!(fs::read_to_string(&path).unwrap(), text);
        }
    }
    output(&["convert", name, "-o", name, "--to", "jkf"]);
    assert_eq!(support::json(&["inspect", name]), piped_json(&["inspect"], FORKED));
}

#[test]
fn a_records_escape_codes_are_never_printed() {
    let jkf = r#"{"header":{"先手":"a\u001b[31mb"},"moves":[{"comments":["\u001b]0;c\u0007"]}]}"#;
    for line in ["inspect", "review", "review --all", "convert --to kif", "convert --to pgn"] {
        let mut command = kogoma(&Vec::from_iter(line.split(' ')));
        let done = command.env("CLICOLOR_FORCE", "1").write_stdin(jkf).assert().success();
        let text = stdout(&done) + &stderr(&done);
        assert!(!text.contains("\x1b[31m") && !text.contains("\x1b]"), "{line}: {text}");
    }
}

#[test]
fn every_game_of_every_file_is_reviewed_past_an_unreadable_one() {
    let folder = tempfile::tempdir().unwrap();
    let game =
        |white, black, moves| format!("[White \"{white}\"]\n[Black \"{black}\"]\n{moves}\n\n");
    let lost = game("A", "B (1500)", "1. Cxb3 Lxb3 1-0");
    let games = [&lost, &game("B", "A", "1. Cxb3 Xx9 0-1"), &game("C", "Bea", "1. Cxb3 *")];
    fs::create_dir(folder.path().join("old")).unwrap();
    for (name, text) in
        [("a.pgn", &*games.map(String::as_str).concat()), ("old/b.pgn", &lost), ("README", "Mine.")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let run = |more: &[&str]| {
        kogoma(&[&["review", folder.path().to_str().unwrap(), "--all"], more].concat())
            .assert()
            .code(1)
    };
    let facts = |done: &Assert| -> Vec<Value> {
        let fields =
            |it: Value| json!([it["game"], it["side"], it["turning_ply"], it["duplicate"]]);
        stdout(done).lines().map(|line| fields(line.parse().unwrap())).collect()
    };
    let all = run(&["--json"]);
    assert_eq!(
        facts(&all),
        [json!([1, null, 2, false]), json!([3, null, 1, false]), json!([1, null, 2, true])]
    );
    assert!(stderr(&all).contains("a.pgn, game 2: line 7") && stderr(&all).contains("README"));
    let hers = facts(&run(&["--json", "--player", "b"]));
    assert_eq!(hers, [json!([1, "gote", 2, false]), json!([1, "gote", 2, true])]);
    assert!(stdout(&run(&["--player", "B"])).contains("Games: 1. Duplicates: 1. Unreadable: 1."));
    assert!(stderr(&run(&["--player", "Z"])).contains("the commonest names are A, B (1500)"));
    kogoma(&["review", folder.path().to_str().unwrap()]).assert().code(2);
}

#[test]
fn a_heian_record_reads_back_with_its_switches() {
    let convert = ["convert", "--to", "kif", "--variant", "heian-8x8", "--rule", "bare-king=off"];
    let kif = stdout(&piped(&convert, "startpos moves 1f1e").success());
    let found = piped_json(&["inspect"], &kif);
    assert_eq!(
        (&found["variant"], &found["rules"]),
        (&json!("heian-8x8"), &json!(["bare-king=off"]))
    );
}

#[test]
fn review_finds_the_move_that_lost_dobutsu() {
    let game = "▲B2ひよこ △同ライオン";
    let review = piped_json(&["review"], game);
    assert_eq!((&review["losing_ply"], &review["judge"]), (&json!(2), &json!("table")));
    let expected = json!({"usi": "2a2b", "before": "win", "after": "loss", "grade": "blunder", "best": ["1a2b"]});
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&review["moves"][1][key], value, "{key}");
    }
    for (language, words) in [("en", "blunder"), ("ja", "悪手")] {
        assert!(stdout(&piped(&["review", "--lang", language], game).success()).contains(words));
    }

    let annotated = stdout(&piped(&["review", "--to", "kif"], game).success());
    assert!(annotated.contains("変化：2手\n   2 同　ぞう(11)"), "{annotated}");
    assert_eq!(piped_json(&["inspect"], &annotated)["moves"], json!(["2c2b", "2a2b"]));
}

#[test]
fn review_uses_the_engine_where_no_table_reaches() {
    let review = piped_json(&["review", "--nodes", "20000"], "▲７六歩 △３四歩 ▲６八銀 △８八角成");
    let slip = &review["moves"][2];
    assert_eq!((&review["judge"], &slip["grade"]), (&json!("engine"), &json!("blunder")));
    assert_eq!((&slip["before"], &slip["refutation"][0]), (&Value::Null, &json!("2b8h+")));
}

#[test]
fn each_puzzle_has_one_winning_move_and_the_seed_decides_them() {
    let draw = |seed| support::json(&["puzzles", "--plies", "5", "--count", "3", "--seed", seed]);
    let sheet = draw("7");
    assert!(sheet == draw("7") && sheet["puzzles"] != draw("8")["puzzles"]);
    assert_eq!(sheet["puzzles"].as_array().unwrap().len(), 3);
    for puzzle in sheet["puzzles"].as_array().unwrap() {
        let probed = support::json(&["probe", puzzle["sfen"].as_str().unwrap()]);
        let moves = probed["moves"].as_array().unwrap();
        let winning: Vec<_> = moves.iter().filter(|mv| mv["result"] == "win").collect();
        assert_eq!((winning.len(), &probed["plies"]), (1, &json!(5)));
        assert_eq!(winning[0]["usi"], puzzle["solution"][0]);
    }
    kogoma(&["puzzles", "--plies", "4"]).assert().code(2);
}

#[test]
fn another_games_puzzles_are_sound_mates() {
    let draw = ["puzzles", "--variant", "minishogi", "--plies", "3", "--count", "1", "--seed", "1"];
    let puzzle = &support::json(&draw)["puzzles"][0];
    let sfen = puzzle["sfen"].as_str().unwrap();
    let solved = support::json(&["mate", "--tsume", "--variant", "minishogi", sfen]);
    assert_eq!((&solved["sound"], &solved["moves"][0]), (&json!(true), &puzzle["solution"][0]));
    assert!(output(&draw).contains("Sente mates in 3"));
    assert!(refusal(&[&draw[..], &["--theme", "try"]].concat()).contains("leave out --theme"));
}

#[test]
fn puzzles_are_drawn_into_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    output(&["puzzles", "--count", "2", "--seed", "1", "--svg", folder.path().to_str().unwrap()]);
    let second = fs::read_to_string(folder.path().join("puzzle-2.svg")).unwrap();
    assert!(second.contains("<svg") && second.contains("Sente wins in"));
}

#[test]
fn a_caption_stays_text() {
    let svg = output(&["show", "▲B2ひよこ", "--svg", "--caption", "<b> & c"]);
    assert!(svg.contains("&lt;b&gt; &amp; c") && !svg.contains("<b>"));
}
