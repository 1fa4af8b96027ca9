//! Tells a record's encoding from its bytes.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, SHIFT_JIS};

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
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    // The bytes may be cut off within a character, so the detector is not told that they end.
    detector.feed(bytes, false);
    let (text, encoding, damaged) = detector.guess(Some(b"jp"), Utf8Detection::Allow).decode(bytes);
    Decoded { text, encoding, damaged }
}

/// The text in Shift_JIS, if every character survives that.
pub(crate) fn shift_jis(text: &str) -> Option<Vec<u8>> {
    let (bytes, _, _) = SHIFT_JIS.encode(text);
    (decode(&bytes).text == text).then(|| bytes.into_owned())
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_JP, ISO_2022_JP, UTF_8};

    use super::*;

    const TEXT: &str = "手合割：平手\n   1 ７六歩(77)\n";

    #[test]
    fn every_japanese_encoding_is_told_from_the_bytes() {
        for encoding in [UTF_8, SHIFT_JIS, EUC_JP, ISO_2022_JP] {
            assert_eq!(decode(&encoding.encode(TEXT).0).text, TEXT, "{}", encoding.name());
        }
        let units: Vec<u16> = format!("\u{feff}{TEXT}").encode_utf16().collect();
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = units.iter().copied().flat_map(order).collect();
            assert_eq!(decode(&bytes).text, TEXT);
        }
    }

    #[test]
    fn a_few_characters_are_enough() {
        for text in [
            "N+小駒\nN-ｺｺﾞﾏ\n",
            "N+甲\nN-乙\n",
            "▲７六歩",
            "同歩",
            "①B2ひよこ",
            "'髙橋\nPI\n",
            "N+羽生\n",
        ] {
            assert_eq!(decode(&SHIFT_JIS.encode(text).0).text, text);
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
    fn a_cut_spoils_only_the_last_character() {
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
