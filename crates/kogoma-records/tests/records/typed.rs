//! One move, as a player types it.

use kogoma_records::{ErrorKind, Reader, notation};
use kogoma_rules::{Move, Refusal};

fn typed(position: &str, text: &str) -> Result<String, kogoma_records::Error> {
    let game = Reader::new().position(position).unwrap();
    notation::read_move(game.position(), game.moves().last().copied(), text)
        .map(|mv| mv.to_string())
}

const OPEN_DIAGONAL: &str = "startpos moves 7g7f 3c3d";

#[test]
fn any_notation_will_do() {
    for text in [
        "2c2b",
        " B2ひよこ ",
        "ｂ２ヒヨコ",
        "▲22歩",
        "b3b2",
        "B3-B2",
        "chick b2",
        "Chick takes B2",
        "B2 chick",
    ] {
        assert_eq!(typed("startpos", text).as_deref(), Ok("2c2b"), "{text}");
    }
    for text in ["2g2f", "2六歩", "２６歩", "26ふ", "P-2f", "+2726FU", "pawn to 2f"] {
        assert_eq!(typed(OPEN_DIAGONAL, text).as_deref(), Ok("2g2f"), "{text}");
    }
    assert_eq!(typed("startpos moves 2c2b", "同ぞう").as_deref(), Ok("1a2b"));
}

#[test]
fn an_open_promotion_is_asked_about_and_a_forced_one_is_not() {
    let error = typed(OPEN_DIAGONAL, "22角").unwrap_err();
    assert_eq!(error.candidates(), ["8h2b", "8h2b+"].map(|usi| usi.parse::<Move>().unwrap()));
    assert_eq!(typed(OPEN_DIAGONAL, "22角成らず").as_deref(), Ok("8h2b"));
    assert_eq!(typed("4k4/P8/9/9/9/9/9/9/4K4 b -", "91歩").as_deref(), Ok("9b9a+"));
}

#[test]
fn a_refusal_says_why() {
    for (text, refusal, words) in [
        ("24飛", Some(Refusal::Blocked), "the pawn on 2g is in the way"),
        ("55歩打", Some(Refusal::NotInHand), "no pawn in hand"),
        ("win", Some(Refusal::NoImpasse), "far three ranks"),
        ("55金", None, "no gold of sente's can move to 5e"),
        ("58金引", None, "did you mean"),
    ] {
        let error = typed(OPEN_DIAGONAL, text).unwrap_err();
        assert_eq!((error.kind(), error.refusal()), (ErrorKind::IllegalMove, refusal), "{text}");
        assert!(error.to_string().contains(words), "{error}");
    }
    assert_eq!(typed("startpos", "B2ひよこです").unwrap_err().kind(), ErrorKind::Syntax);
}

#[test]
fn a_position_has_no_foul_and_no_stray_words() {
    for text in ["startpos moves 2c2a", "▲B1ひよこ", "▲B2ひよこ おわり", "rkb/1p1/1P1 b -", "hello"]
    {
        assert_eq!(
            Reader::new().position(text).map(|game| game.to_usi()).map_err(|error| error.line()),
            Err(None),
            "{text}"
        );
    }
}
