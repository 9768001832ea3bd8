//! The source file that `judge`, `run` and `submit` are given.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use kletka_judge::{Language, Languages, Source};
use kletka_kit::Message;

use crate::failure::Failure;

pub struct Program {
    /// Without the folders above it.
    pub name: String,
    pub bytes: Vec<u8>,
    pub source: Source,
}

impl Program {
    pub fn read(path: &Path) -> Result<Self, Failure> {
        // One byte past the limit is enough to refuse a file, and to say what kind of file it is.
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(Source::MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Failure::of_file(path, &error))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let source = Source::screen(&bytes, Some(&name)).map_err(|reason| {
            Failure::bad_call(Message::new("cli-not-a-program").with("file", &name)).and(reason)
        })?;
        Ok(Self { name, bytes, source })
    }

    /// The language with the `chosen` id, or else the one that the file's extension stands for.
    pub fn language(
        &self,
        languages: &Languages,
        chosen: Option<&str>,
    ) -> Result<Language, Failure> {
        let (language, complaint) = match chosen {
            Some(id) => {
                (languages.get(id), Message::new("cli-unknown-language").quoting("name", id))
            }
            None => (
                languages.for_file(&self.name),
                Message::new("cli-unknown-extension").with("file", &self.name),
            ),
        };
        language.cloned().ok_or_else(|| {
            let ids: Vec<&str> =
                languages.all().iter().map(|language| language.id.as_str()).collect();
            Failure::bad_call(complaint)
                .and(Message::new("usage-choices").with("values", ids.join(", ")))
        })
    }
}
