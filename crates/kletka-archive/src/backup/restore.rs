//! Replaces a site with a backup. The tables are replaced in one transaction, so a failure loses
//! nothing.

use std::collections::HashMap;
use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::future::BoxFuture;
use kletka_problem::Library;
use serde_json::Value as Json;

use super::languages::StagedLanguages;
use super::schema::{self, Kind, Table};
use super::set_aside::{SetAside, set_aside};
use super::{Occasion, VerifiedBackup, on_own_thread, site_is_running};
use crate::db::migrate::{self, MIGRATIONS};
use crate::db::{Lock, Sql, Transaction, Value, is_sqlite, sql};
use crate::{Archive, Config, Error, ErrorKind, Result};

/// Rows are inserted several to a statement, until one of these limits is reached.
const MAX_BATCH_VALUES: usize = 600;
const MAX_BATCH_BYTES: usize = 4 << 20;

pub struct Restored {
    /// A backup of the site that was here before.
    pub replaced: Option<PathBuf>,
    /// The definitions of languages that were added or changed.
    pub languages: Vec<PathBuf>,
}

/// Restoring is offered only on the command line, because no other process may be using the site.
/// `on_set_aside` is told where a damaged database was moved, even if the restore then fails.
pub async fn restore(
    config: &Config,
    library: &'static dyn Library,
    backup: VerifiedBackup,
    may_overwrite: bool,
    on_set_aside: impl FnOnce(SetAside),
) -> Result<Restored> {
    config.check_not_moved_to_postgres()?;
    let path = backup.path.clone();
    match open_and_restore(config, library, backup, may_overwrite).await {
        Err(error) if error.is_database_corrupt() && may_overwrite => {
            on_set_aside(set_aside(config, library).await?);
            open_and_restore(config, library, VerifiedBackup::open(&path)?, false).await
        }
        Err(error) if error.is_database_corrupt() => {
            Err(Error::of(ErrorKind::Conflict, "backup-site-is-damaged"))
        }
        result => result,
    }
}

fn open_and_restore<'a>(
    config: &'a Config,
    library: &'static dyn Library,
    backup: VerifiedBackup,
    may_overwrite: bool,
) -> BoxFuture<'a, Result<Restored>> {
    Box::pin(async move {
        let archive = Archive::connect(config, library).await?;
        let restoring = async {
            archive.check_integrity().await?;
            archive.restore(backup, may_overwrite).await
        };
        let result = restoring.await;
        archive.close().await;
        result
    })
}

impl Archive {
    pub(super) async fn restore(
        &self,
        backup: VerifiedBackup,
        may_overwrite: bool,
    ) -> Result<Restored> {
        let schema_version = migrate::version(&mut *self.db.reader().await?).await?;
        let has_data = schema_version > 0 && self.has_data().await?;
        if has_data && !may_overwrite {
            return Err(Error::of(ErrorKind::Conflict, "backup-site-has-data"));
        }
        self.lock_for_restore().await?;
        // Only now, so that an earlier release can still open a site that was not replaced.
        migrate::migrate(&self.db).await?;
        let languages = StagedLanguages::new(&backup, &self.data)?;
        // Making a backup deletes old ones, but must spare the one that is being restored.
        let replaced = match has_data {
            true => Some(
                self.keep_backup_at(Occasion::Replaced, jiff::Timestamp::now(), Some(&backup.path))
                    .await?,
            ),
            false => None,
        };
        let archive = self.clone();
        on_own_thread(async move || {
            let mut tx = archive.db.begin(Lock::Schema).await?;
            replace_tables(backup, &mut tx).await?;
            Ok(tx.commit().await?)
        })
        .await?;
        self.note_move_if_on_postgres()?;
        Ok(Restored { replaced, languages: languages.put_in_place()? })
    }

    /// Refuses if another process uses the site, because a running server would keep using data
    /// cached from the old one. Locks other processes out of the data folder until this handle is
    /// dropped.
    pub(super) async fn lock_for_restore(&self) -> Result<()> {
        if self.in_use.try_lock().is_err() || self.db.has_other_processes().await? {
            return Err(site_is_running());
        }
        Ok(())
    }

    /// Whether the site has any accounts or stored files.
    pub(super) async fn has_data(&self) -> Result<bool> {
        let count_query = "SELECT (SELECT COUNT(*) FROM people) + (SELECT COUNT(*) FROM blobs)";
        Ok(self.db.number(sql!(count_query)).await? > 0)
    }
}

async fn replace_tables(mut backup: VerifiedBackup, tx: &mut Transaction) -> Result<()> {
    let header = backup.header.clone();
    let tables = schema::tables(header.schema).await?;
    if header.tables.len() != tables.len() || tables.is_empty() {
        return Err(backup.damaged());
    }
    if is_sqlite(tx) {
        sql!("PRAGMA defer_foreign_keys = ON").run(tx).await?;
    } else {
        sql!("SET LOCAL idle_in_transaction_session_timeout = 0").run(tx).await?;
    }
    let used_ids = drop_tables(tx).await?;
    migrate::apply(tx, 0..header.schema).await?;
    let add_foreign_keys = drop_foreign_keys(&tables, tx).await?;
    for table in tables.iter().rev() {
        // Migrations insert initial rows into some tables.
        sql!(format!("DELETE FROM {}", table.name)).run(tx).await?;
    }
    for section in &header.tables {
        // Match the section with a known table, so that no name from the file gets into a query.
        let is_same_table =
            |it: &&Table| it.name == section.name && it.column_names() == section.columns;
        let table = tables.iter().find(is_same_table).ok_or_else(|| backup.damaged())?;
        load_rows(table, section.rows, &mut backup, tx).await?;
        schema::set_last_id(table, section.last_id.unwrap_or(0), tx).await?;
    }
    backup.expect_end()?;
    for statement in add_foreign_keys {
        sql!(statement).run(tx).await?;
    }
    migrate::apply(tx, header.schema..MIGRATIONS.len()).await?;

    // Never reuse ids given out after the backup, or an old link would open a different item.
    for table in schema::tables(MIGRATIONS.len()).await? {
        let used = used_ids.get(&table.name).copied().flatten();
        let last = schema::last_id(&table, tx).await?.max(used);
        schema::set_last_id(&table, last.unwrap_or(0), tx).await?;
    }
    // The workers recorded in the backup are gone, so release their jobs at once.
    let release_jobs = "UPDATE jobs SET token = NULL, worker_id = NULL, lease_until = 0,
                       attempts = attempts - 1
                   WHERE token IS NOT NULL";
    sql!(release_jobs).run(tx).await?;
    sql!("DELETE FROM workers").run(tx).await.map(drop)
}

/// Drops all of Kletka's tables, and returns the last id that each had given out.
async fn drop_tables(tx: &mut Transaction) -> Result<HashMap<String, Option<i64>>> {
    let tables = schema::tables(migrate::version(tx).await?).await?;
    let mut used_ids = HashMap::new();
    for table in &tables {
        used_ids.insert(table.name.clone(), schema::last_id(table, tx).await?);
    }
    let mut names: Vec<&str> = tables.iter().rev().map(|table| table.name.as_str()).collect();
    names.push("migrations");
    if is_sqlite(tx) {
        // Empty all tables first: dropping one deletes its rows, which checks the foreign keys of
        // other tables that may already be gone.
        for verb in ["DELETE FROM", "DROP TABLE"] {
            for name in &names {
                sql!(format!("{verb} {name}")).run(tx).await?;
            }
        }
    } else {
        sql!(format!("DROP TABLE {}", names.join(", "))).run(tx).await?;
    }
    Ok(used_ids)
}

/// On PostgreSQL, drops the foreign keys, because a row may refer to one loaded later and these
/// keys cannot be deferred. Returns the statements that add them back, which also checks them.
async fn drop_foreign_keys(tables: &[Table], tx: &mut Transaction) -> Result<Vec<String>> {
    let mut statements = Vec::new();
    if is_sqlite(tx) {
        return Ok(statements);
    }
    for Table { name, .. } in tables {
        let keys = "SELECT quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
                    FROM pg_constraint WHERE contype = 'f' AND conrelid = to_regclass($1)";
        for row in sql!(keys, name).all(tx).await? {
            let (key, definition): (String, String) = (row.get("name")?, row.get("definition")?);
            sql!(format!("ALTER TABLE {name} DROP CONSTRAINT {key}")).run(tx).await?;
            statements.push(format!("ALTER TABLE {name} ADD CONSTRAINT {key} {definition}"));
        }
    }
    Ok(statements)
}

async fn load_rows(
    table: &Table,
    row_count: u64,
    backup: &mut VerifiedBackup,
    tx: &mut Transaction,
) -> Result<()> {
    let insert_prefix =
        format!("INSERT INTO {} ({}) VALUES", table.name, table.column_names().join(", "));
    let (mut tuples, mut values, mut bytes) = (Vec::new(), Vec::new(), 0);
    for rows_left in (0..row_count).rev() {
        let row = backup.next_row()?;
        if row.len() != table.columns.len() {
            return Err(backup.damaged());
        }
        let mut placeholders = Vec::new();
        for (cell, column) in row.into_iter().zip(&table.columns) {
            // `Value::Real` cannot hold a null.
            if cell.is_null() && column.kind == Kind::Real {
                placeholders.push("NULL".to_owned());
                continue;
            }
            bytes += cell.as_str().map_or(0, str::len);
            values.push(sql_value(cell, column.kind).ok_or_else(|| backup.damaged())?);
            placeholders.push(format!("${}", values.len()));
        }
        tuples.push(format!("({})", placeholders.join(", ")));
        if rows_left == 0 || values.len() >= MAX_BATCH_VALUES || bytes >= MAX_BATCH_BYTES {
            let insert = format!("{insert_prefix} {}", std::mem::take(&mut tuples).join(", "));
            Sql::new(insert, std::mem::take(&mut values)).run(tx).await?;
            bytes = 0;
        }
    }
    Ok(())
}

fn sql_value(cell: Json, kind: Kind) -> Option<Value> {
    Some(match (kind, cell) {
        (Kind::Integer, Json::Null) => Value::Integer(None),
        (Kind::Integer, Json::Number(number)) => number.as_i64()?.into(),
        (Kind::Real, Json::String(text)) => Value::Real(text.parse().ok()?),
        (Kind::Text, Json::Null) => Value::Text(None),
        (Kind::Text, Json::String(text)) => text.into(),
        (Kind::Blob, Json::Null) => Value::Blob(None),
        (Kind::Blob, Json::String(text)) => BASE64_STANDARD.decode(text).ok()?.into(),
        _ => return None,
    })
}
