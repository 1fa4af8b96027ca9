keywords! {
    /// One of the two players.
    pub enum Side {
        /// Moves first, sits at the bottom and has the upper-case letters.
        Sente = "sente",
        /// Moves second, except in a handicap game.
        Gote = "gote",
    }
}

impl Side {
    /// Its name in the language of messages.
    #[doc(hidden)]
    pub fn spoken(self) -> String {
        match self {
            Self::Sente => tr!("sente", "先手"),
            Self::Gote => tr!("gote", "後手"),
        }
    }

    /// Sente, then gote.
    pub const BOTH: [Self; 2] = [Self::Sente, Self::Gote];

    /// 0 for sente and 1 for gote.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}

impl std::ops::Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Sente => Self::Gote,
            Self::Gote => Self::Sente,
        }
    }
}
