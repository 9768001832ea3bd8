//! Moves a damaged database out of a restore's way. It cannot be backed up, and it may hold the
//! only copy of the latest work, so it is never deleted.

use std::fs::{self, DirBuilder};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use kletka_problem::Library;

use super::{cannot_write, schema, site_is_running};
use crate::archive::bad_folder;
use crate::db::{Lock, SQLITE_FILE, migrate, private_file, sql};
use crate::{Archive, Config, Result};

/// Where a damaged database went.
pub enum SetAside {
    Folder(PathBuf),
    PostgresSchema(String),
}

pub(super) async fn set_aside(config: &Config, library: &'static dyn Library) -> Result<SetAside> {
    let now = Timestamp::now();
    if config.database.is_none() {
        let folder = config.data.join(now.strftime("damaged-%Y-%m-%d-%H%M%SZ").to_string());
        let in_use = private_file(&config.data.join("use.lock"))
            .map_err(|cause| bad_folder(&config.data, &cause))?;
        in_use.try_lock().map_err(|_| site_is_running())?;
        move_sqlite_files(&config.data, &folder).map_err(|cause| cannot_write(&folder, &cause))?;
        return Ok(SetAside::Folder(folder));
    }
    let schema = now.strftime("damaged_%Y_%m_%d_%H%M%S").to_string();
    let archive = Archive::connect(config, library).await?;
    let moved = move_postgres_tables(&archive, &schema).await;
    archive.close().await;
    moved.map(|()| SetAside::PostgresSchema(schema))
}

fn move_sqlite_files(data: &Path, folder: &Path) -> io::Result<()> {
    DirBuilder::new().mode(0o700).create(folder)?;
    // Move the write-ahead log first: SQLite deletes a log that it finds without its database.
    for name in ["-wal", "-shm", ""].map(|suffix| format!("{SQLITE_FILE}{suffix}")) {
        if data.join(&name).exists() {
            fs::rename(data.join(&name), folder.join(&name))?;
        }
    }
    Ok(())
}

async fn move_postgres_tables(archive: &Archive, schema: &str) -> Result<()> {
    archive.lock_for_restore().await?;
    let mut tx = archive.db.begin(Lock::Schema).await?;
    let tables = schema::tables(migrate::version(&mut tx).await?).await?;
    sql!(format!("CREATE SCHEMA {schema}")).run(&mut tx).await?;
    for name in tables.iter().map(|table| table.name.as_str()).chain(["migrations"]) {
        sql!(format!("ALTER TABLE IF EXISTS {name} SET SCHEMA {schema}")).run(&mut tx).await?;
    }
    Ok(tx.commit().await?)
}
