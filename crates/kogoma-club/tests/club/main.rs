//! Games and clubs, with a database in a temporary folder and a clock that the test moves.

mod clubs;
mod games;
mod storage;
mod support;
mod tournaments;
