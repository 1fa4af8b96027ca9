//! Keeps other sites from using the server through its user's browser.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::http::HeaderValue;
use axum::http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::middleware::map_request_with_state;
use kogoma_api::app::{Code, Error};
use tower_http::set_header::SetResponseHeaderLayer;

use crate::{address::Names, reply::Refusal};

const POLICY: &str = "default-src 'self'; img-src 'self' data:; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'none'";

pub(crate) fn guarded(router: Router, names: Names) -> Router {
    let set =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    router.layer((
        set(CONTENT_SECURITY_POLICY, POLICY),
        set(X_CONTENT_TYPE_OPTIONS, "nosniff"),
        set(REFERRER_POLICY, "same-origin"),
        map_request_with_state(Arc::new(names), admit),
    ))
}

async fn admit(State(names): State<Arc<Names>>, request: Request) -> Result<Request, Refusal> {
    match objection(&names, &request) {
        Some(cause) => Err(Error::new(Code::Forbidden, cause).into()),
        None => Ok(request),
    }
}

fn objection(names: &Names, request: &Request) -> Option<&'static str> {
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or("?"));
    let Some(host) = header("host").filter(|host| names.includes(host)) else {
        return Some("the Host header does not name this server; use the address that it printed");
    };
    let is_own = |origin: &str| names.is_own_origin(origin, host);
    // An image or a script sends no Origin. A link from another site is welcome.
    let is_embedded = matches!(header("sec-fetch-site"), Some("cross-site" | "same-site"))
        && header("sec-fetch-mode") != Some("navigate");
    (is_embedded || !header("origin").is_none_or(is_own))
        .then_some("the request comes from another site, and this server answers only its own page")
}
