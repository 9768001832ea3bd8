//! Saves a whole site to one file, and restores it.
//!
//! The file holds the rows of every table as one transaction saw them, in a format independent of
//! SQLite and PostgreSQL. The list of tables is derived from the migrations, so a new table needs
//! no code here. A restore builds the schema that the file was made with, fills it, and then
//! applies the remaining migrations, all in one transaction.

mod file;
mod kept;
mod languages;
pub(crate) mod loss;
mod restore;
mod save;
mod schema;
mod set_aside;
mod space;
#[cfg(test)]
mod tests;
mod unfinished;

use std::io;
use std::path::Path;

use jiff::Timestamp;
use kletka_kit::Message;
use tokio::runtime::Handle;

pub use self::file::VerifiedBackup;
pub use self::kept::{KeptBackup, Occasion};
pub use self::restore::{Restored, restore};
pub use self::set_aside::SetAside;
use crate::{Error, ErrorKind, Result, off_thread};

/// What a backup holds, for a person to recognise it by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub made_at: Timestamp,
    pub people: u64,
    pub submissions: u64,
}

/// Runs work that mixes async database calls with blocking file I/O. It gets its own thread, and
/// runs to its end even if the request that started it is dropped.
async fn on_own_thread<T: Send + 'static>(
    work: impl AsyncFnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let runtime = Handle::current();
    off_thread(move || runtime.block_on(work())).await?
}

fn about(code: &str, path: &Path) -> Message {
    Message::new(code).with("file", &*path.to_string_lossy())
}

fn cannot_write(path: &Path, cause: &io::Error) -> Error {
    let (kind, code) = match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            (ErrorKind::Unavailable, "backup-disk-full")
        }
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
            (ErrorKind::Invalid, "backup-no-folder")
        }
        _ => (ErrorKind::Invalid, "backup-cannot-write"),
    };
    Error::new(kind, about(code, path).with("cause", cause.kind().to_string()))
}

fn site_is_running() -> Error {
    Error::of(ErrorKind::Conflict, "backup-site-is-running")
}
