//! A package that is a directory on disk.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::text;

use super::{Budget, Folder, KnownDigest, escapes, is_junk_file, is_test_file, unreadable};

pub struct Directory {
    paths: Vec<String>,
    /// `None` for a broken link.
    files: BTreeMap<String, Option<Arc<Target>>>,
}

struct Target {
    path: PathBuf,
    digest: KnownDigest,
}

struct Walk {
    root: PathBuf,
    budget: Budget,
    targets: HashMap<PathBuf, Arc<Target>>,
    files: BTreeMap<String, Option<Arc<Target>>>,
}

impl Directory {
    pub fn open(path: &Path) -> Result<Self, Message> {
        let root = path.canonicalize().map_err(|e| unreadable(&path.to_string_lossy(), &e))?;
        let (targets, files) = (HashMap::new(), BTreeMap::new());
        let mut walk = Walk { root: root.clone(), budget: Budget::default(), targets, files };
        walk.enter(&root, "")?;
        Ok(Self { paths: walk.files.keys().cloned().collect(), files: walk.files })
    }

    fn target(&self, path: &str) -> io::Result<&Target> {
        self.files.get(path).and_then(Option::as_deref).ok_or(io::ErrorKind::NotFound.into())
    }
}

impl Walk {
    fn enter(&mut self, directory: &Path, prefix: &str) -> Result<(), Message> {
        let failed = |error| unreadable(&directory.to_string_lossy(), &error);
        for entry in fs::read_dir(directory).map_err(failed)? {
            let entry = entry.map_err(failed)?;
            let name = text::decode(entry.file_name().as_encoded_bytes());
            if is_junk_file(&name) {
                continue;
            }
            let path = format!("{prefix}{}", name.replace(char::is_control, "_"));
            let mut real = entry.path();
            if entry.file_type().map_err(failed)?.is_symlink() {
                let Ok(resolved) = real.canonicalize() else {
                    if is_test_file(&path) {
                        self.budget.spend(&path, 0)?;
                        self.files.insert(path, None);
                    }
                    continue;
                };
                if !resolved.starts_with(&self.root) {
                    return Err(escapes(&path));
                }
                real = resolved;
            }
            let metadata = real.metadata().map_err(|error| unreadable(&path, &error))?;
            let is_new = metadata.is_file() && !self.targets.contains_key(&real);
            self.budget.spend(&path, if is_new { metadata.len() } else { 0 })?;
            if metadata.is_dir() {
                self.enter(&real, &format!("{path}/"))?;
            } else if metadata.is_file() {
                let target = || Arc::new(Target { path: real.clone(), digest: Default::default() });
                let target = self.targets.entry(real.clone()).or_insert_with(target);
                self.files.insert(path, Some(target.clone()));
            }
        }
        Ok(())
    }
}

impl Folder for Directory {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        fs::read(&self.target(path)?.path)
    }

    fn open(&self, path: &str) -> io::Result<Box<dyn Read + Send>> {
        Ok(Box::new(fs::File::open(&self.target(path)?.path)?))
    }

    fn digest(&self, path: &str) -> io::Result<[u8; 32]> {
        self.target(path)?.digest.of(self, path)
    }
}
