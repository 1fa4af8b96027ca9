//! Tries the games that a record may be, and the ways that it may be read, until one plays through.

use kogoma_rules::{Setup, Try, Variant, tr};

use super::games::{self, Choice};
use crate::draft::{Builder, Draft, Drafts, Remarks};
use crate::error::{Fault, Parsed};
use crate::notation::Lexicon;
use crate::{Error, ErrorKind, Format, Record};

pub(super) struct Built<'a> {
    pub(super) record: Record,
    pub(super) format: Format,
    pub(super) remarks: Remarks<'a>,
}

pub(super) struct Attempt<'a> {
    pub(super) result: Parsed<'a, Built<'a>>,
    /// The legal moves read; `None` if the start position was refused.
    moves: Option<usize>,
    has_foul: bool,
    /// It stopped at a move that followed a try.
    outlived_try: bool,
}

impl<'a> Attempt<'a> {
    pub(super) fn refused(fault: Fault<'a>) -> Self {
        Self { result: Err(fault), moves: None, has_foul: false, outlived_try: false }
    }

    fn is_sound(&self) -> bool {
        self.result.is_ok() && !self.has_foul
    }

    pub(super) fn is_flawless(&self) -> bool {
        let is_quiet = self.result.as_ref().is_ok_and(|built| built.remarks.is_empty());
        self.is_sound() && is_quiet && self.moves > Some(0)
    }

    /// Whether it succeeded, and with more moves than the other reached.
    pub(super) fn outreads(&self, other: &Self) -> bool {
        self.result.is_ok() && self.moves > other.moves.or(Some(0))
    }

    /// The reading that got furthest is the right one, or has the error that the user needs.
    fn merit(&self) -> (Option<usize>, u8) {
        let standing = match self.result.as_ref().map_err(|fault| fault.error.kind()) {
            Ok(_) if !self.has_foul => 5,
            Err(ErrorKind::AmbiguousMove) => 4,
            Ok(_) => 3,
            Err(ErrorKind::IllegalMove) => 2,
            Err(ErrorKind::NotARecord | ErrorKind::Variant) => 0,
            Err(_) => 1,
        };
        (self.moves, standing)
    }

    fn or_better(self, earlier: Option<Self>) -> Self {
        earlier.filter(|earlier| earlier.merit() >= self.merit()).unwrap_or(self)
    }
}

pub(super) fn best<'a>(choice: &Choice, drafts: &Drafts<'a>, strict: bool) -> Attempt<'a> {
    let mut best = None;
    for draft in drafts {
        let trial = Trial { choice, draft: &**draft, strict };
        let attempt = trial.over_games().unwrap_or_else(Attempt::refused);
        // A later draft may skip more, so it must find moves to be believed.
        if attempt.is_sound() && (best.is_none() || attempt.moves > Some(0)) {
            return attempt;
        }
        best = Some(attempt.or_better(best));
    }
    best.unwrap_or_else(|| Attempt::refused(Error::not_a_record().at("")))
}

struct Trial<'a, 'r> {
    choice: &'r Choice,
    draft: &'r dyn Draft<'a>,
    /// It is a position that is being read, which may have no foul and must keep to the rules.
    strict: bool,
}

impl<'a> Trial<'a, '_> {
    fn over_games(&self) -> Parsed<'a, Attempt<'a>> {
        let clues = self.draft.clues();
        let mut best = None;
        // Once a game has taken the diagram, only its twins are tried: Greenwood for shogi, or
        // Heian with drops for Heian. A faulty game of shogi must not pass for another game.
        let mut family: Option<Setup> = None;
        for variant in self.choice.candidates(clues)? {
            let start = clues.size.map(|_| variant.start().setup());
            if family.is_some() && family != start {
                continue;
            }
            let attempt = self
                .choice
                .switched(clues, variant)
                .map_or_else(Attempt::refused, |variant| self.leniently(&variant));
            if attempt.is_flawless() {
                return Ok(attempt);
            }
            if attempt.moves.is_some() {
                family = start;
            }
            best = Some(attempt.or_better(best));
        }
        best.ok_or_else(|| games::none_fits(clues))
    }

    /// lishogi's games go on after a try that was attacked and not captured.
    fn leniently(&self, variant: &Variant) -> Attempt<'a> {
        let first = self.run(variant);
        let may_relax = first.outlived_try
            && !self.strict
            && variant.rules().try_rule == Try::Survive
            && !self.choice.settles(self.draft.clues(), "try");
        let (Err(fault), true) = (&first.result, may_relax) else { return first };
        let Ok(relaxed) = variant.with_rule("try", Try::Unattacked.as_str()) else { return first };
        let mut second = self.run(&relaxed);
        if let Ok(built) = &mut second.result {
            let remark = tr!(
                "the game goes on after a try, as on lishogi, so it was read with try=unattacked",
                "lishogiと同じくトライのあとも対局が続いているので、try=unattacked として読みました"
            );
            built.remarks.add(fault.at, remark);
        }
        second.or_better(Some(first))
    }

    fn run(&self, variant: &Variant) -> Attempt<'a> {
        let mut lexicon = Lexicon::new(variant);
        lexicon.upward = self.draft.counts_upward();
        let start = match self.draft.start(&lexicon) {
            Ok(start) => start,
            Err(fault) => return Attempt::refused(fault),
        };
        let mut builder = Builder::new(start, self.strict);
        if let Some(at) = self.draft.clues().contradicts(variant) {
            builder.note(
                at,
                tr!(
                    "the record names another game, but was read as {variant}, as asked",
                    "棋譜には別のゲームの名前がありますが、指定どおり {variant} として読みました"
                ),
            );
        }
        let played = self.draft.play(&lexicon, &mut builder);
        let (moves, has_foul, outlived_try) =
            (Some(builder.moves()), builder.has_foul(), builder.has_outlived_try());
        let result = played.map(|()| {
            let (record, remarks) = builder.finish();
            Built { record, remarks, format: self.draft.format(&lexicon) }
        });
        Attempt { result, moves, has_foul, outlived_try }
    }
}
