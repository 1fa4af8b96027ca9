//! Compares the public Rust API with a release's.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use regex_lite::{Captures, Regex};

/// Fail if the public Rust API has broken with a release's; .ci/steps/docs makes both folders
#[derive(clap::Args)]
pub struct Args {
    /// A folder with rustdoc's JSON for each released crate
    released: PathBuf,
    /// The same for today's crates
    current: PathBuf,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let (released, current) = (items(&self.released)?, items(&self.current)?);
        ensure!(!released.is_empty(), "{} has no API", self.released.display());
        let breaks = breaks(&released, &current);
        ensure!(breaks.is_empty(), "the released API has changed:\n{}", breaks.join("\n"));
        println!("All {} released items of the Rust API stand.", released.len());
        Ok(())
    }
}

/// A line for each public item, with its whole signature.
fn items(folder: &Path) -> Result<Vec<String>> {
    let mut items = Vec::new();
    for file in folder.read_dir()? {
        let listing = public_api::Builder::from_rustdoc_json(file?.path()).omit_blanket_impls(true);
        items.extend(listing.build()?.items().map(ToString::to_string));
    }
    Ok(items)
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the tests use every pattern")
}

fn breaks(released: &[String], current: &[String]) -> Vec<String> {
    let declaration = pattern(r"pub (?:struct|enum|trait|type|use) ([\w:]+)");
    let declared = |item: &String| Some(declaration.captures(item)?[1].to_owned());
    let names = |items: &[String]| items.iter().filter_map(declared).collect::<BTreeSet<_>>();
    let (old_names, new_names) = (names(released), names(current));

    // A type may move to a private module, or to another crate if the old one passes it on.
    let passed_on = |items: &[String]| -> BTreeSet<String> {
        items.iter().filter(|item| item.starts_with("pub use ")).filter_map(declared).collect()
    };
    let moved = &(&passed_on(current) - &passed_on(released)) & &old_names;
    let type_path = pattern(r"\b(kogoma\w*)(?:::[a-z_0-9]+)*(::[A-Z]\w*)");
    let shorten = |path: &Captures| match moved.iter().any(|name| name.ends_with(&path[2])) {
        true => path[2].to_owned(),
        false => format!("{}{}", &path[1], &path[2]),
    };
    let signatures = |items: &[String]| -> BTreeSet<String> {
        items.iter().map(|item| type_path.replace_all(item, shorten).into()).collect()
    };
    let (old, new) = (signatures(released), signatures(current));

    // A match or a literal that names every member would no longer compile.
    let member = pattern(r"^pub (\w*::[A-Z]\w*)::\w+");
    let is_closed = |name: &str| {
        ["enum", "struct"].iter().any(|kind| old.contains(&format!("pub {kind} {name}")))
    };
    let added =
        new.difference(&old).filter(|it| member.captures(it).is_some_and(|it| is_closed(&it[1])));
    let lost = old_names.difference(&new_names).chain(old.difference(&new));
    lost.map(|it| format!("lost: {it}")).chain(added.map(|it| format!("added: {it}"))).collect()
}

#[cfg(test)]
mod tests {
    const RELEASED: &str = "\
pub enum kogoma_a::Side
pub kogoma_a::Side::Sente
#[non_exhaustive] pub enum kogoma_a::Reason
pub fn kogoma_a::turn(kogoma_a::inner::Side, u8)";

    fn breaks(current: &str) -> Vec<String> {
        let lines = |text: &str| text.lines().map(String::from).collect::<Vec<_>>();
        super::breaks(&lines(RELEASED), &lines(current))
    }

    #[test]
    fn a_type_may_move_and_an_open_one_may_grow() {
        let moved = RELEASED.replace("kogoma_a::Side", "kogoma_b::Side").replace("a::inner", "b");
        assert!(!breaks(&moved).is_empty());
        assert_eq!(breaks(&format!("{moved}\npub use kogoma_a::Side")), [""; 0]);
        assert_eq!(breaks(&format!("{RELEASED}\npub kogoma_a::Reason::Time")), [""; 0]);
    }

    #[test]
    fn a_signature_may_not_change_nor_a_closed_type_grow() {
        assert_eq!(
            breaks(&format!("{}\npub kogoma_a::Side::Both", RELEASED.replace("u8", "u16"))),
            ["lost: pub fn kogoma_a::turn(kogoma_a::Side, u8)", "added: pub kogoma_a::Side::Both"]
        );
    }
}
