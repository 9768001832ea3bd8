//! Where a package's files come from.

use std::io::{self, Cursor, Read};

use kletka_kit::Message;
use sha2::{Digest, Sha256};

/// Paths are relative to the package and use `/`.
pub trait Folder: Send + Sync {
    /// Every file, in sorted order.
    fn paths(&self) -> &[String];

    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    /// Reads a file piece by piece.
    fn open(&self, path: &str) -> io::Result<Box<dyn Read + Send + '_>> {
        Ok(Box::new(Cursor::new(self.read(path)?)))
    }

    /// The SHA-256 of a file. A folder that already knows it saves reading every test.
    fn digest(&self, path: &str) -> io::Result<[u8; 32]> {
        digest(self.open(path)?)
    }

    fn has(&self, path: &str) -> bool {
        self.paths().binary_search_by(|known| known.as_str().cmp(path)).is_ok()
    }
}

pub(crate) fn digest(mut file: impl Read) -> io::Result<[u8; 32]> {
    let mut hash = Sha256::new();
    let mut buffer = vec![0; 1 << 16];
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hash.finalize().into()),
            count => hash.update(&buffer[..count]),
        }
    }
}

pub(crate) fn unreadable(path: &str, error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => Message::new("package-missing-file"),
        _ => Message::new("package-unreadable-file").with("detail", error.to_string()),
    }
    .with("file", path)
}
