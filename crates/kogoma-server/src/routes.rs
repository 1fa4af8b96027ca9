//! The routes.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, RawQuery, State};
use axum::routing::{get, post};
use kogoma_api::app::{Code, Error, Operation};
use kogoma_api::{GameChoice, Service};
use kogoma_rules::{Game, Variant};

use crate::reply::{Json, Refusal};
use crate::{address::Names, assets, guard, openapi, workers::Workers};

const BODY_LIMIT: usize = 2 << 20;
const BODY_TIME_LIMIT: Duration = Duration::from_secs(20);
/// How often a waiting probe looks whether its table has come.
const PATIENCE: Duration = Duration::from_millis(100);
/// More than any game has switches. Each one compiles the game anew.
const MOST_RULES: usize = 32;

struct App {
    service: Service,
    /// Searches have a queue of their own, so that a probe never waits behind one.
    quick: Workers,
    searches: Workers,
}

type Shared = State<Arc<App>>;
type Answer = Result<Json, Refusal>;

pub(crate) fn router(names: Names, service: Service) -> Router {
    let cores = std::thread::available_parallelism().map_or(1, usize::from).clamp(2, 16);
    let app =
        App { service, quick: Workers::new(2 * cores, 256), searches: Workers::new(cores + 1, 32) };
    Router::new()
        .route("/api/v1/show", get(show))
        .route("/api/v1/probe", get(probe))
        .route("/api/v1/app/{operation}", post(operate))
        .route("/api/v1/openapi.json", get(async || Json::of(&openapi::document())))
        .route("/", get(assets::serve))
        .route("/{*file}", get(assets::serve))
        .method_not_allowed_fallback(wrong_method)
        .layer(axum::middleware::from_fn_with_state(Arc::new(names), guard::guard))
        .with_state(Arc::new(app))
}

async fn wrong_method() -> Refusal {
    Error::new(Code::WrongMethod, "this route takes another method; see /api/v1/openapi.json")
        .into()
}

async fn show(State(app): Shared, RawQuery(query): RawQuery) -> Answer {
    let work = move |_: &_| Ok(Json::of(&kogoma_api::show(&game_from(query.as_deref())?)));
    Ok(app.quick.admit()?.run(work).await?)
}

/// As the command does, it waits for a Dobutsu table that is being solved.
async fn probe(State(app): Shared, RawQuery(query): RawQuery) -> Answer {
    loop {
        let (query, service) = (query.clone(), app.service.clone());
        let work = move |control: &_| {
            Ok(Json::of(&service.with_control(control).probe(&game_from(query.as_deref())?)?))
        };
        match app.quick.admit()?.run(work).await {
            Err(error) if error.code == Code::Pending => tokio::time::sleep(PATIENCE).await,
            answer => return Ok(answer?),
        }
    }
}

async fn operate(
    State(app): Shared,
    name: Result<Path<String>, PathRejection>,
    body: Body,
) -> Answer {
    let operation = Operation::named(name.as_ref().map_or("", |name| name))?;
    let ticket = if operation.may_search() { app.searches.admit() } else { app.quick.admit() }?;
    let (request, service) = (read(body).await?, app.service.clone());
    let work = move |control: &_| operation.call(&request, &service.with_control(control));
    Ok(Json(ticket.run(work).await?))
}

async fn read(body: Body) -> Result<Bytes, Error> {
    let too_large = || Error::new(Code::TooLarge, "a request may have at most 2 MiB");
    if body.size_hint().lower() > BODY_LIMIT as u64 {
        return Err(too_large());
    }
    let reading = tokio::time::timeout(BODY_TIME_LIMIT, axum::body::to_bytes(body, BODY_LIMIT));
    let late = |_| Error::new(Code::BadRequest, "the request's body did not arrive in time");
    reading.await.map_err(late)?.map_err(|_| too_large())
}

/// Reads `variant`, any number of `rule`, and `position`.
fn game_from(query: Option<&str>) -> Result<Game, Error> {
    let (mut choice, mut position) = (GameChoice::default(), "startpos".into());
    for (key, value) in form_urlencoded::parse(query.unwrap_or_default().as_bytes()) {
        match &*key {
            "variant" => choice.variant = Some(Variant::builtin(&value)?),
            "rule" if choice.rules.len() < MOST_RULES => choice.rules.push(value.into()),
            "rule" => return Err(Error::new(Code::BadRequest, "there are too many rules")),
            "position" => position = value,
            _ => {
                let cause = "the only parameters are variant, rule and position";
                return Err(Error::new(Code::BadRequest, cause));
            }
        }
    }
    Ok(choice.game(&position)?)
}
