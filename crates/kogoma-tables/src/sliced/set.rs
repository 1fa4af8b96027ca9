//! Which games the solver matches exactly, and how their pieces make three pairs.

use kogoma_rules::{BareKing, Kind, PieceInfo, Position, Royalty, Side, Variant, with_raw};

use super::board::MOST_SQUARES;
use super::cast::{Cast, Forms};
use super::layout::Size;
use super::{Game, Sliced};
use crate::history;
use crate::subject::{whole_game_arguments, whole_game_label};

/// With more placements in a frame, a layout's keys could overflow.
const MOST_PER_FRAME: usize = 1 << 26;

impl Sliced {
    /// Whether the solver plays on a game's board and by its rules, given the right pieces.
    pub fn suits(variant: &Variant) -> bool {
        let rules = variant.rules();
        // An impasse needs eleven pieces, and a ban on mating drops needs mate, so both are idle.
        variant.squares().count() <= MOST_SQUARES
            && rules.royalty == Royalty::Capture
            && rules.bare_king == BareKing::Off
            && history::require_draws(variant).is_ok()
    }

    /// The table of a position, if this solver can make it.
    pub fn of(position: &Position) -> Option<Self> {
        let (variant, rules) = (position.variant(), position.variant().rules());
        Self::suits(variant).then_some(())?;
        // Without drops pieces leave the game, so the start's table holds every smaller set.
        let fullest = if rules.drops { position.clone() } else { variant.start() };
        let (lion, others) = pieces_of(&fullest)?;
        let cast = Cast::new(variant, lion, pairs(variant, &others)?);
        with_raw!(position, |_, board| cast.see(board))?;
        let has_lions = position.pieces().any(|(_, piece)| Some(piece.kind()) == lion);
        let in_play = (0..6).filter(|&n| cast.pieces[n][0].is_some()).map(|n| 1 << n).sum();
        let game = Game::new(variant, &cast, lion.is_some(), in_play)?;
        (has_lions == game.has_lions && Size::of(&game).words_per_frame <= MOST_PER_FRAME)
            .then_some(())?;

        let letters = lion.iter().flat_map(|lion| [lion; 2]).chain(&others).map(Kind::to_string);
        let pieces: String = letters.collect();
        let is_start = pieces_of(&variant.start()) == Some((lion, others));
        let arguments = whole_game_arguments(variant, (!is_start).then_some(position));
        let label = whole_game_label(variant, pieces, "words");
        Some(Self::new(variant.clone(), cast, game, label, arguments))
    }
}

/// The kind of both sides' one royal piece, if they have any, and the other pieces unpromoted.
fn pieces_of(position: &Position) -> Option<(Option<Kind>, Vec<Kind>)> {
    let variant = position.variant();
    let is_royal = |kind| variant.piece(kind).is_some_and(|piece| piece.royal);
    let (royals, others): (Vec<_>, Vec<_>) =
        position.pieces().map(|(_, piece)| piece).partition(|piece| is_royal(piece.kind()));
    let lion = match royals[..] {
        [] => None,
        [a, b] if a.kind() == b.kind() && a.side() != b.side() => Some(a.kind()),
        _ => return None,
    };
    let stays =
        |lion: Kind| !lion.is_promoted() && forms(variant, lion) == Some([Some(lion), None]);
    let held = Side::BOTH.into_iter().flat_map(|side| position.hand(side));
    let held = held.flat_map(|(kind, count)| std::iter::repeat_n(kind, count.into()));
    let mut others: Vec<_> = others.iter().map(|it| it.kind().unpromoted()).chain(held).collect();
    others.sort_by_key(|&kind| variant.pieces().iter().position(|piece| piece.kind == kind));
    (lion.is_none_or(stays) && !others.iter().copied().any(is_royal)).then_some((lion, others))
}

/// `None` unless the piece only steps, may be dropped on any file, and promotes to a form of its
/// own that is not royal.
fn forms(variant: &Variant, kind: Kind) -> Option<Forms> {
    let steps = |piece: &&PieceInfo| piece.slides.is_empty();
    let piece = variant.piece(kind).filter(steps)?;
    if let Some(promoted) = piece.promotes_to {
        variant
            .piece(promoted)
            .filter(steps)
            .filter(|it| !it.royal && it.kind == kind.promoted())?;
    }
    (!piece.one_per_file || !variant.rules().drops).then_some([Some(kind), piece.promotes_to])
}

/// Like pieces share a pair, and the odd ones pair off. Promotions cost least in the last pair.
fn pairs(variant: &Variant, sorted: &[Kind]) -> Option<[Forms; 6]> {
    let (mut pairs, mut odd) = (Vec::new(), Vec::new());
    for like in sorted.chunk_by(|a, b| a == b) {
        let forms = forms(variant, like[0])?;
        match like.len() {
            1 => odd.push(forms),
            2 => pairs.push([forms; 2]),
            _ => return None,
        }
    }
    odd.sort_by_key(|forms| forms[1].is_none());
    pairs.extend(odd.chunks(2).map(|pair| [pair[0], pair.get(1).copied().unwrap_or_default()]));
    (pairs.len() <= 3).then_some(())?;
    pairs.resize(3, Default::default());
    pairs.sort_by_key(|pair| pair.iter().filter(|forms| forms[1].is_some()).count());
    pairs.as_flattened().try_into().ok()
}
