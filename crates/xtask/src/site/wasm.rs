//! Compiles the back end to WebAssembly.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const TARGET: &str = "wasm32-unknown-unknown";

pub fn check_target(toolchain: Option<&Path>) -> Result<()> {
    let libraries = tool("rustc", toolchain)?
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("cannot start rustc")?;
    ensure!(
        Path::new(String::from_utf8_lossy(&libraries.stdout).trim()).is_dir(),
        "this Rust cannot build WebAssembly; run `rustup target add {TARGET}`, \
         or name another installation with --toolchain"
    );
    Ok(())
}

pub fn build(root: &Path, target_folder: &Path, toolchain: Option<&Path>) -> Result<Vec<u8>> {
    super::run(
        tool("cargo", toolchain)?
            .current_dir(root)
            .args(["rustc", "--package", "kogoma-wasm", "--crate-type", "cdylib"])
            .args(["--profile", "wasm", "--target", TARGET, "--target-dir"])
            .arg(target_folder)
            .env("CARGO_ENCODED_RUSTFLAGS", "-Ctarget-feature=+simd128"),
    )?;
    Ok(fs::read(target_folder.join(TARGET).join("wasm/kogoma_wasm.wasm"))?)
}

fn tool(name: &str, toolchain: Option<&Path>) -> Result<Command> {
    let Some(toolchain) = toolchain else { return Ok(Command::new(name)) };
    let programs = std::path::absolute(toolchain)?.join("bin");
    let mut command = Command::new(programs.join(name));
    // Cargo finds its compiler on the path, and the compiler its linker.
    let path = env::var_os("PATH").unwrap_or_default();
    command.env("PATH", env::join_paths([programs].into_iter().chain(env::split_paths(&path)))?);
    Ok(command)
}
