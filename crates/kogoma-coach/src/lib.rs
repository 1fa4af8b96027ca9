//! Game review, puzzles, repertoire and diagrams for Kogoma.
