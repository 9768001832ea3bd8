//! The local disk cache of blobs. A file is renamed into place only after it is fully written and
//! synced.
//!
//! A copy can still be damaged later, by a failing disk or by hand. So it is compared with the
//! hash in its name before it is used, and fetched from the database again if they differ.

use std::collections::HashMap;
use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Seek, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use kletka_kit::Message;
use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use tempfile::{NamedTempFile, TempDir};

use super::{Blobs, Entry};
use crate::db::{Row, sql};
use crate::{Error, ErrorKind, Result};

const BLOBS_FOLDER: &str = "blobs";
const SCRATCH_FOLDER: &str = "scratch";
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const MAX_UNUSED_DAYS: u32 = 30;
const CHUNKS_PER_QUERY: usize = 4;
/// How long to retry while the database is unavailable. Giving up on a test's file means judging
/// the submission again from the start.
const OUTAGE_RETRY_TIMEOUT: Duration = Duration::from_secs(30);
/// [`Blobs::open`] hashes a copy of this size or more only when the file has changed.
const LARGE_COPY_BYTES: u64 = 1 << 20;

/// The large cached files that have passed the hash check, by hash.
static VERIFIED_LARGE_COPIES: LazyLock<Mutex<HashMap<String, FileStamp>>> =
    LazyLock::new(Mutex::default);

/// Changes when a file is written to or replaced, and no program can set it back.
#[derive(Clone, Copy, PartialEq)]
struct FileStamp {
    device: u64,
    inode: u64,
    changed_at: (i64, i64),
}

/// Whether the file has the entry's size and hash. Leaves the file position at the start.
fn is_intact_copy(file: &mut File, entry: &Entry) -> io::Result<bool> {
    let metadata = file.metadata()?;
    if metadata.len() != entry.size {
        return Ok(false);
    }
    let changed_at = (metadata.ctime(), metadata.ctime_nsec());
    let stamp = FileStamp { device: metadata.dev(), inode: metadata.ino(), changed_at };
    let verified_copies = || VERIFIED_LARGE_COPIES.lock();
    if verified_copies().get(&entry.hash) == Some(&stamp) {
        return Ok(true);
    }
    let is_intact = copy_and_hash(&mut *file, io::sink())? == *entry;
    file.rewind()?;
    if is_intact && entry.size >= LARGE_COPY_BYTES {
        verified_copies().insert(entry.hash.clone(), stamp);
    }
    Ok(is_intact)
}

fn copy_and_hash(mut content: impl Read, mut out: impl Write) -> io::Result<Entry> {
    let (mut hasher, mut size) = (Sha256::new(), 0);
    let mut buffer = vec![0; 1 << 16];
    loop {
        let count = content.read(&mut buffer)?;
        if count == 0 {
            return Ok(Entry { hash: hex::encode(hasher.finalize()), size });
        }
        hasher.update(&buffer[..count]);
        out.write_all(&buffer[..count])?;
        size += count as u64;
    }
}

pub(crate) fn disk_failed(cause: io::Error) -> Error {
    let message = Message::new("authoring-disk-failed").with("cause", cause.to_string());
    Error::new(ErrorKind::Unavailable, message)
}

impl Blobs {
    /// Checks the hash of the returned bytes on every call, because verdicts depend on them.
    pub fn read_file(&self, entry: &Entry) -> Result<Vec<u8>> {
        if let Ok(bytes) = fs::read(self.cached(&entry.hash)) {
            if hex::encode(Sha256::digest(&bytes)) == entry.hash {
                return Ok(bytes);
            }
            self.report_damage(entry);
        }
        let mut bytes = Vec::new();
        self.fetch_copy(entry)?.read_to_end(&mut bytes).map_err(disk_failed)?;
        Ok(bytes)
    }

    /// For a download, or for a page that shows only the first lines of each test.
    pub fn open(&self, entry: &Entry) -> Result<File> {
        if let Ok(mut file) = File::open(self.cached(&entry.hash)) {
            if is_intact_copy(&mut file, entry).unwrap_or(false) {
                return Ok(file);
            }
            self.report_damage(entry);
        }
        self.fetch_copy(entry)
    }

    fn report_damage(&self, entry: &Entry) {
        tracing::warn!("{} is damaged, and is fetched again", self.cached(&entry.hash).display());
    }

    fn fetch_copy(&self, entry: &Entry) -> Result<File> {
        let mut file = self.new_scratch_file()?;
        self.fetch(&entry.hash, &mut file)?;
        self.move_into_cache(file, &entry.hash)
    }

    /// Writes content to the local cache only. It reaches the database when a package that contains
    /// it is stored.
    pub fn stage(&self, content: impl Read) -> Result<Entry> {
        let mut file = self.new_scratch_file()?;
        let entry = copy_and_hash(content, &mut file).map_err(disk_failed)?;
        self.move_into_cache(file, &entry.hash)?;
        Ok(entry)
    }

    pub fn scratch(&self) -> Result<TempDir> {
        TempDir::new_in(self.ensure_folder(SCRATCH_FOLDER)?).map_err(disk_failed)
    }

    /// Deletes cached files that have long been unused, and scratch files left by killed processes.
    pub fn sweep_cache(&self) {
        for (folder, max_age) in [(BLOBS_FOLDER, DAY * MAX_UNUSED_DAYS), (SCRATCH_FOLDER, DAY)] {
            for entry in fs::read_dir(self.cache.join(folder)).into_iter().flatten().flatten() {
                let last_used =
                    entry.metadata().and_then(|it| Ok(it.accessed()?.max(it.modified()?)));
                if last_used.is_ok_and(|time| time.elapsed().is_ok_and(|since| since > max_age)) {
                    let path = entry.path();
                    let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
                }
            }
        }
    }

    pub(super) fn cached(&self, hash: &str) -> PathBuf {
        self.cache.join(BLOBS_FOLDER).join(hash)
    }

    pub(super) fn fetch(&self, hash: &str, out: &mut impl Write) -> Result<()> {
        let mut hasher = Sha256::new();
        for first_part in (0..).step_by(CHUNKS_PER_QUERY) {
            let chunks = self.wait(self.chunks(hash, first_part))?;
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

    async fn chunks(&self, hash: &str, first_part: usize) -> Result<Vec<Row>> {
        let query = "SELECT data FROM blob_chunks WHERE hash = $1 AND part >= $2 AND part < $3 ORDER BY part";
        let start = Instant::now();
        loop {
            match self.db.all(sql!(query, hash, first_part, first_part + CHUNKS_PER_QUERY)).await {
                Err(error)
                    if error.kind == ErrorKind::Unavailable
                        && start.elapsed() < OUTAGE_RETRY_TIMEOUT =>
                {
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
                found => return found,
            }
        }
    }

    fn ensure_folder(&self, name: &str) -> Result<PathBuf> {
        let path = self.cache.join(name);
        DirBuilder::new().recursive(true).mode(0o700).create(&path).map_err(disk_failed)?;
        Ok(path)
    }

    fn new_scratch_file(&self) -> Result<NamedTempFile> {
        NamedTempFile::new_in(self.ensure_folder(SCRATCH_FOLDER)?).map_err(disk_failed)
    }

    fn move_into_cache(&self, file: NamedTempFile, hash: &str) -> Result<File> {
        file.as_file().sync_data().map_err(disk_failed)?;
        // If the cache folder was just deleted the rename fails, but the open file is still
        // readable.
        let renamed = file.persist(self.ensure_folder(BLOBS_FOLDER)?.join(hash));
        let mut file = renamed.unwrap_or_else(|failed| failed.file.into_file());
        file.rewind().map_err(disk_failed)?;
        Ok(file)
    }
}
