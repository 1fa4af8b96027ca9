//! Where each file goes, so that no cache can mix two versions, whatever headers the host sends.
//!
//! The code lies in a folder that is named for its contents. A table part or a net has its checksum
//! in its name, so a new version need not fetch it again. The page and the service worker, whose
//! addresses cannot change, each list what belongs to their version.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use kogoma_web::{INDEX, site};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::Files;

/// The hexadecimal digits of a checksum that go into a name.
const SHORT: usize = 12;

pub fn checksum(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn checksums(files: &Files) -> BTreeMap<&str, String> {
    files.iter().map(|(path, bytes)| (path.as_str(), checksum(bytes))).collect()
}

/// A host may compress nothing, so the page unpacks files that end in `.gzip`. Some hosts would
/// have the browser unpack a `.gz` unasked.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// `module` is the WebAssembly, and `data` has the table parts and nets.
pub fn arrange(module: &[u8], data: Files) -> Result<Files> {
    let (mut named, mut placed) = (BTreeMap::new(), Files::new());
    for (name, bytes) in data {
        // A table's parts, NAME.07.kgp, are as small as they get.
        let is_part = matches!(name.split('.').collect::<Vec<_>>()[..], [_, _, "kgp"]);
        let (bytes, ending) = if is_part { (bytes, "") } else { (gzip(&bytes)?, ".gzip") };
        let path = format!("data/{}-{name}{ending}", &checksum(&bytes)[..SHORT]);
        named.insert(name, entry(&path, &bytes));
        placed.insert(path, bytes);
    }

    let mut app: Files = site::files().map(|(path, bytes)| (path, bytes.into())).collect();
    app.insert("js/site/kogoma.wasm.gzip".into(), gzip(module)?);
    let version = &checksum(&serde_json::to_vec(&(checksums(&app), &named))?)[..SHORT];
    let code = format!("app-{version}/");
    let is_code = |path: &str| path.starts_with("js/") || path.starts_with("css/");
    let place = |path: String| if is_code(&path) { format!("{code}{path}") } else { path };
    let mut files: Files = app.into_iter().map(|(path, bytes)| (place(path), bytes)).collect();

    let listed: Vec<_> = files.iter().map(|(path, bytes)| entry(path, bytes)).collect();
    let catalogue = json!({"version": version, "app": listed, "data": named});
    files.insert(format!("{code}js/site/catalogue.json"), catalogue.to_string().into());

    let (page, app, data) = (site::page(&code), checksums(&files), checksums(&placed));
    let release = json!({"version": version, "page": page, "app": app, "data": data});
    files.insert(INDEX.into(), page.into());
    files.insert(site::SERVICE_WORKER.into(), site::service_worker(&code, release).into());
    files.extend(placed);
    Ok(files)
}

/// A file as the page's catalogue lists it.
fn entry(path: &str, bytes: &[u8]) -> Value {
    json!({"path": path, "bytes": bytes.len(), "checksum": checksum(bytes)})
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site(module: &[u8], net: &[u8]) -> Files {
        let data = [("a.07.kgp".into(), b"part".into()), ("sho.best.net".into(), net.into())];
        arrange(module, data.into()).unwrap()
    }

    #[test]
    fn the_page_and_the_service_worker_name_only_files_of_the_site() {
        let files = site(b"module", b"net");
        let is_path = |text: &&str| {
            [".js", ".css", ".json", ".svg", ".png"].iter().any(|it| text.ends_with(it))
        };
        for name in [INDEX, site::SERVICE_WORKER] {
            let paths: Vec<_> =
                str::from_utf8(&files[name]).unwrap().split('"').filter(is_path).collect();
            assert!(
                paths.iter().any(|path| path.starts_with("app-") && path.ends_with("js/main.js"))
            );
            assert!(paths.iter().all(|&path| files.contains_key(path)), "{paths:?}");
        }
    }

    #[test]
    fn nets_are_compressed_and_parts_are_not() {
        let files = site(b"module", b"net");
        for ending in ["-sho.best.net.gzip", "-a.07.kgp"] {
            assert!(files.keys().any(|path| path.ends_with(ending)), "{ending}");
        }
    }

    #[test]
    fn any_change_moves_the_code_and_leaves_unchanged_data_in_place() {
        let old = site(b"module", b"net");
        for (new, same_data) in [(site(b"other", b"net"), 2), (site(b"module", b"other"), 1)] {
            let shared = |folder| {
                new.keys().filter(|it| it.starts_with(folder) && old.contains_key(*it)).count()
            };
            assert_eq!([shared("app-"), shared("data/")], [0, same_data]);
        }
    }
}
