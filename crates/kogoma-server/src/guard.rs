//! Keeps other sites from using the server through its user's browser.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use kogoma_api::app::{Code, Error};

use crate::{address::Names, reply::Refusal};

const POLICY: &str = "default-src 'self'; img-src 'self' data:; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'none'";

pub(crate) async fn guard(
    State(names): State<Arc<Names>>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    if let Some(cause) = objection(&names, &request) {
        return Err(Error::new(Code::Forbidden, cause).into());
    }
    let headers = [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
    ];
    Ok((headers, next.run(request).await).into_response())
}

fn objection(names: &Names, request: &Request) -> Option<&'static str> {
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or("?"));
    let Some(host) = header("host").filter(|host| names.includes(host)) else {
        return Some("the Host header does not name this server; use the address that it printed");
    };
    let is_own = |origin: &str| origin.strip_prefix("http://") == Some(host);
    // An image or a script sends no Origin. A link from another site is welcome.
    let is_embedded = matches!(header("sec-fetch-site"), Some("cross-site" | "same-site"))
        && header("sec-fetch-mode") != Some("navigate");
    (is_embedded || !header("origin").is_none_or(is_own))
        .then_some("the request comes from another site, and this server answers only its own page")
}
