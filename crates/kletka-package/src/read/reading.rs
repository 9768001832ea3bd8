//! The state that every format's reader shares: the files, and the diagnostics found so far.

use std::io::Read;
use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::{
    Asset, Diagnostic, Folder, Generation, PendingTestData, Test, TestData, TestEncoding, text,
    unreadable,
};
use sha2::{Digest, Sha256};

use super::Edition;
use crate::folder::too_large;

/// Settings, statements and programs are held in memory.
const MAX_DOCUMENT_BYTES: u64 = 16 << 20;
const MAX_TOTAL_DOCUMENT_BYTES: u64 = 128 << 20;
/// Further diagnostics are dropped, because nobody would read that many.
const MAX_DIAGNOSTICS: usize = 500;
/// Errors that spoil one test or one setting, and leave the rest worth verifying.
const NON_BLOCKING_ERRORS: [&str; 8] = [
    "package-no-answer",
    "package-no-input",
    "package-unknown-key",
    "package-bad-value",
    "package-missing-key",
    "package-plain-key",
    "package-not-scoring",
    "package-loose-test",
];

pub struct Reading<'a> {
    pub folder: &'a Arc<dyn Folder>,
    pub paths: &'a [String],
    pub edition: Edition,
    pub diagnostics: Vec<Diagnostic>,
    pub test_files: Vec<String>,
    pub test_encoding: Arc<TestEncoding>,
    /// Whether the package's programs would still be judged as intended, despite any errors.
    pub can_run: bool,
    version_hasher: Sha256,
    /// The total size of the files read into memory so far.
    held_bytes: u64,
}

impl<'a> Reading<'a> {
    pub fn new(folder: &'a Arc<dyn Folder>, edition: Edition) -> Self {
        Self {
            folder,
            paths: folder.paths(),
            edition,
            diagnostics: Vec::new(),
            test_files: Vec::new(),
            test_encoding: Arc::default(),
            can_run: true,
            version_hasher: Sha256::new(),
            held_bytes: 0,
        }
    }

    /// Records a diagnostic, unless it is a repeat or there are too many.
    pub fn note(&mut self, diagnostic: Diagnostic) {
        self.can_run &=
            !diagnostic.is_error() || NON_BLOCKING_ERRORS.contains(&&*diagnostic.message.code);
        let has_room = self.diagnostics.len() < MAX_DIAGNOSTICS
            || (diagnostic.is_error() && !self.has_errors());
        if has_room && !self.diagnostics.contains(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }

    /// Whether further diagnostics would be dropped.
    pub fn is_full(&self) -> bool {
        self.diagnostics.len() >= MAX_DIAGNOSTICS && self.has_errors()
    }

    pub fn error(&mut self, file: &str, message: Message) {
        self.note(Diagnostic::error(message).in_file(file));
    }

    pub fn warn(&mut self, file: &str, message: Message) {
        self.note(Diagnostic::warning(message).in_file(file));
    }

    /// Reports an unsupported feature, by the name that the format's own documents give it.
    pub fn refuse(&mut self, file: &str, feature: &str) {
        self.error(file, Message::new("package-unsupported").with("feature", feature));
    }

    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }

    pub fn has(&self, path: &str) -> bool {
        self.folder.has(path)
    }

    /// Reads a required file, and reports an error if that fails.
    pub fn bytes(&mut self, path: &str) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let file = self.folder.open(path);
        let read = file.and_then(|file| file.take(MAX_DOCUMENT_BYTES + 1).read_to_end(&mut bytes));
        self.held_bytes += bytes.len() as u64;
        let fault = match read {
            Err(error) => unreadable(path, &error),
            Ok(count) if count as u64 > MAX_DOCUMENT_BYTES => too_large(path, MAX_DOCUMENT_BYTES),
            Ok(_) if self.held_bytes > MAX_TOTAL_DOCUMENT_BYTES => {
                Message::new("package-too-many-sources")
                    .with("most", MAX_TOTAL_DOCUMENT_BYTES >> 20)
            }
            Ok(_) => return Some(bytes),
        };
        self.note(Diagnostic::error(fault));
        None
    }

    /// Reads and decodes an optional file.
    pub fn text(&mut self, path: &str) -> Option<String> {
        self.has(path).then(|| self.bytes(path)).flatten().map(|bytes| text::decode(&bytes))
    }

    pub fn asset(&self, name: &str, path: &str) -> Asset {
        Asset { name: name.to_owned(), path: path.to_owned(), folder: self.folder.clone() }
    }

    /// Makes a text, such as a key of `judge.yaml`, part of the problem's version.
    pub fn add_text_to_version(&mut self, text: &str) {
        self.version_hasher.update(text);
    }

    /// Makes a file's content part of the problem's version, and returns the file's hash.
    pub fn add_file_to_version(&mut self, path: &str) -> Option<[u8; 32]> {
        match self.folder.digest(path) {
            Ok(digest) => {
                self.version_hasher.update(digest);
                Some(digest)
            }
            Err(error) => {
                let could_run = self.can_run;
                self.note(Diagnostic::error(unreadable(path, &error)));
                self.can_run = could_run;
                None
            }
        }
    }

    pub fn data_digest(&self) -> [u8; 32] {
        self.version_hasher.clone().finalize().into()
    }

    /// A test from the paths of its input and its answer.
    pub fn test(
        &mut self,
        name: String,
        group: &str,
        input: &str,
        answer: &str,
        missing: Missing,
    ) -> Test {
        let pending = |generation| {
            Some(PendingTestData {
                generation,
                input_path: input.to_owned(),
                answer_path: answer.to_owned(),
            })
        };
        let has_answer = self.has(answer);
        let mut is_incomplete = !has_answer && matches!(missing, Missing::Fault);
        let pending = match missing {
            Missing::Generated(generation) if !self.has(input) => pending(Some(generation)),
            _ if has_answer => None,
            Missing::Generated(_) | Missing::AnsweredByModel => pending(None),
            Missing::EmptyAnswer => None,
            Missing::Fault => {
                let fault =
                    Diagnostic::error(Message::new("package-no-answer").with("file", answer));
                self.note(fault.in_file(input).with_remedy(Message::new("package-add-answer")));
                None
            }
        };
        let is_generated = pending.as_ref().is_some_and(|pending| pending.generation.is_some());
        let mut content = Sha256::new();
        for (path, is_read) in [(input, !is_generated), (answer, has_answer)] {
            if is_read {
                let digest = self.add_file_to_version(path);
                is_incomplete |= digest.is_none();
                content.update(digest.unwrap_or_default());
                self.test_files.push(path.to_owned());
            }
        }
        let files = (self.asset("", input), has_answer.then(|| self.asset("", answer)));
        let encoding = self.test_encoding.clone();
        let mut test = Test::new(name, group.to_owned(), move || {
            let answer = files.1.as_ref().map(Asset::read).transpose()?.unwrap_or_default();
            let mut input = encoding.decode(files.0.read()?)?;
            text::end_last_line(&mut input);
            Ok(TestData { input, answer: encoding.decode(answer)? })
        });
        test.path = Some(input.to_owned());
        test.data_files = vec![self.asset("", input), self.asset("", answer)];
        test.twin_key = (!is_generated && !is_incomplete).then(|| content.finalize().into());
        test.pending = pending.filter(|_| !is_incomplete);
        test.is_incomplete = is_incomplete;
        test
    }
}

/// What to do about a test's file that is not there.
pub enum Missing {
    Fault,
    /// There need be no answer.
    EmptyAnswer,
    /// The answer will be computed by the model solution.
    AnsweredByModel,
    /// The input will be made by a generator, and the answer by the model solution.
    Generated(Generation),
}
