//! Where each file goes, so that no cache can mix two versions, whatever headers the host sends.
//!
//! The code lies in a folder that is named for its contents. A table part or a net has its checksum
//! in its name, so a new version need not fetch it again. The page and the service worker, whose
//! addresses cannot change, each list what belongs to their version.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use flate2::{Compression, write::GzEncoder};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::Files;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "service-worker.js";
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
pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

pub fn arrange(mut page: Files, data: Files) -> Result<Files> {
    let (mut catalogue, mut placed) = (BTreeMap::new(), Files::new());
    for (name, bytes) in data {
        // A table's parts, NAME.07.kgp, are as small as they get.
        let is_part = name.split('.').count() == 3;
        let (bytes, ending) = if is_part { (bytes, "") } else { (gzip(&bytes)?, ".gzip") };
        let path = format!("data/{}-{name}{ending}", &checksum(&bytes)[..SHORT]);
        catalogue.insert(name, json!({"path": path, "bytes": bytes.len()}));
        placed.insert(path, bytes);
    }
    page.insert("js/site/data.json".into(), serde_json::to_vec(&catalogue)?);

    let version = checksum(&serde_json::to_vec(&checksums(&page))?)[..SHORT].to_owned();
    let is_code = |path: &str| path.starts_with("js/") || path.starts_with("css/");
    let place = |path: String| if is_code(&path) { format!("app-{version}/{path}") } else { path };
    let (html, worker) = (take_text(&mut page, PAGE)?, take_text(&mut page, SERVICE_WORKER)?);
    let mut site: Files = page.into_iter().map(|(path, bytes)| (place(path), bytes)).collect();

    let html = link(&html, &version)?;
    let (app, data) = (checksums(&site), checksums(&placed));
    let release = json!({"version": version, "page": html, "app": app, "data": data});
    site.insert(PAGE.into(), html.into());
    site.insert(SERVICE_WORKER.into(), format!("const RELEASE = {release};\n\n{worker}").into());
    site.extend(placed);
    Ok(site)
}

fn take_text(files: &mut Files, path: &str) -> Result<String> {
    Ok(String::from_utf8(files.remove(path).with_context(|| format!("there is no {path}"))?)?)
}

/// Points the page at its code, and adds what makes it a site that can be installed.
fn link(html: &str, version: &str) -> Result<String> {
    const HEAD: &str = r#"<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'; form-action 'none'">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-192.png">
    <title>"#;
    let edits = [
        ("<html ", "<html data-site ".into()),
        ("<title>", HEAD.into()),
        ("\"css/", format!("\"app-{version}/css/")),
        ("\"js/", format!("\"app-{version}/js/")),
    ];
    edits.into_iter().try_fold(html.to_owned(), |html, (old, new): (&str, String)| {
        ensure!(html.contains(old), "{PAGE} no longer has {old}");
        Ok(html.replace(old, &new))
    })
}
