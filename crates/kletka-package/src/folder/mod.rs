//! Opens a package's files, from a directory or an archive, and enforces the limits on their size.

mod directory;
mod layers;
mod packed;
mod seven_zip;
mod zipped;

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::{Folder, sha256_of, unreadable};

pub use layers::Overlay;
pub(crate) use layers::Subfolder;

pub const MAX_PACKAGE_BYTES: u64 = 2 << 30;
pub const MAX_PACKAGE_FILES: usize = 100_000;
/// The limit on how deep folders may be nested.
pub const MAX_PACKAGE_DEPTH: usize = 32;
/// A test has to fit in memory.
pub const MAX_FILE_BYTES: u64 = 512 << 20;

/// Opens a directory, a zip or a 7z archive. One that is past a limit, or has a path that leads
/// out of it, is refused before any content is read. A link that leads out is never followed.
pub fn open_folder(path: &Path) -> Result<Arc<dyn Folder>, Message> {
    let failed = |error| unreadable(&path.to_string_lossy(), &error);
    let metadata = path.metadata().map_err(failed)?;
    if metadata.is_dir() {
        Ok(Arc::new(directory::Directory::open(path)?))
    } else if metadata.is_file() {
        let file = File::open(path).map_err(failed)?;
        let mut start = [0; seven_zip::SIGNATURE.len()];
        let is_7z = file.read_exact_at(&mut start, 0).is_ok() && start == seven_zip::SIGNATURE;
        Ok(Arc::new(if is_7z { seven_zip::open(file, path)? } else { zipped::open(file)? }))
    } else {
        Err(Message::new("package-not-found"))
    }
}

/// Those of the sorted `paths` that are inside `directory`, which ends in `/` or is empty.
pub(crate) fn below<'a>(paths: &'a [String], directory: &str) -> &'a [String] {
    let rest = &paths[paths.partition_point(|path| path.as_str() < directory)..];
    &rest[..rest.partition_point(|path| path.starts_with(directory))]
}

/// What file managers, archivers and version control leave behind.
fn is_junk_file(name: &str) -> bool {
    name.starts_with("._")
        || ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", "__pycache__"].contains(&name)
        || [".git", ".svn", ".hg", ".gitkeep", ".gitignore"].contains(&name)
}

/// Broken links are ignored, except for test files, where that would silently drop a test. Those
/// stay in the list of paths and fail when they are read.
fn is_test_file(path: &str) -> bool {
    path.ends_with(".in") || path.ends_with(".ans")
}

/// Counts what a package holds against the limits.
#[derive(Default)]
struct Budget {
    entries: usize,
    bytes: u64,
}

impl Budget {
    fn spend(&mut self, path: &str, bytes: u64) -> Result<(), Message> {
        self.entries += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        if self.entries > MAX_PACKAGE_FILES {
            Err(Message::new("package-too-many-files").with("most", MAX_PACKAGE_FILES))
        } else if self.bytes > MAX_PACKAGE_BYTES {
            Err(Message::new("package-too-large").with("most", MAX_PACKAGE_BYTES >> 30))
        } else if bytes > MAX_FILE_BYTES {
            Err(too_large(path, MAX_FILE_BYTES))
        } else if path.matches('/').count() > MAX_PACKAGE_DEPTH {
            Err(Message::new("package-too-deep")
                .quoting("file", path)
                .with("most", MAX_PACKAGE_DEPTH))
        } else {
            Ok(())
        }
    }
}

pub(crate) fn too_large(path: &str, most_bytes: u64) -> Message {
    Message::new("package-file-too-large").with("file", path).with("most", most_bytes >> 20)
}

fn bad_archive(cause: impl ToString) -> Message {
    Message::new("package-bad-zip").with("detail", cause.to_string())
}

fn escapes(path: &str) -> Message {
    Message::new("package-escapes").with("file", path.replace(char::is_control, "\u{fffd}"))
}

/// A file's cached hash. Groups often share tests through links, and each is then hashed only once.
#[derive(Default)]
struct KnownDigest(std::sync::OnceLock<[u8; 32]>);

impl KnownDigest {
    fn of(&self, folder: &dyn Folder, path: &str) -> io::Result<[u8; 32]> {
        if let Some(known) = self.0.get() {
            return Ok(*known);
        }
        let found = sha256_of(folder.open(path)?)?;
        Ok(*self.0.get_or_init(|| found))
    }
}
