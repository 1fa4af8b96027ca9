//! Tells a record's encoding from its bytes.

use std::borrow::Cow;

use encoding_rs::{EUC_JP, Encoding, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};

/// Bytes as text.
pub struct Decoded<'a> {
    /// The text, without a byte order mark.
    pub text: Cow<'a, str>,
    pub(crate) encoding: &'static Encoding,
    /// Some bytes stood for no character, and are now U+FFFD.
    pub damaged: bool,
}

/// Text in whichever encoding it was saved.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let decode_as = |encoding: &'static Encoding| {
        let (text, encoding, damaged) = encoding.decode(bytes);
        Decoded { text, encoding, damaged }
    };
    if let Some(encoding) = evident_encoding(bytes) {
        return decode_as(encoding);
    }
    let utf8 = decode_as(UTF_8);
    if !utf8.damaged {
        return utf8;
    }
    // A `#KIF` line often outlives a change of encoding, so it only settles a tie.
    let others = [declared_encoding(bytes).unwrap_or(SHIFT_JIS), SHIFT_JIS, EUC_JP];
    let readings = others.into_iter().map(decode_as).chain([utf8]);
    readings.min_by_key(|reading| oddities(&reading.text)).unwrap_or_else(|| decode_as(SHIFT_JIS))
}

/// The encodings that announce themselves: by a BOM, by UTF-16's zero bytes, or by JIS escapes.
fn evident_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    let start = &bytes[..bytes.len().min(512)];
    let count =
        |pairs: [[u8; 2]; 2]| start.chunks(2).filter(|&c| pairs.iter().any(|p| p == c)).count();
    let (little, big) = (count([[b'\n', 0], [b' ', 0]]), count([[0, b'\n'], [0, b' ']]));
    // In another encoding a stray zero may stand beside a line's end, but not beside most.
    if 2 * little.max(big) > start.iter().filter(|&&byte| byte == b'\n').count() {
        return Some(if little >= big { UTF_16LE } else { UTF_16BE });
    }
    start.windows(3).any(|three| three == b"\x1b$B").then_some(ISO_2022_JP)
}

/// The encoding named by `#KIF version=2.0 encoding=…` or `'CSA encoding=…`.
fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(256)]);
    let label = start.split_once("encoding=")?.1.split_whitespace().next()?;
    Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.is_ascii_compatible())
}

/// How much the text looks like the result of a wrong guess.
fn oddities(text: &str) -> usize {
    let weight = |c| match c {
        char::REPLACEMENT_CHARACTER | '\u{80}'..='\u{9f}' | '\u{e000}'..='\u{f8ff}' => 4,
        // Shift_JIS makes half-width kana of EUC-JP, and these few kanji of UTF-8's kana.
        '｡'..='ﾟ' | '縺' | '繧' | '繝' => 1,
        _ => 0,
    };
    text.chars().map(weight).sum()
}

/// The text in Shift_JIS, if every character survives that.
pub(crate) fn shift_jis(text: &str) -> Option<Vec<u8>> {
    let (bytes, _, _) = SHIFT_JIS.encode(text);
    (decode(&bytes).text == text).then(|| bytes.into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "手合割：平手\n   1 ７六歩(77)\n";

    #[test]
    fn every_japanese_encoding_is_told_from_the_bytes() {
        for encoding in [UTF_8, SHIFT_JIS, EUC_JP, ISO_2022_JP] {
            assert_eq!(decode(&encoding.encode(TEXT).0).text, TEXT, "{}", encoding.name());
        }
        for bom in ["", "\u{feff}"] {
            let units: Vec<u16> = format!("{bom}{TEXT}").encode_utf16().collect();
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = units.iter().copied().flat_map(order).collect();
                assert_eq!(decode(&bytes).text, TEXT);
            }
        }
    }

    #[test]
    fn a_stray_zero_does_not_make_utf_16() {
        assert_eq!(decode(b"V2.2 \0\nPI\n+\n").encoding, UTF_8);
        assert_eq!(decode(b"V2.2\n\0\nPI\n+\n").encoding, UTF_8);
    }

    #[test]
    fn a_stale_declaration_does_not_mislead() {
        let text = format!("#KIF version=2.0 encoding=UTF-8\n{TEXT}");
        assert_eq!(decode(&SHIFT_JIS.encode(&text).0).text, text);
    }

    #[test]
    fn one_bad_byte_spoils_one_character() {
        let decoded = decode(b"\xe6\x89\x8b\xe5\x90\x88\xe5\x89\xb2\xef\xbc\x9a\xe5\xb9\xb3\xe6");
        assert!(decoded.damaged);
        assert_eq!(decoded.text, "手合割：平\u{fffd}");
    }

    #[test]
    fn shift_jis_is_refused_where_it_would_change_the_text() {
        assert!(shift_jis(TEXT).is_some());
        assert_eq!([shift_jis("☗"), shift_jis("¥100")], [None, None]);
    }
}
