//! Serves the page's files.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;

use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, write::GzEncoder};
use kogoma_api::app::{Code, Error};

use crate::reply::Refusal;

pub(crate) async fn serve(uri: Uri, headers: HeaderMap) -> Result<Response, Refusal> {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty());
    let (media_type, content) =
        kogoma_web::file(path.unwrap_or("index.html")).ok_or_else(|| {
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
