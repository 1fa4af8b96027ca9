//! `kogoma usi` as a program of its own, for GUIs, which start an engine without arguments.

fn main() -> std::process::ExitCode {
    let arguments = std::env::args_os().skip(1);
    kogoma::run(["kogoma".into(), "usi".into()].into_iter().chain(arguments))
}
