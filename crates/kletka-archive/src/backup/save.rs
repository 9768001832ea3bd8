//! Writes a backup, while the site goes on working.

use std::io;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::TryStreamExt;
use futures_util::future::BoxFuture;
use jiff::Timestamp;
use serde_json::Value;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::file::Definitions;
use super::file::{Header, Section, Writer, may_replace};
use super::languages;
use super::schema::{self, Kind, Table};
use super::unfinished::UnfinishedFile;
use super::{Summary, about, cannot_write, on_own_thread};
use crate::db::{is_sqlite, migrate, sql};
use crate::error::DATABASE_DAMAGED;
use crate::{Archive, Error, ErrorKind, Result, Role, Viewer};

impl Archive {
    /// The file appears whole or not at all, and only its owner can read it. It replaces an
    /// earlier backup, but no other file.
    pub fn back_up<'a>(
        &'a self,
        viewer: &'a Viewer,
        path: &'a Path,
    ) -> BoxFuture<'a, Result<Summary>> {
        Box::pin(async move {
            viewer.require(Role::Admin)?;
            let (archive, path) = (self.clone(), path.to_owned());
            on_own_thread(async move || {
                let mut connection = archive.db.reader().await?;
                save(&mut connection, languages::read(&archive.data), &path, || {
                    archive.is_stopping()
                })
                .await
            })
            .await
        })
    }
}

pub async fn save(
    connection: &mut AnyConnection,
    languages: Definitions,
    path: &Path,
    is_stopping: impl Fn() -> bool,
) -> Result<Summary> {
    if !may_replace(path) {
        return Err(Error::new(ErrorKind::Conflict, about("backup-in-the-way", path)));
    }
    let failed = |cause: io::Error| cannot_write(path, &cause);
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let unfinished = UnfinishedFile::new_in(folder).map_err(failed)?;

    // Read from one snapshot, which blocks writers on neither database. PostgreSQL's idle timeout
    // is turned off, so that waiting for a slow disk does not end the transaction.
    let begin = if is_sqlite(connection) {
        "BEGIN"
    } else {
        "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
         SET LOCAL idle_in_transaction_session_timeout = 0"
    };
    let mut snapshot = connection.begin_with(begin).await?;
    let version = migrate::version(&mut snapshot).await?;
    let tables = schema::tables(version).await?;
    let header = make_header(version, &tables, languages, &mut snapshot).await?;
    let mut writer = Writer::new(unfinished.file(), &header).map_err(failed)?;
    for table in &tables {
        let query = format!("SELECT {} FROM {}", table.column_names().join(", "), table.name);
        let mut rows = sqlx::query(AssertSqlSafe(query)).fetch(&mut *snapshot);
        while let Some(row) = rows.try_next().await? {
            if is_stopping() {
                return Err(Error::of(ErrorKind::Unavailable, "backup-stopped"));
            }
            writer.line(&json_values(table, &row)?).map_err(failed)?;
        }
    }
    snapshot.rollback().await?;

    writer.finish().and_then(|()| unfinished.finish(path)).map_err(failed)?;
    Ok(header.summary())
}

async fn make_header(
    schema: usize,
    tables: &[Table],
    languages: Definitions,
    snapshot: &mut AnyConnection,
) -> Result<Header> {
    let mut sections = Vec::new();
    for table in tables {
        let rows = sql!(format!("SELECT COUNT(*) FROM {}", table.name)).number(snapshot).await?;
        sections.push(Section {
            name: table.name.clone(),
            columns: table.column_names(),
            rows: rows as u64,
            last_id: schema::last_id(table, snapshot).await?,
        });
    }
    let release = env!("CARGO_PKG_VERSION").to_owned();
    Ok(Header {
        release,
        schema,
        made_at: Timestamp::now().as_millisecond(),
        tables: sections,
        languages,
    })
}

fn json_values(table: &Table, row: &AnyRow) -> Result<Vec<Value>> {
    let value = |index: usize, kind| -> sqlx::Result<Value> {
        Ok(match kind {
            Kind::Integer => row.try_get::<Option<i64>, _>(index)?.into(),
            // As text, because readers of JSON may be off in a number's last digit.
            Kind::Real => row.try_get::<Option<f64>, _>(index)?.map(|it| it.to_string()).into(),
            Kind::Text => row.try_get::<Option<String>, _>(index)?.into(),
            Kind::Blob => row
                .try_get::<Option<Vec<u8>>, _>(index)?
                .map(|it| BASE64_STANDARD.encode(it))
                .into(),
        })
    };
    let values = table.columns.iter().enumerate().map(|(index, column)| value(index, column.kind));
    // A value that is not of its column's type, or text that is not UTF-8, was not written by us.
    values.collect::<sqlx::Result<_>>().map_err(|error| {
        tracing::warn!("in the table {}: {error}", table.name);
        Error::of(ErrorKind::Unavailable, DATABASE_DAMAGED)
    })
}
