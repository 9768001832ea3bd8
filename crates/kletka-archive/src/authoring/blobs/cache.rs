//! This machine's copies of blobs. A file gets its name only when it is whole and on the disk.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Seek, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use kletka_kit::Message;
use sha2::{Digest, Sha256};
use tempfile::{NamedTempFile, TempDir};

use super::{Blobs, Entry};
use crate::db::{Row, sql};
use crate::{Error, ErrorKind, Result};

const BLOBS: &str = "blobs";
const SCRATCH: &str = "scratch";
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const UNUSED_DAYS: u32 = 30;
const CHUNKS_PER_QUERY: usize = 4;
/// A test that cannot be read makes its submission start over.
const OUTAGE_PATIENCE: Duration = Duration::from_secs(30);

pub(crate) fn disk_failed(cause: io::Error) -> Error {
    let message = Message::new("authoring-disk-failed").with("cause", cause.to_string());
    Error::new(ErrorKind::Unavailable, message)
}

impl Blobs {
    pub fn open(&self, entry: &Entry) -> Result<File> {
        let cached = File::open(self.cached(&entry.hash)).ok();
        if let Some(file) = cached.filter(|it| it.metadata().is_ok_and(|it| it.len() == entry.size))
        {
            return Ok(file);
        }
        let mut file = self.new_file()?;
        self.fetch(&entry.hash, &mut file)?;
        self.keep(file, &entry.hash)
    }

    /// Puts content into the cache alone. It reaches the database with a package that names it.
    pub fn stage(&self, mut content: impl Read) -> Result<Entry> {
        let (mut file, mut hasher, mut size) = (self.new_file()?, Sha256::new(), 0);
        let mut buffer = vec![0; 1 << 16];
        loop {
            let count = content.read(&mut buffer).map_err(disk_failed)?;
            if count == 0 {
                break;
            }
            hasher.update(&buffer[..count]);
            file.write_all(&buffer[..count]).map_err(disk_failed)?;
            size += count as u64;
        }
        let hash = hex::encode(hasher.finalize());
        self.keep(file, &hash)?;
        Ok(Entry { hash, size })
    }

    pub fn scratch(&self) -> Result<TempDir> {
        TempDir::new_in(self.folder(SCRATCH)?).map_err(disk_failed)
    }

    /// Deletes copies that nobody has read for long, and what killed processes left behind.
    pub fn sweep_cache(&self) {
        for (folder, age) in [(BLOBS, DAY * UNUSED_DAYS), (SCRATCH, DAY)] {
            for entry in fs::read_dir(self.cache.join(folder)).into_iter().flatten().flatten() {
                let used = entry.metadata().and_then(|it| Ok(it.accessed()?.max(it.modified()?)));
                if used.is_ok_and(|time| time.elapsed().is_ok_and(|since| since > age)) {
                    let path = entry.path();
                    let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
                }
            }
        }
    }

    pub(super) fn cached(&self, hash: &str) -> PathBuf {
        self.cache.join(BLOBS).join(hash)
    }

    pub(super) fn fetch(&self, hash: &str, out: &mut impl Write) -> Result<()> {
        let mut hasher = Sha256::new();
        for first in (0..).step_by(CHUNKS_PER_QUERY) {
            let chunks = self.wait(self.chunks(hash, first))?;
            for chunk in &chunks {
                let data: Vec<u8> = chunk.get("data")?;
                hasher.update(&data);
                out.write_all(&data).map_err(disk_failed)?;
            }
            if chunks.len() < CHUNKS_PER_QUERY {
                break;
            }
        }
        if hex::encode(hasher.finalize()) != hash {
            return Err(Error::internal(format!("the blob {hash} is missing or damaged")));
        }
        Ok(())
    }

    async fn chunks(&self, hash: &str, first: usize) -> Result<Vec<Row>> {
        let query = "SELECT data FROM blob_chunks WHERE hash = $1 AND part >= $2 AND part < $3 ORDER BY part";
        let start = Instant::now();
        loop {
            match self.db.all(sql!(query, hash, first, first + CHUNKS_PER_QUERY)).await {
                Err(error)
                    if error.kind == ErrorKind::Unavailable
                        && start.elapsed() < OUTAGE_PATIENCE =>
                {
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
                found => return found,
            }
        }
    }

    fn folder(&self, name: &str) -> Result<PathBuf> {
        let path = self.cache.join(name);
        DirBuilder::new().recursive(true).mode(0o700).create(&path).map_err(disk_failed)?;
        Ok(path)
    }

    fn new_file(&self) -> Result<NamedTempFile> {
        NamedTempFile::new_in(self.folder(SCRATCH)?).map_err(disk_failed)
    }

    fn keep(&self, file: NamedTempFile, hash: &str) -> Result<File> {
        file.as_file().sync_data().map_err(disk_failed)?;
        // If the cache was deleted just now, the open file still serves this once.
        let named = file.persist(self.folder(BLOBS)?.join(hash));
        let mut file = named.unwrap_or_else(|failed| failed.file.into_file());
        file.rewind().map_err(disk_failed)?;
        Ok(file)
    }
}
