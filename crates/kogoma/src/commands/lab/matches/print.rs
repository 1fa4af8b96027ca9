//! A match's results, for people.

use kogoma_lab::matches::{Hypothesis, Match, MatchGame, Score, SprtState, Standings};

use crate::terminal::{self, BOLD, DIM};

pub fn running_score(standings: &Standings) -> String {
    let Score { wins, draws, losses, .. } = standings.score;
    let ratio = standings.sprt.map(|test| format!(", LLR {:.2}", test.llr)).unwrap_or_default();
    format!("+{wins} ={draws} -{losses}, Elo {}{ratio}", elo(&standings.score))
}

/// What went wrong in a game, if a player lost it by a fault.
pub fn fault(played: &MatchGame, standings: &Standings) -> Option<String> {
    let cause = played.end.fault()?;
    let loser = usize::from(played.end.winner() == Some(played.first_player));
    let (letter, name) = (["A", "B"][loser], &standings.names[loser]);
    Some(format!("game {}: {letter} ({name}) loses: {cause}", played.index + 1))
}

pub fn standings(contest: &Match, standings: &Standings) {
    let (score, [a, b]) = (standings.score, &standings.names);
    let variant = contest.starts[0].variant();
    say!("{BOLD}{a}{BOLD:#} against {BOLD}{b}{BOLD:#} in {variant}, {} games\n", score.games());
    let row = |i: usize| {
        let effort = standings.efforts[i];
        [
            format!("{} {}", ["A", "B"][i], standings.names[i]),
            [score.wins, score.losses][i].to_string(),
            score.draws.to_string(),
            standings.faults[i].to_string(),
            format!("{:.1}", effort.milliseconds_a_move()),
            effort.nodes_a_second().to_string(),
        ]
    };
    terminal::print_table(
        ["", ">Wins", ">Draws", ">Faults", ">ms/move", ">Nodes/s"],
        [0, 1].map(row),
    );
    say!("\nA scores {:.1}%: {BOLD}Elo {}{BOLD:#}", 100.0 * score.share(), elo(&score));
    if let Some(test) = standings.sprt {
        say!("{}", sprt(&test));
    }
    let endings = standings.endings.iter().map(|(reason, count)| format!("{reason} {count}"));
    say!("Endings: {}", endings.collect::<Vec<_>>().join(", "));
    say!("{DIM}The interval is 95%. Seed {}.{DIM:#}", contest.seed);
}

fn elo(score: &Score) -> String {
    let figure = |elo: f64| match elo {
        _ if elo >= score.elo_limit() => format!("{elo:+.0} or more"),
        _ if elo <= -score.elo_limit() => format!("{elo:+.0} or less"),
        _ => format!("{elo:+.0}"),
    };
    let [low, high] = score.elo_95().map(figure);
    format!("{} ({low} to {high})", figure(score.elo()))
}

fn sprt(test: &SprtState) -> String {
    let SprtState { elo0, elo1, llr, bounds: [low, high], .. } = test;
    let verdict = match test.accepted {
        Some(Hypothesis::H1) => format!("H1 accepted, {elo1:+} Elo rather than {elo0:+}"),
        Some(Hypothesis::H0) => format!("H0 accepted, {elo0:+} Elo rather than {elo1:+}"),
        None => format!("undecided between {elo0:+} and {elo1:+} Elo"),
    };
    format!("SPRT: {verdict} (LLR {llr:.2}, bounds {low:.2} and {high:.2})")
}
