//! PGN and PSN, laid out as each program writes them.

use std::time::Duration;

use kogoma_records::{ErrorKind, Format, Loss, Reader, Record};
use kogoma_rules::Side;

use crate::support::{
    DOBUTSU_LINE, SHOGI_LINE, assert_refused, moves, read, reading, refusal, result,
};

const PYCHESS: &str = r#"[Event "PyChess rated game"]
[Site "https://example.com/abcd1234"]
[Date "2024.01.02"]
[Round "-"]
[White "A"]
[Black "B \"the bee\""]
[Result "0-1"]
[TimeControl "300+3"]
[WhiteElo "1500?"]
[Variant "Shogi"]
[FEN "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[-] w 0 1"]
[SetUp "1"]

1. Pc4 { [%clk 0:05:00] } Pg6 { [%clk 0:04:53] } 2. Bxh8=H { [%clk 0:04:58.5] } Sxh8 0-1
"#;

const CUTECHESS: &str = r#"[Event "?"]
[White "A"]
[Black "B"]
[Result "0-1"]
[FEN "rbsgk/4p/5/P4/KGSBR[-] w - 1"]
[PlyCount "6"]
[SetUp "1"]
[Termination "time forfeit"]
[Variant "minishogi"]

1. Rxe4 {book} Kxe4 {-0.31/12 1.2s} 2. Ba4 {+0.50/9 0.25s} R@e2 {2.0s}
3. Bxb5+ {+M7/20 0.1s} Re1+ {+1.00/8 1.0s, White loses on time} 0-1
"#;

const XBOARD: &str = r#"[Event "Computer Chess Game"]
[Date "2024.??.??"]
[White "A"]
[Black "B"]
[Result "1-0"]
[Variant "5x5+5_shogi"]
[VariantMen "P:fW;S:FfW"]
[FEN "rbsgk/4p/5/P4/KGSBR[-] w 0 1"]
[SetUp "1"]

{--------------
r b s g k
. . . . p
. . . . .
P . . . .
K G S B R
white to play
--------------}
1. a3 {+0.12/9 1:02} e3 2. a4 e2 3. axa5+ {+3.00/9 0.4} exe1+ 4. +Pxb5 +Pxd1
{Black resigns} 1-0
"#;

fn times(record: &Record) -> Vec<Option<u128>> {
    let played = record.main_line().filter(|&id| record.node(id).entry().as_move().is_some());
    played.map(|id| record.node(id).time().as_ref().map(Duration::as_millis)).collect()
}

fn tagged(variant: &str, movetext: &str) -> Record {
    read(&format!("[Variant \"{variant}\"]\n\n{movetext}"))
}

#[test]
fn pychess_gives_players_headers_and_clocks() {
    let record = read(PYCHESS);
    assert_eq!([moves(&record), result(&record)], [SHOGI_LINE, "gote wins by resignation"]);
    assert_eq!(Side::BOTH.map(|side| record.player(side)), [Some("A"), Some("B \"the bee\"")]);
    assert_eq!(record.header("開始日時"), Some("2024/01/02"));
    assert_eq!((record.header("WhiteElo"), record.header("Round")), (Some("1500?"), None));
    assert_eq!(times(&record), [Some(3000), Some(10_000), Some(4500), None]);
}

#[test]
fn cutechess_promotes_with_a_plus() {
    let record = read(CUTECHESS);
    assert_eq!(moves(&record), "1e1b 1a1b 2e5b R*1d 5b4a+ 1d1e+");
    assert_eq!((record.variant().name(), &*result(&record)), ("minishogi", "gote wins on time"));
    assert_eq!(times(&record), [None, Some(1200), Some(250), Some(2000), Some(100), Some(1000)]);
}

#[test]
fn xboard_leaves_out_the_pawns_letter() {
    let record = read(XBOARD);
    assert_eq!(moves(&record), "5d5c 1b1c 5c5b 1c1d 5b5a+ 1d1e+ 5a4a 1e2e");
    assert_eq!(result(&record), "sente wins by resignation");
    assert_eq!((times(&record)[0], record.node(record.root()).comment()), (Some(62_000), None));
}

#[test]
fn a_plus_is_a_check_or_a_promotion_as_its_writer_means_it() {
    let last = |variant, movetext| tagged(variant, movetext).summary().moves.pop().unwrap();
    assert_eq!(last("Shogi", "1. Pc4 Pg6 2. Pc5 Pa6 3. Bg7+ *"), "8h3c");
    assert_eq!(last("shogi", "1. Pc4 Pg6 2. Pc5 Pa6 3. Bg7+ *"), "8h3c+");
    assert_eq!(last("Shogi", "1. Pc4 Pg6 2. Bxh8+ *"), "8h2b+");
    assert_eq!(last("shogi", "1. c4 g6 2. Bxh8= *"), "8h2b");
    assert_eq!(last("Shogi", "1. c3c4 g7g6 2. b2g7+ *"), "8h3c+");
}

#[test]
fn a_promoted_piece_may_be_written_as_the_piece_that_it_moves_like() {
    let from = |movetext| {
        format!("[Variant \"Gorogoro\"]\n[FEN \"4k/5/+P1G2/5/5/K4[] w 0 1\"]\n{movetext}")
    };
    assert_eq!(moves(&read(&from("1. Gab5 *"))), "5c4b");
    assert_eq!(moves(&read(&from("1. +Pb5 *"))), "5c4b");
    assert_eq!(
        moves(&tagged("Dobutsu", "1. Cxb3 Lc3 2. Cb4=H Lc2 3. Hxa4")),
        "2c2b 2a1b 2b2a+ 1b1c 2a3a"
    );
}

#[test]
fn variations_nest_and_keep_their_comments() {
    let record = tagged(
        "Dobutsu",
        "{Before} 1. Cxb3! $14 (1. Gc2 Ga3 (1... Cxb2 $2) 2. Gc1) ({Also} 1. La2) 1... Exb3 ; retakes\n\
         (1... Lxb3) 2. Eb2 C@c3 (2... C@c3 3. Exc3) 1/2-1/2",
    );
    assert_eq!([moves(&record), result(&record)], [DOBUTSU_LINE, "a draw by agreement"]);
    let expected = "*Before\n▲B2ひよこ\n*!\n△同ぞう\n*retakes\n▲B3ぞう △C2ひよこ\nまで4手で引き分け\n\n\
        変化：5手\n▲同ぞう\n\n変化：2手\n△同ライオン\n\n変化：1手\n▲C3きりん △A2きりん ▲C4きりん\n\n\
        変化：2手\n△B3ひよこ\n*?\n\n変化：1手\n▲A3ライオン\n*Also\n";
    assert_eq!(record.write(Format::Text).unwrap().text, expected);
}

#[test]
fn the_cause_of_a_result_is_kept() {
    for (closing, expected) in [
        ("{Black forfeits on time} 1-0", "sente wins on time"),
        (
            "{+0.1/3 0.1s, White makes an illegal move: a1a9} 0-1",
            "gote wins by sente's illegal move",
        ),
        ("{Black disconnects} 1-0", "sente wins by forfeit"),
        ("{White wins by adjudication} 1-0", "sente wins"),
        ("{Draw by 4-fold repetition} 1/2-1/2", "a draw by repetition"),
        ("{Draw by timeout} ½-½", "a draw by agreement"),
        ("{the best route} 1-0", "sente wins by resignation"),
        ("{unfinished} *", "undecided"),
    ] {
        assert_eq!(result(&tagged("shogi", &format!("1. Pc4 Pg6 {closing}"))), expected);
    }
}

#[test]
fn psn_reads_in_its_long_and_short_forms() {
    for text in [
        "[Sente \"A\"]\n[Gote \"B\"]\n1.P7g-7f (00:03 / 00:00:03)\n2.P3c-3d\n3.B8hx2b+\n4.S3ax2b\n5.Resigns",
        "[Sente \"A\"]\n[Result \"0-1\"]\n[SFEN \"lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL\"]\nP7g-7f P3c-3d B8hx2b+ S3ax2b",
        "[Sente \"A\"] [Date \"19970822\"] 1.P-7f P-3d {usual} 2.Bx2b+ Sx2b 0-1",
        "[Black \"A\"]\n[White \"B\"]\n1.7g7f (00:00:03 / 00:00:03)\n2.3c3d\n3.8h2b+\n4.3a2b\n5.Resigns\n\nVariation:2\n2.8c8d",
    ] {
        let reading = reading(text);
        let record = &reading.record;
        assert_eq!((reading.format, &reading.notes[..]), (Format::Psn, &[][..]), "{text}");
        assert_eq!([moves(record), result(record)], [SHOGI_LINE, "gote wins by resignation"]);
        assert_eq!(record.player(Side::Sente), Some("A"));
        assert_eq!(record.leaves(), 1 + usize::from(text.contains("Variation")));
    }
    let handicap = read("[Gote \"B\"]\n[Handicap \"Two Pieces\"]\n1. ... S7a-6b 2.P7g-7f Timeup");
    assert_eq!(handicap.start(), &handicap.variant().handicap("two-piece").unwrap());
    assert_eq!((handicap.header("上手"), &*result(&handicap)), (Some("B"), "sente wins on time"));
}

#[test]
fn one_bad_game_does_not_spoil_the_others() {
    let unclosed = PYCHESS.replace("0:04:58.5] }", "");
    let file =
        [PYCHESS, CUTECHESS, &unclosed, XBOARD, "Thanks!\n"].join("\n").replace('\n', "\r\n");
    let games = Reader::new().read_all(file.as_bytes());
    let names: Vec<_> =
        games.iter().map(|it| Some(it.as_ref().ok()?.record.variant().name())).collect();
    assert_eq!(names, [Some("shogi"), Some("minishogi"), None, Some("minishogi")]);
    let line_of = |words| file.lines().position(|line| line.contains(words)).map(|index| index + 1);
    assert_eq!(games[2].as_ref().unwrap_err().line(), line_of("[%clk  Sxh8"));
    assert_eq!(games[3].as_ref().unwrap().notes[0].line(), line_of("Thanks!"));
    let second = Reader::new().game(2).read(file.as_bytes()).unwrap();
    assert_eq!((second.games, moves(&second.record)), (4, moves(&read(CUTECHESS))));
}

#[test]
fn faults_name_their_line() {
    assert_refused("[Variant \"Shogi\"]\n1. Pc4 Pg6\n2. Ge2 Pa6", 3, "ambiguous");
    assert_refused("[Variant \"Shogi\"]\n1. Pc4 Pg6\n2. Pc6 Pa6", 3, "no pawn of sente's can move");
    assert_refused("[Variant \"Shogi\"]\n1. Pc4\nQg6", 3, "\"Qg6\" is not a move");
    assert_refused("[Variant \"Shogi\"]\n1. Pc4\n(1. Ph4", 3, "never closed");
    assert_refused("[White \"A\"]\n[FEN \"9/9 w 0 1\"]\n*", 2, "");
    assert_eq!(refusal("[Variant \"Gorogoroplus\"]\n1. Ga2 *").kind(), ErrorKind::Variant);
    assert_eq!(refusal("[White \"A\"]\n1. e4 e5 2. Nf3 Nc6 *").line(), Some(2));
    let fouled = tagged("Shogi", "1. Pc4 Pg6 2. Bg7=H+ Pa6 1-0");
    assert_eq!(fouled.summary().foul.as_deref(), Some("9c9d"));
}

#[test]
fn it_is_written_as_pychess_writes_it() {
    let text = "開始日時：2024/01/02(火) 9:30\n先手：甲\n▲B2ひよこ ( 0:03/)\n*a } b\n△同ぞう ▲B3ぞう △C2ひよこ\n\
        まで4手で時間切れにより後手の勝ち\n変化：2手\n△同ライオン\n&図";
    let output = read(text).write(Format::Pgn).unwrap();
    let expected = r#"[Event "?"]
[Site "?"]
[Date "2024.01.02"]
[Round "-"]
[White "甲"]
[Black "?"]
[Result "0-1"]
[Time "09:30:00"]
[Termination "time forfeit"]
[Variant "Dobutsu"]
[FEN "gle/1c1/1C1/ELG[-] w 0 1"]
[SetUp "1"]

1. Cxb3 {[%emt 0:00:03]} ; a } b
1... Exb3 (1... Lxb3) 2. Eb2 C@c3 0-1
"#;
    assert_eq!((&*output.text, &*output.dropped), (expected, &[Loss::Bookmarks][..]));
    assert_eq!(read(expected).identity(), read(text).identity());
}
