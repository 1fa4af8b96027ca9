use std::collections::HashMap;

use serde_json::{Value, json};

use crate::support::*;

fn pupils(pairing: &Value) -> [u64; 2] {
    from(pairing["pupils"].clone())
}

fn meetings(class: &Class) -> HashMap<[u64; 2], usize> {
    let mut met = HashMap::new();
    for [a, b] in list(&class.tournament()["pairings"]).iter().map(pupils) {
        *met.entry([a.min(b), a.max(b)]).or_default() += 1;
    }
    met
}

fn column(class: &Class, name: &str) -> Vec<f64> {
    let tournament = class.tournament();
    list(&tournament["standings"]).iter().map(|row| row[name].as_f64().unwrap()).collect()
}

fn worst_imbalance(class: &Class) -> f64 {
    let sides = column(class, "sente").into_iter().zip(column(class, "gote"));
    sides.map(|(sente, gote)| (sente - gote).abs()).fold(0.0, f64::max)
}

/// The one who joined later wins.
fn by_merit(pairing: &Value) -> &'static str {
    let [sente, gote] = pupils(pairing);
    if sente > gote { "sente" } else { "gote" }
}

#[test]
fn in_a_round_robin_all_meet_in_the_fewest_rounds_with_even_sides() {
    let systems = [("round-robin", 1, 2..=9), ("double-round-robin", 2, 2..=5)];
    for (system, times, sizes) in systems {
        for size in sizes {
            let mut class = Class::of(&[size]);
            class.start(system);
            while class.next_round(by_merit) {}
            let met = meetings(&class);
            assert_eq!(met.len(), size * (size - 1) / 2);
            assert!(met.values().all(|&count| count == times));
            assert_eq!(class.tournament()["round"], times * ((size - 1) | 1), "{system} of {size}");
            assert_eq!(worst_imbalance(&class), (times * (size - 1) % 2) as f64);
            let points: Vec<_> = (0..size).rev().map(|wins| (times * wins) as f64).collect();
            assert_eq!(column(&class, "points"), points);
        }
    }
}

#[test]
fn a_latecomer_plays_the_bye_at_once_and_then_everybody() {
    let mut class = Class::of(&[1; 5]);
    class.start("round-robin");
    class.next_round(by_merit);
    let resting = class.tournament()["byes"][0].clone();
    class.arrive(1);
    assert_eq!(class.tournament()["byes"], json!([]));
    assert!(list(&class.unfinished()[2]["pupils"]).contains(&resting));
    class.arrive(1);
    while class.next_round(by_merit) {}
    assert_eq!(meetings(&class).into_values().collect::<Vec<_>>(), [1; 21]);
    assert!(worst_imbalance(&class) <= 1.0);
}

#[test]
fn a_swiss_has_new_opponents_even_sides_and_one_bye_each_at_most() {
    for (size, result) in [(8, by_merit as fn(&Value) -> _), (11, |_| "gote"), (13, by_merit)] {
        let mut class = Class::of(&[size]);
        class.start("swiss");
        for _ in 0..4 {
            assert_eq!(class.unfinished().len(), size / 2);
            assert!(class.next_round(result));
            assert!(worst_imbalance(&class) <= 1.0);
        }
        assert!(meetings(&class).values().all(|&count| count == 1));
        assert!(column(&class, "byes").iter().all(|&byes| byes <= 1.0));
        let points: f64 = column(&class, "points").iter().sum();
        assert_eq!(points, (4 * (size / 2) + 5 * (size % 2)) as f64);
    }
}

#[test]
fn a_swiss_pairs_winners_with_winners_and_goes_on_when_all_have_met() {
    let mut class = Class::of(&[4]);
    class.start("swiss");
    let first = class.unfinished();
    class.next_round(|pairing| if *pairing == first[0] { "sente" } else { "gote" });
    assert_eq!(pupils(&class.unfinished()[0]), [pupils(&first[1])[1], pupils(&first[0])[0]]);
    assert!((0..5).all(|_| class.next_round(|_| "draw")));
}

#[test]
fn on_a_ladder_the_strong_climb_and_the_next_ladder_starts_from_there() {
    let mut class = Class::of(&[5]);
    class.start("ladder");
    let first = column(&class, "pupil");
    for _ in 0..10 {
        let before: Vec<_> = class.unfinished().iter().map(pupils).collect();
        class.next_round(by_merit);
        let is_new = |[a, b]: [u64; 2]| !before.contains(&[a, b]) && !before.contains(&[b, a]);
        assert!(class.unfinished().iter().map(pupils).all(is_new));
    }
    let last = column(&class, "pupil");
    assert_eq!((last[0], last[4]), (first[4], first[0]));
    assert!(column(&class, "byes").iter().all(|byes| (2.0..=3.0).contains(byes)));
    class.teach(json!({"type": "finish"})).unwrap();
    class.start("ladder");
    assert_eq!(column(&class, "pupil"), last);
}

#[test]
fn the_stronger_child_gives_a_handicap_as_gote() {
    for (stronger, strength, handicap) in [(0, 1, "chick"), (1, 9, "three-piece")] {
        let mut class = Class::of(&[1, 1]);
        let pupil = class.state()["pupils"][stronger]["id"].take();
        class.teach(json!({"type": "edit-pupil", "pupil": pupil, "strength": strength})).unwrap();
        class.start("swiss");
        let pairing = &class.unfinished()[0];
        assert_eq!((&pairing["pupils"][1], text(&pairing["handicap"])), (&pupil, handicap));
        let start = kogoma_rules::Variant::builtin("dobutsu").unwrap().handicap(handicap).unwrap();
        assert_eq!(class.site.state(&class.game(pairing)).unwrap()["sfen"], start.sfen());
    }
}

#[test]
fn a_correction_changes_the_standings_and_a_void_game_is_played_again() {
    let mut class = Class::of(&[1, 1]);
    class.start("round-robin");
    let pairing = class.unfinished().remove(0);
    let game = class.game(&pairing);
    class.site.play_all(&game, &SHORT_GAME);
    assert_eq!(column(&class, "pupil")[0], pupils(&pairing)[0] as f64);
    class.set_result(&pairing, "draw");
    assert_eq!((column(&class, "points"), column(&class, "rank")), (vec![0.5; 2], vec![1.0; 2]));
    assert_eq!(class.tournament()["has_next_round"], false);
    class.set_result(&pairing, "void");
    assert!(class.next_round(by_merit));
    assert_eq!(class.site.state(&game).unwrap()["outcome"]["reason"], "capture");
}
