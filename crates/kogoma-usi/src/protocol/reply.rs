//! What an engine says to a GUI, as far as a referee cares.

use super::first_word;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Name(String),
    Option(DeclaredOption),
    UsiOk,
    ReadyOk,
    /// An `info` line that counts the nodes searched so far.
    Nodes(u64),
    BestMove(String),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct DeclaredOption {
    pub(crate) name: String,
    /// The values of a `combo`.
    pub(crate) choices: Vec<String>,
}

impl Reply {
    /// `None` for any other line: engines print banners and logs.
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let (word, rest) = first_word(line);
        let (second, after) = first_word(rest);
        match (word, second) {
            ("usiok", _) => Some(Self::UsiOk),
            ("readyok", _) => Some(Self::ReadyOk),
            ("bestmove", _) => Some(Self::BestMove(second.to_owned())),
            ("id", "name") => Some(Self::Name(after.to_owned())),
            ("option", "name") => Some(Self::Option(DeclaredOption::parse(after))),
            ("info", _) => {
                let fields = rest.split_whitespace().take_while(|word| *word != "string");
                fields.skip_while(|word| *word != "nodes").nth(1)?.parse().ok().map(Self::Nodes)
            }
            _ => None,
        }
    }
}

impl DeclaredOption {
    fn parse(text: &str) -> Self {
        let words: Vec<_> = text.split_whitespace().collect();
        let (name, rest) =
            words.split_at(words.iter().position(|word| *word == "type").unwrap_or(words.len()));
        let choices = rest.windows(2).filter(|pair| pair[0] == "var");
        Self { name: name.join(" "), choices: choices.map(|pair| pair[1].to_owned()).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_a_referee_needs() {
        let parse = Reply::parse;
        assert_eq!(parse("bestmove 7g7f ponder 3c3d"), Some(Reply::BestMove("7g7f".into())));
        assert_eq!(parse("bestmove"), Some(Reply::BestMove(String::new())));
        assert_eq!(parse("info depth 3 nodes 42 pv 7g7f"), Some(Reply::Nodes(42)));
        assert_eq!(parse("info string nodes 42"), None);
        assert_eq!(parse("Some Engine by its authors"), None);
        let choices = vec!["a".into(), "b".into()];
        assert_eq!(
            parse("option name My Game type combo default a var a var b"),
            Some(Reply::Option(DeclaredOption { name: "My Game".into(), choices }))
        );
    }
}
