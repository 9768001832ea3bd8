//! Tells the author which test files are converted before a program reads them.
//!
//! This reads every test, so it is not among a package's diagnostics.

use std::io::{self, Read};

use kletka_kit::Message;
use kletka_problem::Diagnostic;
use kletka_problem::text::{self, Encoding};

use super::Package;

/// How much of each end of a file is examined.
const END_BYTES: u64 = 64 << 10;

impl Package {
    pub fn notices_of_decoding(&self) -> Vec<Diagnostic> {
        let mut notices = Vec::from_iter(self.notice_of_cleaning());
        let encoding = &self.problem.test_encoding;
        if encoding.stated().is_some() {
            return notices;
        }
        let Ok(survey) = encoding.survey() else { return notices };
        let warning = |message, path: &str| {
            let remedy = Message::new("package-set-key").with("key", "encoding");
            Diagnostic::warning(message).in_file(path).with_remedy(remedy)
        };
        if let Some((code_page, path)) = &survey.code_page {
            let message = Message::new("package-tests-decoded").with("encoding", code_page.name());
            notices.push(warning(message, path));
        }
        if let Some(path) = &survey.binary_file {
            notices.push(warning(Message::new("package-tests-binary"), path));
        }
        notices
    }

    /// Says which tests have a BOM, a CR or a closing Ctrl-Z.
    pub(crate) fn notice_of_cleaning(&self) -> Option<Diagnostic> {
        let mut cleaned = self.test_files.iter().filter(|path| {
            self.folder.open(path).is_ok_and(|file| needs_cleaning(file).unwrap_or(false))
        });
        let first = cleaned.next()?;
        let notice = Message::new("package-tests-cleaned").with("count", cleaned.count() + 1);
        Some(Diagnostic::warning(notice).in_file(first))
    }
}

/// Looks at a file's two ends only, so that it need not fit in memory.
fn needs_cleaning(mut file: impl Read) -> io::Result<bool> {
    let (mut ends, mut tail) = (Vec::new(), Vec::new());
    file.by_ref().take(END_BYTES).read_to_end(&mut ends)?;
    loop {
        let mut piece = Vec::with_capacity(END_BYTES as usize);
        if file.by_ref().take(END_BYTES).read_to_end(&mut piece)? == 0 {
            break;
        }
        tail = piece;
    }
    ends.extend(tail);
    let has_marks = ends.contains(&b'\r') || text::without_marks(&ends).len() < ends.len();
    Ok(Encoding::for_bom(&ends).is_some() || (has_marks && !ends.contains(&0)))
}
