//! The routes.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, RawQuery, State};
use axum::routing::{get, post};
use kogoma_api::GameChoice;
use kogoma_api::app::{Code, Effort, Error, Operation};
use kogoma_rules::{Game, Variant};
use kogoma_tables::Table;

use crate::reply::{Json, Refusal};
use crate::{address::Names, assets, guard, openapi, tables::Tables, workers::Workers};

const BODY_LIMIT: usize = 2 << 20;
const BODY_TIME_LIMIT: Duration = Duration::from_secs(20);
/// How often a waiting probe looks whether its table has come.
const PATIENCE: Duration = Duration::from_millis(100);
/// More than any game has switches. Each one compiles the game anew.
const MOST_RULES: usize = 32;

struct App {
    tables: Tables,
    /// Searches have a queue of their own, so that a probe never waits behind one.
    quick: Workers,
    searches: Workers,
}

type Shared = State<Arc<App>>;
type Answer = Result<Json, Refusal>;

pub(crate) fn router(names: Names, tables: Tables) -> Router {
    let cores = std::thread::available_parallelism().map_or(1, usize::from).clamp(2, 16);
    let app =
        App { tables, quick: Workers::new(2 * cores, 256), searches: Workers::new(cores + 1, 32) };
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
        let (query, tables) = (query.clone(), app.tables.clone());
        let work = move |_: &_| {
            let game = game_from(query.as_deref())?;
            let probed = kogoma_api::probe(&game, &tables)?;
            Ok(Json::of(&probed.ok_or_else(|| not_covered(&game))?))
        };
        match app.quick.admit()?.run(work).await {
            Err(error) if error.code == Code::Pending => tokio::time::sleep(PATIENCE).await,
            answer => return Ok(answer?),
        }
    }
}

fn not_covered(game: &Game) -> Error {
    match Table::of(game.position()) {
        Ok(table) => {
            let cause = format!("there is no table for {table} yet; `kogoma solve` builds it");
            Error::new(Code::NoTable, cause)
        }
        Err(unsolvable) => unsolvable.into(),
    }
}

async fn operate(
    State(app): Shared,
    name: Result<Path<String>, PathRejection>,
    body: Body,
) -> Answer {
    let operation = Operation::named(name.as_ref().map_or("", |name| name))?;
    let ticket = match operation.effort() {
        Effort::Quick => app.quick.admit()?,
        Effort::Search => app.searches.admit()?,
    };
    let (request, tables) = (read(body).await?, app.tables.clone());
    Ok(Json(ticket.run(move |control| operation.call(&request, &tables, control)).await?))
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
