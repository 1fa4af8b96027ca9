//! What searches cost, in nodes.

use kogoma_engine::{Engine, Limits};
use kogoma_rules::{Game, Variant};

use crate::support::assert_lines_replay;

/// A board whose two home ranks on each side are all queens, but for a king.
fn queens(size: usize) -> Variant {
    let (rank, gap) = ("q".repeat(size), format!("{size}/").repeat(size - 4));
    let home = format!("{}k{}", &rank[..size / 2], &rank[size / 2 + 1..]);
    let start = format!("{home}/{rank}/{gap}{}", format!("{rank}/{home}").to_uppercase());
    let pieces = r#"
        K = { english = "king", japanese = "玉", royal = true, steps = ["all"] }
        Q = { english = "queen", japanese = "奔", slides = ["all"] }"#;
    Variant::from_toml(&format!("name = 'queens'\nstart = '{start} b - 1'\n[pieces]{pieces}"))
        .unwrap()
}

#[test]
fn a_board_full_of_captures_is_searched_in_few_nodes() {
    for size in [8, 13] {
        let game = Game::new(&queens(size));
        for (depth, nodes) in [(1, 20_000), (3, 200_000)] {
            let analysis =
                Engine::new().analyse(&game, &Limits::default().depth(depth).nodes(nodes));
            assert_lines_replay(&game, &analysis);
            assert_eq!(analysis.depth, depth, "{size}×{size}");
        }
    }
}
