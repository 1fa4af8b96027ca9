//! Endings of the games without drops. `verify` holds them against the general rules.

use kogoma_rules::{Position, Variant};
use kogoma_tables::{Error, Probe, Store, Table, Value, Work};

fn variant(words: &str) -> Variant {
    let mut words = words.split_whitespace();
    Variant::builtin(words.next().unwrap()).unwrap().with_rules(words).unwrap()
}

/// A built-in game's pieces and rules on a board small enough for five pieces.
fn small(extends: &str, start: &str, rest: &str) -> Variant {
    let text = format!(
        "extends = \"{extends}\"\nstart = \"{start} b -\"\nrules.promotion-zone = 2\n{rest}"
    );
    Variant::from_toml(&text).unwrap()
}

fn fresh_store() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

fn solve_and_verify(store: &Store, table: &Table) {
    let unsolved = store.unsolved(table).unwrap();
    store.solve(table, &Work::new()).unwrap();
    for table in unsolved {
        store.verify(&table, &Work::new()).unwrap();
    }
}

#[test]
fn king_and_gold_match_an_independent_program() {
    let (_folder, store) = fresh_store();
    for row in include_str!("../data/heian-king-gold.tsv").lines().skip(1) {
        let cells: Vec<_> = row.split('\t').collect();
        let game = variant(&format!("{} bare-king=off stalemate={}", cells[0], cells[1]));
        store.solve(&Table::ending(&game, "KGvK").unwrap(), &Work::new()).unwrap();
        let census = store.ending_census(&game, "KGvK", &Work::new()).unwrap();
        let ours = [census.positions, census.wins, census.longest_plies.into()];
        assert_eq!(ours.map(|number| number.to_string()), cells[2..], "{game}");

        let longest = census.longest_win.unwrap();
        let position = Position::from_sfen(&game, &longest.sfen).unwrap();
        assert_eq!(store.value(&position).unwrap(), Some(Value::win(longest.plies)));
    }
}

#[test]
fn every_small_ending_follows_from_the_rules_under_every_switch() {
    let switches: [&[&str]; 4] = [
        &[],
        &["bare-king=counter", "promotion=forced"],
        &["bare-king=off", "stalemate=draw"],
        &["bare-king=off", "promotion-zone=1", "dead-pieces=allowed"],
    ];
    // One board has a middle file and the other has none.
    for (start, switches) in ["k2/3/3/3/2K", "k3/4/4/3K"].iter().cycle().zip(switches) {
        let game = small("heian-9x9", start, "").with_rules(switches).unwrap();
        let (_folder, store) = fresh_store();
        for table in Table::endings(&game, 4).unwrap() {
            solve_and_verify(&store, &table);
        }
    }
}

#[test]
fn five_pieces_sliders_lopsided_pieces_and_wide_boards_follow_from_the_rules() {
    let lopsided =
        "pieces.X = { slides = [\"left\"], jumps = [[1, 2], [-2, 0]], promotes-to = \"G\" }";
    let cases = [
        (small("heian-9x9", "k2/3/3/3/2K", ""), "KGPvKL"),
        (small("heian-9x9", "k3/4/4/3K", "rules.bare-king = \"off\""), "KSSSvK"),
        (small("sho", "k3/4/4/3K", ""), "KRvKB"),
        (small("heian-9x9", "k3/4/4/3K", lopsided), "KXvKG"),
        (small("heian-dai", "k11/12/11K", ""), "KMvKG"),
        (variant("heian-dai bare-king=off"), "KvK"),
    ];
    for (game, material) in cases {
        let (_folder, store) = fresh_store();
        solve_and_verify(&store, &Table::ending(&game, material).unwrap());
    }
}

#[test]
fn one_table_serves_both_sides_and_both_mirror_images() {
    let (game, (_folder, store)) = (variant("heian-8x8 bare-king=off"), fresh_store());
    store.solve(&Table::ending(&game, "KvKP").unwrap(), &Work::new()).unwrap();
    let value = |sfen| store.value(&Position::from_sfen(&game, sfen).unwrap()).unwrap().unwrap();
    let won = value("7k/8/8/2P5/2K5/8/8/8 b -");
    assert!(won > Value::DRAW);
    assert_eq!(value("k7/8/8/5P2/5K2/8/8/8 b -"), won);
    assert_eq!(value("8/8/8/5k2/5p2/8/8/K7 w -"), won);
    assert_eq!(value("P6k/8/8/8/2K5/8/8/8 b -"), Value::DRAW);
    assert_eq!((store.most_pieces(&game), store.most_pieces(&variant("heian-8x8"))), (3, 0));

    let defence = store.ending_census(&game, "KvKP", &Work::new()).unwrap();
    assert!(defence.losses > 1000 * defence.wins, "a bare king wins only by stalemate");
    let longest = defence.longest_loss.unwrap();
    assert_eq!(value(&longest.sfen), Value::loss(longest.plies));
}

#[test]
fn a_bared_king_that_can_bare_back_draws() {
    let (game, (_folder, store)) = (variant("heian-9x9 bare-king=counter"), fresh_store());
    let store = store.solve_missing(Work::new());
    let position = Position::from_sfen(&game, "9/9/9/4k4/4G4/9/9/9/4K4 w -").unwrap();
    let ranking = store.rank(&position).unwrap().unwrap();
    assert_eq!((ranking.value, ranking.moves[1].value), (Value::DRAW, Value::loss(1)));
}

#[test]
fn what_cannot_be_solved_is_refused_with_the_reason() {
    let cases = [
        ("heian-9x9-drops", "KGvK", "has drops"),
        ("heian-9x9 try=survive", "KGvK", "try rule"),
        ("heian-9x9", "KGGvKGG", "at most 5"),
        ("heian-9x9", "KRvK", "has no R"),
        ("heian-9x9", "KGvG", "one king"),
        ("heian-9x9", "KG", "KGvKS"),
        ("heian-9x9", "K金vK", "KGvKS"),
        ("sho", "KEvKG", "second king"),
    ];
    for (words, material, reason) in cases {
        let error = Table::ending(&variant(words), material).unwrap_err();
        assert!(matches!(&error, Error::Unsolvable(why) if why.contains(reason)), "{error}");
    }
    assert_eq!(Table::endings(&variant("heian-9x9"), 4).unwrap().len(), 15);
    assert_eq!(Table::endings(&variant("heian-9x9 bare-king=off"), 4).unwrap().len(), 36);
}

#[test]
fn no_value_is_given_where_a_repetition_can_lose() {
    let (_folder, store) = fresh_store();
    let game = |more: &str| variant(&format!("heian-8x8 bare-king=off {more}"));
    store.solve(&Table::ending(&game(""), "KGvK").unwrap(), &Work::new()).unwrap();
    let position = |more| Position::from_sfen(&game(more), "8/8/2k5/2G5/8/8/5K2/8 w -").unwrap();
    for idle in ["", "repetition=2", "impasse=on", "pawn-rank=2", "last-rank-drop=allowed"] {
        assert_eq!(store.value(&position(idle)).unwrap(), Some(Value::DRAW), "{idle}");
    }
    for (switch, mend) in [
        ("repetition-result=sente-loses", "--rule repetition-result=draw"),
        ("perpetual-check=loss", "--rule perpetual-check=draw"),
    ] {
        assert_eq!(store.value(&position(switch)).unwrap(), None);
        assert_eq!(store.most_pieces(&game(switch)), 0);
        assert!(Table::ending(&game(switch), "KGvK").unwrap_err().to_string().contains(mend));
        assert!(store.ending_census(&game(switch), "KGvK", &Work::new()).is_err());
    }
    assert!(Table::of(&position("repetition-result=sente-loses")).is_err());
    assert!(Table::of(&position("perpetual-check=loss")).unwrap().to_string().contains("plain"));
    // The rule counts just as much where it is the game's own, and no switch shows it.
    assert!(Table::ending(&variant("minishogi drops=off"), "KGvK").is_err());
}

#[test]
fn a_game_on_dobutsus_board_can_have_endings() {
    let (game, (_folder, store)) = (small("heian-9x9", "kg1/3/3/1GK", ""), fresh_store());
    solve_and_verify(&store, &Table::of(&game.start()).unwrap());
    assert!(store.value(&game.start()).unwrap().is_some());
}
