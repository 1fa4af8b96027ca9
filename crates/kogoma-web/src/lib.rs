//! Kogoma's page, for its server and for its offline site. Nothing here is for other programs.
//!
//! A release build embeds the files of `page/`, and a debug build reads them from there.
//! `page/index.html` is a template in the syntax of [`format!`], and is always embedded.

mod art;
#[doc(hidden)]
pub mod site;

use std::borrow::Cow;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "page"]
struct Page;

/// The one file that differs between the server and the site.
#[doc(hidden)]
pub const INDEX: &str = "index.html";

/// `code` is the folder that holds `js/` and `css/`, and `head` is more for the document's head.
fn index(edition: &str, code: &str, head: &str) -> String {
    format!(include_str!("../page/index.html"), edition = edition, code = code, head = head)
}

/// The media type and the content of the file that the server has at this path.
#[doc(hidden)]
pub fn file(path: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let (stem, extension) = path.rsplit_once('.')?;
    let media_type = match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    let content = match stem.strip_prefix("art/").filter(|_| extension == "svg") {
        Some(name) => art::pictures().find(|&(known, _)| known == name)?.1.as_bytes().into(),
        None if path == INDEX => index("server", "", "").into_bytes().into(),
        None => Page::get(path)?.data,
    };
    Some((media_type, content))
}

/// Every file that the server has, by its path.
#[doc(hidden)]
pub fn page_files() -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    let pictures = art::pictures().map(|(name, _)| format!("art/{name}.svg"));
    let paths = Page::iter().map(String::from).chain(pictures);
    paths.filter_map(|path| file(&path).map(|(_, content)| (path, content)))
}
