//! The ideas, and what a problem about each is made of.

use std::ops::RangeInclusive;

use kogoma_rules::{Side, Variant};
use serde::{Deserialize, Serialize};

/// Each idea's problems come in these levels.
pub const LEVELS: RangeInclusive<u8> = 1..=3;

macro_rules! ideas {
    ($($(#[$doc:meta])+ $name:ident,)+) => {
        /// One thing to learn.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum Idea { $($(#[$doc])+ $name,)+ }

        impl Idea {
            /// Every idea: Dobutsu's, then Goro-goro's, then Greenwood's.
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }
    };
}

ideas! {
    /// Take the lion.
    Catch,
    /// Take a piece that cannot be taken back.
    Free,
    /// Move the lion out of an attack.
    Run,
    /// Make a try on a safe square.
    Goal,
    /// Take the piece that attacks the lion.
    StrikeBack,
    /// Move a piece out of an attack.
    Escape,
    /// Find a move that gives nothing away.
    Careful,
    /// Guard a piece that is attacked.
    Guard,
    /// Promote a chick.
    Hen,
    /// Stop a try with a piece on the board.
    StopTry,
    /// Stop a try with a drop.
    Block,
    /// Win a piece by attacking it with a drop.
    DropAttack,
    /// Win a piece by attacking two at once.
    Fork,
    /// Attack the lion so that it cannot be saved.
    MateOne,
    /// Stop a mate in one.
    StopMate,
    /// Walk the lion to a try that cannot be stopped.
    Race,
    /// Check, and then mate.
    MateThree,
    /// Take a free piece with the dog.
    Dog,
    /// Take a free piece with the cat.
    Cat,
    /// Promote safely.
    Promote,
    /// Give a safe check.
    Check,
    /// Get out of check.
    Uncheck,
    /// Mate in one, in Goro-goro.
    Checkmate,
    /// Drop a chick on a file that has none.
    TwoChicks,
    /// Mate in one, where a dropped chick may not.
    DropMate,
    /// Mate in three, in Goro-goro.
    CheckmateThree,
    /// Take a free piece with the rabbit.
    Rabbit,
    /// Take a distant piece with the boar.
    Boar,
    /// Take a distant piece with Greenwood's giraffe.
    Giraffe,
    /// Take a distant piece with Greenwood's elephant.
    Elephant,
    /// Drop a piece where it can still move.
    DeadDrop,
    /// Drop a piece in the way of a check.
    Shield,
    /// Mate in one, in Greenwood.
    ForestMate,
    /// Mate in three, in Greenwood.
    ForestMateThree,
}

/// What a right move must achieve, as far as a child can see.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// End the game within so many plies.
    Win(u8),
    /// Mate by checks within so many plies. Taking the lion afterwards is not counted.
    Mate(u8),
    /// Win a piece.
    Gain,
    /// Lose nothing, where every other move loses something.
    Keep,
    /// Lose nothing, while doing what was asked.
    Obey,
}

/// What the opponent is about to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Threat {
    Nothing,
    /// Nothing that ends the game at once.
    NothingGrave,
    Piece,
    Lion,
    Try,
    Mate,
}

/// Where the pieces stand.
pub(super) struct Stage {
    /// The ranks of sente's lion and of gote's.
    pub lions: [RangeInclusive<u8>; 2],
    /// The lion that the other pieces gather round, and how many steps away they may be.
    pub near: Option<(Side, u8)>,
    /// For each level, sets of pieces with spaces between them. A piece after `*` is in hand, and
    /// in Dobutsu any other in upper case is dealt to either side. In a mate gote has a spare
    /// chick, or any waiting move would win by stalemate.
    pub casts: [&'static str; 3],
}

impl Idea {
    /// The game that it is practised in.
    pub fn variant(self) -> Variant {
        let name = match self as u8 {
            n if n < Self::Dog as u8 => "dobutsu",
            n if n < Self::Rabbit as u8 => "gorogoro",
            _ => "greenwood",
        };
        Variant::builtin(name).expect("the course's games are built in")
    }

    pub(super) fn aim(self) -> Aim {
        use Idea::*;
        match self {
            Catch | Goal => Aim::Win(1),
            Race => Aim::Win(3),
            MateOne | Checkmate | DropMate | ForestMate => Aim::Mate(1),
            MateThree | CheckmateThree | ForestMateThree => Aim::Mate(3),
            Free | DropAttack | Fork | Dog | Cat | Rabbit | Boar | Giraffe | Elephant => Aim::Gain,
            Run | StrikeBack | Escape | Careful | Guard | StopTry | Block | StopMate | Uncheck => {
                Aim::Keep
            }
            Hen | Promote | Check | TwoChicks | DeadDrop | Shield => Aim::Obey,
        }
    }

    pub(super) fn threat(self) -> Threat {
        use Idea::*;
        match self {
            Run | StrikeBack | Uncheck | Shield => Threat::Lion,
            Escape | Guard => Threat::Piece,
            StopTry | Block => Threat::Try,
            StopMate => Threat::Mate,
            Careful | Promote | Check | TwoChicks | DeadDrop => Threat::Nothing,
            _ => Threat::NothingGrave,
        }
    }

    /// Whether mending a position finds a problem sooner than drawing new ones does.
    pub(super) fn is_rare(self) -> bool {
        self == Self::Fork || self.aim() == Aim::Keep
    }

    /// Whether a problem of this level has a decoy: a move that looks like the idea, and fails.
    pub(super) fn has_decoy(self, level: u8) -> bool {
        use Idea::*;
        match self {
            Careful => true,
            Goal | Run | MateOne | MateThree | Check | Checkmate | ForestMate => level >= 2,
            Free | Escape | Dog | Cat | Giraffe | Elephant => level >= 3,
            _ => false,
        }
    }

    pub(super) fn stage(self, level: u8) -> Stage {
        use Idea::*;
        let last = self.variant().ranks();
        let dobutsu = |lions, casts| Stage { lions, near: None, casts };
        let plain = ["RBP", "RRBP RBBP RBPP", "RRBBPP"];
        let holding = ["*RBP R*BP RB*P", "*RRBP R*BBP *RBPP R*BPP", "*RRBBPP RR*BBPP RRBB*PP"];
        let open = |casts| Stage { lions: [last..=last, 1..=1], near: None, casts };
        let round = |side, steps, casts| Stage { near: Some((side, steps)), ..open(casts) };
        match self {
            Goal => dobutsu([2..=2, 1..=3], plain),
            // From the second level on, the other lion is as near to its goal.
            Race => dobutsu([3..=3, level.min(2)..=2], plain),
            StopTry => dobutsu([2..=4, 3..=3], plain),
            Block => dobutsu([2..=4, 3..=3], holding),
            DropAttack => dobutsu(
                [3..=4, 1..=2],
                ["*Rbp *Brp", "*RRbp *BrBp *RbPp", "*RRbbPp *BBrrPp *RrBbpp"],
            ),
            Catch | Free | Run | StrikeBack | Escape | Careful | Guard | Hen | Fork | MateOne
            | StopMate | MateThree => dobutsu([3..=4, 1..=2], plain),
            Dog => open(["Gp Gs", "GPps GPpp", "GPPpsg GSPpps"]),
            Cat => open(["Sp Sg", "SPpg SPpp", "SPPpsg SGPppg"]),
            Promote => open(["P S", "PPg SPs SPg", "SPPgs SSPgp"]),
            Check => round(Side::Gote, 3, ["GP SP GS", "GPp SPs P*G", "GSgp SP*Sg GP*Ps"]),
            Uncheck => round(Side::Sente, 2, ["gp sp", "gsP gpS", "gspG ggpS ssp*P"]),
            Checkmate => round(
                Side::Gote,
                2,
                ["P*G S*G GP GG", "GSp S*Gs G*Sp +PSg", "GSPgp GS*Ssp G+P*Sgs"],
            ),
            TwoChicks => open(["PP*P", "PPP*Pp", "PPPP*Ppp"]),
            DropMate => round(Side::Gote, 2, ["GS*P*Gp GG*P*Gp", "GS*Pp GG*Pp", "GS*Pp G+P*Pp"]),
            CheckmateThree => round(
                Side::Gote,
                2,
                ["GS*Sp SP*Gp SS*Gp", "GS*Ssp GP*Ggp SP*Gsp", "GS*Sgp GSP*Sgsp"],
            ),
            Rabbit => open(["Npp Nsp", "NPpps NNppg", "NNPppsg NNSppgl"]),
            Boar => open(["Lp Ls", "LPpps LLppg", "LLPPppsg LLNppgn"]),
            Giraffe => open(["Rp Rs", "RPpps RPpgn", "RPPpppsg RPSpppgl"]),
            Elephant => open(["Bp Bs", "BPpps BPpgn", "BPPpppsg BPSpppgl"]),
            DeadDrop => open(["*P", "*Lp *Pp", "*Npp"]),
            Shield => round(Side::Sente, 4, ["r*G l*G b*G", "rP*S bP*P lG*P", "rpG*P bsP*N lgS*L"]),
            ForestMate => round(
                Side::Gote,
                2,
                ["L*G R*G B*G +RPp", "RSp +BNp L*Gs G*Rp", "RG*Npl +BS*Lgp B+R*Ssn"],
            ),
            ForestMateThree => round(
                Side::Gote,
                2,
                ["RS*Gp BS*Gp +RP*Sp", "RS*Glp +BN*Gpp RG*Spp", "RS*Ggp +RN*Ssp BG*Lnp"],
            ),
        }
    }
}
