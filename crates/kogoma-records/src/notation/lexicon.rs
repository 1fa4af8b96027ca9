//! The words of one game: its pieces' names and the size of its board.

use kogoma_rules::{Coordinates, Kind, Variant, tr};

use super::names;
use crate::text::{self, Scanner};
use crate::{Error, ErrorKind};

pub(crate) struct Lexicon {
    variant: Variant,
    pub(crate) files: u32,
    pub(crate) ranks: u32,
    /// Ranks that follow a file's letter count from the bottom, as in UCI.
    pub(crate) upward: bool,
    /// The longest first, so that 成銀 is found before 成 and ひよこ before ひ.
    names: Vec<Name>,
}

struct Name {
    folded: String,
    first: char,
    kind: Kind,
    form: names::Form,
}

impl Lexicon {
    pub(crate) fn new(variant: &Variant) -> Self {
        let mut names = Vec::with_capacity(8 * variant.pieces().len());
        names::for_each(variant, |name, kind, form| {
            let folded = text::fold(name);
            names.extend(folded.chars().next().map(|first| Name { folded, first, kind, form }));
        });
        names.sort_by_key(|name| std::cmp::Reverse(name.folded.len()));
        let (files, ranks) = (variant.files().into(), variant.ranks().into());
        Self { variant: variant.clone(), files, ranks, upward: false, names }
    }

    pub(crate) fn variant(&self) -> &Variant {
        &self.variant
    }

    pub(crate) fn has_lettered_files(&self) -> bool {
        self.variant.coordinates() == Coordinates::Letters
    }

    /// A piece's name in a move.
    pub(crate) fn name(&self, scanner: &mut Scanner) -> Option<Kind> {
        // に is the hen in ▲B2に, but a particle in B2に打つ.
        let ends_word = |mut after: Scanner| {
            after.take_while(|c| "打成不左右直上引寄".contains(c));
            !after.peek().is_some_and(char::is_alphabetic)
        };
        self.find(scanner, ends_word)
    }

    /// A piece's name in a diagram or a hand.
    pub(crate) fn glyph(&self, scanner: &mut Scanner) -> Option<Kind> {
        self.find(scanner, |_| true)
    }

    fn find(
        &self,
        scanner: &mut Scanner,
        allows_initial: impl Fn(Scanner) -> bool,
    ) -> Option<Kind> {
        let first = scanner.peek()?;
        let mut names = self.names.iter().filter(|name| name.first.eq_ignore_ascii_case(&first));
        names.find_map(|name| {
            scanner.attempt(|scanner| {
                let found = match name.form {
                    names::Form::Japanese => scanner.eat_word(&name.folded),
                    names::Form::Initial => scanner.eat(name.first) && allows_initial(*scanner),
                    names::Form::English => (name.folded.chars())
                        .all(|c| scanner.take().is_some_and(|next| next.eq_ignore_ascii_case(&c))),
                };
                found.then_some(name.kind)
            })
        })
    }

    /// `P`, `+R`, or another program's letter for the piece.
    pub(crate) fn letter(&self, scanner: &mut Scanner) -> Option<Kind> {
        scanner.attempt(|scanner| {
            let promoted = scanner.eat('+');
            let kind = scanner.take_if(Kind::from_letter)?;
            self.variant.read_kind(if promoted { kind.promoted() } else { kind })
        })
    }

    /// The letter of a Western move that stands for Clausecker's rooster, which is our giraffe's.
    pub(crate) fn clausecker_hen(&self, mut scanner: Scanner) -> Option<Kind> {
        let is_rooster = scanner.eat_any(&['R', 'r']).is_some()
            && scanner.peek().is_some_and(|c| c.is_ascii_lowercase());
        self.variant.read_kind(Kind::from_letter('C')?.promoted()).filter(|_| is_rooster)
    }

    /// Two capitals of CSA, or of Tanaka in a game with lettered files.
    pub(crate) fn code(&self, scanner: &mut Scanner) -> Option<Kind> {
        scanner.attempt(|scanner| {
            let code = String::from_iter([scanner.take()?, scanner.take()?]);
            let tanaka = names::from_tanaka(&code).filter(|_| self.has_lettered_files());
            self.variant.read_kind(tanaka.or_else(|| names::from_csa(&code))?)
        })
    }

    /// The error for text that should have been a move.
    pub(crate) fn unreadable(&self, text: &str) -> Error {
        let start = self.variant.start();
        let example = start.legal_moves().first().map_or_else(String::new, |&mv| {
            tr!(
                ": write a square and a piece, such as {}, or USI, such as {mv}",
                "。{} のようにマスと駒を書くか、{mv} のようにUSIで書いてください",
                super::spoken(&start, mv)
            )
        });
        let cause = tr!(
            "\"{}\" is not a move of {}{example}",
            "「{}」は {} の指し手ではありません{example}",
            text::excerpt(text),
            self.variant.name()
        );
        Error::new(ErrorKind::Syntax, cause)
    }
}
