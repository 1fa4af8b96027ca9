//! The player's lines, from a terminal with editing or from a pipe.

use std::io::{self, IsTerminal};

use anyhow::Result;
use kogoma_records::text::Lines;
use rustyline::{DefaultEditor, error::ReadlineError};

pub enum Prompt {
    Terminal(Box<DefaultEditor>),
    Pipe,
}

impl Prompt {
    pub fn new() -> Self {
        let editor = io::stdin().is_terminal().then(DefaultEditor::new).and_then(Result::ok);
        editor.map_or(Self::Pipe, |editor| Self::Terminal(Box::new(editor)))
    }

    /// The next line, or `None` at the end of the input or on Ctrl-C. Reading can go on after an
    /// inner error.
    pub fn read(&mut self, prompt: &str) -> Result<Option<Result<String>>> {
        let Self::Terminal(editor) = self else {
            return Ok(Lines(io::stdin().lock()).next().transpose()?.map(|line| Ok(line?)));
        };
        match editor.readline(prompt) {
            Ok(line) => {
                editor.add_history_entry(&line)?;
                Ok(Some(Ok(line)))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}
