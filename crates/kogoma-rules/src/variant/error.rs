use super::{builtin, file::MAX_BYTES};

/// Why a game could not be chosen, read or changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum VariantError {
    #[error("there is no variant \"{name}\"; the built-in ones are {}", builtin::NAMES.join(", "))]
    UnknownVariant { name: String },
    #[error("{variant} has no switch \"{key}\"; it has {}", known.join(", "))]
    UnknownSwitch { variant: String, key: String, known: Vec<String> },
    #[error("\"{text}\" is not a switch; write KEY=VALUE, as in drops=on")]
    MalformedSwitch { text: String },
    #[error("{variant} has no handicap \"{name}\"; it has {}", list_or_none(known))]
    UnknownHandicap { variant: String, name: String, known: Vec<String> },
    #[error("a variant file may have at most {} KiB", MAX_BYTES / 1024)]
    TooLong,
    #[error("line {line}, \"{text}\": {cause}")]
    Syntax { line: usize, text: String, cause: String },
    /// `place` is a switch, or a key of the file such as `pieces.P`.
    #[error("{place}: {cause}")]
    Invalid { place: String, cause: String },
}

impl VariantError {
    pub(super) fn at(place: &str, cause: impl ToString) -> Self {
        Self::Invalid { place: place.into(), cause: cause.to_string() }
    }
}

fn list_or_none(names: &[String]) -> String {
    if names.is_empty() { "none".into() } else { names.join(", ") }
}
