use kogoma_api::Code::*;
use kogoma_club::{Hall, Ledger, NewGame};
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn time_that_the_server_was_down_is_nobodys_loss() {
    let mut site = Site::new();
    let game = site.create(json!({"clock": {"main": 60}})).unwrap();
    site.play_all(&game, &["1d1c", "3a3b"]);
    site.pass(10_300);
    site.restart(20, None);
    let state = site.state(&game).unwrap();
    assert_eq!((&state["clock"]["sente"], &state["outcome"]), (&json!(50_000), &Value::Null));
    site.pass(50_000);
    assert_eq!(site.state(&game).unwrap()["outcome"]["reason"], "time");
}

#[test]
fn games_expire_some_months_after_their_last_move() {
    let mut site = Site::new();
    let [unplayed, slow] = [(); 2].map(|()| site.create(json!({})).unwrap());
    site.play_all(&slow, &["1d1c"]);
    site.restart(30, None);
    assert!(site.state(&unplayed).is_ok());
    site.restart(60, None);
    assert_eq!(site.state(&unplayed), Err(NotFound));
    site.play_all(&slow, &["3a3b"]);
    site.restart(90, None);
    assert!(site.state(&slow).is_ok());
    site.restart(1, None);
    assert_eq!(site.state(&slow), Err(NotFound));
}

#[test]
fn a_full_disk_refuses_new_games_first_and_then_the_move() {
    let mut site = Site::with_room(128 << 10);
    let endless = json!({"rules": ["repetition=100"]});
    let games: Vec<_> = (0..1000).map_while(|_| site.create(endless.clone()).ok()).collect();
    assert_eq!(site.create(endless), Err(Full));

    let dance = [("sente", "1d1c"), ("gote", "3a3b"), ("sente", "1c1d"), ("gote", "3b3a")];
    let mut moves =
        (1..300).flat_map(|ply| games.iter().map(move |game| (game, ply, dance[(ply - 1) % 4])));
    let (game, ply, (side, usi)) = moves
        .find(|&(game, ply, (side, usi))| match site.play(game, side, ply, usi) {
            Ok(_) => false,
            Err(code) => code == Full || panic!("{code:?}"),
        })
        .expect("the database never filled");
    assert!(ply > 1);
    assert_eq!(list(&site.state(game).unwrap()["moves"]).len(), ply - 1);

    site.restart(0, Some(1 << 20));
    assert_eq!(list(&site.state(game).unwrap()["moves"]).len(), ply - 1);
    assert!(site.play(game, side, ply, usi).is_ok());
}

#[test]
fn no_key_is_stored() {
    let mut class = Class::of(&[1, 1]);
    class.start("swiss");
    let game = class.site.create(json!({})).unwrap();
    let files = std::fs::read_dir(class.site.path().parent().unwrap()).unwrap();
    let bytes: Vec<_> =
        files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    let stored = String::from_utf8_lossy(&bytes);
    assert!(stored.contains(text(&game["id"])));
    let (teacher, invitation) = (&class.keys["teacher"], &class.keys["invitation"]);
    for key in [&game["sente"], &game["gote"], teacher, invitation, &class.tablets[0]] {
        assert_eq!(text(key).len(), 32);
        assert!(!stored.contains(text(key)));
    }
}

#[test]
fn a_later_schema_or_another_file_is_refused_and_left_alone() {
    let site = Site::new();
    let db = rusqlite::Connection::open(site.path()).unwrap();
    db.pragma_update(None, "user_version", 99).unwrap();
    assert!(Ledger::open(&site.path(), 1 << 20).err().unwrap().error.contains("a later Kogoma"));

    let other = site.path().with_extension("txt");
    std::fs::write(&other, "no database").unwrap();
    assert!(Ledger::open(&other, 1 << 20).err().unwrap().error.contains("unusable"));
    assert_eq!(std::fs::read(other).unwrap(), b"no database");
}

#[test]
fn a_damaged_game_holds_up_no_other() {
    let mut site = Site::new();
    let [damaged, sound] = [(); 2].map(|()| site.create(json!({"clock": {"main": 1}})).unwrap());
    for game in [&damaged, &sound] {
        site.play_all(game, &["1d1c", "3a3b"]);
    }
    let db = rusqlite::Connection::open(site.path()).unwrap();
    db.execute("UPDATE games SET body = '{' WHERE id = ?", [text(&damaged["id"])]).unwrap();
    site.pass(2000);
    assert_eq!(site.state(&damaged), Err(Internal));
    assert_eq!(site.state(&sound).unwrap()["outcome"]["reason"], "time");
}

#[tokio::test]
async fn watchers_hear_of_a_move_by_the_time_it_is_answered_and_of_a_flag_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let hall = Hall::open(folder.path().join("games.sqlite")).unwrap();
    let terms = from::<NewGame>(json!({"clock": {"byoyomi": 1}})).terms().unwrap();
    let game = hall.write(|desk| desk.create_game(terms)).await.unwrap();
    let mut news = hall.watch_game(game.id.clone()).await.unwrap();
    assert_eq!(hall.write::<()>(|_| panic!("on purpose")).await.unwrap_err().code, Internal);

    for (ply, key, usi) in [(1, game.sente, "1d1c"), (2, game.gote, "3a3b")] {
        let (id, mv) = (game.id.clone(), from(json!({"ply": ply, "usi": usi})));
        hall.write(move |desk| desk.play(&id, &key, &mv)).await.unwrap();
        assert!(news.borrow().as_ref().unwrap().contains(usi));
    }
    news.wait_for(|state| state.as_ref().unwrap().contains(r#""reason":"time""#)).await.unwrap();
}

#[test]
fn a_database_of_the_first_schema_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.sqlite");
    rusqlite::Connection::open(&path).unwrap().execute_batch(include_str!("schema-1.sql")).unwrap();
    let mut ledger = Ledger::open(&path, 1 << 20).unwrap();

    let (game, sente) = ("e0810884d110522effca", "3192f25dc2a10e322f8b41c7b9509a6c".into());
    let mv = from(json!({"ply": 3, "usi": "2b2a+"}));
    let end = ledger.write(|desk| desk.play(game, &sente, &mv)).unwrap().0.unwrap();
    assert_eq!(json!(end)["outcome"]["reason"], "capture");

    let (club, teacher) = ("e343f5b6e8a283d4cd4b", "1e2f772809491e78c4816a73cfb78062".into());
    let state = json!(ledger.reader().club(club, &teacher).unwrap());
    assert_eq!(state["problem"]["answers"][0]["tries"], json!(["1d1c"]));
    let (_, games) = ledger.reader().archive(club, &teacher).unwrap().file("games.csv").unwrap();
    assert_eq!(String::from_utf8(games).unwrap().lines().count(), 3);
}
