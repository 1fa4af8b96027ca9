use kogoma_coach::{Diagram, Language};
use kogoma_rules::{Faces, Position, Side, Variant};
use roxmltree::Document;

/// Each piece's name with its transform, in the order of drawing.
fn pieces(svg: &str) -> Vec<(String, String)> {
    let document = Document::parse(svg).unwrap();
    let titled = document.descendants().filter(|node| node.has_tag_name("title")).skip(1);
    titled
        .map(|title| {
            (
                title.text().unwrap().into(),
                title.parent().unwrap().attribute("transform").unwrap().into(),
            )
        })
        .collect()
}

#[test]
fn every_game_is_drawn_whole_with_either_face() {
    for variant in Variant::builtins() {
        let start = variant.start();
        for faces in [Faces::Animals, Faces::Kanji] {
            let svg = Diagram::new(&start).faces(faces).svg();
            assert_eq!(pieces(&svg).len(), start.pieces().count(), "{variant}");
            assert_eq!(svg.contains("CC BY 4.0"), faces == Faces::Animals, "{variant}");
            let document = Document::parse(&svg).unwrap();
            for link in document.descendants().filter_map(|node| node.attribute("href")) {
                assert!(
                    document
                        .descendants()
                        .any(|node| node.attribute("id") == link.strip_prefix('#')),
                    "{link}"
                );
            }
        }
    }
}

#[test]
fn the_far_side_is_turned_round() {
    let position =
        Position::from_sfen(&Variant::builtin("dobutsu").unwrap(), "k2/3/3/2K b 2P").unwrap();
    let drawn = |viewer| pieces(&Diagram::new(&position).viewer(viewer).svg());
    let (own, flipped) = (drawn(Side::Sente), drawn(Side::Gote));
    let names: Vec<_> = own.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["gote's lion", "sente's lion", "sente's chick"]);
    assert!(own[0].1.contains("rotate(180)") && !own[1].1.contains("rotate"));
    // Each lion now stands where the other stood.
    assert_eq!((&flipped[1].1, &flipped[2].1), (&own[1].1, &own[0].1));
}

#[test]
fn users_text_stays_text() {
    let toml = "extends = 'dobutsu'\nenglish = '<b>&'\n[pieces.K]\nenglish = '</title><script/>'\nanimal = 'yak'";
    let start = Variant::from_toml(toml).unwrap().start();
    let svg = Diagram::new(&start).caption("]]> \u{1b} <i>").svg();
    assert!(
        !Document::parse(&svg)
            .unwrap()
            .descendants()
            .any(|node| ["script", "b", "i"].contains(&node.tag_name().name()))
    );
    assert!(pieces(&svg).iter().any(|(name, _)| name == "gote's </title><script/>"));
}

#[test]
fn the_labels_are_in_one_language() {
    let start = Variant::builtin("gorogoro").unwrap().start();
    for (language, words) in [
        (None, ["▲先手", "△後手", "六", "gote's lion"]),
        (Some(Language::English), ["▲Sente", "△Gote", "f", "gote's lion"]),
        (Some(Language::Japanese), ["▲先手", "△後手", "六", "後手のらいおん"]),
        (Some(Language::Kana), ["▲せんて", "△ごて", "6", "ごてのらいおん"]),
    ] {
        let svg = Diagram::new(&start).language(language).svg();
        assert!(words.iter().all(|word| svg.contains(&format!(">{word}<"))), "{words:?}");
        let has_kanji = svg.contains(|c| ('一'..='鿿').contains(&c));
        assert_eq!(has_kanji, words[0] == "▲先手", "{words:?}");
    }
}

#[test]
fn a_sheet_may_give_the_credit_itself() {
    let start = Variant::builtin("dobutsu").unwrap().start();
    let has_credit = |credit| Diagram::new(&start).credit(credit).svg().contains(Diagram::CREDIT);
    assert_eq!([has_credit(true), has_credit(false)], [true, false]);
}
