//! Messages in English or Japanese.
//!
//! `Display` takes no language, so errors ask their thread. Programs get English unless they choose
//! otherwise, and what is stored or sent to another program is never worded here.

use std::cell::Cell;

thread_local! {
    static JAPANESE: Cell<bool> = const { Cell::new(false) };
}

/// Formats the English or the Japanese wording, whichever this thread speaks.
#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    ($english:literal, $japanese:literal $(, $($arguments:tt)*)?) => {
        if $crate::message::is_japanese() {
            format!($japanese $(, $($arguments)*)?)
        } else {
            format!($english $(, $($arguments)*)?)
        }
    };
}

/// Whether this thread speaks Japanese.
pub fn is_japanese() -> bool {
    JAPANESE.get()
}

/// Runs `work` in that language, and goes back to the former one even after a panic.
pub fn with_japanese<T>(japanese: bool, work: impl FnOnce() -> T) -> T {
    struct Restore(bool);
    impl Drop for Restore {
        fn drop(&mut self) {
            JAPANESE.set(self.0);
        }
    }
    let _former = Restore(JAPANESE.replace(japanese));
    work()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_lasts_for_its_work_and_its_thread() {
        let count = 3;
        let moves = || tr!("{count} moves", "{count}手");
        with_japanese(true, || {
            assert_eq!(with_japanese(false, moves), "3 moves");
            assert_eq!(moves(), "3手");
            assert_eq!(std::thread::scope(|scope| scope.spawn(moves).join()).unwrap(), "3 moves");
        });
        assert_eq!(moves(), "3 moves");
    }
}
