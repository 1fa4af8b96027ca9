//! Which games are Dobutsu, told from a variant's data, and what their tables are called.

use kogoma_rules::{
    BareKing, Kind, Permission, PieceInfo, Promotion, Royalty, Sanction, Side, Try, Variant,
};

use crate::history;
use crate::label::Label;
use crate::sliced::Cast;

/// All that a Dobutsu table depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub drops: bool,
    pub last_rank_drop: bool,
    pub optional_promotion: bool,
    pub try_rule: Try,
    pub stalemate_loses: bool,
    /// Both lions, or neither as in a lesson.
    pub lions: bool,
    /// The elephants, giraffes and chicks of both sides together. Without
    /// drops these are upper limits.
    pub counts: [u8; 3],
}

impl Rules {
    /// The game as it is sold.
    pub const STANDARD: Self = Self {
        drops: true,
        last_rank_drop: true,
        optional_promotion: false,
        try_rule: Try::Survive,
        stalemate_loses: true,
        lions: true,
        counts: [2; 3],
    };

    /// The rules of a variant with every piece in play, if they are Dobutsu's but for its switches.
    pub fn of(variant: &Variant) -> Option<Self> {
        let rules = variant.rules();
        // An impasse needs eleven pieces, so that switch is idle.
        let is_dobutsu = (variant.files(), variant.ranks()) == (3, 4)
            && rules.royalty == Royalty::Capture
            && rules.promotion_zone == 1
            && rules.bare_king == BareKing::Off
            && history::require_draws(variant).is_ok();
        is_dobutsu.then_some(Self {
            drops: rules.drops,
            last_rank_drop: rules.last_rank_drop == Permission::Allowed || !rules.drops,
            optional_promotion: rules.promotion == Promotion::Optional
                && rules.dead_pieces == Permission::Allowed,
            try_rule: rules.try_rule,
            stalemate_loses: rules.stalemate == Sanction::Loss,
            ..Self::STANDARD
        })
    }

    /// Every set of rules and pieces that has a table.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..32 * 81u16).map(|number| {
            let (flag, digit) =
                (|bit: u16| number >> bit & 1 == 0, |unit: u16| number / 32 / unit % 3);
            Self {
                drops: flag(0),
                last_rank_drop: flag(1),
                optional_promotion: flag(2),
                stalemate_loses: flag(3),
                lions: flag(4),
                try_rule: [Try::Survive, Try::Unattacked, Try::Off][usize::from(digit(1))],
                counts: [3, 9, 27].map(|unit| digit(unit) as u8),
            }
        })
    }

    /// Every variant that plays alike shares it, and so shares the table.
    pub fn label(&self) -> Label {
        let pieces = match self.pieces() {
            all if all == Self::STANDARD.pieces() => String::new(),
            none if none.is_empty() => "empty".into(),
            some => some,
        };
        Label { game: "dobutsu".into(), pieces, rules: self.switches().join(" ") }
    }

    /// A bit for each of the solver's six pieces that is in the game.
    pub fn in_play(&self) -> u8 {
        self.counts
            .into_iter()
            .zip([0, 2, 4])
            .map(|(count, first)| ((1 << count) - 1) << first)
            .sum()
    }

    /// The pieces in letters, such as `KKRRBBP`.
    pub fn pieces(&self) -> String {
        let [elephants, giraffes, chicks] = self.counts.map(usize::from);
        let lions = if self.lions { "KK" } else { "" };
        [lions, &"R".repeat(giraffes), &"B".repeat(elephants), &"P".repeat(chicks)].concat()
    }

    /// The switches that lead here from the standard game. Files carry this text.
    pub fn switches(&self) -> Vec<String> {
        let try_rule = format!("try={}", self.try_rule);
        let switches = [
            (!self.drops, "drops=off"),
            (!self.last_rank_drop, "last-rank-drop=forbidden"),
            (self.optional_promotion, "promotion=optional"),
            (!self.stalemate_loses, "stalemate=draw"),
            (self.try_rule != Try::Survive, &try_rule),
        ];
        switches.into_iter().filter(|(set, _)| *set).map(|(_, text)| text.into()).collect()
    }
}

/// The game as it is sold.
pub(super) fn standard() -> Variant {
    Variant::builtin("dobutsu").expect("the game is built in")
}

/// Tells the pieces by how they move, whatever their letters and names. `None` if one of them is
/// none of Dobutsu's. The board must be Dobutsu's.
pub(super) fn cast(variant: &Variant) -> Option<Cast> {
    let (standard, drops) = (standard(), variant.rules().drops);
    let steps = |piece: &PieceInfo| {
        let from = |square| {
            let reached =
                piece.steps.iter().filter_map(|&by| variant.step(Side::Sente, square, by));
            reached.fold(0u64, |set, to| set | 1 << to.index())
        };
        variant.squares().map(from).collect::<Vec<_>>()
    };
    let playing = |letter: &str| {
        let model = standard.piece(letter.parse().ok()?)?;
        let is_like =
            |piece: &&PieceInfo| piece.steps == model.steps || steps(piece) == steps(model);
        variant.pieces().iter().find(is_like).map(|piece| piece.kind)
    };
    let parts @ [lion, elephant, giraffe, chick, hen] = ["K", "B", "R", "P", "+P"].map(playing);
    let fits = |piece: &PieceInfo| {
        let is = |part: Option<Kind>| part == Some(piece.kind);
        let has_drop_ban = piece.one_per_file || piece.drop_mate == Permission::Forbidden;
        parts.into_iter().any(is)
            && piece.slides.is_empty()
            && piece.royal == is(lion)
            && if is(chick) {
                hen.is_some() && piece.promotes_to == hen
            } else {
                piece.promotes_to.is_none()
            }
            && (!is(hen) || chick.is_some_and(|chick| !drops || piece.kind.unpromoted() == chick))
            && !(drops && has_drop_ban)
    };
    let pairs = [[elephant, None], [giraffe, None], [chick, hen]];
    let pieces = std::array::from_fn(|n| pairs[n / 2]);
    variant.pieces().iter().all(fits).then(|| Cast::new(variant, lion, pieces))
}
