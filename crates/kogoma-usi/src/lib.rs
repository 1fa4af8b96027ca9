//! Both ends of USI, the Universal Shogi Interface.
//!
//! [`serve`] makes Kogoma's engine answer a GUI. A [`Client`] drives another engine's process
//! and never waits for it past a deadline.

mod client;
mod letters;
mod protocol;
mod server;

pub use client::{Answer, Choice, Client, ClientError, Program};
pub use protocol::Go;
pub use server::{Host, serve};
