//! An engine's executable, and the folder in which it runs.
//!
//! Engines look for their files beside themselves, so GUIs start them there. The user's relative
//! paths mean the user's folder, and have to be made absolute.

use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;

/// An engine's executable, and the options to give it.
///
/// ```
/// let mut program = kogoma_usi::Program::new("engines/fairy-stockfish");
/// program.options.push(("VariantPath".into(), "heian.ini".into()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Program {
    /// Its path, or a name to look for on `PATH`. With a path it runs in its own folder.
    pub path: PathBuf,
    /// Names and values, sent in this order before the game is chosen. A relative path is looked
    /// for in the present folder first, and else left for the engine to find in its own.
    pub options: Vec<(String, String)>,
}

impl Program {
    /// The program at `path`, with its default options.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), options: Vec::new() }
    }

    /// Its own folder, unless it is looked for on `PATH`.
    fn folder(&self) -> Option<&Path> {
        self.path.parent().filter(|folder| *folder != "")
    }

    pub(super) fn command(&self) -> io::Result<Command> {
        let Some(folder) = self.folder() else { return Ok(Command::new(&self.path)) };
        let mut command = Command::new(path::absolute(&self.path)?);
        command.current_dir(folder);
        if let Some(home) = std::env::var_os("KOGOMA_HOME").filter(|home| !home.is_empty()) {
            command.env("KOGOMA_HOME", path::absolute(home)?);
        }
        Ok(command)
    }

    /// The value of an option as an absolute path, if it is a path from the user's folder.
    pub(super) fn locate(&self, option: &str, value: &str) -> Option<String> {
        let (path, theirs) = (Path::new(value), self.folder()?.join(value));
        let within = path.parent().filter(|folder| *folder != "");
        // A plain word such as `best` may be a folder's name by chance.
        let wants_folder = ["dir", "path", "folder"].map(|it| option.to_lowercase().contains(it));
        let is_ours = match within {
            Some(folder) => path.exists() || folder.is_dir() && !theirs.exists(),
            None => path.is_file() || path.is_dir() && wants_folder.contains(&true),
        };
        let absolute = path::absolute(path).ok().filter(|_| is_ours && path.is_relative())?;
        absolute.into_os_string().into_string().ok()
    }
}
