//! Self-play, learning, and the files of both.

use kogoma_engine::train::{Games, SelfPlay, Trainer};
use kogoma_engine::{Control, Evaluation, FileError, Net};

use crate::support::variant;

fn games(name: &str, numbers: std::ops::Range<u64>) -> Games {
    SelfPlay::new(&variant(name), &Evaluation::Derived, 100, 1)
        .unwrap()
        .play(numbers, &Control::new())
}

#[test]
fn shards_add_up_to_the_whole_series() {
    let shards = games("gorogoro", 0..2).followed_by(games("gorogoro", 2..5));
    assert_eq!(shards, Some(games("gorogoro", 0..5)));
}

#[test]
fn a_stop_ends_a_game_that_would_take_for_ever() {
    let series = SelfPlay::new(&variant("shogi"), &Evaluation::Derived, u64::MAX, 1).unwrap();
    let control = Control::new();
    assert_eq!(series.play((0..1).inspect(|_| control.stop()), &control).count(), 0);
}

#[test]
fn games_are_read_back_only_under_their_own_rules() {
    let games = games("minishogi", 0..3);
    assert_eq!(Games::from_bytes(&variant("minishogi"), &games.to_bytes()), Ok(games.clone()));
    let refusal = Games::from_bytes(&variant("minishogi repetition=3"), &games.to_bytes());
    assert!(matches!(refusal, Err(FileError::OtherRules(_))));
    assert!(matches!(Net::from_bytes(&games.to_bytes()), Err(FileError::Foreign(_))));
}

#[test]
fn learning_lowers_the_error_on_unseen_games_and_repeats_exactly() {
    let minishogi = variant("minishogi");
    let (seen, unseen) = (games("minishogi", 0..400), games("minishogi", 400..500));
    let trainer = || Trainer::new(std::slice::from_ref(&minishogi), 1).unwrap();
    let trained = || {
        let mut trainer = trainer();
        trainer.add(&seen);
        trainer.fit();
        (trainer.net(&minishogi).unwrap(), trainer.add(&unseen).unwrap())
    };
    let (net, error) = trained();
    assert!(error < 0.95 * trainer().add(&unseen).unwrap());
    assert_eq!(Net::from_bytes(&net.to_bytes()), Ok(trained().0));
    assert!(
        net.fits(&variant("minishogi repetition=3")) && !net.fits(&variant("minishogi drops=off"))
    );
}

#[test]
fn games_whose_kings_can_vanish_are_refused() {
    assert!(Trainer::new(&[variant("dobutsu")], 1).is_err());
    assert!(Trainer::new(&[variant("sho")], 1).is_ok());
}
