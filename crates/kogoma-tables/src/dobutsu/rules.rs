//! Which games the solver matches exactly, told from a variant's data.

use kogoma_rules::{
    BareKing, Kind, Permission, PieceInfo, Promotion, RepetitionResult, Royalty, Sanction, Try,
    Variant,
};

use super::board::{self, Steps};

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
            (!rules.impasse, "impasse=off"),
            (rules.perpetual_check == Sanction::Draw, "perpetual-check=draw"),
            (rules.repetition_result == RepetitionResult::Draw, "repetition-result=draw"),
        ];
        if let Some((_, need)) = needs.iter().find(|(holds, _)| !holds) {
            return Err(format!("the Dobutsu solver is exact only with {need}"));
        }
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
    pub fn switches(&self) -> String {
        let try_rule = format!("try={}", self.try_rule);
        let switches = [
            (!self.drops, "drops=off"),
            (!self.last_rank_drop, "last-rank-drop=forbidden"),
            (self.optional_promotion, "promotion=optional"),
            (!self.stalemate_loses, "stalemate=draw"),
            (self.try_rule != Try::Survive, &try_rule),
        ];
        let set: Vec<_> = switches.iter().filter(|(set, _)| *set).map(|(_, text)| *text).collect();
        set.join(" ")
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
            let role = role.ok_or_else(|| refusal(piece, "moves like none of Dobutsu's pieces"))?;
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
            Err(refusal(piece, "is royal where Dobutsu's is not, or the reverse"))
        } else if becomes != (role == Some(Role::Chick)).then_some(Role::Hen) {
            Err(refusal(piece, "does not promote as in Dobutsu"))
        } else if role == Some(Role::Hen)
            && (self.kind(Role::Chick).is_none() || drops && is_captured_as != Some(Role::Chick))
        {
            Err(refusal(piece, "moves like a hen, but is no promoted chick"))
        } else if drops && (piece.one_per_file || piece.drop_mate == Permission::Forbidden) {
            Err(refusal(piece, "has a ban on its drops that Dobutsu lacks"))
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
    format!("the {} ({}) {fault}", piece.english, piece.kind)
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
