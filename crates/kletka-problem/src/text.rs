//! Turns the bytes of a file into text, however it was saved.
//!
//! This is done once, where the bytes come in. All other code sees UTF-8 with LF line ends.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
pub use encoding_rs::{Encoding, UTF_8, WINDOWS_1251};
use encoding_rs::{IBM866, KOI8_U, UTF_16LE};

/// The detector is slow, and this much text is more than it needs.
pub const MAX_DETECTED_BYTES: usize = 1 << 20;

const BOM: &str = "\u{feff}";
/// DOS editors end a file with it.
const CTRL_Z: u8 = 0x1a;

/// Decodes UTF-8, UTF-16 with a BOM, CP1251, CP866 or KOI8. Drops the BOM and a closing Ctrl-Z,
/// and ends lines with LF.
pub fn decode(bytes: &[u8]) -> String {
    decode_owned(bytes.to_vec())
}

/// [`decode`] that does not copy a file which is clean already.
pub fn decode_owned(bytes: Vec<u8>) -> String {
    if is_kumir_1_utf16(&bytes) {
        return decode_as(UTF_16LE, &bytes);
    }
    match String::from_utf8(bytes) {
        Ok(text) => tidy(text),
        Err(error) => decode_as(detect_code_page(error.as_bytes()), error.as_bytes()),
    }
}

/// Kumir 1 saved programs in UTF-16 with no BOM. In such a file nearly every pair of bytes is an
/// ASCII character or a Russian letter, and both kinds occur.
fn is_kumir_1_utf16(bytes: &[u8]) -> bool {
    const SAMPLE_BYTES: usize = 4096;
    let (units, _) = bytes[..bytes.len().min(SAMPLE_BYTES)].as_chunks::<2>();
    let latin = units.iter().filter(|unit| matches!(unit, [b'\t'..0x7f, 0])).count();
    let russian = units.iter().filter(|unit| matches!(unit, [..0x60, 4])).count();
    latin > 0 && russian >= 3 && (latin + russian) * 10 >= units.len() * 9
}

/// [`decode`] for a known encoding. A BOM overrides it.
pub fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> String {
    tidy(named_by_bom(bytes).unwrap_or(encoding).decode_without_bom_handling(bytes).0.into_owned())
}

/// The encoding that a BOM names. UTF-16's BOMs have the same bytes as `яю` and `юя` in CP1251, so
/// they count only if the text has a 0 or a 4, the high bytes of Latin and Cyrillic.
pub fn named_by_bom(bytes: &[u8]) -> Option<&'static Encoding> {
    let (encoding, length) = Encoding::for_bom(bytes)?;
    let text = &bytes[length..];
    (encoding == UTF_8 || text.is_empty() || text.contains(&0) || text.contains(&4))
        .then_some(encoding)
}

/// Which Cyrillic code page these bytes are in.
pub fn detect_code_page(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(MAX_DETECTED_BYTES)], true);
    let guess = detector.guess(Some(b"ru"), Utf8Detection::Deny);
    // The detector cannot be limited to Cyrillic code pages, and takes `'а'` or `ДА` for French.
    if [IBM866, KOI8_U].contains(&guess) { guess } else { WINDOWS_1251 }
}

/// The text in a code page, or `None` if that lacks one of its characters.
pub fn encode<'a>(encoding: &'static Encoding, text: &'a str) -> Option<Cow<'a, [u8]>> {
    let (bytes, _, lacks_a_character) = encoding.encode(text);
    (!lacks_a_character).then_some(bytes)
}

/// Drops a UTF-8 BOM and a closing Ctrl-Z, and changes nothing else.
pub fn without_marks(bytes: &[u8]) -> &[u8] {
    let bytes = bytes.strip_prefix(BOM.as_bytes()).unwrap_or(bytes);
    bytes.trim_ascii_end().strip_suffix(&[CTRL_Z]).unwrap_or(bytes)
}

/// Ends the last line of a text, since programs that read up to a line break wait for one.
/// Binary data stays as it is.
pub fn end_last_line(input: &mut Vec<u8>) {
    if input.last().is_some_and(|&last| last != b'\n') && as_text(input).is_some() {
        input.push(b'\n');
    }
}

/// `None` for binary data: bytes that hold a NUL or are not UTF-8.
pub fn as_text(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'))
}

/// Drops a BOM and a closing Ctrl-Z, and ends lines with LF.
pub fn tidy(mut text: String) -> String {
    let unmarked = without_marks(text.as_bytes());
    if unmarked.len() < text.len() {
        text = String::from_utf8_lossy(unmarked).into_owned();
    }
    if text.contains('\r') {
        // CR CR LF is what a second conversion to Windows line ends leaves.
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let clean = "begin { читаем таблицу }\n  writeln('Ответ');\nend.\n";
        let windows = clean.replace('\n', "\r\n");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("{BOM}{windows}").encode_utf16().flat_map(bytes).collect()
        };
        let saved: [Vec<u8>; 7] = [
            format!("{BOM}{windows}\x1a").into(),
            clean.replace('\n', "\r").into(),
            WINDOWS_1251.encode(&windows).0.into(),
            IBM866.encode(&windows).0.into(),
            KOI8_U.encode(clean).0.into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), clean);
        }
    }

    #[test]
    fn a_letter_or_two_in_cp1251_are_russian() {
        for text in ["if s[i] = 'а' then", "array['а'..'я']", "ДА\nНЕТ\nДА\n", "ёжик", "А Б В"]
        {
            assert_eq!(decode(&WINDOWS_1251.encode(text).0), text);
        }
    }
}
