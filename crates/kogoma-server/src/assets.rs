//! The page's files. A release build embeds them, and a debug build reads them from `page/`.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;

use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, write::GzEncoder};
use kogoma_api::app::{Code, Error};
use rust_embed::Embed;

use crate::{art, reply::Refusal};

#[derive(Embed)]
#[folder = "page"]
struct Page;

fn find(path: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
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
pub fn page_files() -> impl Iterator<Item = (String, Cow<'static, [u8]>)> {
    let pictures = art::pictures().map(|(name, _)| format!("art/{name}.svg"));
    let paths = Page::iter().map(String::from).chain(pictures);
    paths.filter_map(|path| find(&path).map(|(_, content)| (path, content)))
}

pub(crate) async fn serve(uri: Uri, headers: HeaderMap) -> Result<Response, Refusal> {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty());
    let (media_type, content) = find(path.unwrap_or("index.html")).ok_or_else(|| {
        Error::new(Code::NotFound, "there is no such route; /api/v1/openapi.json lists them")
    })?;

    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    let tag = format!("W/\"{:x}\"", hasher.finish());
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or("");
    // The browser asks each time, so that a new release never runs with an old one's files.
    let caching = [(ETAG, &*tag), (CACHE_CONTROL, "no-cache"), (VARY, "accept-encoding")];
    if header(IF_NONE_MATCH) == tag {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }

    let head = (caching, [(CONTENT_TYPE, media_type)]);
    let packed = header(ACCEPT_ENCODING).contains("gzip").then(|| gzip(&content)).flatten();
    Ok(match packed {
        Some(packed) => {
            (head, [(CONTENT_ENCODING, HeaderValue::from_static("gzip"))], packed).into_response()
        }
        None => (head, content).into_response(),
    })
}

fn gzip(content: &[u8]) -> Option<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(content).and_then(|()| encoder.finish()).ok()
}
