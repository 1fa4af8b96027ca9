//! The games that a record may be, by its own clues and the user's choice.

use kogoma_rules::{Variant, tr};

use crate::conventions::{assumed_games, handicap};
use crate::draft::Clues;
use crate::error::{Fault, Parsed};
use crate::{Error, ErrorKind};

type Candidates<'r> = Box<dyn Iterator<Item = Variant> + 'r>;

/// What the user says of the game.
#[derive(Clone, Debug, Default)]
pub(super) struct Choice {
    pub(super) variant: Option<Variant>,
    pub(super) rules: Vec<String>,
}

impl Choice {
    /// Whether the record or the user sets this switch.
    pub(super) fn settles(&self, clues: &Clues, key: &str) -> bool {
        let mut all = clues.switches().chain(self.rules.iter().map(String::as_str));
        all.any(|switch| switch.split('=').next() == Some(key))
    }

    /// The games to try, the likeliest first, before any switch. Games load as they are needed.
    pub(super) fn candidates<'a, 'r>(&self, clues: &'r Clues<'a>) -> Parsed<'a, Candidates<'r>> {
        if let Some(variant) = self.variant.clone().map(Ok).or_else(|| stated(clues)) {
            return Ok(Box::new(std::iter::once(variant?)));
        }
        let size = clues.size;
        let fits = move |variant: &Variant| {
            size.is_none_or(|size| size == (variant.files().into(), variant.ranks().into()))
        };
        if let Some(title) = clues.title {
            let mut titled = handicap::games_titled(title).map_err(|error| error.at(title))?;
            if titled.iter().any(fits) {
                titled.retain(fits);
            }
            if !titled.is_empty() {
                return Ok(Box::new(titled.into_iter()));
            }
        }
        let usual = assumed_games(clues.dobutsu_first);
        let others = Variant::builtin_names()
            .iter()
            .filter(move |name| size.is_some() && !usual.contains(name));
        let names = usual.into_iter().chain(others.copied());
        Ok(Box::new(names.filter_map(|name| Variant::builtin(name).ok()).filter(fits)))
    }

    /// The game with the record's switches, and then the user's.
    pub(super) fn switched<'a>(
        &self,
        clues: &Clues<'a>,
        mut variant: Variant,
    ) -> Parsed<'a, Variant> {
        if let Some((_, at)) =
            clues.rules.as_ref().filter(|_| clues.contradicts(&variant).is_none())
        {
            const MOST_SWITCHES: usize = 64;
            if clues.switches().nth(MOST_SWITCHES).is_some() {
                return Err(refuse(
                    tr!(
                        "a game has at most {MOST_SWITCHES} switches",
                        "ルールの変更は{MOST_SWITCHES}個までです"
                    ),
                    at,
                ));
            }
            let users = variant.switches();
            let all = clues.switches().chain(users.iter().map(String::as_str));
            variant = variant.with_rules(all).map_err(|cause| refuse(cause, at))?;
        }
        variant.with_rules(&self.rules).map_err(|cause| refuse(cause, ""))
    }
}

/// The game that the record defines or names.
fn stated<'a>(clues: &Clues<'a>) -> Option<Parsed<'a, Variant>> {
    if let Some((json, at)) = &clues.definition {
        let toml = serde_json::from_str::<String>(json).map_err(|cause| refuse(cause, at));
        return Some(
            toml.and_then(|toml| Variant::from_toml(&toml).map_err(|cause| refuse(cause, at))),
        );
    }
    let (name, at) = clues.name.as_ref()?;
    Some(Variant::builtin(name).map_err(|cause| refuse(cause, at)))
}

/// The error when no game is a candidate.
pub(super) fn none_fits<'a>(clues: &Clues<'a>) -> Fault<'a> {
    let (files, ranks) = clues.size.unwrap_or_default();
    let cause = tr!(
        "no built-in game has a board of {files} files and {ranks} ranks; mend the position, or give the variant's file",
        "{files}筋{ranks}段の盤を使うゲームは内蔵していません。局面を直すか、ゲーム定義ファイルを指定してください"
    );
    Fault::position(clues.at, cause)
}

fn refuse(cause: impl std::fmt::Display, at: &str) -> Fault<'_> {
    Error::new(ErrorKind::Variant, cause).at(at)
}
