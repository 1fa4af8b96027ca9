//! The web app.

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {}
    }
}

/// What `kogoma` does without a command.
pub fn run_default() -> anyhow::Result<()> {
    Ok(<crate::Program as clap::CommandFactory>::command().print_help()?)
}
