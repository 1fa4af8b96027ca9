//! These routes in OpenAPI's terms.

use serde_json::{Map, Value, json};

use crate::openapi::{Schemas, content};

/// The method, the path, the operation's id, whose key it needs, the schemas of its request and its
/// answer, and what it does. What is empty does not apply.
#[rustfmt::skip]
const ROUTES: &[[&str; 7]] = &[
    ["post", "games", "create-game", "", "NewGame", "GameKeys", "Starts a game, and gives the key of each seat"],
    ["get", "games/{id}", "game", "", "", "GameState", "A game as anyone who has its id may see it"],
    ["post", "games/{id}/moves", "move", "A seat's", "PlayedMove", "GameState",
        "Plays a move, and answers once it is on disk. The same move for the same ply again changes nothing."],
    ["post", "games/{id}/seat", "take-seat", "A seat's", "Claim", "SeatKey",
        "Takes a vacant seat, and replaces its key, so that a shared link seats one person"],
    ["post", "games/{id}/actions", "game-action", "A seat's", "GameAction", "GameState",
        "Resigns, makes or answers an offer, or sends a sticker"],
    ["get", "games/{id}/live", "watch-game", "", "", "",
        "A WebSocket that sends the GameState at once and after every event, and answers `ping` with {}"],
    ["post", "clubs", "create-club", "", "NewClub", "ClubKeys", "Opens a club"],
    ["get", "clubs/{id}", "club", "The teacher's or a tablet's", "", "ClubState", "A club as the key's holder may see it"],
    ["delete", "clubs/{id}", "remove-club", "The teacher's", "", "", "Removes a club with all its games"],
    ["get", "clubs/{id}/keys", "club-keys", "The teacher's", "", "ClubKeys", "The club's invitation, again"],
    ["post", "clubs/{id}/tablets", "admit-tablet", "The invitation as the", "Claim", "TabletKey",
        "Gives a tablet its key, which also holds the seats of the games that are played on it"],
    ["post", "clubs/{id}/actions", "club-action", "The teacher's or a tablet's", "ClubAction", "ClubState", "Changes a club"],
    ["get", "clubs/{id}/exports/{file}", "export-club", "The teacher's", "", "", "games.csv, standings.csv or records.zip"],
    ["get", "clubs/{id}/live", "watch-club", "", "", "",
        "A WebSocket that first takes {\"key\": KEY}, and then sends the ClubState as a game's sends its own"],
    ["get", "server", "server", "", "", "",
        "{\"urls\": […], \"public\": BOOLEAN}: where other devices find this server"],
];

pub(crate) fn describe(paths: &mut Map<String, Value>, schemas: &mut Schemas, error: &str) {
    kogoma_club::schemas(schemas);
    for &[method, path, id, key, request, answer, summary] in ROUTES {
        let names = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
        let parameter = |name| json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } });
        let status = match id {
            "create-game" | "create-club" => "201",
            "watch-game" | "watch-club" => "101",
            _ => "200",
        };
        let refusal = |words| json!({ "description": words, "content": content(error) });
        let mut route = json!({
            "operationId": id,
            "summary": summary,
            "tags": [if path.starts_with("clubs") { "clubs" } else { "games" }],
            "parameters": names.map(parameter).collect::<Vec<_>>(),
            "responses": {
                status: { "description": "The answer" },
                "4XX": refusal("401 without a key, 403 with a wrong one, 409 if it does not suit the state"),
                "507": refusal("There is no room to store it, so it was not done"),
            },
        });
        if !key.is_empty() {
            route["security"] = json!([{ "key": [] }]);
            route["description"] = format!("{key} key is needed.").into();
        }
        if !request.is_empty() {
            route["requestBody"] = json!({ "required": true, "content": content(request) });
        }
        if !answer.is_empty() {
            route["responses"][status]["content"] = content(answer);
        }
        paths.entry(format!("/api/v1/{path}")).or_insert(json!({}))[method] = route;
    }
}
