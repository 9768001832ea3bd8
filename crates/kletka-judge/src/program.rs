//! The result of compiling: a log, notes, and a program that is ready to run.

use std::sync::Arc;

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_problem::text::{Encoding, UTF_8};
use kletka_sandbox::File;

use crate::pool::Shelf;
use crate::toolchain::Toolchain;
use crate::{Build, Language};

#[derive(Clone)]
pub struct Compiled {
    pub language: String,
    /// `None` if the source does not compile.
    pub program: Option<Program>,
    pub log: String,
    /// Remarks for the pupil.
    pub notes: Vec<Message>,
    /// The encoding that it was compiled for; see [`crate::letters`].
    pub(crate) encoding: &'static Encoding,
}

impl Compiled {
    pub(crate) fn nothing(language: &str) -> Self {
        Self {
            language: language.to_owned(),
            program: None,
            log: String::new(),
            notes: Vec::new(),
            encoding: UTF_8,
        }
    }

    /// Sets the encoding. This is a separate step, because a source without Russian constants is
    /// compiled only once for both encodings.
    pub(crate) fn with_encoding(self, encoding: &'static Encoding) -> Self {
        let program = self.program.map(|program| Program { encoding, ..program });
        Self { program, encoding, ..self }
    }
}

/// Ready to run any number of times, on any thread; cheap to clone.
#[derive(Clone)]
pub struct Program {
    pub(crate) parts: Arc<Parts>,
    /// The encoding of its input and output; see [`crate::letters`].
    pub(crate) encoding: &'static Encoding,
}

pub(crate) struct Parts {
    pub toolchain: Arc<Toolchain>,
    pub build: Build,
    pub shelf: Shelf,
    pub source_name: String,
    /// Used to find the letter case in which the program spells file names.
    pub source_text: String,
    pub main_class: String,
}

impl Program {
    pub fn language(&self) -> &Language {
        &self.parts.toolchain.language
    }

    /// What logs and tracebacks call the source.
    pub fn source_name(&self) -> &str {
        &self.parts.source_name
    }

    /// The executable, the classes or the script.
    pub fn files(&self) -> &[File] {
        self.parts.shelf.files()
    }

    /// The memory that the kernel must map before a native program starts: mostly its globals.
    pub(crate) fn static_size(&self) -> ByteSize {
        let sizes = self.files().iter().filter_map(|file| mapped_bytes(&file.content));
        ByteSize::b(sizes.max().unwrap_or(0))
    }
}

/// Sums the loaded segments of a 64-bit little-endian ELF file.
fn mapped_bytes(file: &[u8]) -> Option<u64> {
    const PT_LOAD: u64 = 1;
    let read_field = |at: u64, bytes: usize| {
        let field = file.get(usize::try_from(at).ok()?..)?.get(..bytes)?;
        Some(field.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    };
    if !file.starts_with(b"\x7fELF\x02\x01") {
        return None;
    }
    let (table, entry_size, entries) = (read_field(32, 8)?, read_field(54, 2)?, read_field(56, 2)?);
    (0..entries).try_fold(0_u64, |sum, index| {
        let entry = table.checked_add(index * entry_size)?;
        let size = if read_field(entry, 4)? == PT_LOAD { read_field(entry + 40, 8)? } else { 0 };
        Some(sum.saturating_add(size))
    })
}
