//! The routes of games between people, and of clubs.

mod description;
mod live;

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request, State};
use axum::http::header::{AUTHORIZATION, CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::http::{HeaderValue, StatusCode, request::Parts};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Router};
use kogoma_api::{Code, Error};
use kogoma_club::{Claim, ClubAction, GameAction, Key, NewClub, NewGame, PlayedMove};
use serde::de::DeserializeOwned;
use serde_json::json;
use tower_http::set_header::SetResponseHeaderLayer;

pub(crate) use self::description::describe;
use crate::intake::SMALL_BODY;
use crate::public::Visitor;
use crate::reply::{Json, Refusal};
use crate::routes::{Answer, App, Shared};

type Created = Result<(StatusCode, Json), Refusal>;

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/v1/server", get(server))
        .route("/api/v1/games", post(create_game))
        .route("/api/v1/games/{id}", get(game))
        .route("/api/v1/games/{id}/seat", post(take_seat))
        .route("/api/v1/games/{id}/moves", post(play))
        .route("/api/v1/games/{id}/actions", post(act_in_game))
        .route("/api/v1/games/{id}/live", get(live::game))
        .route("/api/v1/clubs", post(create_club))
        .route("/api/v1/clubs/{id}", get(club).delete(remove_club))
        .route("/api/v1/clubs/{id}/keys", get(club_keys))
        .route("/api/v1/clubs/{id}/tablets", post(admit_tablet))
        .route("/api/v1/clubs/{id}/actions", post(act_in_club))
        .route("/api/v1/clubs/{id}/exports/{file}", get(export))
        .route("/api/v1/clubs/{id}/live", get(live::club))
        .layer(SetResponseHeaderLayer::overriding(
            CACHE_CONTROL,
            HeaderValue::from_static("no-store"),
        ))
}

async fn server(State(app): Shared) -> Json {
    Json::of(&json!({ "urls": app.names.shared_urls(), "public": app.names.public.is_some() }))
}

async fn create_game(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Sent(game): Sent<NewGame>,
) -> Created {
    visitor.starts_game()?;
    let terms = app.lanes.quick.run(move |_| game.terms()).await?;
    Ok((StatusCode::CREATED, Json::of(&app.hall.write(|desk| desk.create_game(terms)).await?)))
}

async fn game(State(app): Shared, Named(id): Named) -> Answer {
    Ok(Json::of(&app.hall.read(move |desk| desk.game(&id)).await?))
}

async fn take_seat(
    State(app): Shared,
    Named(id): Named,
    Bearer(key): Bearer,
    Sent(claim): Sent<Claim>,
) -> Answer {
    Ok(Json::of(&app.hall.write(move |desk| desk.take_seat(&id, &key, &claim)).await?))
}

async fn play(
    State(app): Shared,
    Named(id): Named,
    Bearer(key): Bearer,
    Sent(mv): Sent<PlayedMove>,
) -> Answer {
    Ok(Json::of(&app.hall.write(move |desk| desk.play(&id, &key, &mv)).await?))
}

async fn act_in_game(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Named(id): Named,
    Bearer(key): Bearer,
    Sent(action): Sent<GameAction>,
) -> Answer {
    if action.may_start_game() {
        visitor.starts_game()?;
    }
    Ok(Json::of(&app.hall.write(move |desk| desk.act_in_game(&id, &key, &action)).await?))
}

async fn create_club(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Sent(club): Sent<NewClub>,
) -> Created {
    visitor.opens_club()?;
    Ok((StatusCode::CREATED, Json::of(&app.hall.write(move |desk| desk.create_club(&club)).await?)))
}

async fn club(State(app): Shared, Named(id): Named, Bearer(key): Bearer) -> Answer {
    Ok(Json::of(&app.hall.read(move |desk| desk.club(&id, &key)).await?))
}

async fn club_keys(State(app): Shared, Named(id): Named, Bearer(key): Bearer) -> Answer {
    Ok(Json::of(&app.hall.read(move |desk| desk.club_keys(&id, &key)).await?))
}

async fn remove_club(State(app): Shared, Named(id): Named, Bearer(key): Bearer) -> Answer {
    app.hall.write(move |desk| desk.remove_club(&id, &key)).await?;
    Ok(Json("{}".into()))
}

async fn admit_tablet(
    State(app): Shared,
    Named(id): Named,
    Bearer(key): Bearer,
    Sent(claim): Sent<Claim>,
) -> Answer {
    Ok(Json::of(&app.hall.write(move |desk| desk.admit_tablet(&id, &key, &claim)).await?))
}

async fn act_in_club(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Named(id): Named,
    Bearer(key): Bearer,
    Sent(action): Sent<ClubAction>,
) -> Answer {
    if let ClubAction::Start { game, .. } | ClubAction::SetProblem { game, .. } = &action {
        // This compiles the game's switches, so that the database's thread need not.
        let game = game.clone();
        app.lanes.quick.run(move |_| game.terms()).await?;
    }
    if matches!(action, ClubAction::Start { .. } | ClubAction::NextRound { .. }) {
        visitor.starts_game()?;
    }
    Ok(Json::of(&app.hall.write(move |desk| desk.act_in_club(&id, &key, &action)).await?))
}

async fn export(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Named((id, file)): Named<(String, String)>,
    Bearer(key): Bearer,
) -> Result<impl IntoResponse, Refusal> {
    let _turn = visitor.long_turn().await?;
    let archive = app.hall.read(move |desk| desk.archive(&id, &key)).await?;
    let (media_type, content) = app.lanes.bulky.run(move |_| archive.file(&file)).await?;
    Ok(([(CONTENT_TYPE, media_type), (CONTENT_DISPOSITION, "attachment")], content))
}

/// What the path names.
struct Named<T = String>(T);

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Named<T> {
    type Rejection = Refusal;

    async fn from_request_parts(head: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let path = Path::from_request_parts(head, state).await;
        Ok(Self(path.map_err(|_| Error::new(Code::NotFound, "there is no such id"))?.0))
    }
}

/// Keys travel only in this header and in messages, which no proxy logs, and never in a URL.
struct Bearer(Key);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(head: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let words =
            head.headers.get(AUTHORIZATION).and_then(|it| it.to_str().ok()?.split_once(' '));
        match words {
            Some((scheme, key)) if scheme.eq_ignore_ascii_case("bearer") => {
                Ok(Self(key.trim().into()))
            }
            _ => Err(Error::new(Code::NoKey, "give the key as `Authorization: Bearer KEY`").into()),
        }
    }
}

/// A body of JSON.
struct Sent<T>(T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Sent<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let body = Bytes::from_request(request, state).await;
        let body = body.map_err(|cause| Error::new(Code::BadRequest, cause))?;
        if body.len() > SMALL_BODY {
            return Err(Error::new(Code::TooLarge, "this request may have at most 64 KiB").into());
        }
        Ok(Self(
            serde_json::from_slice(&body).map_err(|cause| Error::new(Code::BadRequest, cause))?,
        ))
    }
}
