use kogoma_coach::repertoire;
use kogoma_rules::{Position, Side, Square};
use kogoma_tables::{Probe, Value};

use crate::TABLES;

fn is_same_or_mirrored(a: &Position, b: &Position) -> bool {
    let across = |square: Square| Square::new(4 - square.file(), square.rank()).unwrap();
    let is_mirrored =
        a.variant().squares().all(|square| a.piece_at(square) == b.piece_at(across(square)));
    a == b || is_mirrored && Side::BOTH.iter().all(|&side| a.hand(side) == b.hand(side))
}

#[test]
fn it_answers_every_long_defence_with_a_fastest_win() {
    for (plies, count) in [(60, 43), (50, 78), (40, 146)] {
        let cards = repertoire(&*TABLES, plies).unwrap();
        assert_eq!(cards.len(), count);
        let start = cards[0].position.variant().start();
        let mut to_defend = vec![start.clone()];
        for card in &cards {
            assert_eq!(
                card.line.iter().fold(start.clone(), |position, &mv| position.after(mv).unwrap()),
                card.position
            );
            let ranking = TABLES.rank(&card.position).unwrap().unwrap();
            assert_eq!(
                [Some(ranking.value), ranking.value_of(card.answer)],
                [Some(Value::win(card.plies)); 2]
            );
            to_defend.push(card.position.after(card.answer).unwrap());
        }
        for position in to_defend {
            for defence in TABLES
                .rank(&position)
                .unwrap()
                .unwrap()
                .moves
                .iter()
                .filter(|ranked| ranked.value >= Value::loss(plies))
            {
                let asked = position.after(defence.mv).unwrap();
                assert_eq!(
                    cards.iter().filter(|card| is_same_or_mirrored(&card.position, &asked)).count(),
                    1,
                    "{asked}"
                );
            }
        }
    }
}
