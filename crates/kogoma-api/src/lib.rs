//! One facade over Kogoma, with the JSON types of every front end.
