//! `kogoma page`, by which `cargo xtask site` gets the very page that `kogoma serve` serves.

use std::path::PathBuf;

use anyhow::{Context, Result};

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
            std::fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
            crate::files::write(&path, &content)?;
        }
        Ok(())
    }
}
