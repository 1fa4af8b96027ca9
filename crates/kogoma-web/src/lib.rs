//! The page's files. A release build embeds them, and a debug build reads them from `page/`.

mod art;

use std::borrow::Cow;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "page"]
struct Page;

/// The media type and the content of the file at this path.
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
        None => Page::get(path)?.data,
    };
    Some((media_type, content))
}

/// Every file of the page, by its path.
#[doc(hidden)]
pub fn page_files() -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    let pictures = art::pictures().map(|(name, _)| format!("art/{name}.svg"));
    let paths = Page::iter().map(String::from).chain(pictures);
    paths.filter_map(|path| file(&path).map(|(_, content)| (path, content)))
}
