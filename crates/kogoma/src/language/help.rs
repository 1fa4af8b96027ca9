//! The help in Japanese. `help.ja.toml` gives each English paragraph its translation.

use std::collections::HashMap;

use clap::builder::StyledStr;
use clap::{Arg, Command};

/// What the parser itself writes into the help.
const FIXED_WORDS: [(&str, &str); 14] = [
    ("Usage:", "使い方:"),
    ("Commands:", "コマンド:"),
    ("Arguments:", "引数:"),
    ("Options:", "オプション:"),
    ("[OPTIONS]", "[オプション]"),
    ("[default: ", "[既定: "),
    ("[possible values: ", "[値: "),
    ("[aliases: ", "[別名: "),
    ("[alias: ", "[別名: "),
    ("Print help (see more with '--help')", "ヘルプを表示する（--help で詳しく）"),
    ("Print help (see a summary with '-h')", "ヘルプを表示する（-h で簡潔に）"),
    ("Print help", "ヘルプを表示する"),
    ("Print version", "バージョンを表示する"),
    (
        "Print this message or the help of the given subcommand(s)",
        "この説明か、指定したコマンドの説明を表示する",
    ),
];

fn translations() -> HashMap<String, String> {
    toml::from_str(include_str!("help.ja.toml")).expect("a test reads this file")
}

/// The command with its own words in Japanese.
pub fn in_japanese(command: Command) -> Command {
    let known = translations();
    // The parser breaks lines at spaces, which Japanese lacks.
    reword(command, &mut |text| known.get(text).map_or(text, String::as_str).into()).term_width(0)
}

/// Rendered help with the parser's own words in Japanese.
pub fn with_fixed_words(help: &str) -> String {
    FIXED_WORDS
        .iter()
        .fold(help.into(), |help, (english, japanese)| help.replace(english, japanese))
}

type Translate<'a> = &'a mut dyn FnMut(&str) -> String;

fn reword(mut command: Command, translate: Translate) -> Command {
    if let Some(text) = paragraphs(command.get_about(), translate) {
        command = command.about(text);
    }
    if let Some(text) = paragraphs(command.get_long_about(), translate) {
        command = command.long_about(text);
    }
    if let Some(text) = paragraphs(command.get_after_help(), translate) {
        command = command.after_help(text);
    }
    command
        .mut_args(|argument| reword_argument(argument, translate))
        .mut_subcommands(|inner| reword(inner, translate))
}

fn reword_argument(mut argument: Arg, translate: Translate) -> Arg {
    if let Some(text) = paragraphs(argument.get_help(), translate) {
        argument = argument.help(text);
    }
    if let Some(text) = paragraphs(argument.get_long_help(), translate) {
        argument = argument.long_help(text);
    }
    match argument.get_help_heading().map(translate) {
        Some(heading) => argument.help_heading(heading),
        None => argument,
    }
}

fn paragraphs(text: Option<&StyledStr>, translate: Translate) -> Option<String> {
    let paragraph = |text: &str| match text.strip_prefix("Examples:\n") {
        Some(lines) => {
            let heading = translate("Examples:");
            lines.lines().fold(heading, |text, line| text + "\n" + &example(line, translate))
        }
        None => translate(&text.replace('\n', " ")),
    };
    Some(text?.to_string().split("\n\n").map(paragraph).collect::<Vec<_>>().join("\n\n"))
}

/// A command line stays as it is. A remark may follow it, after two spaces or more.
fn example(line: &str, translate: Translate) -> String {
    match line.rsplit_once("  ").filter(|(command, _)| !command.trim().is_empty()) {
        Some((command, remark)) => format!("{command}  {}", translate(remark)),
        None => line.into(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_paragraph_has_a_translation_and_every_translation_a_use() {
        let mut used = BTreeSet::new();
        reword(crate::Program::command(), &mut |text| {
            used.insert(text.to_owned());
            String::new()
        });
        let known: BTreeSet<_> = translations().into_keys().collect();
        let (missing, unused) = (&used - &known, &known - &used);
        assert!(
            missing.is_empty() && unused.is_empty(),
            "missing {missing:#?}, unused {unused:#?}"
        );
    }
}
