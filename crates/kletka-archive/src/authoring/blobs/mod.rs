//! Packages in the database, where every server and worker can reach them.
//!
//! A blob is named by its SHA-256 and kept in chunks. A package is one blob, its [`Manifest`],
//! which names a blob for each file; so versions share whatever they have in common. Files are
//! copied into a local cache when they are first read, and again whenever they are missing or
//! damaged there.
//!
//! The methods of [`Blobs`] block, because their callers, the package readers and the judge, are
//! not async.

mod cache;
mod collect;
mod write;

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use kletka_package::{Interpretation, Package};
use kletka_problem::Folder;
use serde::{Deserialize, Serialize};
use tokio::runtime::Handle;

pub(crate) use cache::disk_failed;

use crate::db::Db;
use crate::{Archive, Error, ErrorKind, Result, off_thread};

#[derive(Clone)]
pub(crate) struct Blobs {
    db: Arc<Db>,
    cache: PathBuf,
    runtime: Handle,
}

/// Stored as JSON, so a field can be added but never changed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Manifest {
    pub files: BTreeMap<String, Entry>,
    #[serde(default)]
    pub interpretation: Interpretation,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub hash: String,
    pub size: u64,
}

impl Archive {
    pub(crate) fn blobs(&self) -> Blobs {
        Blobs { db: self.db.clone(), cache: self.data.join("cache"), runtime: Handle::current() }
    }

    /// Runs blocking work with packages on Tokio's blocking thread pool.
    pub(crate) async fn with_blobs<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Blobs) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let blobs = self.blobs();
        off_thread(move || work(&blobs)).await?
    }
}

impl Blobs {
    /// Blocks on a future. This must work on async threads too, because a page that is being
    /// rendered may find an example missing from the cache.
    fn wait<T>(&self, work: impl Future<Output = T>) -> T {
        tokio::task::block_in_place(|| self.runtime.block_on(work))
    }

    pub fn manifest(&self, package: &str) -> Result<Manifest> {
        let mut json = Vec::new();
        self.fetch(package, &mut json)?;
        Ok(serde_json::from_slice(&json)?)
    }

    pub fn package(&self, slug: &str, package: &str) -> Result<Package> {
        self.read(slug, &self.manifest(package)?)
    }

    pub fn read(&self, slug: &str, manifest: &Manifest) -> Result<Package> {
        self.read_with(manifest, |files| {
            Package::read_stored(slug, files, &manifest.interpretation)
        })
    }

    /// What `old` becomes when its files are those of `manifest`.
    pub fn read_edited(&self, old: &Package, manifest: &Manifest) -> Result<Package> {
        self.read_with(manifest, |files| old.edited(files))
    }

    fn read_with(
        &self,
        manifest: &Manifest,
        read: impl FnOnce(Arc<dyn Folder>) -> Package,
    ) -> Result<Package> {
        let folder = Arc::new(StoredFolder {
            blobs: self.clone(),
            paths: manifest.files.keys().cloned().collect(),
            manifest: manifest.clone(),
            failure: OnceLock::new(),
        });
        let package = read(folder.clone());
        // The package reader reports an unreadable file as the author's mistake. If we failed to
        // fetch it, return our own error instead.
        folder.failure.get().cloned().map_or(Ok(package), Err)
    }
}

/// A stored package's files, as the package reader sees them.
struct StoredFolder {
    blobs: Blobs,
    paths: Vec<String>,
    manifest: Manifest,
    failure: OnceLock<Error>,
}

impl StoredFolder {
    fn entry(&self, path: &str) -> io::Result<&Entry> {
        self.manifest.files.get(path).ok_or(io::ErrorKind::NotFound.into())
    }

    /// Records a failure to fetch a file, and converts it to the I/O error that [`Folder`] returns.
    fn note_failure(&self, error: Error) -> io::Error {
        let _ = self.failure.set(error.clone());
        match error.kind {
            ErrorKind::Unavailable => io::Error::new(io::ErrorKind::ResourceBusy, error),
            _ => io::Error::other(error),
        }
    }
}

impl Folder for StoredFolder {
    fn paths(&self) -> &[String] {
        &self.paths
    }

    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.blobs.read_file(self.entry(path)?).map_err(|error| self.note_failure(error))
    }

    fn open(&self, path: &str) -> io::Result<Box<dyn Read + Send>> {
        let file = self.blobs.open(self.entry(path)?).map_err(|error| self.note_failure(error))?;
        Ok(Box::new(file))
    }

    fn digest(&self, path: &str) -> io::Result<[u8; 32]> {
        let mut digest = [0; 32];
        hex::decode_to_slice(&self.entry(path)?.hash, &mut digest).map_err(io::Error::other)?;
        Ok(digest)
    }
}
