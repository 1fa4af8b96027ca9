use kogoma_api::Code::*;
use serde_json::{Value, json};

use crate::support::*;

fn offer(what: &str) -> Value {
    json!({"type": "offer", "offer": what})
}

fn accept(what: &str) -> Value {
    json!({"type": "accept", "offer": what})
}

#[test]
fn the_referee_takes_each_move_once_and_only_from_its_maker() {
    let mut site = Site::new();
    let mut game = site.create(json!({"variant": "dobutsu"})).unwrap();
    game["watcher"] = game["id"].clone();
    assert_eq!(site.play(&game, "watcher", 1, "2c2b"), Err(Forbidden));
    assert_eq!(site.play(&game, "gote", 1, "2b2c"), Err(Conflict));
    for ply in [0, 2, usize::MAX] {
        assert_eq!(site.play(&game, "sente", ply, "2c2b"), Err(Conflict));
    }
    for usi in ["2c2a", "", "win", "☗"] {
        assert_eq!(site.play(&game, "sente", 1, usi), Err(BadMove));
    }

    let end = site.play_all(&game, &SHORT_GAME);
    assert_eq!(end["outcome"], json!({"winner": "sente", "reason": "capture"}));
    assert_eq!(end["seq"], 3);
    for (ply, usi) in [(1, "2c2b"), (3, "2b2a+"), (3, "2b2a")] {
        assert_eq!(site.play(&game, "sente", ply, usi).as_ref(), Ok(&end));
    }
    assert_eq!(site.play(&game, "gote", 1, "2c2b"), Err(Conflict));
    assert_eq!(site.play(&game, "sente", 1, "1d1c"), Err(Conflict));
    assert_eq!(site.play(&game, "gote", 4, "3b3c"), Err(Conflict));
    assert_eq!(site.act(&game, "sente", json!({"type": "resign"})), Err(Conflict));
}

#[test]
fn a_game_starts_from_its_switches_handicap_or_position() {
    let mut site = Site::new();
    let mut start = |request| site.create(request).and_then(|game| site.state(&game));
    let odds = start(json!({"variant": "dobutsu", "handicap": "chick"})).unwrap();
    assert_eq!((text(&odds["sfen"]), text(&odds["turn"])), ("rkb/3/1P1/BKR w - 1", "gote"));
    let heian = start(json!({"variant": "heian-9x9", "rules": ["pawn-rank=2"]})).unwrap();
    assert_eq!(heian["sfen"], "lnsgkgsnl/ppppppppp/9/9/9/9/9/PPPPPPPPP/LNSGKGSNL b - 1");
    assert_eq!(
        start(json!({"position": "startpos moves 2c2b"})).unwrap()["moves"],
        json!(["2c2b"])
    );

    assert_eq!(start(json!({"variant": "../dobutsu.toml"})), Err(BadVariant));
    assert_eq!(start(json!({"position": "startpos moves 2c2b 3a3b 2b2a+"})), Err(GameOver));
    assert_eq!(start(json!({"clock": {"increment": 5}})), Err(BadRequest));
    assert_eq!(start(json!({"clock": {"main": 86_401}})), Err(BadRequest));
}

#[test]
fn repetition_counts_the_whole_game() {
    let mut site = Site::new();
    let game = site.create(json!({})).unwrap();
    let end = site.play_all(&game, &["1d1c", "3a3b", "1c1d", "3b3a"].repeat(2));
    assert_eq!(end["outcome"], json!({"winner": null, "reason": "repetition"}));
}

#[test]
fn the_first_to_open_a_link_takes_the_seat() {
    let mut site = Site::new();
    let mut game = site.create(json!({})).unwrap();
    let (id, invitation) = (text(&game["id"]).to_owned(), key(&game["sente"]));
    let mut claim =
        |nonce| site.ask(|it| it.take_seat(&id, &invitation, &from(json!({"nonce": nonce}))));
    let seat = claim("first").unwrap();
    assert_eq!(seat["side"], "sente");
    assert_eq!(claim("second"), Err(Forbidden));
    assert_eq!(claim("first").as_ref(), Ok(&seat));

    game["guest"] = seat["key"].clone();
    assert_eq!(site.play(&game, "sente", 1, "2c2b"), Err(Forbidden));
    assert_eq!(site.play(&game, "guest", 1, "2c2b").unwrap()["vacant"], json!(["gote"]));
}

#[test]
fn an_offer_needs_the_other_player_and_lapses_with_a_move() {
    let mut site = Site::new();
    let game = site.create(json!({})).unwrap();
    assert_eq!(site.act(&game, "sente", offer("take-back")), Err(Conflict));
    assert_eq!(site.act(&game, "sente", offer("rematch")), Err(Conflict));
    site.act(&game, "sente", offer("draw")).unwrap();
    assert_eq!(site.act(&game, "sente", accept("draw")), Err(Conflict));
    let forged = json!({"type": "accept", "offer": "draw", "side": "gote"});
    assert_eq!(site.act(&game, "sente", forged), Err(Forbidden));
    site.play_all(&game, &["2c2b", "1a2b", "3d2c"]);
    assert_eq!(site.act(&game, "gote", accept("draw")), Err(Conflict));

    site.act(&game, "sente", offer("take-back")).unwrap();
    assert_eq!(list(&site.act(&game, "gote", offer("take-back")).unwrap()["moves"]).len(), 3);
    let back = site.act(&game, "sente", accept("take-back")).unwrap();
    assert_eq!((&back["moves"], text(&back["turn"])), (&json!(["2c2b"]), "gote"));
    assert_eq!(site.act(&game, "sente", accept("take-back")), Err(Conflict));

    site.act(&game, "gote", offer("draw")).unwrap();
    assert!(site.act(&game, "sente", json!({"type": "decline"})).unwrap()["offer"].is_null());
    site.act(&game, "gote", offer("draw")).unwrap();
    let drawn = site.act(&game, "sente", offer("draw")).unwrap();
    assert_eq!(drawn["outcome"], json!({"winner": null, "reason": "agreement"}));
}

#[test]
fn a_rematch_exchanges_the_sides() {
    let mut site = Site::new();
    let mut game = site.create(json!({"clock": {"main": 60}})).unwrap();
    site.play_all(&game, &["2c2b"]);
    let end = site.act(&game, "sente", json!({"type": "resign"})).unwrap();
    assert_eq!(end["outcome"], json!({"winner": "gote", "reason": "resignation"}));
    site.act(&game, "sente", offer("rematch")).unwrap();
    let next = site.act(&game, "gote", accept("rematch")).unwrap()["rematch"].take();
    assert_eq!(site.act(&game, "gote", offer("rematch")), Err(Conflict));
    game["id"] = next;
    assert_eq!(site.play(&game, "sente", 1, "2c2b"), Err(Conflict));
    assert_eq!(site.play(&game, "gote", 1, "1d1c").unwrap()["clock"]["sente"], 60_000);
}

#[test]
fn stickers_come_one_in_two_seconds() {
    let mut site = Site::new();
    let game = site.create(json!({})).unwrap();
    let clap = json!({"type": "sticker", "sticker": "clap"});
    let sent = site.act(&game, "gote", clap.clone()).unwrap();
    assert_eq!(sent["sticker"], json!({"by": "gote", "sticker": "clap", "seq": sent["seq"]}));
    assert_eq!(site.act(&game, "gote", clap.clone()), Err(Busy));
    site.pass(2000);
    assert!(site.act(&game, "gote", clap).is_ok());
}

#[test]
fn the_clock_waits_for_both_then_uses_main_time_increment_and_byoyomi() {
    let mut site = Site::new();
    let game = site.create(json!({"clock": {"main": 10, "increment": 2, "byoyomi": 5}})).unwrap();
    site.play_all(&game, &["1d1c"]);
    site.pass(3_600_000);
    assert_eq!(site.play_all(&game, &["3a3b"])["clock"]["running"], "sente");
    // The first 300 ms of each move are put down to the network.
    site.pass(4300);
    assert_eq!(site.play_all(&game, &["1c1d"])["clock"]["sente"], 10_000);
    site.pass(17_299);
    assert_eq!(site.state(&game).unwrap()["clock"]["gote"], -4999);
    assert_eq!(site.play_all(&game, &["3b3a"])["clock"]["gote"], 2000);

    site.act(&game, "sente", offer("take-back")).unwrap();
    let clock = site.act(&game, "gote", accept("take-back")).unwrap()["clock"].take();
    assert_eq!((&clock["sente"], text(&clock["running"])), (&json!(8000), "sente"));
    site.pass(13_300);
    let end = site.state(&game).unwrap();
    assert_eq!(end["outcome"], json!({"winner": "gote", "reason": "time"}));
    assert_eq!(site.play(&game, "sente", 3, "1c1d"), Err(Conflict));
}
