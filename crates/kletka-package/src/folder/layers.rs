//! Folders that are made of other folders.

use std::io::{self, Read};
use std::sync::Arc;

use super::{Folder, below};

/// The files of two folders. Where both have a path, the upper folder's file is used.
pub struct Overlay {
    paths: Vec<String>,
    lower: Arc<dyn Folder>,
    upper: Arc<dyn Folder>,
}

impl Overlay {
    pub fn new(lower: Arc<dyn Folder>, upper: Arc<dyn Folder>) -> Self {
        let mut paths = [lower.paths(), upper.paths()].concat();
        paths.sort();
        paths.dedup();
        Self { paths, lower, upper }
    }

    fn folder_with(&self, path: &str) -> &dyn Folder {
        if self.upper.has(path) { &*self.upper } else { &*self.lower }
    }
}

impl Folder for Overlay {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.folder_with(path).read(path)
    }

    fn open(&self, path: &str) -> io::Result<Box<dyn Read + Send>> {
        self.folder_with(path).open(path)
    }

    fn digest(&self, path: &str) -> io::Result<[u8; 32]> {
        self.folder_with(path).digest(path)
    }
}

/// One directory of a folder.
pub struct Subfolder {
    paths: Vec<String>,
    whole: Arc<dyn Folder>,
    /// Empty, or ends in `/`.
    prefix: String,
}

impl Subfolder {
    pub fn new(whole: Arc<dyn Folder>, prefix: &str) -> Self {
        let inside = below(whole.paths(), prefix).iter();
        let paths = inside.map(|path| path[prefix.len()..].to_owned()).collect();
        Self { paths, whole, prefix: prefix.to_owned() }
    }
}

impl Folder for Subfolder {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.whole.read(&format!("{}{path}", self.prefix))
    }

    fn open(&self, path: &str) -> io::Result<Box<dyn Read + Send>> {
        self.whole.open(&format!("{}{path}", self.prefix))
    }

    fn digest(&self, path: &str) -> io::Result<[u8; 32]> {
        self.whole.digest(&format!("{}{path}", self.prefix))
    }
}
