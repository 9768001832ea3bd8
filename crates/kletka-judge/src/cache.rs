//! An on-disk cache for results that are slow to compute. It may be deleted at any time.
//!
//! Each entry is named by a hash of all its inputs and is written by an atomic rename, so any
//! number of processes may share a cache. Entries are grouped into *sections*, one folder each.
//! Only `headers/` is visible inside the sandbox.
//!
//! An entry's file holds the hash of its parts, followed by each part prefixed with its length.

use std::fs::{self, DirBuilder, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

use kletka_kit::Message;
use sha2::{Digest, Sha256};
use tempfile::{NamedTempFile, TempDir};

use crate::Error;

/// Older entries are deleted when their section is written to, and recomputed if needed again.
const MAX_AGE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// A key is this many bytes of a hash, written in hexadecimal.
const KEY_BYTES: usize = 16;
const EXTENSION: &str = "entry";

pub struct Cache {
    dir: PathBuf,
    /// Used when the cache folder is not writable. Deleted when the judge is dropped.
    temporary: Option<TempDir>,
}

impl Cache {
    pub fn open(configured_dir: Option<PathBuf>) -> Result<Self, Error> {
        if let Some(dir) = configured_dir.or_else(default_dir) {
            match create_folders(&dir) {
                Ok(dir) => return Ok(Self { dir, temporary: None }),
                Err(error) => tracing::info!(?dir, %error, "using a temporary cache"),
            }
        }
        let in_temp = || {
            let temporary = TempDir::with_prefix("kletka-cache-")?;
            io::Result::Ok(Self {
                dir: create_folders(temporary.path())?,
                temporary: Some(temporary),
            })
        };
        in_temp().map_err(|error| {
            Error::BadSetting(Message::new("judge-no-cache").with("detail", error.to_string()))
        })
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    /// Whether what is stored will outlive this process.
    pub fn lasts(&self) -> bool {
        self.temporary.is_none()
    }

    pub fn private_dir(&self) -> PathBuf {
        self.dir.join("private")
    }

    pub fn headers_dir(&self) -> PathBuf {
        self.dir.join("headers")
    }

    /// Recreates the cache's folders if they have been deleted.
    pub fn restore(&self) -> io::Result<()> {
        create_folders(&self.dir).map(drop)
    }

    /// The parts that were written. A damaged entry counts as missing.
    pub fn read(&self, section: &str, key: &str) -> Option<Vec<Vec<u8>>> {
        read_entry(&self.path(section, key))
    }

    pub fn remove(&self, section: &str, key: &str) {
        // Usually it fails because there is no such entry.
        let _ = fs::remove_file(self.path(section, key));
    }

    /// Reads every entry, and returns those that were damaged and are now deleted.
    pub fn discard_damaged(&self) -> Vec<PathBuf> {
        let entries_in = |folder| fs::read_dir(folder).into_iter().flatten().flatten();
        let entries = entries_in(self.private_dir()).flat_map(|section| entries_in(section.path()));
        let entries = entries.map(|entry| entry.path());
        // Skip other files: those still being written, and those left by earlier releases.
        let entries = entries.filter(|path| path.extension().is_some_and(|it| it == EXTENSION));
        entries.filter(|path| read_entry(path).is_none() && fs::remove_file(path).is_ok()).collect()
    }

    fn path(&self, section: &str, key: &str) -> PathBuf {
        self.private_dir().join(section).join(format!("{key}.{EXTENSION}"))
    }

    /// Errors are only logged: a missing entry just has to be computed again.
    pub fn write(&self, section: &str, key: &str, parts: &[&[u8]]) {
        let folder = self.private_dir().join(section);
        let hash = self::key(parts);
        let lengths: Vec<_> = parts.iter().map(|part| (part.len() as u64).to_le_bytes()).collect();
        let pieces = lengths.iter().zip(parts).flat_map(|(length, part)| [&length[..], part]);
        let pieces: Vec<_> = [hash.as_bytes()].into_iter().chain(pieces).collect();
        let written = self
            .restore()
            .and_then(|()| fs::create_dir_all(&folder))
            .and_then(|()| write_atomically(&self.path(section, key), &pieces, 0o600));
        if let Err(error) = written {
            tracing::warn!(?folder, %error, "cannot write to the cache");
        }
        drop_old_entries(&folder);
    }
}

fn read_entry(path: &Path) -> Option<Vec<Vec<u8>>> {
    let entry = fs::read(path).ok()?;
    let (hash, mut rest) = entry.split_at_checked(2 * KEY_BYTES)?;
    let mut parts = Vec::new();
    while !rest.is_empty() {
        let (length, tail) = rest.split_first_chunk()?;
        let part;
        (part, rest) = tail.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
        parts.push(part.to_vec());
    }
    (key(&parts).as_bytes() == hash).then_some(parts)
}

/// Hashes the inputs of an entry into its key.
pub fn key<P: AsRef<[u8]>>(parts: impl IntoIterator<Item = P>) -> String {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.as_ref().len() as u64).to_le_bytes());
        hash.update(part);
    }
    hex::encode(&hash.finalize()[..KEY_BYTES])
}

pub fn write_atomically(path: &Path, parts: &[&[u8]], mode: u32) -> io::Result<()> {
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    parts.iter().try_for_each(|part| file.write_all(part))?;
    file.as_file().set_permissions(Permissions::from_mode(mode))?;
    // Sync before renaming, or a power cut could leave a partial file under the final name.
    file.as_file().sync_data()?;
    file.persist(path)?;
    Ok(())
}

/// Makes a folder that the sandbox's user can enter, whatever the umask.
pub fn create_open_dir(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return Ok(());
    }
    if let Some(parent) = path.parent() {
        create_open_dir(parent)?;
    }
    fs::create_dir_all(path)?;
    fs::set_permissions(path, Permissions::from_mode(0o755))
}

pub fn drop_old_entries(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let modified = entry.metadata().and_then(|metadata| metadata.modified());
        if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > MAX_AGE)) {
            let _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
        }
    }
}

fn default_dir() -> Option<PathBuf> {
    let variable = |name| std::env::var_os(name).filter(|it| !it.is_empty()).map(PathBuf::from);
    if let Some(dir) = variable("KLETKA_CACHE") {
        return Some(dir);
    }
    // When Kletka runs as root, programs run as another user, who cannot enter root's home.
    if rustix::process::geteuid().is_root() {
        return Some("/var/cache/kletka".into());
    }
    let xdg = variable("XDG_CACHE_HOME").filter(|dir| dir.is_absolute());
    Some(xdg.or_else(|| Some(variable("HOME")?.join(".cache")))?.join("kletka"))
}

fn create_folders(dir: &Path) -> io::Result<PathBuf> {
    let dir = std::path::absolute(dir)?;
    create_open_dir(&dir.join("headers"))?;
    let private = dir.join("private");
    DirBuilder::new().recursive(true).mode(0o700).create(&private)?;
    rustix::fs::access(&private, rustix::fs::Access::WRITE_OK)?;
    dir.canonicalize()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deleted_cache_fills_again() {
        let dir = TempDir::new().unwrap();
        let cache = Cache::open(Some(dir.path().join("cache"))).unwrap();
        cache.write("shelf", "key", &[b"one"]);
        fs::remove_dir_all(cache.dir()).unwrap();
        assert_eq!(cache.read("shelf", "key"), None);
        cache.write("shelf", "key", &[b"t", b"wo"]);
        assert_eq!(cache.read("shelf", "key").unwrap(), [&b"t"[..], b"wo"]);
        assert_eq!(fs::metadata(cache.private_dir()).unwrap().permissions().mode() & 0o77, 0);
    }

    #[test]
    fn an_entry_with_any_byte_changed_or_cut_off_is_missing() {
        let dir = TempDir::new().unwrap();
        let cache = Cache::open(Some(dir.path().into())).unwrap();
        cache.write("shelf", "whole", &[b"one"]);
        cache.write("shelf", "key", &[b"one", b"", b"two"]);
        let path = cache.path("shelf", "key");
        let whole = fs::read(&path).unwrap();
        for index in 0..whole.len() {
            let mut changed = whole.clone();
            changed[index] ^= 1;
            for damaged in [&changed[..], &whole[..index]] {
                fs::write(&path, damaged).unwrap();
                assert_eq!(cache.read("shelf", "key"), None, "byte {index}");
            }
        }
        assert_eq!(cache.discard_damaged(), [path]);
        assert!(cache.discard_damaged().is_empty());
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_replaced() {
        let file = NamedTempFile::new().unwrap();
        let cache = Cache::open(Some(file.path().join("cache"))).unwrap();
        cache.write("shelf", "key", &[b"one"]);
        assert!(!cache.lasts());
        assert_eq!(cache.read("shelf", "key").unwrap(), [b"one"]);
    }

    #[test]
    fn a_key_minds_where_parts_end() {
        assert_ne!(key(["ab", "c"]), key(["a", "bc"]));
    }
}
