use anyhow::Result;
use clap::CommandFactory;

use crate::{Program, terminal};

/// Print a script that completes Kogoma's commands in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  kogoma completions bash > ~/.local/share/bash-completion/completions/kogoma
  kogoma completions fish > ~/.config/fish/completions/kogoma.fish")]
pub struct Args {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Program::command(), "kogoma", &mut script);
        terminal::print_bytes(&script);
        Ok(())
    }
}
