//! Decodes a submitted source, and refuses files that are not source code at all.

use std::path::Path;

use kletka_kit::Message;
use kletka_problem::text;

/// UTF-8 with LF line ends, however the file was saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source(String);

// Message codes for the kinds of file that are refused.
const EXECUTABLE: &str = "judge-source-executable";
const DOCUMENT: &str = "judge-source-document";
const ARCHIVE: &str = "judge-source-archive";
const PICTURE: &str = "judge-source-picture";

/// The first bytes of a file, and the message code for its kind.
const SIGNATURES: &[(&[u8], &str)] = &[
    (b"\x7fELF", EXECUTABLE),
    (b"\xca\xfe\xba\xbe", EXECUTABLE),
    (b"\xcf\xfa\xed\xfe", EXECUTABLE),
    (b"\xd0\xcf\x11\xe0\xa1\xb1", DOCUMENT),
    (b"%PDF-", DOCUMENT),
    (b"{\\rtf", DOCUMENT),
    (b"Rar!\x1a", ARCHIVE),
    (b"7z\xbc\xaf", ARCHIVE),
    (b"\x1f\x8b", ARCHIVE),
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
];

impl Source {
    pub const MAX_BYTES: usize = 256 * 1024;

    /// Decodes an upload, or says why it is not a source file and should not count as an attempt.
    pub fn screen(bytes: &[u8], filename: Option<&str>) -> Result<Self, Message> {
        // Check the file type before the size, since an executable is usually too big as well.
        if let Some(code) = kind_by_content(bytes).or_else(|| kind_by_name(filename?)) {
            return Err(Message::new(code));
        }
        if bytes.len() > Self::MAX_BYTES {
            return Err(Message::new("judge-source-too-big").with("limit", Self::MAX_BYTES / 1024));
        }
        let source = Self::trusted(bytes);
        if source.0.trim().is_empty() {
            Err(Message::new("judge-source-empty"))
        } else if is_binary(&source.0) {
            Err(Message::new("judge-source-binary"))
        } else if is_python_transcript(&source.0) {
            Err(Message::new("judge-source-transcript"))
        } else {
            Ok(source)
        }
    }

    /// Only decodes: for a program that was screened before, or that came with a problem.
    pub fn trusted(bytes: &[u8]) -> Self {
        Self(text::decode(bytes))
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}

fn kind_by_content(bytes: &[u8]) -> Option<&'static str> {
    let holds = |name: &[u8]| bytes.windows(name.len()).take(8192).any(|window| window == name);
    if bytes.starts_with(b"MZ") && holds(b"\0\0") {
        return Some(EXECUTABLE);
    }
    if bytes.starts_with(b"PK\x03\x04") {
        let is_office = [&b"[Content_Types]"[..], b"word/", b"opendocument"].into_iter().any(holds);
        return Some(if is_office { DOCUMENT } else { ARCHIVE });
    }
    SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|&(_, code)| code)
}

fn kind_by_name(filename: &str) -> Option<&'static str> {
    match Path::new(filename).extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "exe" | "com" | "class" | "jar" | "pyc" | "o" | "obj" | "ppu" => Some(EXECUTABLE),
        "doc" | "docx" | "odt" | "rtf" | "pdf" => Some(DOCUMENT),
        _ => None,
    }
}

/// Whether the text is full of control characters. A stray one is left for the compiler to report.
fn is_binary(text: &str) -> bool {
    let controls = text.bytes().filter(|byte| matches!(byte, 0..=8 | 14..=31)).count();
    controls > 4 && controls * 50 > text.len()
}

/// Whether this is a pasted Python shell session. Only the beginning decides, since `>>>` further
/// down may be an example in a docstring.
fn is_python_transcript(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or_default();
    let is_banner = first.strip_prefix("Python ").is_some_and(|it| it.starts_with(['2', '3']));
    first.starts_with(">>>") || (is_banner && lines.any(|line| line.starts_with(">>>")))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn refusal(bytes: &[u8], filename: &str) -> String {
        Source::screen(bytes, Some(filename)).unwrap_err().code
    }

    #[test]
    fn what_is_no_program_is_named() {
        let big_exe = [&b"MZ\x90\0\x03\0\0\0"[..], &[0; 300_000]].concat();
        assert_eq!(refusal(&big_exe, "a.pas"), EXECUTABLE);
        assert_eq!(refusal(b"text", "A.EXE"), EXECUTABLE);
        assert_eq!(refusal(b"PK\x03\x04..[Content_Types].xml", "a.py"), DOCUMENT);
        assert_eq!(refusal(b"PK\x03\x04..a.py", "a.zip"), ARCHIVE);
        assert_eq!(refusal(b"\xef\xbb\xbf \r\n", "a.py"), "judge-source-empty");
        assert_eq!(refusal(&[1, 2, 3, 0, 0, 0, 0, 9, 7], "a.py"), "judge-source-binary");
        assert_eq!(refusal(b"\n>>> print(1)\n1", "a.py"), "judge-source-transcript");
        assert_eq!(refusal(b"Python 3.8.1 on win32\n>>> 1", "a.py"), "judge-source-transcript");
        assert_eq!(refusal(&[b'#'; Source::MAX_BYTES + 1], "a.py"), "judge-source-too-big");
    }

    #[test]
    fn a_file_of_the_first_kumir_is_read() {
        let bytes: Vec<u8> = "алг\r\nнач кон".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(Source::screen(&bytes, Some("a.kum")).unwrap().text(), "алг\nнач кон");
    }

    #[test]
    fn programs_that_only_look_odd_pass() {
        let longest = "#".repeat(Source::MAX_BYTES);
        for text in ["MZ = 1", "def f():\n  '''\n  >>> f()\n  '''", "x = y\n>>> 1;", &longest] {
            assert_eq!(Source::screen(text.as_bytes(), None).unwrap().text(), text);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn what_passes_has_plain_line_ends(bytes: Vec<u8>) {
            if let Ok(source) = Source::screen(&bytes, None) {
                prop_assert!(!source.text().contains('\r'));
            }
        }
    }
}
