//! Files as the first release wrote them, which every later one must open.

use kogoma_engine::Net;
use kogoma_engine::train::Games;
use kogoma_rules::Variant;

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

#[test]
fn training_games_of_format_1_open_whole() {
    let file = include_bytes!("../data/format-1/tiny-001.games");
    let games = Games::from_bytes(&tiny(), file).unwrap();
    assert_eq!(games.count(), 4);
    assert_eq!(games.to_bytes(), file);
}
