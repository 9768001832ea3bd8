//! [`Archive`], the handle on a site's data, and how it is opened. Its other methods are defined in
//! the module of each feature.

use std::fs::{DirBuilder, File};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use futures_util::future::BoxFuture;
use kletka_kit::Message;
use kletka_problem::Library;

use crate::accounts::Guards;
use crate::accounts::unsaved::UnsavedSessions;
use crate::backup::loss;
use crate::catalogue::{BuiltInTexts, Index, ProblemCache};
use crate::changes::Signals;
use crate::courses::CourseCache;
use crate::db::{Db, SQLITE_FILE, migrate, private_file, sql};
use crate::school::RankingCache;
use crate::{Error, Result};

/// An empty file in the data folder of a site that is on PostgreSQL. The URL itself is not kept: it
/// may hold a password.
const POSTGRES_MARKER_FILE: &str = "on-postgresql";

#[derive(Clone, Debug)]
pub struct Config {
    /// Holds the SQLite database and all caches.
    pub data: PathBuf,
    /// The URL of a PostgreSQL database to use in place of SQLite.
    pub database: Option<String>,
}

impl Config {
    /// False if there is certainly no site here yet, so that opening would create one.
    pub fn may_have_site(&self) -> bool {
        let may_exist = |name| self.data.join(name).try_exists().unwrap_or(true);
        self.database.is_some() || may_exist(SQLITE_FILE) || may_exist(POSTGRES_MARKER_FILE)
    }

    /// Refuses if the site is on PostgreSQL and no URL is given: the SQLite file is out of date.
    pub fn check_not_moved_to_postgres(&self) -> Result<()> {
        let mark = self.data.join(POSTGRES_MARKER_FILE);
        if self.database.is_none() && mark.exists() {
            let message = Message::new("archive-on-postgresql");
            return Err(Error::invalid(message.with("mark", &*mark.to_string_lossy())));
        }
        Ok(())
    }
}

/// Cheap to clone.
#[derive(Clone)]
pub struct Archive {
    pub(crate) built_in_texts: Arc<BuiltInTexts>,
    pub(crate) library: &'static dyn Library,
    pub(crate) course_cache: Arc<CourseCache>,
    pub(crate) data: Arc<Path>,
    pub(crate) db: Arc<Db>,
    pub(crate) guards: Arc<Guards>,
    /// Every process holds a shared lock on this file. A restore takes the lock exclusively.
    pub(crate) in_use: Arc<File>,
    pub(crate) index: Arc<Index>,
    pub(crate) problem_cache: Arc<ProblemCache>,
    pub(crate) rankings: Arc<RankingCache>,
    pub(crate) signals: Arc<Signals>,
    pub(crate) unsaved_sessions: Arc<UnsavedSessions>,
}

impl Archive {
    /// Creates or upgrades the database. Any number of processes may do so at once.
    /// Refuses an empty database in a data folder that has backups.
    pub fn open<'a>(
        config: &'a Config,
        library: &'static dyn Library,
    ) -> BoxFuture<'a, Result<Self>> {
        Box::pin(async move {
            config.check_not_moved_to_postgres()?;
            loss::refuse_if_file_is_gone(config)?;
            let opening = async {
                let archive = Self::connect(config, library).await?;
                migrate::migrate(&archive.db).await?;
                archive.refuse_if_emptied().await?;
                Ok(archive)
            };
            opening.await.map_err(|error| loss::with_advice(error, config))
        })
    }

    /// Neither checks nor upgrades the database.
    pub(crate) async fn connect(config: &Config, library: &'static dyn Library) -> Result<Self> {
        let data = private_folder(&config.data)
            .and_then(|()| config.data.canonicalize())
            .map_err(|cause| bad_folder(&config.data, &cause))?;
        let in_use = private_file(&data.join("use.lock"))
            .and_then(|file| file.lock_shared().map(|()| file))
            .map_err(|cause| bad_folder(&config.data, &cause))?;
        Ok(Self {
            db: Arc::new(Db::connect(&data, config.database.as_deref()).await?),
            built_in_texts: Arc::default(),
            library,
            course_cache: Arc::default(),
            data: data.into(),
            guards: Arc::default(),
            in_use: Arc::new(in_use),
            index: Arc::default(),
            problem_cache: Arc::default(),
            rankings: Arc::default(),
            signals: Arc::default(),
            unsaved_sessions: Arc::default(),
        })
    }

    /// The built-in content.
    pub fn library(&self) -> &'static dyn Library {
        self.library
    }

    /// An absolute path. No judged program may see this folder.
    pub fn data_folder(&self) -> &Path {
        &self.data
    }

    /// If this is PostgreSQL, makes the data folder refuse to be opened without a URL from now on.
    pub fn note_move_if_on_postgres(&self) -> Result<()> {
        if self.db.postgres_url.is_some() {
            private_file(&self.data.join(POSTGRES_MARKER_FILE))
                .map_err(|cause| bad_folder(&self.data, &cause))?;
        }
        Ok(())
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

/// Creates a folder that only its owner can enter. An existing folder keeps its mode, since it may
/// be a home or a shared folder, so everything in the data folder needs a private mode of its own.
pub fn private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

pub(crate) fn bad_folder(path: &Path, cause: &io::Error) -> Error {
    let message = Message::new("archive-bad-data-folder").with("path", &*path.to_string_lossy());
    Error::invalid(message.with("cause", cause.to_string()))
}
