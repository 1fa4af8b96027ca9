//! A link as a QR code.

use std::fmt::Write;

use qrcodegen::QrCodeEcc;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Code, Context, Error};

/// A denser code cannot be read off a screen.
const MOST_BYTES: usize = 1000;
/// The blank modules that a reader needs on each side.
const MARGIN: i32 = 4;

#[derive(Deserialize, ToSchema)]
pub(super) struct QrRequest {
    /// Of up to 1,000 bytes.
    text: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct QrCode {
    /// The side of the square, with its margin.
    size: i32,
    /// The dark modules, as an SVG path.
    path: String,
}

pub(super) fn code(request: QrRequest, _: Context) -> Result<QrCode, Error> {
    Error::check_range("the text's length", request.text.len(), 1..=MOST_BYTES)?;
    let code = qrcodegen::QrCode::encode_text(&request.text, QrCodeEcc::Medium)
        .map_err(|cause| Error::new(Code::TooLarge, cause))?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let _ = write!(path, "M{} {}h1v1h-1z", x + MARGIN, y + MARGIN);
        }
    }
    Ok(QrCode { size: code.size() + 2 * MARGIN, path })
}

#[cfg(test)]
mod tests {
    use crate::Service;
    use crate::app::Operation;

    #[test]
    fn a_code_has_its_margin_and_a_long_text_is_refused() {
        let ask = |text: String| {
            let request = format!(r#"{{"text": "{text}"}}"#);
            Operation::named("qr")?.call(request.as_bytes(), &Service::without_tables())
        };
        // The smallest code has 21 modules a side, and a dark one in its corner.
        assert!(ask("kogoma".into()).unwrap().starts_with(r#"{"size":29,"path":"M4 4h1v1h-1z"#));
        assert!(ask("a".repeat(1000)).is_ok() && ask("a".repeat(1001)).is_err());
    }
}
