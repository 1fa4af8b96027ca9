//! Serves the page's files.

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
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
    // The browser asks each time, so that a new release never runs with an old one's files.
    let caching = [(ETAG, &*tag), (CACHE_CONTROL, "no-cache")];
    if headers.get(IF_NONE_MATCH).is_some_and(|known| *known == *tag) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    Ok((caching, [(CONTENT_TYPE, media_type)], content).into_response())
}
