//! The `kogoma` program.

fn main() -> std::process::ExitCode {
    kogoma::run(std::env::args_os())
}
