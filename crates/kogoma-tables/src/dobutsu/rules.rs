//! Which games the solver matches exactly, told from a variant's data.

use kogoma_rules::message::is_japanese;
use kogoma_rules::{
    BareKing, Kind, Permission, PieceInfo, Promotion, Royalty, Sanction, Try, Variant, tr,
};

use super::board::{self, Steps};
use crate::history;
use crate::label::Label;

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

    /// The rules of a variant with every piece in play, or why the solver would be wrong for it.
    pub fn of(variant: &Variant) -> Result<Self, String> {
        let rules = variant.rules();
        let needs = [
            (rules.royalty == Royalty::Capture, "royalty=capture"),
            (rules.promotion_zone == 1, "promotion-zone=1"),
            (rules.bare_king == BareKing::Off, "bare-king=off"),
        ];
        if let Some((_, need)) = needs.iter().find(|(holds, _)| !holds) {
            return Err(tr!(
                "the Dobutsu solver is exact only with {need}",
                "どうぶつしょうぎの解析が正確なのは {need} のときだけです"
            ));
        }
        // An impasse needs eleven pieces, so that switch is idle.
        history::require_draws(variant)?;
        Ok(Self {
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

    /// Whether a lion can win on the far rank. The two ways of judging a try
    /// differ only once a lion is there, and no table holds such a position.
    #[inline]
    pub fn tries(&self) -> bool {
        self.try_rule != Try::Off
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

/// The part that a kind of piece plays. The first three number the kinds of a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Elephant,
    Giraffe,
    Chick,
    Hen,
    Lion,
}

/// Which of a variant's kinds plays which part.
#[derive(Clone)]
pub(crate) struct Cast {
    roles: [Option<Role>; Kind::COUNT],
    kinds: [Option<Kind>; 5],
}

impl Cast {
    /// Tells the pieces by how they move, whatever their letters and names.
    pub fn of(variant: &Variant) -> Result<Self, String> {
        let mut cast = Self { roles: [None; Kind::COUNT], kinds: [None; 5] };
        for piece in variant.pieces() {
            let role = role_of(variant, piece).filter(|&role| cast.kind(role).is_none());
            let role = role.ok_or_else(|| {
                refusal(
                    piece,
                    &tr!(
                        "moves like none of Dobutsu's pieces",
                        "はどうぶつしょうぎのどの駒とも動きが違います"
                    ),
                )
            })?;
            cast.roles[piece.kind.index()] = Some(role);
            cast.kinds[role as usize] = Some(piece.kind);
        }
        variant.pieces().iter().try_for_each(|piece| cast.check(variant, piece))?;
        Ok(cast)
    }

    fn check(&self, variant: &Variant, piece: &PieceInfo) -> Result<(), String> {
        let (role, drops) = (self.role(piece.kind), variant.rules().drops);
        let becomes = piece.promotes_to.and_then(|kind| self.role(kind));
        let is_captured_as = self.role(piece.kind.unpromoted());
        if piece.royal != (role == Some(Role::Lion)) {
            Err(refusal(
                piece,
                &tr!(
                    "is royal where Dobutsu's is not, or the reverse",
                    "は、玉であるかどうかがどうぶつしょうぎと違います"
                ),
            ))
        } else if becomes != (role == Some(Role::Chick)).then_some(Role::Hen) {
            Err(refusal(
                piece,
                &tr!("does not promote as in Dobutsu", "は成り方がどうぶつしょうぎと違います"),
            ))
        } else if role == Some(Role::Hen)
            && (self.kind(Role::Chick).is_none() || drops && is_captured_as != Some(Role::Chick))
        {
            Err(refusal(
                piece,
                &tr!(
                    "moves like a hen, but is no promoted chick",
                    "はにわとりと同じ動きですが、ひよこの成駒ではありません"
                ),
            ))
        } else if drops && (piece.one_per_file || piece.drop_mate == Permission::Forbidden) {
            Err(refusal(
                piece,
                &tr!(
                    "has a ban on its drops that Dobutsu lacks",
                    "には、どうぶつしょうぎにない打ち方の禁止があります"
                ),
            ))
        } else {
            Ok(())
        }
    }

    #[inline]
    pub fn role(&self, kind: Kind) -> Option<Role> {
        self.roles[kind.index()]
    }

    #[inline]
    pub fn kind(&self, role: Role) -> Option<Kind> {
        self.kinds[role as usize]
    }
}

fn refusal(piece: &PieceInfo, fault: &str) -> String {
    let name = tr!("the {}", "{}", if is_japanese() { &piece.japanese } else { &piece.english });
    tr!("{name} ({}) {fault}", "{name}（{}）{fault}", piece.kind)
}

fn role_of(variant: &Variant, piece: &PieceInfo) -> Option<Role> {
    let mut steps: Steps = [0; 13];
    for from in variant.squares() {
        let reached = |&offset| variant.step(kogoma_rules::Side::Sente, from, offset);
        for to in piece.steps.iter().filter_map(reached) {
            steps[usize::from(board::number(from))] |= 1 << board::number(to);
        }
    }
    let roles = [
        (Role::Elephant, board::ELEPHANT),
        (Role::Giraffe, board::GIRAFFE),
        (Role::Chick, board::CHICK),
        (Role::Hen, board::HEN),
        (Role::Lion, board::LION),
    ];
    let (role, _) = roles.into_iter().find(|(_, known)| *known == steps)?;
    piece.slides.is_empty().then_some(role)
}
