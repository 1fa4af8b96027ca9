//! Takes in the whole of a request before any route sees it, so that a body that stalls holds
//! nothing but its own connection.

use std::error::Error as _;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{StatusCode, header::CONTENT_TYPE};
use axum::middleware::{Next, from_fn_with_state, map_response};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router};
use http_body_util::LengthLimitError;
use kogoma_api::app::{Code, Error};
use tower_http::limit::RequestBodyLimitLayer;
use tower_http::timeout::{RequestBodyDeadlineLayer, TimeoutError};

use crate::connections::{Client, Room};
use crate::reply::Refusal;

const BODY_LIMIT: usize = 2 << 20;
const BODY_TIME_LIMIT: Duration = Duration::from_secs(20);
/// No game that is being played makes a larger request.
pub(crate) const SMALL_BODY: usize = 64 << 10;
/// How many larger bodies may be arriving at once, which bounds their memory.
const LARGE_BODIES: usize = 64;

pub(crate) fn limited(router: Router) -> Router {
    // The last of these meets a request first.
    router
        .layer(DefaultBodyLimit::disable())
        .layer(from_fn_with_state(Arc::new(Room::new(LARGE_BODIES)), take_in))
        .layer(RequestBodyDeadlineLayer::new(BODY_TIME_LIMIT))
        .layer(RequestBodyLimitLayer::new(BODY_LIMIT))
        .layer(map_response(explain_limit))
}

async fn take_in(
    State(large_bodies): State<Arc<Room>>,
    Extension(client): Extension<Arc<Client>>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    client.heard();
    let (head, body) = request.into_parts();
    let is_small = body.size_hint().upper().is_some_and(|bytes| bytes <= SMALL_BODY as u64);
    let place = if is_small { None } else { Some(large_bodies.enter(&client).await) };
    let body = axum::body::to_bytes(body, usize::MAX).await.map_err(unread)?;
    drop(place);
    let _serving = client.serve();
    Ok(next.run(Request::from_parts(head, Body::from(body))).await)
}

fn unread(error: axum::Error) -> Error {
    let causes = || std::iter::successors(error.source(), |&cause| cause.source());
    if causes().any(|cause| cause.is::<LengthLimitError>()) {
        too_large()
    } else if causes().any(|cause| cause.is::<TimeoutError>()) {
        Error::new(Code::TooSlow, "the request's body did not arrive within 20 seconds")
    } else {
        Error::new(Code::BadRequest, error)
    }
}

fn too_large() -> Error {
    Error::new(Code::TooLarge, "a request may have at most 2 MiB")
}

/// tower-http refuses an announced length in plain text, and our refusals are JSON.
async fn explain_limit(response: Response) -> Response {
    let is_ours = response.headers().get(CONTENT_TYPE).is_some_and(|it| it == "application/json");
    if response.status() == StatusCode::PAYLOAD_TOO_LARGE && !is_ours {
        return Refusal::from(too_large()).into_response();
    }
    response
}
