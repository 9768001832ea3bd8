//! Creates a folder so that a failure leaves no half-written result.

use std::fs;
use std::path::{self, Path, PathBuf};

use kletka_kit::Message;
use tempfile::TempDir;

use crate::failure::Failure;

/// Files are written to a temporary folder at the target's location, and are deleted unless
/// [`Self::finish`] is called.
pub struct Staging {
    temporary_folder: TempDir,
    target: PathBuf,
}

impl Staging {
    /// `target` must be absent or an empty folder.
    pub fn new(target: &Path) -> Result<Self, Failure> {
        let is_empty = fs::read_dir(target).is_ok_and(|mut entries| entries.next().is_none());
        if target.symlink_metadata().is_ok() && !is_empty {
            let taken = Message::new("cli-folder-taken").with("file", target.display().to_string());
            return Err(Failure::bad_call(taken));
        }
        let absolute_target =
            path::absolute(target).map_err(|error| Failure::of_file(target, &error))?;
        let place = if is_empty {
            &absolute_target
        } else {
            absolute_target.parent().unwrap_or(&absolute_target)
        };
        let temporary_folder = fs::create_dir_all(place)
            .and_then(|()| tempfile::Builder::new().prefix(".kletka-").tempdir_in(place))
            .map_err(|error| Failure::of_file(place, &error))?;
        let staging = Self { temporary_folder, target: target.to_owned() };
        fs::create_dir(staging.folder())?;
        Ok(staging)
    }

    pub fn folder(&self) -> PathBuf {
        self.temporary_folder.path().join("package")
    }

    pub fn finish(self) -> Result<(), Failure> {
        // Keep an existing folder and move the files into it: it may be a shell's working
        // directory.
        let moved = match self.target.is_dir() {
            false => fs::rename(self.folder(), &self.target),
            true => fs::read_dir(self.folder())?.try_for_each(|entry| {
                entry
                    .and_then(|entry| fs::rename(entry.path(), self.target.join(entry.file_name())))
            }),
        };
        moved.map_err(|error| Failure::of_file(&self.target, &error))
    }
}
