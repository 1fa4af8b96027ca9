//! Files as releases wrote them, which every later one must open.

use kogoma_engine::train::Games;
use kogoma_engine::{Engine, Evaluation, Limits, Net};
use kogoma_rules::{Game, Variant};

fn tiny() -> Variant {
    Variant::from_toml(include_str!("../data/format-1/tiny.toml")).unwrap()
}

#[test]
fn a_net_of_format_1_opens_whole() {
    let file = include_bytes!("../data/format-1/tiny.net");
    let net = Net::from_bytes(file).unwrap();
    assert!(net.fits(&tiny()));
    assert_eq!(net.to_bytes(), file);
}

/// The sample has the units of the one of format 1, with an idle unit after each.
#[test]
fn a_net_of_format_2_opens_whole() {
    let file = include_bytes!("../data/format-2/tiny.net");
    assert_eq!(Net::from_bytes(file).unwrap().to_bytes(), file);
    let [wide, narrow] = [&file[..], include_bytes!("../data/format-1/tiny.net")].map(|file| {
        let mut engine = Engine::new();
        engine.set_evaluation(Evaluation::Net(Net::from_bytes(file).unwrap().into()));
        engine.analyse(&Game::new(&tiny()), &Limits::default().depth(6))
    });
    assert_eq!((wide.nodes, wide.lines), (narrow.nodes, narrow.lines));
}

#[test]
fn training_games_of_format_1_open_whole() {
    let file = include_bytes!("../data/format-1/tiny-001.games");
    let games = Games::from_bytes(&tiny(), file).unwrap();
    assert_eq!(games.count(), 4);
    assert_eq!(games.to_bytes(), file);
}
