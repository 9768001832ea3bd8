//! Notices that a site has lost its database, and names the backup that brings it back.
//!
//! A site that started on an empty or damaged database would take new work that a restore then
//! discards, and its nightly backups would push out the good ones.

use std::fs;
use std::path::Path;

use kletka_kit::Message;

use super::kept::kept_in;
use super::{Occasion, schema};
use crate::db::{SQLITE_FILE, is_sqlite, migrate, sql};
use crate::error::DATABASE_DAMAGED;
use crate::{Archive, Config, Error, ErrorKind, Result};

/// Call this before opening the database, because opening creates a new file and deletes the old
/// write-ahead log.
pub(crate) fn refuse_if_file_is_gone(config: &Config) -> Result<()> {
    let is_gone = || match fs::metadata(config.data.join(SQLITE_FILE)) {
        Ok(file) => file.len() == 0,
        Err(error) => error.kind() == std::io::ErrorKind::NotFound,
    };
    match restore_advice("backup-database-empty", &config.data) {
        Some(refusal) if config.database.is_none() && is_gone() => Err(refusal),
        _ => Ok(()),
    }
}

/// Adds recovery advice to an error about a damaged database. Other errors are unchanged.
pub(crate) fn with_advice(error: Error, config: &Config) -> Error {
    if !error.is_database_corrupt() {
        return error;
    }
    restore_advice("backup-database-damaged", &config.data).unwrap_or_else(|| {
        let place = match config.database {
            Some(_) => "PostgreSQL".to_owned(),
            None => config.data.join(SQLITE_FILE).display().to_string(),
        };
        let message = Message::new("backup-database-damaged-no-backups").with("place", place);
        Error::new(ErrorKind::Unavailable, message)
    })
}

/// An error that names the best backup to restore. `None` if the data folder has no backups.
fn restore_advice(code: &str, data: &Path) -> Option<Error> {
    // Prefer the newest backup, but one made before a restore holds unwanted data and comes last.
    let best = kept_in(data).into_iter().min_by_key(|it| it.occasion == Occasion::Replaced)?;
    let message = Message::new(code)
        .with("file", &*best.path.to_string_lossy())
        .with("folder", &*best.path.parent()?.to_string_lossy());
    Some(Error::new(ErrorKind::Unavailable, message))
}

impl Archive {
    pub(crate) async fn refuse_if_emptied(&self) -> Result<()> {
        let Some(refusal) = restore_advice("backup-database-empty", &self.data) else {
            return Ok(());
        };
        match self.has_data().await {
            Ok(false) => Err(refusal),
            Err(error) if error.is_database_corrupt() => Err(error),
            // A worker's database role may not read `people`. Other faults show at the next query.
            _ => Ok(()),
        }
    }

    /// Reads the whole database, so call it only when a server starts. A site without backups is
    /// not checked, because whatever still works in its database is all that the school has.
    pub async fn refuse_if_damaged(&self) -> Result<()> {
        let Some(refusal) = restore_advice("backup-database-damaged", &self.data) else {
            return Ok(());
        };
        self.check_integrity()
            .await
            .map_err(|error| if error.is_database_corrupt() { refusal } else { error })
    }

    /// Works on a database of any version, so it can come before the migrations.
    pub(super) async fn check_integrity(&self) -> Result<()> {
        let damaged = || Error::of(ErrorKind::Unavailable, DATABASE_DAMAGED);
        let mut connection = self.db.reader().await?;
        let count_faults = "SELECT COUNT(*) FROM pragma_quick_check WHERE quick_check <> 'ok'";
        if is_sqlite(&connection) && sql!(count_faults).number(&mut connection).await? > 0 {
            return Err(damaged());
        }
        for table in schema::tables(migrate::version(&mut connection).await?).await? {
            if !migrate::has_table(&table.name, &mut connection).await? {
                tracing::warn!("the table {} is missing", table.name);
                return Err(damaged());
            }
        }
        Ok(())
    }
}
