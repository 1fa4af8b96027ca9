//! What the engine needs from the program around it.

use kogoma_engine::Net;
use kogoma_rules::Variant;

/// What the program around the engine provides: all that needs files.
pub trait Host {
    /// The game that `USI_Variant` names.
    fn variant(&self, name: &str) -> Result<Variant, String> {
        Variant::builtin(name).map_err(|error| error.to_string())
    }

    /// The net in the file that `Evaluation` names.
    fn net(&self, _path: &str) -> Result<Net, String> {
        Err("Evaluation is best or derived".to_owned())
    }

    /// Called for `isready`, off the clock, to fetch or solve the game's tables.
    fn prepare(&self, _variant: &Variant) -> Result<(), String> {
        Ok(())
    }

    /// A function that gives the trouble met since its last call, such as a damaged table. It is
    /// called on the search's thread, and each text goes to the GUI as an `info string`.
    fn warnings(&self) -> Box<dyn Fn() -> Vec<String> + Send + Sync> {
        Box::new(Vec::new)
    }
}

/// The built-in games, and nothing to prepare.
impl Host for () {}
