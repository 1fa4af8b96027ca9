//! The words of Tanaka's census.

use kogoma_rules::tr;

pub fn source() -> String {
    tr!(
        "Tetsuro Tanaka, IPSJ SIG Technical Report 2009-GI-22(3)",
        "田中哲朗「『どうぶつしょうぎ』の完全解析」情報処理学会研究報告 2009-GI-22(3)"
    )
}

pub fn conventions() -> String {
    tr!(
        "Apart from the arrangements, the board is turned so that sente moves, and mirror images are one\n\
         position. From the wins on, only reachable positions that are not terminal are counted.",
        "配置の数のほかは、先手番になるように盤を回し、左右対称な局面を1つと数えます。\n\
         「勝ち」から下は、到達可能で末端でない局面だけを数えます。"
    )
}

/// Each figure's key in `census --json`, then its name and its definition with `|` between them.
pub fn figures() -> [(&'static str, String); 20] {
    [
        (
            "arrangements",
            tr!(
                "arrangements|Ways to place the pieces, with sente to move",
                "配置の数|先手番での駒の置き方"
            ),
        ),
        (
            "reachable",
            tr!(
                "reachable|From the start, never moving on from a terminal position",
                "到達可能|初期局面から、末端局面を越えずに到達できる"
            ),
        ),
        (
            "terminal_wins",
            tr!(
                "terminal wins|The mover can capture the lion",
                "末端の勝ち|手番側がライオンを取れる"
            ),
        ),
        (
            "terminal_losses",
            tr!(
                "terminal losses|Otherwise, the enemy lion is on the mover's home rank",
                "末端の負け|それ以外で、相手のライオンが手番側の一段目にいる"
            ),
        ),
        (
            "non_terminal",
            tr!("non terminal|The other reachable positions", "末端以外|到達できるそのほかの局面"),
        ),
        ("wins", tr!("wins|The mover can force a win", "勝ち|手番側が必ず勝てる")),
        ("draws", tr!("draws|Neither side can", "引き分け|どちらも勝ちを強制できない")),
        ("losses", tr!("losses|The opponent can", "負け|相手が必ず勝てる")),
        (
            "start_plies",
            tr!(
                "start plies|The length of a perfect game",
                "初期局面の手数|最善を尽くした対局の長さ"
            ),
        ),
        (
            "longest_win",
            tr!("longest win|The most plies that any win takes", "最長の勝ち|勝ちまでの手数の最大"),
        ),
        (
            "longest_win_positions",
            tr!(
                "longest win positions|Positions with so long a win",
                "その局面数|勝ちまでがそれだけ長い局面"
            ),
        ),
        (
            "moves",
            tr!(
                "moves|The moves of all positions, those into attack included",
                "指し手の総数|全局面の指し手。利きに入る手も含む"
            ),
        ),
        (
            "most_moves",
            tr!(
                "most moves|The most moves in one position",
                "最多の指し手|1局面の指し手の数の最大"
            ),
        ),
        (
            "most_moves_positions",
            tr!(
                "most moves positions|Positions with so many",
                "その局面数|指し手がそれだけある局面"
            ),
        ),
        ("stalemates", tr!("stalemates|Positions without a move", "指し手なし|指す手のない局面")),
        (
            "zugzwangs",
            tr!(
                "zugzwangs|Lost, and reachable and lost with the other side to move",
                "ツークツワンク|負けで、手番を替えた局面も到達可能で負け"
            ),
        ),
        (
            "symmetric_zugzwangs",
            tr!(
                "symmetric zugzwangs|Those in which that twin is the same position",
                "うち対称|手番を替えても同じ局面になるもの"
            ),
        ),
        (
            "last_rank_drop_only",
            tr!(
                "last rank drop only|Only a chick's drop on the far rank keeps the win or draw",
                "奥の段への打ちのみ|奥の段へのひよこ打ちだけが勝ちか引き分けを保つ"
            ),
        ),
        (
            "last_rank_drop_only_wins",
            tr!("last rank drop only wins|The wins among those", "うち勝ち|そのうち勝ちの局面"),
        ),
        (
            "changed_without_last_rank_drop",
            tr!(
                "changed without last rank drop|Win, draw or loss changes when that drop is banned",
                "禁止で変わる局面|その打ち方を禁じると勝敗が変わる"
            ),
        ),
    ]
}

/// Each distribution's key, the heading of its bins, and its title.
pub fn distributions() -> [(&'static str, String, String); 2] {
    let by_plies = tr!(
        "Wins (odd) and losses (even), by the plies that they take",
        "終局までの手数ごとの局面数（奇数は勝ち、偶数は負け）"
    );
    let by_moves = tr!("Positions by their number of moves", "指し手の数ごとの局面数");
    [
        ("positions_by_plies", tr!(">Plies", ">手数"), by_plies),
        ("positions_by_moves", tr!(">Moves", ">指し手"), by_moves),
    ]
}
