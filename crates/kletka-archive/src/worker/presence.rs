//! Lets the workers of one machine know for certain which of them have died.
//!
//! Each holds a lock on a file named by its id, and the kernel drops the lock when the process
//! ends, however it ends. So after a crash the jobs go on at once, without waiting out a lease.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::db::private_file;
use crate::secret::random_token;

const FOLDER: &str = "workers";
const EXTENSION: &str = "lock";

pub(super) struct Presence {
    pub id: String,
    path: PathBuf,
    _lock: File,
}

impl Presence {
    pub fn new(data: &Path) -> io::Result<Self> {
        let id = random_token();
        let temporary_path = data.join(FOLDER).join(&id);
        crate::private_folder(&data.join(FOLDER))?;
        // Lock the file before giving it its final name, or another worker could think this one
        // dead.
        let lock = private_file(&temporary_path)?;
        lock.lock()?;
        let path = temporary_path.with_extension(EXTENSION);
        fs::rename(temporary_path, &path)?;
        Ok(Self { id, path, _lock: lock })
    }

    /// Finds and locks the files left by workers that have died.
    pub fn of_dead_workers(data: &Path) -> Vec<Self> {
        let lock_if_dead = |path: PathBuf| {
            let id =
                path.file_name()?.to_str()?.strip_suffix(EXTENSION)?.strip_suffix('.')?.to_owned();
            let lock = File::options().append(true).open(&path).ok()?;
            lock.try_lock().ok()?;
            Some(Self { id, path, _lock: lock })
        };
        let entries = fs::read_dir(data.join(FOLDER)).into_iter().flatten().flatten();
        entries.filter_map(|entry| lock_if_dead(entry.path())).collect()
    }

    /// Call it once the worker's jobs are released.
    pub fn remove(&self) {
        // A file that stays is found again, and releasing twice does no harm.
        let _ = fs::remove_file(&self.path);
    }
}
