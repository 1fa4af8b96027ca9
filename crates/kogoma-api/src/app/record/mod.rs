//! Records in and out of the analysis board.

mod flat;

use base64::prelude::{BASE64_STANDARD, Engine};
use kogoma_records::{Format, Reader, Reading};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use self::flat::FlatRecord;
use super::game::RuleSet;
use super::{Code, Context, Error};

#[derive(Deserialize, ToSchema)]
pub(super) struct ImportRequest {
    /// A pasted record or position.
    #[serde(default)]
    text: String,
    /// A file in any encoding, in place of the text.
    base64: Option<String>,
    /// The game on the board, for an input that doesn't name its own.
    fallback: Option<RuleSet>,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct ReplayRequest {
    record: FlatRecord,
}

#[derive(Deserialize, ToSchema)]
pub(super) struct ExportRequest {
    record: FlatRecord,
    /// A name that `kogoma convert --to` takes.
    format: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Exported {
    text: String,
    /// The file, in the encoding that other programs expect of its extension.
    base64: String,
    extension: &'static str,
    /// What the format has no place for.
    dropped: Vec<String>,
}

pub(super) fn import(request: ImportRequest, context: Context) -> Result<FlatRecord, Error> {
    let bytes = match request.base64 {
        Some(text) => BASE64_STANDARD.decode(text).map_err(|e| Error::new(Code::BadRequest, e))?,
        None => request.text.into_bytes(),
    };
    let Reading { record, notes, .. } = read(&bytes, request.fallback)?;
    if record.variant().source().is_some() {
        let cause = "this record defines a game of its own, and the app plays only built-in ones";
        return Err(Error::new(Code::BadVariant, cause));
    }
    let mut flat = FlatRecord::of(&record, context.language);
    flat.remarks.splice(..0, notes.iter().map(ToString::to_string));
    Ok(flat)
}

/// An SFEN or a USI line fits several games. The game on the board then has the first claim.
fn read(bytes: &[u8], fallback: Option<RuleSet>) -> Result<Reading, Error> {
    let told = Reader::new().read(bytes);
    let names_its_game = told.as_ref().is_ok_and(|reading| reading.format != Format::Usi);
    let Some(fallback) = fallback.filter(|_| !names_its_game) else { return Ok(told?) };
    Ok(match (told, Reader::new().variant(fallback.variant()?).read(bytes)) {
        (Ok(told), Ok(own)) if told.record.start().sfen() == own.record.start().sfen() => own,
        (Err(_), Ok(own)) => own,
        (told, _) => told?,
    })
}

pub(super) fn replay(request: ReplayRequest, context: Context) -> Result<FlatRecord, Error> {
    Ok(FlatRecord::of(&request.record.build()?, context.language))
}

pub(super) fn export(request: ExportRequest, _: Context) -> Result<Exported, Error> {
    let format: Format = request.format.parse()?;
    let output = request.record.build()?.write(format)?;
    let extension = if format == Format::Text { "txt" } else { format.name() };
    Ok(Exported {
        base64: BASE64_STANDARD.encode(output.bytes_for(extension)),
        extension,
        dropped: output.dropped.iter().map(ToString::to_string).collect(),
        text: output.text,
    })
}
