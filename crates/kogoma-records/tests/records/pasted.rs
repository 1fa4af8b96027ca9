//! A record as people save or paste it gives the same game as a clean one.

use encoding_rs::{EUC_JP, SHIFT_JIS};
use kogoma_records::{ErrorKind, Format, Reader};

use crate::support::{DOBUTSU_LINE, SHOGI_LINE, moves, read, reading, refusal};

/// Both lines in every format, with the moves that each must give.
fn samples() -> Vec<(String, &'static str)> {
    let mut samples = vec![
        ("gle/1c1/1C1/ELG[-] w 0 1\nb2b3 c4b3 a1b2 C@c3\n".to_owned(), DOBUTSU_LINE),
        ("S/gle/-c-/-C-/ELG/-\nCb3xb2\nEc1xb2\nEa4-b3\nC  *c2\n".to_owned(), DOBUTSU_LINE),
        ("-KI-LI-ZO\n . -HI . \n . +HI . \n+ZO+LI+KI\n000000\n+\n+B3B2HI\n-C1B2ZO\n+A4B3ZO\n-00C2HI\n".to_owned(), DOBUTSU_LINE),
    ];
    for line in [DOBUTSU_LINE, SHOGI_LINE] {
        let record = read(&format!("startpos moves {line}"));
        samples.extend(
            Format::ALL.iter().filter_map(|&format| Some((record.write(format).ok()?.text, line))),
        );
    }
    samples
}

fn widened(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c })
        .collect()
}

fn narrowed(text: &str) -> String {
    text.chars()
        .map(|c| {
            if ('！'..='～').contains(&c) {
                char::from_u32(c as u32 - 0xfee0).unwrap()
            } else {
                c
            }
        })
        .collect()
}

#[test]
fn line_ends_blanks_and_widths_make_no_difference() {
    for (text, line) in samples() {
        let mut forms = vec![
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "\n\n"),
            text.replace('\n', "  \n\t"),
            text.replace(' ', "\u{a0}"),
            text.trim_end().to_owned(),
            format!("\u{feff}{text}\u{1a}"),
            format!("```\n{text}```"),
            format!("「{}」", text.trim()),
            narrowed(&text),
        ];
        if !text.starts_with('{') {
            forms.extend([
                text.replace(' ', "\u{3000}"),
                format!("> {}", text.replace('\n', "\n> ")),
            ]);
        }
        for form in forms {
            assert_eq!(moves(&read(&form)), line, "{form}");
        }
        if !text.starts_with('{') {
            assert_eq!(moves(&reading(&widened(&text)).record), line, "{text}");
        }
    }
}

#[test]
fn every_encoding_reads_alike() {
    for (text, line) in samples() {
        let utf16: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in
            [SHIFT_JIS.encode(&text).0.into_owned(), EUC_JP.encode(&text).0.into_owned(), utf16]
        {
            assert_eq!(moves(&Reader::new().read(&bytes).unwrap().record), line, "{text}");
        }
    }
}

#[test]
fn a_title_or_chat_above_is_passed_over() {
    let titles = [
        "昨日の対局です",
        "2024/05/05 10:30 第1局",
        "12:34 Taro: これ見て\n12:35 Hanako: いいよ",
        "https://example.com/a/b/kifu/1",
        "a/b/c/kl1/d",
        "1 回戦",
        "第1局 ▲太郎 △花子",
        "▲７六歩が良かった？",
        "今日は▲B2ひよこから始めた",
        "B2ひよこの研究",
        "同じ相手と",
        "-----",
        "1. My game",
        "- bullet",
        "Position from my game",
        "PI day game",
        "T1 final",
        "[10:31] <taro> gg",
        "Subject: kifu\nFrom: a@b.example",
    ];
    for (text, line) in samples() {
        for title in titles {
            let summary = reading(&format!("{title}\n{text}")).record.summary();
            assert_eq!(
                (summary.moves.join(" ").as_str(), summary.foul),
                (line, None),
                "{title}\n{text}"
            );
        }
    }
}

#[test]
fn words_above_and_below_are_named_by_line() {
    for (text, line) in samples() {
        let pasted = format!("見てください\n{}\n\nどこが悪かったですか？", text.trim_end());
        let reading = reading(&pasted);
        assert_eq!(moves(&reading.record), line, "{pasted}");
        let lines: Vec<_> = reading.notes.iter().map(|note| note.line().unwrap()).collect();
        assert_eq!(lines, [1, pasted.lines().count()], "{pasted}");
    }
}

#[test]
fn what_is_no_record_is_refused() {
    for text in [
        "",
        " \n",
        "Hello, world",
        "今日は将棋を指しました。",
        "a,b\n1,2",
        "{\"name\": 1}",
        "PK\u{3}\u{4}\0\0x",
    ] {
        assert_eq!(refusal(text).kind(), ErrorKind::NotARecord, "{text}");
    }
}

#[test]
fn a_damaged_byte_is_reported() {
    let text = "▲B2ひよこ\n△同ぞう\n*こめんと".as_bytes();
    let cut_off = Reader::new().read(&text[..text.len() - 1]).unwrap();
    assert_eq!((moves(&cut_off.record).as_str(), cut_off.notes[0].line()), ("2c2b 1a2b", Some(3)));
    let error = Reader::new().read(&[text, b"\xff\xff."].concat()).unwrap_err();
    assert!(error.cause().contains("some of its bytes are damaged"), "{error}");
}

/// Whatever is cut out of a record, the reader answers, and any error points at a line that exists.
#[test]
fn no_cut_causes_a_panic() {
    for (text, _) in samples() {
        let ends: Vec<_> = text.char_indices().map(|(offset, _)| offset).collect();
        for cut in ends.windows(2).step_by(3) {
            for damaged in [text[..cut[0]].to_owned(), [&text[..cut[0]], &text[cut[1]..]].concat()]
            {
                let line =
                    Reader::new().read(damaged.as_bytes()).err().and_then(|error| error.line());
                assert!(line <= Some(damaged.lines().count() + 1), "{damaged}");
            }
        }
    }
}
