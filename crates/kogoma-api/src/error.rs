//! Refusals, each with a code that the page can translate.

use kogoma_records::ErrorKind;
use kogoma_rules::{PositionError, VariantError, tr};
use serde::Serialize;
use utoipa::ToSchema;

use crate::ChoiceError;

/// Why a request was not answered.
#[derive(Clone, Debug, Serialize, ToSchema, thiserror::Error)]
#[error("{error}")]
#[non_exhaustive]
pub struct Error {
    /// The cause, and a mend where there is one.
    pub error: String,
    /// Its sort.
    pub code: Code,
    /// The line of a record at which it lies.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub line: Option<usize>,
}

/// The sort of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Code {
    /// The request is malformed, or a number in it is out of range.
    BadRequest,
    /// There is no such game or switch.
    BadVariant,
    /// The position is malformed or impossible.
    BadPosition,
    /// A move is malformed or illegal.
    BadMove,
    /// The record cannot be read.
    BadRecord,
    /// The format cannot hold the game.
    BadFormat,
    /// The game is over, so there is no move to find.
    GameOver,
    /// No table covers the position.
    NoTable,
    /// No puzzle of that kind was found.
    NoPuzzle,
    /// There is no such route or operation.
    NotFound,
    /// The route takes another method.
    WrongMethod,
    /// The request needs a key, and has none.
    NoKey,
    /// The request does not suit the way the game or the club now stands.
    Conflict,
    /// The server has no room to store it, so it was not done.
    Full,
    /// The request came by another host's name, or from another site, or has no right to this.
    Forbidden,
    /// The request is past a limit.
    TooLarge,
    /// The request's body did not arrive in time.
    TooSlow,
    /// A table that it needs is on its way. Ask again shortly.
    Pending,
    /// Too many requests are waiting. Ask again shortly.
    Busy,
    /// The work was stopped before its end.
    Stopped,
    /// A table is damaged, or there is a fault in Kogoma.
    Internal,
}

impl Error {
    /// An error of that sort.
    pub fn new(code: Code, cause: impl ToString) -> Self {
        Self { error: cause.to_string(), code, line: None }
    }

    /// Refuses a number that is out of its range.
    pub(crate) fn check_range<T: PartialOrd + std::fmt::Display>(
        name: &str,
        value: T,
        range: std::ops::RangeInclusive<T>,
    ) -> Result<T, Self> {
        if range.contains(&value) {
            return Ok(value);
        }
        let (least, most) = range.into_inner();
        Err(Self::new(
            Code::BadRequest,
            tr!(
                "{name} is {value}; give {least} to {most}",
                "{name} が {value} です。{least} から {most} で指定してください"
            ),
        ))
    }
}

impl From<VariantError> for Error {
    fn from(error: VariantError) -> Self {
        Self::new(Code::BadVariant, error)
    }
}

impl From<PositionError> for Error {
    fn from(error: PositionError) -> Self {
        Self::new(Code::BadPosition, error)
    }
}

impl From<kogoma_tables::Error> for Error {
    fn from(error: kogoma_tables::Error) -> Self {
        use kogoma_tables::Error::{Missing, Stopped, Unsolvable};
        match error {
            Missing(table) => Self::new(
                Code::Pending,
                tr!(
                    "the table for {table} is being solved",
                    "{table} の解析表を解いているところです"
                ),
            ),
            Unsolvable(_) => Self::new(Code::NoTable, error),
            Stopped => Self::new(Code::Stopped, error),
            _ => Self::new(Code::Internal, error),
        }
    }
}

impl From<kogoma_records::Error> for Error {
    fn from(error: kogoma_records::Error) -> Self {
        let code = match error.kind() {
            ErrorKind::TooLarge => Code::TooLarge,
            ErrorKind::Variant => Code::BadVariant,
            ErrorKind::Position => Code::BadPosition,
            ErrorKind::IllegalMove => Code::BadMove,
            ErrorKind::Unsupported => Code::BadFormat,
            _ => Code::BadRecord,
        };
        Self { line: error.line(), ..Self::new(code, error) }
    }
}

impl From<ChoiceError> for Error {
    fn from(error: ChoiceError) -> Self {
        match error {
            ChoiceError::Variant(error) => error.into(),
            ChoiceError::Position(error) => error.into(),
            _ => Self::new(Code::BadPosition, error),
        }
    }
}

impl From<kogoma_coach::Error> for Error {
    fn from(error: kogoma_coach::Error) -> Self {
        match error {
            kogoma_coach::Error::Table(error) => error.into(),
            kogoma_coach::Error::NoTable => Self::new(Code::NoTable, error),
            kogoma_coach::Error::NoPuzzle => Self::new(Code::NoPuzzle, error),
            kogoma_coach::Error::Stopped => Self::new(Code::Stopped, error),
            _ => Self::new(Code::Internal, error),
        }
    }
}
