//! What can go wrong with another engine.

use std::io;

use kogoma_rules::tr;

/// Why an engine cannot be used any further.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClientError {
    /// The process did not start.
    #[error("{}", tr!("it does not start: {_0}", "起動できません: {_0}"))]
    Start(io::Error),
    /// The process ended while this was awaited.
    #[error("{}", tr!("it exited instead of sending {_0}", "{_0} を返さずに終了しました"))]
    Exited(&'static str),
    /// This did not come by its deadline.
    #[error("{}", tr!("it did not send {_0} in time", "時間内に {_0} を返しませんでした"))]
    Late(&'static str),
    /// The engine has a choice of games, and this one is not among them.
    #[error("{}", tr!(
        "it does not offer the game {_0}; give it the file that defines the game (for \
         Fairy-Stockfish, the option VariantPath), or set USI_Variant to its own name for it",
        "{_0} に対応していません。ゲーム定義ファイルを渡す（Fairy-Stockfish ではオプション \
         VariantPath）か、USI_Variant にそのエンジンでの名前を指定してください"
    ))]
    UnknownVariant(String),
    /// As [`Exited`](Self::Exited), for an engine that had sent an `info string`: its last one.
    #[error("{}", tr!(
        "it exited instead of sending {_0}; its last message was: {_1}",
        "{_0} を返さずに終了しました。最後のメッセージ: {_1}"
    ))]
    ExitedSaying(&'static str, String),
}
