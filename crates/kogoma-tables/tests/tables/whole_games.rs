//! Games other than Dobutsu that are solved whole, and their surveys.

use kogoma_rules::{Position, Variant};
use kogoma_tables::{Error, Probe, Store, Survey, Table, Value, Work};

use crate::{empty_store, solved, variant};

fn game(extends: &str, start: &str, more: &str) -> Variant {
    Variant::from_toml(&format!("extends = '{extends}'\nstart = '{start}'\n{more}")).unwrap()
}

fn counts(survey: &Survey) -> [u64; 7] {
    let Survey { positions, wins, losses, draws, longest_positions, zugzwangs, .. } = *survey;
    [positions, wins, losses, draws, survey.longest_plies.into(), longest_positions, zugzwangs]
}

#[test]
fn dobutsus_space_has_the_published_counts() {
    let survey = solved().survey(&variant(&["stalemate=draw"]), &Work::new()).unwrap();
    assert_eq!(counts(&survey)[..5], [1_175_944_473, 960_361_246, 209_460_776, 6_122_451, 173]);
    assert_eq!((survey.start.value, survey.line.len()), (Value::loss(78), 78));
    assert_eq!((survey.arrays.len(), &survey.arrays[0].sfen), (9, &survey.start.sfen));
}

/// On two files a sideways slide is a step, but only the plain solver takes a piece that slides.
#[test]
fn both_solvers_give_the_same_survey() {
    for rules in ["try = 'survive'", "try = 'off'\nstalemate = 'draw'"] {
        let [sliced, plain] =
            ["steps = ['orthogonal']", "steps = ['forward', 'back']\nslides = ['sideways']"].map(
                |giraffe| {
                    let more = format!("[rules]\n{rules}\n[pieces.R]\n{giraffe}");
                    let game = game("dobutsu", "kr/p1/1P/RK b -", &more);
                    let (_folder, store) = empty_store();
                    let survey = store.survey(&game, &Work::new()).unwrap();
                    check_examples(&store, &survey);
                    (Table::whole(&game).unwrap().to_string(), survey)
                },
            );
        assert!(sliced.0.contains("words") && plain.0.contains("plain"));
        assert_eq!(counts(&sliced.1), counts(&plain.1));
        let values = |survey: &Survey| Vec::from_iter(survey.arrays.iter().map(|it| it.value));
        assert_eq!((values(&sliced.1), plain.1.arrays.len()), (values(&plain.1), 2));
    }
}

fn check_examples(store: &Store, survey: &Survey) {
    assert!(!survey.longest_examples.is_empty() && !survey.zugzwang_examples.is_empty());
    for position in &survey.longest_examples {
        assert_eq!(store.value(position).unwrap(), Some(Value::win(survey.longest_plies)));
    }
    for position in &survey.zugzwang_examples {
        let twin = position.sfen().replace(" b ", " w ");
        for position in [position, &Position::from_sfen(position.variant(), &twin).unwrap()] {
            assert!(store.value(position).unwrap().unwrap() < Value::DRAW, "{position}");
        }
    }
}

#[test]
fn a_ban_on_mating_drops_changes_the_value() {
    let value = |rule: &str| {
        let more = format!(
            "rules.perpetual-check = 'draw'\nrules.promotion-zone = 1\npieces.P.drop-mate = '{rule}'"
        );
        let start = game("shogi", "k2/2G/1K1/3 b P", &more).start();
        let (_folder, store) = empty_store();
        store
            .solve_missing(Work::new())
            .rank(&start)
            .unwrap()
            .unwrap()
            .value_of("P*3b".parse().unwrap())
    };
    assert_eq!([value("allowed"), value("forbidden")], [Some(Value::win(1)), None]);
}

#[test]
fn a_solved_game_answers_for_all_that_follows_from_it() {
    // The ending has a table of its own, and so has the position with more pieces than the start.
    let heian =
        game("heian-8x8", "kg/2/2/GK b -", "rules = { bare-king = 'off', promotion-zone = 1 }");
    let larger = Position::from_sfen(&heian, "kg/g1/1G/GK b -").unwrap();
    let ((_folder, store), table) = (empty_store(), Table::of(&larger).unwrap());
    assert!(table.solve_command().contains('\''));
    store.solve(&table, &Work::new()).unwrap();
    let ending = Position::from_sfen(&heian, "k1/2/2/GK w -").unwrap();
    assert!(store.rank(&larger).unwrap().is_some() && store.rank(&ending).unwrap().is_some());
    assert_eq!((store.list(true).unwrap().len(), store.most_pieces(&heian)), (1, 6));
}

#[test]
fn what_is_too_large_is_refused_before_any_work() {
    let (_folder, store) = empty_store();
    let wide = Table::whole(&game("dobutsu", "1rkb1/2p2/5/5/2P2/1BKR1 b -", "")).unwrap();
    assert!(
        matches!(store.solve(&wide, &Work::new()), Err(Error::TooLarge(why)) if why.contains("MiB"))
    );
    let minishogi = Variant::builtin("minishogi").unwrap();
    assert!(
        matches!(Table::whole(&minishogi), Err(Error::Unsolvable(why)) if why.contains("too many"))
    );

    let long = Table::whole(&game("dobutsu", "rkb/1p1/3/1P1/BKR b -", "")).unwrap();
    assert!((3_100_000_000..3_200_000_000).contains(&long.cost().positions) && !long.is_quick());
    assert_eq!(store.solve_missing(Work::new()).value(&long.variant().start()).unwrap(), None);
}
