//! The parser's errors in Japanese.

use clap::error::{ContextKind, Error, ErrorKind};

/// What is wrong with the arguments, what may have been meant, and how the command is used.
pub fn in_japanese(error: &Error) -> String {
    let get = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let [argument, value, command, prior] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::InvalidSubcommand,
        ContextKind::PriorArg,
    ]
    .map(|kind| get(kind).unwrap_or_default());
    let fault = match error.kind() {
        ErrorKind::UnknownArgument => format!("「{argument}」という引数はありません"),
        ErrorKind::InvalidSubcommand => format!("「{command}」というコマンドはありません"),
        ErrorKind::InvalidValue if value.is_empty() => format!("{argument} には値が必要です"),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            format!("{argument} に「{value}」は指定できません")
        }
        ErrorKind::ArgumentConflict if argument == prior => {
            format!("{argument} は1回しか指定できません")
        }
        ErrorKind::ArgumentConflict if !prior.is_empty() => {
            format!("{argument}{command} と {prior} は同時に指定できません")
        }
        ErrorKind::MissingRequiredArgument => format!("{argument} が必要です"),
        ErrorKind::TooFewValues | ErrorKind::WrongNumberOfValues => {
            format!("{argument} の値の数が違います")
        }
        ErrorKind::InvalidUtf8 => "引数に、文字として読めない部分があります".into(),
        _ => "引数が正しくありません".into(),
    };
    let cause = std::error::Error::source(error).map(|cause| format!(": {}", reason(cause)));
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let lines = [
        Some(fault + &cause.unwrap_or_default()),
        get(ContextKind::ValidValue).map(|values| format!("指定できる値: {values}")),
        suggestions.into_iter().find_map(get).map(|similar| format!("もしかして: {similar}")),
        get(ContextKind::Usage).map(|usage| super::help::with_fixed_words(&usage)),
        Some("詳しくは --help を見てください。".into()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// Our own parsers speak Japanese already. Those of numbers do not.
fn reason(cause: &(dyn std::error::Error + 'static)) -> String {
    let text = cause.to_string();
    if cause.is::<std::num::ParseIntError>() {
        "範囲内の整数を書いてください".into()
    } else if cause.is::<std::num::ParseFloatError>() {
        "数を書いてください".into()
    } else if let Some((_, range)) = text.split_once(" is not in ") {
        format!("範囲は {range} です")
    } else {
        text
    }
}
