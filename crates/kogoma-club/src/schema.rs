//! The JSON of the requests and answers, for OpenAPI and the page's types.

use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use crate::*;

#[derive(ToSchema)]
#[schema(rename_all = "lowercase")]
#[allow(dead_code, reason = "it only describes the rules' type")]
pub(crate) enum Side {
    Sente,
    Gote,
}

/// Adds the schemas, and gives the names of those that are requests.
pub fn schemas(all: &mut Vec<(String, RefOr<Schema>)>) -> Vec<String> {
    macro_rules! add {
        ($($type:ty),+) => {
            vec![$({
                all.push((<$type>::name().into(), <$type as utoipa::PartialSchema>::schema()));
                <$type as ToSchema>::schemas(all);
                String::from(<$type>::name())
            }),+]
        };
    }
    let _answers = add!(GameKeys, GameState, SeatKey, ClubKeys, ClubState, TabletKey);
    add!(NewGame, PlayedMove, GameAction, Claim, NewClub, ClubAction)
}
