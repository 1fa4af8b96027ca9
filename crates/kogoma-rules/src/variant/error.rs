use super::{builtin, file::MAX_BYTES};

/// Why a game could not be chosen, read or changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum VariantError {
    #[error("{}", tr!("there is no variant \"{name}\"; the built-in ones are {}", "「{name}」というゲームはありません。内蔵のゲームは {} です", builtin::NAMES.join(", ")))]
    UnknownVariant { name: String },
    #[error("{}", tr!("{variant} has no switch \"{key}\"; it has {}", "{variant} に「{key}」というルールはありません。あるのは {} です", known.join(", ")))]
    UnknownSwitch { variant: String, key: String, known: Vec<String> },
    #[error("{}", tr!("\"{text}\" is not a switch; write KEY=VALUE, as in drops=on", "「{text}」はルールの指定になっていません。drops=on のように KEY=VALUE と書いてください"))]
    MalformedSwitch { text: String },
    #[error("{}", tr!("{variant} has no handicap \"{name}\"; it has {}", "{variant} に「{name}」という駒落ちはありません。駒落ちの一覧: {}", list_or_none(known)))]
    UnknownHandicap { variant: String, name: String, known: Vec<String> },
    #[error("{}", tr!("a variant file may have at most {} KiB", "ゲーム定義ファイルは{} KiBまでです", MAX_BYTES / 1024))]
    TooLong,
    #[error("{}", tr!("line {line}, \"{text}\": {cause}", "{line}行目「{text}」: {cause}"))]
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
    if names.is_empty() { tr!("none", "なし") } else { names.join(", ") }
}
