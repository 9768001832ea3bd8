//! Where a package's files come from.

use std::io;

/// Paths are relative to the package and use `/`.
pub trait Folder: Send + Sync {
    /// Every file, in sorted order.
    fn paths(&self) -> &[String];

    fn read(&self, path: &str) -> io::Result<Vec<u8>>;

    fn has(&self, path: &str) -> bool {
        self.paths().binary_search_by(|known| known.as_str().cmp(path)).is_ok()
    }
}
