//! Leaf counts on which independent programs agree.

use kogoma_rules::{Position, raw::Cpu, with_raw};

use crate::variant;

/// `.ci/steps/rules` checks the rows with more leaves.
const QUICK: u64 = 3_000_000;

fn rows() -> impl Iterator<Item = (Position, u8, u64)> {
    include_str!("../data/perft.tsv").lines().skip(1).map(|line| {
        let [name, rule, sfen, depth, leaves, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row has six columns: {line}");
        };
        let game = variant(&format!("{name} {}", rule.trim_start_matches('-')));
        (Position::from_sfen(&game, sfen).unwrap(), depth.parse().unwrap(), leaves.parse().unwrap())
    })
}

#[test]
fn quick_rows_hold_with_both_instruction_sets() {
    let quick: Vec<_> = rows().filter(|&(.., leaves)| leaves <= QUICK).collect();
    assert!(quick.len() > 250);
    for (position, depth, leaves) in quick {
        assert_eq!(position.perft(depth), leaves, "{position:?} at depth {depth}");
        let portable = with_raw!(position, |t, board| board.perft(t, depth, Cpu::PORTABLE));
        assert_eq!(portable, leaves, "{position:?} at depth {depth}, portably");
    }
}

#[test]
fn small_boards_count_the_same_in_single_words() {
    let mut checked = 0;
    for (position, depth, leaves) in rows().filter(|&(.., leaves)| leaves <= QUICK) {
        assert_eq!(position.compact().is_some(), position.variant().files() <= 5);
        if let Some((tables, board)) = position.compact() {
            assert_eq!(board.key(), position.key());
            assert_eq!(board.perft(tables, depth, tables.cpu()), leaves, "{position:?}");
            checked += 1;
        }
    }
    assert!(checked > 20);
}
