//! The tables that a version of the schema has.
//!
//! They are read from a scratch SQLite database in memory, never from the site's own. So the same
//! code serves SQLite and PostgreSQL, and other applications' tables in the database are left
//! alone.

use sqlx::{AnyConnection, Connection};

use crate::Result;
use crate::db::{migrate, sql};

pub struct Table {
    pub name: String,
    pub columns: Vec<Column>,
    /// The auto-increment column, if there is one.
    pub auto_increment: Option<String>,
}

pub struct Column {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Integer,
    Real,
    Text,
    Blob,
}

impl Table {
    pub fn column_names(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.name.clone()).collect()
    }
}

/// Returns the tables in the order of creation, so most come before the tables that refer to them.
pub async fn tables(version: usize) -> Result<Vec<Table>> {
    let mut scratch = AnyConnection::connect("sqlite::memory:").await?;
    migrate::apply(&mut scratch, 0..version).await?;
    let listing = "SELECT name, sql FROM sqlite_schema
                   WHERE type = 'table' AND name NOT IN ('migrations', 'sqlite_sequence')
                   ORDER BY rowid";
    let mut tables = Vec::new();
    for row in sql!(listing).all(&mut scratch).await? {
        let mut table = Table { name: row.get("name")?, columns: Vec::new(), auto_increment: None };
        let has_auto_increment = row.get::<String>("sql")?.contains("AUTOINCREMENT");
        let columns = sql!("SELECT name, type, pk FROM pragma_table_info($1)", &table.name);
        for column in columns.all(&mut scratch).await? {
            let name: String = column.get("name")?;
            if has_auto_increment && column.flag("pk")? {
                table.auto_increment = Some(name.clone());
            }
            let kind = match column.get::<String>("type")?.as_str() {
                "BIGINT" | "INTEGER" => Kind::Integer,
                "DOUBLE PRECISION" => Kind::Real,
                "TEXT" => Kind::Text,
                "BLOB" => Kind::Blob,
                other => return Err(crate::Error::internal(format!("no backup for type {other}"))),
            };
            table.columns.push(Column { name, kind });
        }
        tables.push(table);
    }
    scratch.close().await?;
    Ok(tables)
}

/// The greatest id that was ever given out, which may be that of a deleted row.
pub async fn last_id(table: &Table, connection: &mut AnyConnection) -> Result<Option<i64>> {
    let Some(column) = &table.auto_increment else { return Ok(None) };
    let query = if crate::db::is_sqlite(connection) {
        sql!("SELECT COALESCE(MAX(seq), 0) FROM sqlite_sequence WHERE name = $1", &table.name)
    } else {
        let query = "SELECT COALESCE(pg_sequence_last_value(pg_get_serial_sequence($1, $2)), 0)";
        sql!(query, &table.name, column)
    };
    query.number(connection).await.map(Some)
}

pub async fn set_last_id(table: &Table, id: i64, connection: &mut AnyConnection) -> Result<()> {
    let Some(column) = table.auto_increment.as_ref().filter(|_| id > 0) else { return Ok(()) };
    let name = &table.name;
    if crate::db::is_sqlite(connection) {
        sql!("DELETE FROM sqlite_sequence WHERE name = $1", name).run(connection).await?;
        sql!("INSERT INTO sqlite_sequence VALUES ($1, $2)", name, id).run(connection).await?;
    } else {
        let query = "SELECT setval(pg_get_serial_sequence($1, $2), $3)";
        sql!(query, name, column, id).number(connection).await?;
    }
    Ok(())
}
