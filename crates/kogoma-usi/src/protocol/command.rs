//! What a GUI says to an engine.

use super::{excerpt, first_word};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Command<'a> {
    Blank,
    Usi,
    IsReady,
    SetOption {
        name: String,
        value: &'a str,
    },
    NewGame,
    Position(&'a str),
    Go(&'a str),
    Stop,
    /// With any clocks, which a GUI may keep back until now.
    PonderHit(&'a str),
    GameOver,
    Quit,
}

impl<'a> Command<'a> {
    pub(crate) fn parse(line: &'a str) -> Result<Self, String> {
        let (word, rest) = first_word(line);
        Ok(match word {
            "" => Self::Blank,
            "usi" => Self::Usi,
            "isready" => Self::IsReady,
            "setoption" => Self::set_option(rest)?,
            "usinewgame" => Self::NewGame,
            "position" => Self::Position(rest),
            "go" => Self::Go(rest),
            "stop" => Self::Stop,
            "ponderhit" => Self::PonderHit(rest),
            "gameover" => Self::GameOver,
            "quit" => Self::Quit,
            _ => {
                return Err(format!(
                    "unknown command `{}`; the commands are usi, isready, setoption, usinewgame, \
                     position, go, stop, ponderhit, gameover and quit",
                    excerpt(word)
                ));
            }
        })
    }

    fn set_option(text: &'a str) -> Result<Self, String> {
        let (keyword, mut rest) = first_word(text);
        let mut name = Vec::new();
        loop {
            let word;
            (word, rest) = first_word(rest);
            if word.is_empty() || word == "value" {
                break;
            }
            name.push(word);
        }
        if keyword != "name" || name.is_empty() {
            return Err("write `setoption name NAME value VALUE`".to_owned());
        }
        Ok(Self::SetOption { name: name.join(" "), value: rest })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn option_names_and_values_may_hold_spaces() {
        let set = |name: &str, value| Ok(Command::SetOption { name: name.to_owned(), value });
        let parse = Command::parse;
        assert_eq!(parse("setoption name Skill Level value 3"), set("Skill Level", "3"));
        assert_eq!(parse(" setoption\tname A value my  value.toml "), set("A", "my  value.toml"));
        assert_eq!(parse("setoption name Rules value"), set("Rules", ""));
        assert!(parse("setoption Threads 2").is_err());
        assert!(parse("setoption name value 2").is_err());
    }

    #[test]
    fn gameover_needs_no_result() {
        assert_eq!(Command::parse("gameover"), Ok(Command::GameOver));
        assert_eq!(Command::parse("gameover lose"), Ok(Command::GameOver));
    }
}
