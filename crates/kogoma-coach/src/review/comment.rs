//! Puts a review into plain English and Japanese.

use kogoma_engine::Score;
use kogoma_records::notation;
use kogoma_rules::{Kind, Move, Position, Reason, Square, Variant};
use kogoma_tables::Verdict;

use super::{Explanation, Judge, ReviewedMove, Step};
use crate::Language;

pub(super) fn of_move(
    step: &Step,
    reviewed: &ReviewedMove,
    reached: &Position,
    language: Language,
) -> String {
    let words = Words { variant: reached.variant(), language };
    let is_fault = !reviewed.best_line.is_empty();
    let mut sentences = Vec::new();
    if is_fault {
        sentences.push(words.change(step.now.score, step.score(), reviewed.judge));
    }
    sentences.extend(reviewed.explanations.iter().map(|explanation| words.explain(explanation)));
    if is_fault {
        sentences.push(words.better(
            step.game.position(),
            step.game.moves().last().copied(),
            reviewed,
        ));
    }
    if !reviewed.refutation.is_empty() && !matches!(step.score(), Score::Win(_)) {
        const QUOTED: usize = 5;
        let quoted = &reviewed.refutation[..reviewed.refutation.len().min(QUOTED)];
        let line = language.write_line(reached, quoted, Some(step.mv));
        sentences.push(language.pick(format!("Best play then: {line}."), format!("以下 {line}。")));
    }
    sentences.join(language.pick(" ", ""))
}

/// Why a move that gave something up was wrong, and what was better, in as few sentences as can be.
pub(super) fn reasons(
    position: &Position,
    previous: Option<Move>,
    reviewed: &ReviewedMove,
    (before, after): (Score, Score),
    language: Language,
) -> Vec<String> {
    let words = Words { variant: position.variant(), language };
    let faults = reviewed.explanations.iter().filter(|&it| *it != Explanation::InZugzwang);
    let mut sentences: Vec<_> = faults.map(|explanation| words.explain(explanation)).collect();
    if sentences.is_empty() {
        sentences.push(words.change(before, after, reviewed.judge));
    }
    if !reviewed.best.is_empty() && !reviewed.best.contains(&reviewed.mv) {
        sentences.push(words.better(position, previous, reviewed));
    }
    sentences
}

struct Words<'v> {
    variant: &'v Variant,
    language: Language,
}

impl Words<'_> {
    fn pick(&self, english: String, japanese: String) -> String {
        self.language.pick(english, japanese)
    }

    /// What the move did to the mover's prospects.
    fn change(&self, before: Score, after: Score, judge: Judge) -> String {
        match (before, after) {
            (Score::Win(from), Score::Win(to)) => self.pick(
                format!("This still wins, but in {to} plies rather than {from}."),
                format!("まだ勝ちですが、{from}手で勝てるところが{to}手になりました。"),
            ),
            (Score::Loss(from), Score::Loss(to)) => self.pick(
                format!("The game was lost already, but could last {from} plies rather than {to}."),
                format!("もともと負けの局面ですが、{from}手粘れるところが{to}手になりました。"),
            ),
            _ => {
                let (from, to) = (self.score(before), self.score(after));
                match judge {
                    Judge::Table => self.pick(
                        format!("This turns {from} into {to}."),
                        format!("{from}が、{to}に変わりました。"),
                    ),
                    _ => self.pick(
                        format!("The engine's view falls from {from} to {to}."),
                        format!("形勢が{from}から{to}に下がりました。"),
                    ),
                }
            }
        }
    }

    fn score(&self, score: Score) -> String {
        match score {
            Score::Win(plies) => self.pick(format!("a win in {plies}"), format!("{plies}手の勝ち")),
            Score::Loss(plies) => {
                self.pick(format!("a loss in {plies}"), format!("{plies}手の負け"))
            }
            Score::Draw => self.language.pick("a draw", "引き分け").to_owned(),
            Score::Estimate(value) => format!("{value:+}"),
        }
    }

    /// The moves that would have held, or that were best.
    fn better(
        &self,
        position: &Position,
        previous: Option<Move>,
        reviewed: &ReviewedMove,
    ) -> String {
        const LISTED: usize = 3;
        let changes_result = reviewed.before != reviewed.after;
        let moves = if changes_result { &reviewed.holding } else { &reviewed.best };
        let write = |&mv: &Move| self.language.write_move(position, mv, previous);
        let written: Vec<_> = moves.iter().take(LISTED).map(write).collect();
        let listed = match &written[..] {
            all if moves.len() > LISTED => {
                self.pick(all.join(", ") + ", among others,", all.join("、") + "など")
            }
            [others @ .., last] if !others.is_empty() => self.pick(
                format!("{} or {last}", others.join(", ")),
                format!("{}か{last}", others.join("、")),
            ),
            all => all.concat(),
        };
        match reviewed.before {
            Some(Verdict::Win) if changes_result => self.pick(
                format!("{listed} would have kept the win."),
                format!("{listed}なら勝ちでした。"),
            ),
            _ if changes_result => self.pick(
                format!("{listed} would have held the draw."),
                format!("{listed}なら引き分けでした。"),
            ),
            _ => self.pick(format!("{listed} was better."), format!("{listed}がまさりました。")),
        }
    }

    fn explain(&self, explanation: &Explanation) -> String {
        let fixed =
            |english: &str, japanese: &str| self.language.pick(english, japanese).to_owned();
        match *explanation {
            Explanation::MissedWin { reason, plies } => self.missed(reason, plies),
            Explanation::KingLeft { king, attacker, square } => {
                let (king, attacker, square) =
                    (self.piece(king), self.piece(attacker), self.square(square));
                self.pick(
                    format!("The {king} is left to be taken by the {attacker} on {square}."),
                    format!("{king}が{square}の{attacker}に取られます。"),
                )
            }
            Explanation::ForcedEnd { reason, plies } => self.forced(reason, plies),
            Explanation::PieceLost { piece, square } => {
                let (piece, square) = (self.piece(piece), self.square(square));
                self.pick(
                    format!("The {piece} on {square} is lost."),
                    format!("{square}の{piece}を取られて損をします。"),
                )
            }
            Explanation::InZugzwang => fixed(
                "This is zugzwang: every move loses, though a pass would win.",
                "パスができれば勝ちなのに、どの手を指しても負けになる局面（ツークツワンク）です。",
            ),
            Explanation::AllowsZugzwang => fixed(
                "The reply brings zugzwang: every move will then lose, though a pass would win.",
                "相手に正しく応じられると、どの手を指しても負けになる局面（ツークツワンク）になります。",
            ),
            Explanation::Repetition => {
                fixed("The game ends here, by repetition.", "この手で千日手になりました。")
            }
        }
    }

    fn missed(&self, reason: Reason, plies: usize) -> String {
        let king = self.king();
        let within = if plies == 1 {
            self.pick("at once".into(), "すぐに".into())
        } else {
            self.pick(format!("in {plies} plies"), format!("{plies}手で"))
        };
        match reason {
            Reason::Capture => self.pick(
                format!("The {king} could have been caught {within}."),
                format!("{within}{king}をつかまえられました。"),
            ),
            Reason::Try => self.pick(
                format!("A try would have won {within}."),
                format!("{within}トライを決められました。"),
            ),
            Reason::Checkmate => self.pick(
                format!("There was a mate {within}."),
                format!("{within}詰ますことができました。"),
            ),
            _ => self.pick(
                format!("The game could have been won {within}."),
                format!("{within}勝つことができました。"),
            ),
        }
    }

    fn forced(&self, reason: Reason, plies: usize) -> String {
        let king = self.king();
        let within = match plies {
            0 => self.pick("at once".into(), "この手で".into()),
            1 => self.pick("on the next move".into(), "次の手で".into()),
            _ => self.pick(format!("in {plies} plies"), format!("あと{plies}手で")),
        };
        match reason {
            Reason::Try => self.pick(
                format!("The try can't be stopped, and wins {within}."),
                format!("トライを止められず、{within}負けになります。"),
            ),
            Reason::Capture => self.pick(
                format!("The {king} can't escape, and is caught {within}."),
                format!("{king}が逃げられず、{within}つかまります。"),
            ),
            Reason::Checkmate => self.pick(
                format!("The {king} is mated {within}."),
                format!("{within}{king}が詰みます。"),
            ),
            Reason::BareKing => self.pick(
                format!("The {king} is left bare {within}."),
                format!("{within}{king}一枚にされます。"),
            ),
            _ => self
                .pick(format!("The game is lost {within}."), format!("{within}負けになります。")),
        }
    }

    fn king(&self) -> String {
        let royal = self.variant.pieces().iter().find(|piece| piece.royal);
        royal.map_or_else(|| self.pick("king".into(), "玉".into()), |piece| self.piece(piece.kind))
    }

    fn piece(&self, kind: Kind) -> String {
        let name = self
            .variant
            .piece(kind)
            .map(|piece| self.language.pick(&piece.english, &piece.japanese));
        name.map_or_else(|| kind.to_string(), String::clone)
    }

    fn square(&self, square: Square) -> String {
        self.pick(
            notation::english_square(self.variant, square),
            notation::japanese_square(self.variant, square),
        )
    }
}
