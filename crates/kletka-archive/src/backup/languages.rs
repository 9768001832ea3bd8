//! Backs up and restores the language definitions in `DATA/languages`, the only part of a site that
//! is not in its database.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::file::Definitions;
use super::unfinished::UnfinishedFile;
use super::{VerifiedBackup, cannot_write};
use crate::Result;

const FOLDER: &str = "languages";
const MAX_DEFINITION_BYTES: u64 = 1 << 20;

/// Whether the judge would read a file of this name. Such a name cannot point outside the folder.
fn is_definition(name: &str) -> bool {
    name.to_lowercase().ends_with(".toml") && !name.starts_with('.') && !name.contains(['/', '\0'])
}

/// Reads all definitions. An unreadable one is skipped, so that it cannot prevent the backup.
pub fn read(data: &Path) -> Definitions {
    let mut definitions = Definitions::new();
    for entry in fs::read_dir(data.join(FOLDER)).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !is_definition(&name) {
            continue;
        }
        match read_definition(&entry.path()) {
            Ok(content) => drop(definitions.insert(name, BASE64_STANDARD.encode(content))),
            Err(error) => tracing::warn!("{} is not backed up: {error}", entry.path().display()),
        }
    }
    definitions
}

fn read_definition(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() || metadata.len() > MAX_DEFINITION_BYTES {
        return Err(io::Error::other("it is not a file of at most 1 MiB"));
    }
    fs::read(path)
}

/// A backup's definitions that are missing or different on this machine, already written to
/// temporary files but not yet in place.
pub struct StagedLanguages(Vec<(UnfinishedFile, PathBuf)>);

impl StagedLanguages {
    pub fn new(backup: &VerifiedBackup, data: &Path) -> Result<Self> {
        let folder = data.join(FOLDER);
        let mut files = Vec::new();
        for (name, content) in &backup.header.languages {
            let content = BASE64_STANDARD.decode(content).ok().filter(|_| is_definition(name));
            let content = content.ok_or_else(|| backup.damaged())?;
            let path = folder.join(name);
            if read_definition(&path).is_ok_and(|present| present == content) {
                continue;
            }
            let file = stage(&content, &folder).map_err(|cause| cannot_write(&path, &cause))?;
            files.push((file, path));
        }
        Ok(Self(files))
    }

    /// Moves the files into place. An existing definition is kept as `NAME.replaced`.
    pub fn put_in_place(self) -> Result<Vec<PathBuf>> {
        let mut paths = Vec::new();
        for (file, path) in self.0 {
            let failed = |cause| cannot_write(&path, &cause);
            if path.exists() {
                let mut old = path.clone().into_os_string();
                old.push(".replaced");
                fs::rename(&path, old).map_err(failed)?;
            }
            file.finish(&path).map_err(failed)?;
            paths.push(path);
        }
        Ok(paths)
    }
}

fn stage(content: &[u8], folder: &Path) -> io::Result<UnfinishedFile> {
    crate::private_folder(folder)?;
    let unfinished = UnfinishedFile::new_in(folder)?;
    unfinished.file().write_all(content)?;
    Ok(unfinished)
}
