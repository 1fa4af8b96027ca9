//! Development tasks, run as `cargo xtask`.

mod api;
mod bench;
mod dist;
mod levels;
mod site;
mod toolchain;
mod types;

use std::path::Path;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Api(api::Args),
    Bench(bench::Args),
    Dist(dist::Args),
    Levels(levels::Args),
    Site(site::Args),
    Types(types::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Api(args) => args.run(),
        Task::Bench(args) => args.run(),
        Task::Dist(args) => args.run(),
        Task::Levels(args) => args.run(),
        Task::Site(args) => args.run(),
        Task::Types(args) => args.run(),
    }
}

/// The repository's folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask lies in crates/")
}

#[test]
fn every_task_can_read_its_arguments() {
    <Task as clap::CommandFactory>::command().debug_assert();
}
