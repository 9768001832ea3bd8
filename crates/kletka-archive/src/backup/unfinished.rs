//! A file that gets its name only once it is whole, and leaves nothing if its writer is killed.

use std::fs::{self, File};
use std::io;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};

use rustix::fs::{AtFlags, CWD, Mode, OFlags};
use tempfile::{Builder, NamedTempFile, TempPath};

const PREFIX: &str = ".kletka-unfinished-";

/// A file that is being written. Only its owner can read it.
pub struct UnfinishedFile {
    file: File,
    folder: PathBuf,
    /// `None` if the file has no name, so that the kernel deletes it when the process ends.
    temporary_name: Option<TempPath>,
}

impl UnfinishedFile {
    pub fn new_in(folder: &Path) -> io::Result<Self> {
        delete_abandoned(folder);
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let (file, temporary_name) = match rustix::fs::open(folder, flags, Mode::RUSR | Mode::WUSR)
        {
            Ok(file) => (File::from(file), None),
            // A USB stick or a network folder cannot hold a file without a name.
            Err(_) => {
                let (file, name) = NamedTempFile::with_prefix_in(PREFIX, folder)?.into_parts();
                (file, Some(name))
            }
        };
        // A failure is harmless: on a file system without locks, `delete_abandoned` cannot lock the
        // file either, and so leaves it alone.
        let _ = file.try_lock();
        Ok(Self { file, folder: folder.to_owned(), temporary_name })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    /// Replaces whatever is at `path`, which is in the same folder.
    pub fn finish(self, path: &Path) -> io::Result<()> {
        self.file.sync_all()?;
        let temporary_name = match self.temporary_name {
            Some(name) => name,
            // A link cannot replace a file, so the file is linked first and then renamed.
            None => {
                let source = format!("/proc/self/fd/{}", self.file.as_raw_fd());
                let link = |name: &Path| {
                    Ok(rustix::fs::linkat(CWD, &source, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
                };
                Builder::new().prefix(PREFIX).make_in(&self.folder, link)?.into_temp_path()
            }
        };
        temporary_name.persist(path)?;
        // Sync the folder so that the rename survives a power cut. Some network and USB file
        // systems cannot do this, which is no reason to fail, as the file is already in place.
        let _ = File::open(&self.folder).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// Deletes unfinished files left by killed processes. A live writer holds a lock on its file, so
/// any that can be locked is abandoned.
pub fn delete_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::options().append(true).open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}
