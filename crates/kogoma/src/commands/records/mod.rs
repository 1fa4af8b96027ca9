//! The commands that read and review records.

mod convert;
mod file;
mod inspect;
mod puzzles;
mod review;

#[derive(clap::Subcommand)]
pub enum Command {
    Inspect(inspect::Args),
    Convert(convert::Args),
    Review(review::Args),
    Puzzles(puzzles::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Inspect(args) => args.run(),
            Self::Convert(args) => args.run(),
            Self::Review(args) => args.run(),
            Self::Puzzles(args) => args.run(),
        }
    }
}

/// `--lang`.
#[derive(clap::Args)]
struct LanguageArgs {
    /// The language of the text [default: ja in a Japanese locale, else en]
    #[arg(long, alias = "language", value_parser = ["en", "ja"])]
    lang: Option<String>,
}

impl LanguageArgs {
    fn language(&self) -> kogoma_coach::Language {
        let locale = || {
            ["LC_ALL", "LC_MESSAGES", "LANG"]
                .into_iter()
                .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
        };
        let is_japanese =
            self.lang.clone().or_else(locale).is_some_and(|name| name.starts_with("ja"));
        if is_japanese { kogoma_coach::Language::Japanese } else { kogoma_coach::Language::English }
    }
}
