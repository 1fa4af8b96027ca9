//! What an engine says to a GUI, as far as a referee cares.

use kogoma_engine::Score;

use super::first_word;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Name(String),
    Option(DeclaredOption),
    UsiOk,
    ReadyOk,
    /// The nodes searched so far, and the score of the best line.
    Info {
        nodes: Option<u64>,
        score: Option<Score>,
    },
    /// An `info string`.
    Remark(String),
    BestMove(String),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct DeclaredOption {
    pub(crate) name: String,
    /// Whether it is a number, a flag or a button.
    pub(crate) is_scalar: bool,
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
            ("info", "string") => Some(Self::Remark(after.to_owned())),
            ("info", _) => Some(Self::info(rest)),
            _ => None,
        }
    }

    fn info(text: &str) -> Self {
        let words = text.split_whitespace().take_while(|word| *word != "string");
        let after = |name| words.clone().skip_while(move |word| *word != name).nth(1);
        let estimate = after("cp").and_then(|value| value.parse().ok()).map(Score::Estimate);
        // USI lets a bare sign stand for a mate of unknown length.
        let mate = after("mate").map(|plies| match plies.strip_prefix('-') {
            Some(plies) => Score::Loss(plies.parse().unwrap_or(u32::MAX)),
            None => Score::Win(plies.parse().unwrap_or(u32::MAX)),
        });
        let is_best_line = after("multipv").is_none_or(|rank| rank == "1");
        Self::Info {
            nodes: after("nodes").and_then(|nodes| nodes.parse().ok()),
            score: estimate.or(mate).filter(|_| is_best_line),
        }
    }
}

impl DeclaredOption {
    fn parse(text: &str) -> Self {
        let words: Vec<_> = text.split_whitespace().collect();
        let (name, rest) =
            words.split_at(words.iter().position(|word| *word == "type").unwrap_or(words.len()));
        let choices = rest.windows(2).filter(|pair| pair[0] == "var");
        Self {
            name: name.join(" "),
            is_scalar: matches!(rest, [_, "spin" | "check" | "button", ..]),
            choices: choices.map(|pair| pair[1].to_owned()).collect(),
        }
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
        for (line, nodes, score) in [
            ("info depth 3 nodes 42 pv 7g7f", Some(42), None),
            ("info depth 1 string nodes 42 score cp 1", None, None),
            ("info multipv 1 score cp -7 lowerbound", None, Some(Score::Estimate(-7))),
            ("info multipv 2 score cp -7 nodes 9", Some(9), None),
            ("info score mate -4", None, Some(Score::Loss(4))),
            ("info score mate +", None, Some(Score::Win(u32::MAX))),
        ] {
            assert_eq!(parse(line), Some(Reply::Info { nodes, score }), "{line}");
        }
        assert_eq!(parse("info string no book"), Some(Reply::Remark("no book".into())));
        assert_eq!(parse("Some Engine by its authors"), None);
        let choices = vec!["a".into(), "b".into()];
        assert_eq!(
            parse("option name My Game type combo default a var a var b"),
            Some(Reply::Option(DeclaredOption {
                name: "My Game".into(),
                is_scalar: false,
                choices
            }))
        );
    }
}
