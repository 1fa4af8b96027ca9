//! A match's results, for people.

use kogoma_lab::matches::{Hypothesis, Match, MatchGame, Score, SprtState, Standings};
use kogoma_lab::spoken_reason;
use kogoma_records::Language;
use kogoma_rules::text::one_line;
use kogoma_rules::tr;

use crate::terminal::{self, BOLD, DIM};

pub fn running_score(standings: &Standings) -> String {
    let Score { wins, draws, losses, .. } = standings.score;
    let ratio = standings.sprt.map(|test| format!(", LLR {:.2}", test.llr)).unwrap_or_default();
    format!("+{wins} ={draws} -{losses}, Elo {}{ratio}", elo(&standings.score))
}

/// What went wrong in a game, if a player lost it by a fault.
pub fn fault(played: &MatchGame, standings: &Standings) -> Option<String> {
    let cause = played.spoken_fault()?;
    let loser = usize::from(played.end.winner() == Some(played.first_player));
    let (letter, name) = (["A", "B"][loser], &standings.names[loser]);
    Some(tr!(
        "game {}: {letter} ({name}) loses: {cause}",
        "第{}局: {letter}（{name}）の負け: {cause}",
        played.index + 1
    ))
}

pub fn standings(contest: &Match, standings: &Standings) {
    let (score, names) = (standings.score, standings.names.each_ref().map(|name| one_line(name)));
    let [a, b] = &names;
    let variant = contest.starts[0].variant();
    let title = tr!(
        "{BOLD}{a}{BOLD:#} against {BOLD}{b}{BOLD:#} in {variant}, {} games",
        "{BOLD}{a}{BOLD:#} 対 {BOLD}{b}{BOLD:#}（{variant}）、{}局",
        score.games()
    );
    say!("{title}\n");
    let row = |i: usize| {
        let effort = standings.efforts[i];
        [
            format!("{} {}", ["A", "B"][i], names[i]),
            [score.wins, score.losses][i].to_string(),
            score.draws.to_string(),
            standings.faults[i].to_string(),
            format!("{:.1}", effort.milliseconds_a_move()),
            effort.nodes_a_second().to_string(),
        ]
    };
    let headings = Language::spoken().pick(
        ["", ">Wins", ">Draws", ">Faults", ">ms/move", ">Nodes/s"],
        ["", ">勝ち", ">引き分け", ">反則", ">ミリ秒/手", ">局面/秒"],
    );
    terminal::print_table(headings, [0, 1].map(row));
    let share = tr!("A scores {:.1}%", "A の得点率 {:.1}%", 100.0 * score.share());
    say!("\n{share}: {BOLD}Elo {}{BOLD:#}", elo(&score));
    if let Some(test) = standings.sprt {
        say!("{}", sprt(&test));
    }
    let endings = standings
        .endings
        .iter()
        .map(|(reason, count)| format!("{} {count}", spoken_reason(reason)));
    say!("{}: {}", tr!("Endings", "終局"), endings.collect::<Vec<_>>().join(", "));
    say!(
        "{DIM}{}{DIM:#}",
        tr!("The interval is 95%. Seed {}.", "範囲は95%信頼区間です。シード {}。", contest.seed)
    );
}

fn elo(score: &Score) -> String {
    let figure = |elo: f64| match elo {
        _ if elo >= score.elo_limit() => tr!("{elo:+.0} or more", "{elo:+.0}以上"),
        _ if elo <= -score.elo_limit() => tr!("{elo:+.0} or less", "{elo:+.0}以下"),
        _ => format!("{elo:+.0}"),
    };
    let [low, high] = score.elo_95().map(figure);
    tr!("{} ({low} to {high})", "{}（{low}〜{high}）", figure(score.elo()))
}

fn sprt(test: &SprtState) -> String {
    let SprtState { elo0, elo1, llr, bounds: [low, high], .. } = test;
    let verdict = match test.accepted {
        Some(Hypothesis::H1) => tr!(
            "H1 accepted, {elo1:+} Elo rather than {elo0:+}",
            "H1 を採択。Elo の差は {elo0:+} よりも {elo1:+} に近い"
        ),
        Some(Hypothesis::H0) => tr!(
            "H0 accepted, {elo0:+} Elo rather than {elo1:+}",
            "H0 を採択。Elo の差は {elo1:+} よりも {elo0:+} に近い"
        ),
        None => tr!(
            "undecided between {elo0:+} and {elo1:+} Elo",
            "Elo の差が {elo0:+} か {elo1:+} かは未確定"
        ),
    };
    tr!(
        "SPRT: {verdict} (LLR {llr:.2}, bounds {low:.2} and {high:.2})",
        "SPRT: {verdict}（LLR {llr:.2}、境界は {low:.2} と {high:.2}）"
    )
}
