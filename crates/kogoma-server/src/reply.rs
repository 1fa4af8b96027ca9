//! Answers and refusals as HTTP.

use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, WWW_AUTHENTICATE};
use axum::response::{IntoResponse, Response};
use kogoma_api::app::{Code, Error};
use serde::Serialize;

/// Text that is JSON already.
pub(crate) struct Json(pub String);

impl Json {
    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::to_string(value).expect("our answers have only strings for keys"))
    }
}

impl IntoResponse for Json {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, "application/json")], self.0).into_response()
    }
}

pub(crate) struct Refusal(Error);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self.0.code {
            Code::Pending => StatusCode::ACCEPTED,
            Code::NoKey => {
                let challenge = [(WWW_AUTHENTICATE, "Bearer")];
                return (StatusCode::UNAUTHORIZED, challenge, Json::of(&self.0)).into_response();
            }
            Code::Conflict => StatusCode::CONFLICT,
            Code::Full => StatusCode::INSUFFICIENT_STORAGE,
            Code::Forbidden => StatusCode::FORBIDDEN,
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Code::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::Busy => StatusCode::TOO_MANY_REQUESTS,
            Code::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json::of(&self.0)).into_response()
    }
}
