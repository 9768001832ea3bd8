//! Decodes a package's test files.
//!
//! One test is often a word or two, which is too little to tell one code page from another. So the
//! code page is detected from all the files together, when a file first needs it. A package may
//! still hold UTF-8 files beside them: tests typed on the site, and the model solution's answers.

use std::io::{self, Read};
use std::sync::{Arc, OnceLock};

use encoding_rs::{UTF_16BE, UTF_16LE};
use kletka_kit::Message;

use crate::Folder;
use crate::folder::unreadable;
use crate::text::{self, Encoding, MAX_DETECTED_BYTES, UTF_8};

/// The size of the sample that the encoding detector takes from each file.
const SAMPLE_BYTES: u64 = 64 << 10;

/// Shared by a problem and its tests. The default is that of a problem with no test files.
#[derive(Default)]
pub struct TestEncoding {
    files: OnceLock<TestFiles>,
    survey: OnceLock<Survey>,
}

pub struct TestFiles {
    pub folder: Arc<dyn Folder>,
    pub paths: Vec<String>,
    /// `encoding` in `judge.yaml`.
    pub stated: Option<&'static Encoding>,
}

/// What a look through all the test files found.
#[derive(Default)]
pub struct Survey {
    /// The encoding of the files that are not UTF-8, and the first such file.
    pub code_page: Option<(&'static Encoding, String)>,
    /// The first file with a NUL and no BOM.
    pub binary_file: Option<String>,
    has_non_ascii: bool,
}

impl TestEncoding {
    /// The encoding that `judge.yaml` names: `cp1251`, `866`, `KOI8-R`, `utf-8`, `utf-16`.
    pub fn named(label: &str) -> Option<&'static Encoding> {
        let labels = [label.to_owned(), format!("cp{label}")];
        let encoding = labels.iter().find_map(|label| Encoding::for_label(label.as_bytes()))?;
        let is_usable =
            encoding.is_single_byte() || [UTF_8, UTF_16LE, UTF_16BE].contains(&encoding);
        is_usable.then_some(encoding)
    }

    /// Called once, when the package has been read and all its tests are known.
    pub fn set_files(&self, files: TestFiles) {
        self.files.get_or_init(|| files);
    }

    pub fn stated(&self) -> Option<&'static Encoding> {
        self.files.get()?.stated
    }

    /// The one-byte encoding that the tests were saved in, if they were.
    pub fn code_page(&self) -> Result<Option<&'static Encoding>, Message> {
        Ok(match self.stated() {
            Some(stated) => stated.is_single_byte().then_some(stated),
            None => self.survey()?.code_page.as_ref().map(|&(encoding, _)| encoding),
        })
    }

    /// Whether any test file holds more than ASCII.
    pub fn has_non_ascii(&self) -> Result<bool, Message> {
        Ok(self.survey()?.has_non_ascii)
    }

    /// A text file as UTF-8 with LF line ends. Binary data stays as it is.
    pub fn decode(&self, bytes: Vec<u8>) -> Result<Vec<u8>, Message> {
        if let Some(marked) = text::named_by_bom(&bytes) {
            return Ok(text::decode_as(marked, &bytes).into());
        }
        if bytes.contains(&0) {
            let utf16 = self.stated().filter(|stated| [UTF_16LE, UTF_16BE].contains(stated));
            return Ok(match utf16 {
                Some(utf16) => text::decode_as(utf16, &bytes).into(),
                None => bytes,
            });
        }
        match String::from_utf8(bytes) {
            Ok(text) => Ok(self.reread_if_utf8_by_chance(text)?.into()),
            Err(error) => Ok(match self.code_page()? {
                Some(code_page) => text::decode_as(code_page, error.as_bytes()).into(),
                None => error.into_bytes(),
            }),
        }
    }

    /// Some code page text is valid UTF-8 by chance: `сон` in CP866, `Её` in CP1251.
    /// Decodes the text again if it has no Russian letters as UTF-8, but only Russian
    /// and ASCII in the code page.
    fn reread_if_utf8_by_chance(&self, text: String) -> Result<String, Message> {
        let is_russian = |letter| matches!(letter, 'А'..='я' | 'Ё' | 'ё');
        if !text.is_ascii()
            && !text.contains(is_russian)
            && let Some(code_page) = self.code_page()?
        {
            let reread = text::decode_as(code_page, text.as_bytes());
            if reread.chars().all(|letter| letter.is_ascii() || is_russian(letter)) {
                return Ok(reread);
            }
        }
        Ok(text::tidy(text))
    }

    /// Reads every test file, the first time.
    pub fn survey(&self) -> Result<&Survey, Message> {
        if let Some(survey) = self.survey.get() {
            return Ok(survey);
        }
        let survey = self.files.get().map(TestFiles::survey).transpose()?.unwrap_or_default();
        Ok(self.survey.get_or_init(|| survey))
    }
}

impl TestFiles {
    fn survey(&self) -> Result<Survey, Message> {
        let mut survey = Survey::default();
        let (mut detector_input, mut first_file) = (Vec::new(), None);
        for path in &self.paths {
            let sample = match self.folder.open(path).and_then(first_non_ascii_sample) {
                Ok(sample) => sample,
                Err(error) if error.kind() == io::ErrorKind::ResourceBusy => {
                    return Err(unreadable(path, &error));
                }
                // A missing or broken file is reported when its own test is loaded.
                Err(_) => continue,
            };
            survey.has_non_ascii |= !sample.is_ascii();
            // An error without a length is a character that the end of the sample has cut in two.
            let is_cut = sample.len() as u64 >= SAMPLE_BYTES;
            let is_utf8 = str::from_utf8(&sample)
                .map_or_else(|error| is_cut && error.error_len().is_none(), |_| true);
            if text::named_by_bom(&sample).is_some() {
                continue;
            } else if sample.contains(&0) {
                survey.binary_file.get_or_insert_with(|| path.clone());
            } else if !is_utf8 && detector_input.len() < MAX_DETECTED_BYTES {
                first_file.get_or_insert(path);
                detector_input.extend(sample);
                detector_input.push(b'\n');
            }
        }
        survey.code_page =
            first_file.map(|path| (text::detect_code_page(&detector_input), path.clone()));
        Ok(survey)
    }
}

/// A sample starting at the first chunk with non-ASCII or NUL bytes; empty if there is none. Reads
/// in chunks, because a test can be too big to hold in memory.
fn first_non_ascii_sample(mut file: impl Read) -> io::Result<Vec<u8>> {
    let mut piece = Vec::new();
    while file.by_ref().take(SAMPLE_BYTES).read_to_end(&mut piece)? > 0 {
        if !piece.is_ascii() || piece.contains(&0) {
            // Read one more chunk, because the first such byte may be at the very end of this one.
            file.take(SAMPLE_BYTES).read_to_end(&mut piece)?;
            break;
        }
        piece.clear();
    }
    Ok(piece)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{IBM866, WINDOWS_1251};

    use super::*;
    use crate::MemoryFolder;

    fn decoded(files: &[&[u8]], stated: Option<&str>) -> Vec<Vec<u8>> {
        let paths: Vec<String> = (0..files.len()).map(|index| index.to_string()).collect();
        let folder: MemoryFolder = paths.iter().zip(files.iter().map(|it| it.to_vec())).collect();
        let encoding = TestEncoding::default();
        let stated = stated.map(|label| TestEncoding::named(label).unwrap());
        encoding.set_files(TestFiles { folder: Arc::new(folder), paths, stated });
        files.iter().map(|file| encoding.decode(file.to_vec()).unwrap()).collect()
    }

    #[test]
    fn short_tests_are_read_as_the_rest_of_their_package() {
        let texts = ["мама мыла раму", "а", "сон", "Её", "А Б В", "шалаш\nYES", "12"];
        for code_page in [WINDOWS_1251, IBM866, encoding_rs::KOI8_R] {
            let saved = texts.map(|text| code_page.encode(text).0.into_owned());
            assert_eq!(decoded(&saved.each_ref().map(Vec::as_slice), None), texts.map(Vec::from));
        }
    }

    #[test]
    fn utf8_files_may_stand_beside_a_code_page() {
        let old = WINDOWS_1251.encode("мама мыла раму").0;
        let texts = ["и", "№ 5", "på", "🙂"];
        for text in texts {
            assert_eq!(decoded(&[&old, text.as_bytes()], None)[1], text.as_bytes());
        }
    }

    #[test]
    fn a_letter_far_into_a_file_is_found() {
        for offset in [-1, 0, 1, 100_000] {
            let blanks = " ".repeat(SAMPLE_BYTES.saturating_add_signed(offset) as usize);
            let text = format!("{blanks}{}", "мама ".repeat(20_000));
            assert!(decoded(&[&IBM866.encode(&text).0], None)[0] == text.as_bytes());
            assert!(decoded(&[text.as_bytes(), b"\xff"], None)[1] == "я".as_bytes());
        }
    }

    #[test]
    fn a_stated_encoding_overrides_the_detector() {
        assert_eq!(decoded(&[b"\xa0"], Some("CP866")), ["а".as_bytes()]);
        assert_eq!(decoded(&[b"\xa0"], Some("866")), ["а".as_bytes()]);
        assert_eq!(decoded(&[b"\xff\r"], Some("utf-8")), [b"\xff\r"]);
        assert_eq!(decoded(&[b"1\0\r\0\n\0", b"2\n"], Some("UTF-16")), [b"1\n", b"2\n"]);
        assert_eq!(
            ["1251", "gbk", "русская"].map(TestEncoding::named),
            [Some(WINDOWS_1251), None, None]
        );
    }

    #[test]
    fn a_file_with_nul_and_no_bom_is_binary() {
        for bytes in [&b"\x01\0\x02\0\x03\0\x04\0"[..], b"1\x002\x00", b"\0\r\n\xff\x1a"] {
            assert_eq!(decoded(&[bytes, b"\xe4\xe0"], None)[0], bytes);
        }
    }
}
