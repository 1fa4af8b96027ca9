//! `kogoma page`, which writes the very files that `kogoma serve` serves.

use std::path::PathBuf;

use anyhow::{Context, Result};
use kogoma_rules::tr;

/// Write the files of the web app's page
#[derive(clap::Args)]
pub struct Args {
    /// The folder for the files
    #[arg(long, value_name = "DIR")]
    output: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<()> {
        for (name, content) in kogoma_server::page_files() {
            let path = self.output.join(name);
            let folder = path.parent().unwrap_or(&self.output);
            std::fs::create_dir_all(folder).with_context(|| {
                tr!("cannot make {}", "フォルダー {} を作れません", folder.display())
            })?;
            crate::files::write(&path, &content)?;
        }
        Ok(())
    }
}
