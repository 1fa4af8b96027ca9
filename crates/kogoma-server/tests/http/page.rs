//! The page's files.

use std::io::Read;

use serde_json::json;

use crate::{ask, connect};

#[test]
fn a_file_is_compressed_on_request_and_not_sent_twice() {
    let plain = connect().get("/");
    assert_eq!(plain.header("content-type"), Some("text/html; charset=utf-8"));
    assert!(plain.header("content-security-policy").unwrap().starts_with("default-src 'self'"));

    let with = |header: &str| {
        connect().send(&format!("GET / HTTP/1.1\r\nHost: localhost\r\n{header}\r\n\r\n"))
    };
    let mut unpacked = Vec::new();
    let packed = with("Accept-Encoding: br, gzip").body;
    flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut unpacked).unwrap();
    assert_eq!(unpacked, plain.body);
    assert_eq!(with(&format!("If-None-Match: {}", plain.header("etag").unwrap())).status, 304);
}

#[test]
fn every_animal_of_a_club_has_its_picture() {
    let mut client = connect();
    for animal in kogoma_club::ANIMALS {
        assert_eq!(client.get(&format!("/art/{animal}.svg")).status, 200, "{animal}");
    }
}

#[test]
fn every_game_has_its_pictures_and_hiragana_names() {
    let is_kana = |name: &serde_json::Value| {
        !name["kana"].as_str().unwrap().chars().any(|c| ('\u{30a0}'..='\u{9fff}').contains(&c))
    };
    for summary in ask("variants", json!({}))["variants"].as_array().unwrap() {
        let variant = ask("variant", json!({"variant": summary["name"]}));
        let pieces = variant["pieces"].as_object().unwrap().values();
        for named in pieces.clone().chain(variant["handicaps"].as_array().unwrap()).chain([summary])
        {
            assert!(is_kana(&named["names"]), "{named}");
        }
        for piece in pieces.filter(|_| variant["animals"] == true) {
            let picture = connect().get(&format!("/art/{}.svg", piece["animal"].as_str().unwrap()));
            assert!(picture.body.starts_with(b"<svg"), "{piece}");
        }
    }
}
