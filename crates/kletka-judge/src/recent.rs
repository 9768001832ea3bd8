//! An in-memory cache of recent compilations, so that explaining a verdict or sending a program
//! after trying it out compiles nothing twice.

use std::sync::Arc;
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use parking_lot::Mutex;

use crate::{Compiled, Error};

// When a whole class sends programs at once, all are judged before the first is explained. A C++
// program takes 2 MiB.
const MAX_ENTRIES: usize = 512;
const MAX_SIZE: ByteSize = ByteSize::mib(96);

/// A compiler may have run out of time only because the machine was busy. That result is kept just
/// long enough for the other tests of the same submission, which would each wait for it again.
const TIMEOUT_KEPT_FOR: Duration = Duration::from_secs(5);

type Cell = Arc<Mutex<Option<(Compiled, Instant)>>>;

/// The least recently used comes first.
#[derive(Default)]
pub struct Recent(Mutex<Vec<Entry>>);

struct Entry {
    key: String,
    bytes: usize,
    /// Locked during compilation, so that concurrent callers wait instead of compiling again.
    compiled: Cell,
}

impl Recent {
    pub fn get_or_compile(
        &self,
        key: &str,
        compile: impl FnOnce() -> Result<Compiled, Error>,
    ) -> Result<Compiled, Error> {
        let cell = self.cell(key);
        let mut cell = cell.lock();
        if let Some((compiled, compiled_at)) = &*cell
            && is_still_valid(compiled, compiled_at.elapsed())
        {
            return Ok(compiled.clone());
        }
        let compiled = compile()?;
        *cell = Some((compiled.clone(), Instant::now()));
        let files = compiled.program.iter().flat_map(|program| program.files());
        self.record_size_and_evict(key, files.map(|file| file.content.len()).sum());
        Ok(compiled)
    }

    pub fn clear(&self) {
        self.0.lock().clear();
    }

    fn cell(&self, key: &str) -> Cell {
        let mut entries = self.0.lock();
        let entry = match entries.iter().position(|entry| entry.key == key) {
            Some(index) => entries.remove(index),
            None => Entry { key: key.to_owned(), bytes: 0, compiled: Arc::default() },
        };
        let cell = entry.compiled.clone();
        entries.push(entry);
        cell
    }

    fn record_size_and_evict(&self, key: &str, bytes: usize) {
        let mut entries = self.0.lock();
        if let Some(entry) = entries.iter_mut().find(|entry| entry.key == key) {
            entry.bytes = bytes;
        }
        let size = |entries: &[Entry]| entries.iter().map(|entry| entry.bytes as u64).sum::<u64>();
        while entries.len() > MAX_ENTRIES || size(&entries) > MAX_SIZE.as_u64() {
            entries.remove(0);
        }
    }
}

fn is_still_valid(compiled: &Compiled, age: Duration) -> bool {
    age < TIMEOUT_KEPT_FOR || compiled.notes.iter().all(|note| note.code != "judge-compiler-time")
}

#[cfg(test)]
mod tests {
    use kletka_kit::Message;

    use super::*;

    #[test]
    fn a_timeout_is_tried_again_and_an_error_in_the_source_is_not() {
        let error = Compiled::nothing("cpp");
        let timeout =
            Compiled { notes: vec![Message::new("judge-compiler-time")], ..error.clone() };
        assert!(
            is_still_valid(&error, TIMEOUT_KEPT_FOR) && is_still_valid(&timeout, Duration::ZERO)
        );
        assert!(!is_still_valid(&timeout, TIMEOUT_KEPT_FOR));
    }
}
