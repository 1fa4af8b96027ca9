//! The description of every route.

use kogoma_api::app::{Error, Operation};
use kogoma_api::{Probed, Show};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

pub(crate) type Schemas = Vec<(String, RefOr<Schema>)>;

pub(crate) fn document() -> Value {
    let mut schemas = Schemas::new();
    let error = add::<Error>(&mut schemas);
    let responses = |answer: &str| {
        json!({
            "200": { "description": "The answer", "content": content(answer) },
            "4XX": { "description": "The request was refused", "content": content(&error) },
        })
    };

    let mut paths = Map::new();
    for (name, summary, answer) in [
        ("show", "A position's legal moves and outcome", add::<Show>(&mut schemas)),
        ("probe", "A position's exact value, with every move ranked", add::<Probed>(&mut schemas)),
    ] {
        let route = json!({
            "operationId": name,
            "summary": summary,
            "tags": ["positions"],
            "parameters": position_parameters(),
            "responses": responses(&answer),
        });
        paths.insert(format!("/api/v1/{name}"), json!({ "get": route }));
    }
    for operation in Operation::all() {
        let [request, answer] = operation.describe(&mut schemas);
        let mut route = json!({
            "operationId": format!("app-{}", operation.name()),
            "summary": operation.summary(),
            "tags": ["app"],
            "requestBody": { "required": true, "content": content(&request) },
            "responses": responses(&answer),
        });
        route["responses"]["202"] = json!({ "description": "A table is on its way; ask again", "content": content(&error) });
        paths.insert(format!("/api/v1/app/{}", operation.name()), json!({ "post": route }));
    }
    crate::online::describe(&mut paths, &mut schemas, &error);
    let itself = json!({
        "operationId": "openapi",
        "summary": "This description",
        "responses": { "200": { "description": "OpenAPI 3.1", "content": { "application/json": {} } } },
    });
    paths.insert("/api/v1/openapi.json".into(), json!({ "get": itself }));

    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Kogoma",
            "version": env!("CARGO_PKG_VERSION"),
            "license": { "name": "MIT OR Apache-2.0", "identifier": "MIT OR Apache-2.0" },
        },
        "tags": [
            { "name": "positions", "description": "For any program. They answer as the commands do." },
            { "name": "games", "description": "For any program: games between people, with the server as referee." },
            { "name": "clubs", "description": "A teacher's club, its tournaments and its problems." },
            { "name": "app", "description": "For the page of this release, and free to change with it. \
                Each request may also give a `language`: kana, ja or en." },
        ],
        "paths": paths,
        "components": {
            "schemas": std::collections::BTreeMap::from_iter(schemas),
            "securitySchemes": { "key": { "type": "http", "scheme": "bearer" } },
        },
    })
}

fn add<T: ToSchema>(schemas: &mut Schemas) -> String {
    schemas.push((T::name().into(), T::schema()));
    T::schemas(schemas);
    T::name().into()
}

pub(crate) fn content(schema: &str) -> Value {
    json!({ "application/json": { "schema": { "$ref": format!("#/components/schemas/{schema}") } } })
}

fn position_parameters() -> Value {
    let names = kogoma_rules::Variant::builtin_names();
    json!([
        {
            "name": "variant",
            "in": "query",
            "description": "A built-in game. Without it, the game is told from the position.",
            "schema": { "type": "string", "enum": names },
        },
        {
            "name": "rule",
            "in": "query",
            "description": "A switch, as KEY=VALUE. It may be given several times.",
            "schema": { "type": "array", "items": { "type": "string" } },
        },
        {
            "name": "position",
            "in": "query",
            "description": "`startpos` or an SFEN, with any `moves …` after it. Write + as %2B.",
            "schema": { "type": "string", "default": "startpos" },
        },
    ])
}
