//! What must hold for anything that a parser accepts.

use kogoma_coach::Diagram;
use kogoma_engine::{Engine, Level, Limits, mate::Solver};
use kogoma_records::{Format, Loss, Reader, Record, notation};
use kogoma_rules::{Game, Position, Variant};

/// The position reads back from its SFEN, and its moves can be played and counted.
pub fn position(position: &Position) {
    let again = Position::from_sfen(position.variant(), &position.sfen());
    assert!(again.as_ref().is_ok_and(|again| again == position), "{position}: {again:?}");
    let moves = position.legal_moves();
    assert_eq!(position.perft(1), moves.len() as u64, "{position}");
    for &mv in moves.iter().step_by(moves.len() / 8 + 1) {
        position.after(mv).expect("a legal move can be played");
        for text in [notation::japanese(position, mv, None), notation::english(position, mv)] {
            assert_eq!(notation::read_move(position, None, &text), Ok(mv), "{text} in {position}");
        }
    }
}

/// The record reads back from every format that can hold it.
pub fn record(record: &Record) {
    let summary = record.summary();
    for &format in Format::ALL.iter().filter(|format| format.can_hold(record.variant())) {
        let output = record.write(format).expect("the format can hold it");
        let (text, again) = (&output.text, Reader::new().read(output.text.as_bytes()));
        let again = again.unwrap_or_else(|error| panic!("{error}\n{text}")).record;
        assert_eq!((again.variant(), again.start()), (record.variant(), record.start()), "{text}");
        let kept = |losses: &[Loss]| !losses.iter().any(|loss| output.dropped.contains(loss));
        if kept(&[Loss::Ending]) {
            assert_eq!(again.summary().moves, summary.moves, "{text}");
        }
        if kept(&[Loss::Ending, Loss::Foul]) {
            assert_eq!(again.outcome(), summary.outcome, "{text}");
        }
        if kept(&[Loss::Ending, Loss::Foul, Loss::Variations]) {
            assert_eq!(again.leaves(), summary.leaves, "{text}");
        }
    }
}

/// The engine's moves are legal.
pub fn engine(game: &Game) {
    let (mut engine, limits) = (Engine::new(), Limits::default().nodes(300));
    engine.set_hash_size(1);
    let weakest = Level::new(1).expect("there is a level 1");
    for level in [weakest, Level::BEST] {
        match engine.choose(game, level, &limits, 0) {
            Some(mv) => game.clone().play(mv).expect("the engine's move is legal"),
            None => assert!(game.outcome().is_some(), "no move in {}", game.to_usi()),
        }
    }
    let solution = Solver::new().hash_size(1).nodes(100).solve(game, || false);
    let mut mated = game.clone();
    for &mv in solution.verdict.moves().unwrap_or_default() {
        mated.play(mv).expect("a mate's moves are legal");
    }
}

/// The game can be played by `choices`, searched, drawn and recorded.
pub fn variant(variant: &Variant, choices: &[u8]) {
    let mut game = Game::new(variant);
    position(game.position());
    for &choice in choices {
        let moves = game.legal_moves();
        let Some(&mv) = moves.get(usize::from(choice) % moves.len().max(1)) else { break };
        game.play(mv).expect("a legal move can be played");
    }
    position(game.position());
    record(&Record::from_game(&game));
    game.undo();
    engine(&game);
    Diagram::new(game.position()).svg();
}
