//! The handle that every call hangs on. Its methods are in the module of their job.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::Course;

use crate::accounts::Guards;
use crate::accounts::unsaved::UnsavedSessions;
use crate::catalogue::{Index, Shelf};
use crate::changes::Signals;
use crate::db::{Db, SQLITE_FILE, private_file, sql};
use crate::{Error, Result};

#[derive(Clone, Debug)]
pub struct Config {
    /// Holds the SQLite database and all caches.
    pub data: PathBuf,
    /// The URL of a PostgreSQL database to use in place of SQLite.
    pub database: Option<String>,
}

impl Config {
    /// False if opening would surely make a new one.
    pub fn may_have_site(&self) -> bool {
        self.database.is_some() || self.data.join(SQLITE_FILE).try_exists().unwrap_or(true)
    }
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Archive {
    pub(crate) course: Arc<Course>,
    pub(crate) data: Arc<Path>,
    pub(crate) db: Arc<Db>,
    pub(crate) guards: Arc<Guards>,
    /// Every process shares a lock on it, which a restore needs for itself.
    pub(crate) in_use: Arc<File>,
    pub(crate) index: Arc<Index>,
    pub(crate) shelf: Arc<Shelf>,
    pub(crate) signals: Arc<Signals>,
    pub(crate) unsaved_sessions: Arc<UnsavedSessions>,
}

impl Archive {
    /// Creates or upgrades the database. Any number of processes may do so at once.
    pub async fn open(config: &Config, course: Arc<Course>) -> Result<Self> {
        let data =
            private_folder(&config.data).map_err(|cause| bad_folder(&config.data, &cause))?;
        let in_use = private_file(&data.join("use.lock"))
            .and_then(|file| file.lock_shared().map(|()| file))
            .map_err(|cause| bad_folder(&config.data, &cause))?;
        Ok(Self {
            db: Arc::new(Db::open(&data, config.database.as_deref()).await?),
            course,
            data: data.into(),
            guards: Arc::default(),
            in_use: Arc::new(in_use),
            index: Arc::default(),
            shelf: Arc::default(),
            signals: Arc::default(),
            unsaved_sessions: Arc::default(),
        })
    }

    /// The built-in course.
    pub fn course(&self) -> &Arc<Course> {
        &self.course
    }

    /// The absolute path, which no judged program may see.
    pub fn data_folder(&self) -> &Path {
        &self.data
    }

    /// Whether the database answers.
    pub async fn check_health(&self) -> Result<()> {
        self.db.number(sql!("SELECT COUNT(*) FROM site")).await.map(drop)
    }

    pub async fn close(&self) {
        self.stop();
        self.db.close().await;
    }
}

fn private_folder(path: &Path) -> io::Result<PathBuf> {
    const STICKY: u32 = 0o1000;
    DirBuilder::new().recursive(true).mode(0o700).create(path)?;
    let mode = fs::metadata(path)?.permissions().mode();
    // A folder that everyone shares, like /tmp, is not ours to close, and one that somebody
    // else owns cannot be closed. The files in it are private in any case.
    if mode & 0o077 != 0
        && mode & STICKY == 0
        && let Err(error) = fs::set_permissions(path, Permissions::from_mode(0o700))
    {
        tracing::warn!("other users can list {}: {error}", path.display());
    }
    path.canonicalize()
}

pub(crate) fn bad_folder(path: &Path, cause: &io::Error) -> Error {
    let message = Message::new("archive-bad-data-folder").with("path", &*path.to_string_lossy());
    Error::invalid(message.with("cause", cause.to_string()))
}
