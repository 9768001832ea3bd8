//! Uploaded files.

use std::fs;
use std::path::{Path, PathBuf};

use super::blobs::disk_failed;
use crate::Result;

/// A file that was uploaded through a form and saved to disk.
#[derive(Clone, Debug)]
pub struct SentFile {
    pub field: String,
    /// The file name without folders. It is also the last component of `path`.
    pub name: String,
    pub path: PathBuf,
}

impl SentFile {
    fn is_archive(&self) -> bool {
        let name = self.name.to_lowercase();
        [".zip", ".kpp", ".rar", ".7z", ".tar", ".gz", ".tgz"]
            .iter()
            .any(|extension| name.ends_with(extension))
    }

    /// Returns the paths of the archives among `files`. Any other files are put into `folder`,
    /// which is then created and returned as well.
    pub(super) fn gather<'a>(
        files: impl IntoIterator<Item = &'a Self>,
        folder: &Path,
    ) -> Result<Vec<PathBuf>> {
        let (archives, loose): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| file.is_archive());
        let mut paths: Vec<_> = archives.iter().map(|file| file.path.clone()).collect();
        if !loose.is_empty() {
            fs::create_dir(folder).map_err(disk_failed)?;
            paths.push(folder.to_owned());
        }
        for file in loose {
            let target = folder.join(&file.name);
            if fs::hard_link(&file.path, &target).is_err() {
                fs::copy(&file.path, &target).map_err(disk_failed)?;
            }
        }
        Ok(paths)
    }
}
