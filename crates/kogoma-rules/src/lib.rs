//! The rules of small and historical shogi: variants, positions, moves and outcomes.
