//! A game's moves graded, in the page's language.

use kogoma_coach::{Cause, Explanation, Grade, Judge, ReviewedMove, Reviewer};
use kogoma_records::{Editor, Ending, EndingKind, Language, Record};
use kogoma_rules::{Game, Move, Reason, Side, Variant};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::game::GameSpec;
use super::search::{Source, Worth};
use super::words::NamedMove;
use super::{Context, Effort, Error};
use crate::{Scored, Service, schema};

const MOST_MOVES: usize = 2000;
/// The engine's nodes for a whole game, shared among its moves.
const NODES: u64 = 3_000_000;

#[derive(Deserialize, ToSchema)]
pub(super) struct ReviewRequest {
    /// Of up to 2,000 moves.
    game: GameSpec,
    /// Who lost, if the game was resigned or lost on time.
    #[schema(value_type = Option<schema::Side>)]
    loser: Option<Side>,
    /// Whether it was lost on time.
    #[serde(default)]
    on_time: bool,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Review {
    moves: Vec<GradedMove>,
    /// The loser's last move from a win or a draw into a loss.
    losing_ply: Option<usize>,
    /// That move, or else the loser's that gave up most.
    turning_ply: Option<usize>,
    /// How the game was lost, in plain words.
    summary: String,
}

#[derive(Serialize, ToSchema)]
struct GradedMove {
    #[serde(flatten)]
    name: NamedMove,
    #[schema(value_type = schema::Side)]
    side: Side,
    source: Source,
    #[schema(value_type = schema::Grade)]
    grade: Grade,
    /// To the mover, with the best move and with this one.
    before: Worth,
    after: Worth,
    best: Vec<NamedMove>,
    refutation: Vec<NamedMove>,
    explanation: String,
}

/// A table that covers the start covers the whole game.
pub(super) fn effort(request: ReviewRequest, service: &Service) -> Result<Effort, Error> {
    let start = Game::from_position(request.game.game()?.start().clone());
    Ok(if service.ranking(&start)?.is_some() { Effort::Short } else { Effort::Long })
}

/// What the engine may spend on each move of a game. One that is too long is refused.
pub(super) fn nodes_for(game: &Game) -> Result<u64, Error> {
    let length = Error::check_range("the number of moves", game.moves().len(), 0..=MOST_MOVES)?;
    Ok((NODES / (length as u64 + 1)).min(Reviewer::DEFAULT_NODES))
}

pub(super) fn review(request: ReviewRequest, context: Context) -> Result<Review, Error> {
    let game = request.game.game()?;
    let nodes = nodes_for(&game)?;
    let review = context.service.review(&record_of(&game, &request), nodes, |_, _| {})?;
    let graded = review.moves.iter().map(|mv| grade(&game, mv, context.language));
    let summary = match context.language {
        Language::Kana => summary_in_kana(&review),
        language => review.summary.get(language).into(),
    };
    let (losing_ply, turning_ply) = (review.losing_ply, review.turning_ply);
    Ok(Review { moves: graded.collect(), losing_ply, turning_ply, summary })
}

fn record_of(game: &Game, request: &ReviewRequest) -> Record {
    let record = Record::from_game(game);
    let Some(loser) = request.loser.filter(|_| game.outcome().is_none()) else { return record };
    let mut editor = Editor::new(record);
    while editor.forward() {}
    let kind = if request.on_time { EndingKind::Time } else { EndingKind::Resignation };
    editor.end(Ending::new(kind, Some(!loser)));
    editor.finish()
}

fn summary_in_kana(review: &kogoma_coach::Review) -> String {
    let Some(loser) = review.loser else {
        return "どちらの まけでも ありません。".into();
    };
    let why = match review.cause {
        Some(Cause::Move) => "ひとつの てで まけに なりました。",
        Some(Cause::Start) => "はじめから くるしい かたちでした。",
        Some(Cause::Time) => "じかんが なくなりました。",
        _ => "ばんの うえでは まだ まけて いませんでした。",
    };
    format!("{}の まけです。{why}", if loser == Side::Sente { "せんて" } else { "ごて" })
}

fn grade(game: &Game, reviewed: &ReviewedMove, language: Language) -> GradedMove {
    let (before, after) = (&game.positions()[reviewed.ply - 1], &game.positions()[reviewed.ply]);
    let previous = reviewed.ply.checked_sub(2).map(|ply| game.moves()[ply]);
    let name = |mv: &Move| NamedMove::new(language, before, *mv, previous);
    GradedMove {
        name: name(&reviewed.mv),
        side: reviewed.side,
        source: if reviewed.judge == Judge::Table { Source::Table } else { Source::Engine },
        grade: reviewed.grade,
        before: Worth::new(Scored::before(reviewed)),
        after: Worth::new(Scored::after(reviewed)),
        best: reviewed.best.iter().map(name).collect(),
        refutation: NamedMove::line(language, after, Some(reviewed.mv), &reviewed.refutation),
        explanation: match language {
            Language::Kana => in_kana(game.variant(), &reviewed.explanations),
            _ => reviewed.comment.get(language).into(),
        },
    }
}

fn in_kana(variant: &Variant, explanations: &[Explanation]) -> String {
    let name = |&kind: &_| variant.piece(kind).map_or("こま", |piece| &piece.kana);
    let sentence = |explanation: &Explanation| {
        Some(match explanation {
            Explanation::MissedWin { plies, .. } => format!("{plies}てで かてました。"),
            Explanation::KingLeft { king, attacker, .. } => {
                format!("{}が {}に とられます。", name(king), name(attacker))
            }
            Explanation::ForcedEnd { reason: Reason::Try, .. } => {
                "とらいを とめられません。".into()
            }
            Explanation::ForcedEnd { plies, .. } => format!("あと {plies}てで まけに なります。"),
            Explanation::PieceLost { piece, .. } => format!("{}を とられます。", name(piece)),
            Explanation::InZugzwang => "どれを うごかしても わるく なる かたちでした。".into(),
            Explanation::AllowsZugzwang => "どれを うごかしても わるい かたちに されます。".into(),
            Explanation::Repetition => "おなじ かたちの くりかえしで おわりです。".into(),
            _ => return None,
        })
    };
    explanations.iter().filter_map(sentence).collect()
}
