use std::io::{Cursor, Read};

use kogoma_api::Code::*;
use kogoma_rules::Side;
use serde_json::{Value, json};

use crate::support::*;

fn seated(class: &Class) -> Vec<[u64; 2]> {
    class.unfinished().iter().filter_map(|it| from(it["tablets"].clone())).collect()
}

fn export(class: &Class, name: &str) -> Vec<u8> {
    let archive = class.site.reader().archive(&class.id(), &key(&class.keys["teacher"]));
    archive.unwrap().file(name).unwrap().1
}

#[test]
fn twelve_children_play_at_once_on_six_tablets() {
    let mut class = Class::of(&[2; 6]);
    class.start("round-robin");
    for _ in 0..3 {
        let mut tablets = seated(&class);
        tablets.sort_unstable();
        tablets.dedup();
        assert!(tablets.len() == 6 && tablets.iter().all(|[sente, gote]| sente == gote));
        for pairing in class.unfinished() {
            let game = class.game(&pairing);
            assert_eq!(class.site.act(&game, "sente", json!({"type": "resign"})), Err(BadRequest));
            class.site.play_all(&game, &SHORT_GAME);
        }
        assert!(class.next_round(|_| unreachable!()));
    }
}

#[test]
fn apart_a_game_waits_until_both_tablets_are_free() {
    let mut class = Class::of(&[2, 2]);
    class.teach(json!({"type": "configure", "one_room": false})).unwrap();
    class.start("round-robin");
    let mut waited = 0;
    for _ in 0..3 {
        waited += 2 - seated(&class).len();
        while let Some(pairing) = class.unfinished().iter().find(|it| !it["tablets"].is_null()) {
            let game = class.game(pairing);
            class.site.play_all(&game, &SHORT_GAME);
        }
        class.next_round(|_| unreachable!());
    }
    assert_eq!(waited, 2);
}

#[test]
fn a_game_follows_a_child_to_another_tablet_and_its_clock_waits() {
    let mut class = Class::of(&[1, 1, 0]);
    let timed = json!({"clock": {"main": 60}});
    class.teach(json!({"type": "start", "number": 1, "system": "swiss", "game": timed})).unwrap();
    let before = class.game(&class.unfinished()[0]);
    class.site.play_all(&before, &["1d1c", "3a3b"]);
    let child = class.state()["pupils"][0].take();
    let enter = json!({"type": "enter", "animal": child["animal"]});
    assert_eq!(class.at(2, enter.clone()), Err(Conflict));

    class.teach(json!({"type": "dismiss", "pupil": child["id"]})).unwrap();
    class.site.pass(600_000);
    class.at(2, enter).unwrap();
    let after = class.game(&class.unfinished()[0]);
    assert_eq!(class.site.play(&before, "sente", 3, "1c1d"), Err(Forbidden));
    assert_eq!(class.site.play(&after, "sente", 3, "1c1d").unwrap()["clock"]["sente"], 60_000);
}

#[test]
fn a_tablet_has_none_of_the_teachers_rights_nor_another_tablets() {
    let mut class = Class::of(&[1, 1]);
    let other = class.state()["pupils"][1]["id"].take();
    for action in [
        json!({"type": "configure", "open": false}),
        json!({"type": "edit-pupil", "pupil": other, "name": "x"}),
        json!({"type": "dismiss"}),
        json!({"type": "remove-pupil", "pupil": other}),
        json!({"type": "start", "number": 1, "system": "swiss", "game": {}}),
        json!({"type": "correct", "game": "", "result": "draw"}),
        json!({"type": "reveal"}),
        json!({"type": "leave", "pupil": other}),
        json!({"type": "answer", "pupil": other, "problem": 1, "usi": "2c2b"}),
    ] {
        assert_eq!(class.at(0, action), Err(Forbidden));
    }
    let (id, tablet) = (class.id(), key(&class.tablets[0]));
    assert_eq!(class.site.ask(|desk| desk.remove_club(&id, &tablet)), Err(Forbidden));
    assert_eq!(class.site.ask(|desk| desk.club_keys(&id, &tablet)), Err(Forbidden));
    assert!(class.site.reader().archive(&id, &tablet).is_err());
    assert_eq!(class.seen_with(&class.keys["invitation"]), Err(Forbidden));

    class.teach(json!({"type": "configure", "open": false})).unwrap();
    assert_eq!(class.join("stranger"), Err(Conflict));
    assert_eq!(class.join("0").unwrap()["key"], class.tablets[0]);
    assert_eq!(class.at(0, json!({"type": "enter", "animal": "otter"})), Err(Conflict));
}

#[test]
fn a_second_press_starts_nothing_twice() {
    let mut class = Class::of(&[4]);
    let start = json!({"type": "start", "number": 1, "system": "swiss", "game": {}});
    class.teach(start.clone()).unwrap();
    assert_eq!(class.teach(start), Err(Conflict));
    assert_eq!(class.teach(json!({"type": "next-round", "round": 2})), Err(Conflict));
    class.next_round(|_| "draw");
    assert_eq!(class.teach(json!({"type": "next-round", "round": 2})), Err(Conflict));
    assert_eq!(list(&class.tournament()["pairings"]).len(), 4);
}

#[test]
fn a_problems_answers_reach_the_teacher_and_its_solution_no_tablet() {
    let mut class = Class::of(&[1, 1]);
    let game = json!({"position": "startpos moves 2c2b 3a3b"});
    let set =
        class.teach(json!({"type": "set-problem", "game": game, "solutions": ["2b2a+"]})).unwrap();
    let (pupil, problem) = (&set["pupils"][0]["id"], &set["problem"]["number"]);
    let answer = |usi| json!({"type": "answer", "pupil": pupil, "problem": problem, "usi": usi});
    assert_eq!(class.at(0, answer("2b2c")), Err(BadMove));
    for usi in ["1d1c", "1d1c", "2b2a+", "2d2c"] {
        class.at(0, answer(usi)).unwrap();
    }
    let answers = json!([{"pupil": pupil, "tries": ["1d1c", "2b2a+"], "solved": true}]);
    assert_eq!(class.state()["problem"]["answers"], answers);
    let other = |class: &Class| class.seen_with(&class.tablets[1]).unwrap().to_string();
    assert!(!other(&class).contains("2b2a"));
    class.teach(json!({"type": "reveal"})).unwrap();
    assert!(other(&class).contains("2b2a"));
}

#[test]
fn a_club_is_there_next_week_and_exports_what_was_played() {
    let mut class = Class::of(&[1, 1]);
    let [first, second]: [Value; 2] = from(class.state()["pupils"].take());
    let mut rename = |who: &Value, name| {
        class.teach(json!({"type": "edit-pupil", "pupil": who["id"], "name": name}))
    };
    assert_eq!(rename(&first, "a\n後手：b"), Err(BadRequest));
    rename(&first, "=1+1").unwrap();
    rename(&second, "はな, \"H\"").unwrap();
    class.start("swiss");
    let game = class.game(&class.unfinished()[0]);
    class.site.play_all(&game, &SHORT_GAME);
    class.teach(json!({"type": "finish"})).unwrap();
    class.site.restart(200, None);
    class.start("ladder");
    class.set_result(&class.unfinished()[0], "gote");

    let games = String::from_utf8(export(&class, "games.csv")).unwrap();
    let row = "1,swiss,dobutsu,1,2027-01-15 17:00:00,'=1+1,rabbit,\"はな, \"\"H\"\"\",cat,,sente,false,capture,3,2c2b 3a3b 2b2a+";
    assert_eq!(games.lines().nth(1), Some(row));
    let standings = String::from_utf8(export(&class, "standings.csv")).unwrap();
    assert_eq!(standings.lines().nth(1), Some("1,swiss,1,'=1+1,rabbit,1.0,0.0,1,0,0,0,1,0"));

    let mut zip = zip::ZipArchive::new(Cursor::new(export(&class, "records.zip"))).unwrap();
    for (name, winner) in
        [("01-01-rabbit-cat.kifu", Side::Sente), ("02-01-rabbit-cat.kifu", Side::Gote)]
    {
        let mut bytes = Vec::new();
        zip.by_name(name).unwrap().read_to_end(&mut bytes).unwrap();
        let record = kogoma_records::Reader::new().read(&bytes).unwrap().record;
        assert_eq!(record.player(Side::Gote), Some("はな, \"H\""));
        assert_eq!(record.summary().outcome.unwrap().winner, Some(winner));
    }
    class.site.restart(401, None);
    assert_eq!(class.site.state(&game), Err(NotFound));
}

#[test]
fn a_removed_child_leaves_no_name_and_a_removed_club_no_game() {
    let mut class = Class::of(&[1]);
    let entered =
        class.at(0, json!({"type": "enter", "animal": "otter", "name": "Hanako"})).unwrap();
    class.start("swiss");
    let game = class.game(&class.unfinished()[0]);
    class.teach(json!({"type": "remove-pupil", "pupil": entered["pupils"][1]["id"]})).unwrap();
    assert_eq!(class.site.state(&game).unwrap()["outcome"]["reason"], "teacher");
    assert_eq!(list(&class.tournament()["standings"]).len(), 1);
    for name in ["games.csv", "standings.csv", "records.zip"] {
        assert!(!String::from_utf8_lossy(&export(&class, name)).contains("Hanako"));
    }

    let (id, teacher) = (class.id(), key(&class.keys["teacher"]));
    class.site.ask(|desk| desk.remove_club(&id, &teacher)).unwrap();
    assert_eq!(class.seen_with(&class.tablets[0]), Err(NotFound));
    assert_eq!(class.site.state(&game), Err(NotFound));
}
