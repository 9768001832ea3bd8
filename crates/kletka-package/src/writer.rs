//! Writes the files of a package into a new, empty directory.

use std::collections::HashMap;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::os::unix::fs::{OpenOptionsExt, symlink};
use std::path::{Path, PathBuf};

use kletka_kit::Message;
use kletka_problem::{Folder, unreadable};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::paths::file_name;

/// Smaller duplicates are copied, not symlinked, because a zip or Windows may break symlinks.
const MIN_LINKED_BYTES: usize = 4096;

pub struct Writer {
    root: PathBuf,
    /// The paths of the test files, by their hashes.
    tests: HashMap<[u8; 32], String>,
}

impl Writer {
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), tests: HashMap::new() }
    }

    pub fn file(&mut self, path: &str, bytes: impl AsRef<[u8]>) -> Result<(), Message> {
        self.create(path, |full| open(full, path)?.write_all(bytes.as_ref()))
    }

    /// Groups often share tests, so a large file that was already written becomes a symlink.
    pub fn test_file(&mut self, path: &str, bytes: &[u8]) -> Result<(), Message> {
        if bytes.len() < MIN_LINKED_BYTES {
            return self.file(path, bytes);
        }
        let first = self.tests.entry(Sha256::digest(bytes).into()).or_insert(path.to_owned());
        match first.clone() {
            first if first == path => self.file(path, bytes),
            first => self.link(path, &first),
        }
    }

    /// Writes nothing for an empty mapping.
    pub fn yaml(&mut self, path: &str, value: &impl Serialize) -> Result<(), Message> {
        match serde_saphyr::to_string(value) {
            Ok(text) if text.trim() == "{}" => Ok(()),
            Ok(text) => self.file(path, text),
            Err(error) => Err(unwritable(path, &error)),
        }
    }

    /// Both paths are from the root.
    pub fn link(&mut self, path: &str, target: &str) -> Result<(), Message> {
        self.create(path, |full| symlink("../".repeat(path.matches('/').count()) + target, full))
    }

    pub fn copy(&mut self, folder: &dyn Folder) -> Result<(), Message> {
        for path in folder.paths() {
            if path.starts_with("data/secret/") {
                let bytes = folder.read(path).map_err(|error| unreadable(path, &error))?;
                self.test_file(path, &bytes)?;
                continue;
            }
            let mut source = folder.open(path).map_err(|error| unreadable(path, &error))?;
            self.create(path, |full| io::copy(&mut source, &mut open(full, path)?).map(drop))?;
        }
        Ok(())
    }

    fn create(
        &self,
        path: &str,
        write: impl FnOnce(&Path) -> io::Result<()>,
    ) -> Result<(), Message> {
        let full = self.root.join(path);
        let made = fs::create_dir_all(full.parent().unwrap_or(&self.root));
        made.and_then(|()| write(&full)).map_err(|error| unwritable(path, &error))
    }
}

fn open(full: &Path, path: &str) -> io::Result<fs::File> {
    let is_script = ["build", "run"].contains(&file_name(path)) || path.ends_with(".sh");
    let mode = if is_script { 0o777 } else { 0o666 };
    OpenOptions::new().write(true).create(true).truncate(true).mode(mode).open(full)
}

fn unwritable(path: &str, error: &dyn ToString) -> Message {
    Message::new("package-unwritable-file").with("file", path).with("detail", error.to_string())
}

/// Hands out unique file names made of the characters that the format allows.
#[derive(Default)]
pub struct Names(std::collections::HashSet<String>);

impl Names {
    pub fn fresh(&mut self, wanted: &str) -> String {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "_.-".contains(c);
        let mut name =
            wanted.replace(|c| !is_allowed(c), "_").trim_start_matches(['.', '-']).to_owned();
        while name.is_empty() || !self.0.insert(name.clone()) {
            name.insert(0, '_');
        }
        name
    }

    /// Names that sort in the given order. They get numeric prefixes if they would not otherwise.
    pub fn in_order<'a>(wanted: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut names = Self::default();
        let names: Vec<String> = wanted.map(|name| names.fresh(name)).collect();
        // Tools differ in whether they sort a name with its extension.
        if names.is_sorted() && names.is_sorted_by_key(|name| format!("{name}.")) {
            return names;
        }
        let width = names.len().to_string().len();
        names
            .iter()
            .enumerate()
            .map(|(index, name)| format!("{:0width$}-{name}", index + 1))
            .collect()
    }
}
