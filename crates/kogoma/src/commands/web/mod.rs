//! The web app.

mod page;
mod serve;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(serve::Args),
    #[command(hide = true)]
    Page(page::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Serve(args) => args.run(),
            Self::Page(args) => args.run(),
        }
    }
}

/// What `kogoma` does without a command.
pub fn run_default() -> anyhow::Result<()> {
    serve::Args::default().run()
}
