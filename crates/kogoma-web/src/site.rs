//! The page as a site that can be installed. `code` is the folder that holds `js/` and `css/`.

use std::borrow::Cow;
use std::fmt::Display;

use crate::{INDEX, index, page_files};

/// Where every installed copy looks for a new version, so it can never change.
pub const SERVICE_WORKER: &str = "service-worker.js";
const WORKER_CODE: &str = "js/service-worker.js";

static FILES: [(&str, &[u8]); 4] = [
    (WORKER_CODE, include_bytes!("../site/service-worker.js")),
    ("manifest.json", include_bytes!("../site/manifest.json")),
    ("icon-192.png", include_bytes!("../site/icon-192.png")),
    ("icon-512.png", include_bytes!("../site/icon-512.png")),
];

/// Every file but the two below, by its path.
pub fn files() -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    let own = FILES.iter().map(|&(path, content)| (path.into(), content.into()));
    page_files().filter(|(path, _)| path != INDEX).chain(own)
}

/// The content of [`INDEX`].
pub fn page(code: &str) -> String {
    index("site", code, include_str!("../site/head.html"))
}

/// The content of [`SERVICE_WORKER`]. `release` is the JSON that `release.d.ts` describes.
pub fn service_worker(code: &str, release: impl Display) -> String {
    format!("const RELEASE = {release};\nimportScripts(\"{code}{WORKER_CODE}\");\n")
}
