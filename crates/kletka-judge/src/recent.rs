//! The last few compilations, so that explaining a verdict or sending a program after trying it
//! out compiles nothing twice.

use std::sync::{Arc, Mutex};

use bytesize::ByteSize;

use crate::parallel::lock;
use crate::{Compiled, Error};

const MAX_ENTRIES: usize = 32;
const MAX_SIZE: ByteSize = ByteSize::mib(12);

/// The least recently used comes first.
#[derive(Default)]
pub struct Recent(Mutex<Vec<Entry>>);

struct Entry {
    key: String,
    bytes: usize,
    /// Locked during compilation, so that concurrent callers wait instead of compiling again.
    compiled: Arc<Mutex<Option<Compiled>>>,
}

impl Recent {
    pub fn get_or_compile(
        &self,
        key: &str,
        compile: impl FnOnce() -> Result<Compiled, Error>,
    ) -> Result<Compiled, Error> {
        let cell = self.cell(key);
        let mut cell = lock(&cell);
        if let Some(compiled) = &*cell {
            return Ok(compiled.clone());
        }
        let compiled = compile()?;
        *cell = Some(compiled.clone());
        let files = compiled.program.iter().flat_map(|program| program.files());
        self.weigh(key, files.map(|file| file.content.len()).sum());
        Ok(compiled)
    }

    fn cell(&self, key: &str) -> Arc<Mutex<Option<Compiled>>> {
        let mut entries = lock(&self.0);
        let entry = match entries.iter().position(|entry| entry.key == key) {
            Some(index) => entries.remove(index),
            None => Entry { key: key.to_owned(), bytes: 0, compiled: Arc::default() },
        };
        let cell = entry.compiled.clone();
        entries.push(entry);
        cell
    }

    fn weigh(&self, key: &str, bytes: usize) {
        let mut entries = lock(&self.0);
        if let Some(entry) = entries.iter_mut().find(|entry| entry.key == key) {
            entry.bytes = bytes;
        }
        let size = |entries: &[Entry]| entries.iter().map(|entry| entry.bytes as u64).sum::<u64>();
        while entries.len() > MAX_ENTRIES || size(&entries) > MAX_SIZE.as_u64() {
            entries.remove(0);
        }
    }
}
