//! The files that a problem's tests and pictures are read from, wherever they are kept.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use kletka_kit::Message;
use sha2::{Digest, Sha256};

/// The message code for a file that is temporarily unavailable, through no fault of the author.
pub const FILE_AWAY: &str = "package-file-away";

/// A package's files. Paths are relative to the package and use `/`. Reading a file that exists but
/// is temporarily unavailable gives [`io::ErrorKind::ResourceBusy`].
pub trait Folder: Send + Sync {
    /// Every file, in sorted order.
    fn paths(&self) -> &[String];

    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    /// Reads a file piece by piece.
    fn open(&self, path: &str) -> io::Result<Box<dyn Read + Send>> {
        Ok(Box::new(Cursor::new(self.read(path)?)))
    }

    /// The SHA-256 of a file. Override it if the hash is already known, to avoid
    /// reading every test.
    fn digest(&self, path: &str) -> io::Result<[u8; 32]> {
        sha256_of(self.open(path)?)
    }

    fn has(&self, path: &str) -> bool {
        self.paths().binary_search_by(|known| known.as_str().cmp(path)).is_ok()
    }
}

pub fn sha256_of(mut file: impl Read) -> io::Result<[u8; 32]> {
    let mut hash = Sha256::new();
    let mut buffer = vec![0; 1 << 16];
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hash.finalize().into()),
            count => hash.update(&buffer[..count]),
        }
    }
}

/// Says why the file at `path` could not be read.
pub fn unreadable(path: &str, error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => Message::new("package-missing-file"),
        io::ErrorKind::ResourceBusy => Message::new(FILE_AWAY).with("detail", error.to_string()),
        _ => Message::new("package-unreadable-file").with("detail", error.to_string()),
    }
    .with("file", path)
}

/// Build one with `collect` from pairs of a path and its content.
#[derive(Clone, Default)]
pub struct MemoryFolder {
    paths: Vec<String>,
    files: BTreeMap<String, Vec<u8>>,
}

impl<Path: Into<String>, Bytes: Into<Vec<u8>>> FromIterator<(Path, Bytes)> for MemoryFolder {
    fn from_iter<T: IntoIterator<Item = (Path, Bytes)>>(files: T) -> Self {
        let files: BTreeMap<String, Vec<u8>> =
            files.into_iter().map(|(path, bytes)| (path.into(), bytes.into())).collect();
        Self { paths: files.keys().cloned().collect(), files }
    }
}

impl Folder for MemoryFolder {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.files.get(path).cloned().ok_or(io::ErrorKind::NotFound.into())
    }
}
