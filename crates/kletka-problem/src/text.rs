//! Text from files, however they were saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866, KOI8_U, UTF_16BE, UTF_16LE, WINDOWS_1251};

/// Decodes UTF-8, UTF-16, CP1251, CP866 or KOI8, drops a BOM and a closing Ctrl-Z, and ends
/// lines with LF.
pub fn decode(bytes: &[u8]) -> String {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, bom)) => encoding.decode_without_bom_handling(&bytes[bom..]).0,
        None => match (unmarked_utf16(bytes), std::str::from_utf8(bytes)) {
            (Some(encoding), _) => encoding.decode_without_bom_handling(bytes).0,
            (None, Ok(text)) => text.into(),
            (None, Err(_)) => cyrillic_code_page(bytes).decode_without_bom_handling(bytes).0,
        },
    };
    let text = text.trim_ascii_end().strip_suffix('\x1a').unwrap_or(&text);
    // CR CR LF is what a second conversion to Windows line ends leaves.
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

/// Drops a UTF-8 BOM and a closing Ctrl-Z.
pub fn without_marks(bytes: &[u8]) -> &[u8] {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.trim_ascii_end().strip_suffix(b"\x1a").unwrap_or(bytes)
}

/// A test as Linux programs expect it: no UTF-16, BOM, closing Ctrl-Z or CR. Text in a code page
/// stays in it, because the answers may count its bytes, and binary data is left alone.
pub fn normalise(bytes: Vec<u8>) -> Vec<u8> {
    if bytes.starts_with(b"\xff\xfe")
        || bytes.starts_with(b"\xfe\xff")
        || unmarked_utf16(&bytes).is_some()
    {
        return decode(&bytes).into_bytes();
    }
    let text = without_marks(&bytes);
    if (text.len() == bytes.len() && !text.contains(&b'\r')) || text.contains(&0) {
        return bytes;
    }
    let mut clean = Vec::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.iter().position(|&byte| byte == b'\r') {
        clean.extend_from_slice(&rest[..at]);
        clean.push(b'\n');
        rest = &rest[at + 1..];
        rest = rest.strip_prefix(b"\r\n").or_else(|| rest.strip_prefix(b"\n")).unwrap_or(rest);
    }
    clean.extend_from_slice(rest);
    clean
}

/// Programs and tests are mostly ASCII, which UTF-16 shows as a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(512);
    let is_ascii_at = |side: usize| {
        2 * pairs().filter(|pair| pair[side] != 0 && pair[1 - side] == 0).count() > pairs().count()
    };
    if !bytes.len().is_multiple_of(2) {
        None
    } else if is_ascii_at(0) {
        Some(UTF_16LE)
    } else {
        is_ascii_at(1).then_some(UTF_16BE)
    }
}

fn cyrillic_code_page(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(1 << 20)], true);
    let guess = detector.guess(Some(b"ru"), Utf8Detection::Deny);
    // A comment of a word or two is too little to tell Cyrillic from Greek or Hebrew.
    if [IBM866, KOI8_U].contains(&guess) { guess } else { WINDOWS_1251 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let clean = "begin { читаем таблицу }\n  writeln('Ответ');\nend.\n";
        let windows = clean.replace('\n', "\r\n");
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let saved: [Vec<u8>; 8] = [
            format!("\u{feff}{windows}\x1a").into(),
            clean.replace('\n', "\r").into(),
            WINDOWS_1251.encode(&windows).0.into(),
            IBM866.encode(&windows).0.into(),
            KOI8_U.encode(clean).0.into(),
            utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
            utf16(&windows, u16::to_le_bytes),
            utf16(clean, u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), clean);
        }
    }
}
