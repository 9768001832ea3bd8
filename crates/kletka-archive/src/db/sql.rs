//! One query text for both databases. Values are always bound, as `$1`, `$2` and so on.

use futures_util::future::BoxFuture;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row as _};

use crate::{Error, Result};

/// `sql!("… $1 … $2", first, second)`.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::db::Sql::new($text.into(), vec![$($value.into()),*])
    };
}
pub(crate) use sql;

/// Placeholders in queries, each with its SQLite text and its PostgreSQL text.
const DIALECT: [(&str, &str, &str); 6] = [
    ("{id}", "INTEGER PRIMARY KEY AUTOINCREMENT", "BIGSERIAL PRIMARY KEY"),
    ("{blob}", "BLOB", "BYTEA"),
    ("{sorted_text}", "TEXT", "TEXT COLLATE \"C\""),
    ("{clustered}", "WITHOUT ROWID", ""),
    ("{skip_locked}", "", "FOR UPDATE OF jobs SKIP LOCKED"),
    // The database's clock, so that leases hold between machines whose clocks differ.
    (
        "{now}",
        "CAST(unixepoch('subsec') * 1000 AS INTEGER)",
        "CAST(EXTRACT(EPOCH FROM statement_timestamp()) * 1000 AS BIGINT)",
    ),
];

pub(crate) fn is_sqlite(connection: &AnyConnection) -> bool {
    connection.backend_name() == "SQLite"
}

pub(crate) fn in_dialect(mut text: String, connection: &AnyConnection) -> AssertSqlSafe<String> {
    for (word, sqlite, postgres) in DIALECT {
        if text.contains(word) {
            text = text.replace(word, if is_sqlite(connection) { sqlite } else { postgres });
        }
    }
    AssertSqlSafe(text)
}

/// PostgreSQL needs to know the type even of a null.
pub(crate) enum Value {
    Integer(Option<i64>),
    Real(f64),
    Text(Option<String>),
    Blob(Option<Vec<u8>>),
}

macro_rules! values {
    ($($type:ty: $value:ident => $made:expr,)*) => {$(
        impl From<$type> for Value {
            fn from($value: $type) -> Self {
                $made
            }
        }
    )*};
}

values! {
    i64: number => Self::Integer(Some(number)),
    Option<i64>: number => Self::Integer(number),
    Option<u32>: number => Self::Integer(number.map(i64::from)),
    usize: number => i64::try_from(number).unwrap_or(i64::MAX).into(),
    bool: flag => i64::from(flag).into(),
    std::time::Duration: time => i64::try_from(time.as_millis()).unwrap_or(i64::MAX).into(),
    f64: number => Self::Real(number),
    // PostgreSQL refuses NUL in text.
    Option<&str>: text => Self::Text(text.map(|text| text.replace('\0', "\u{fffd}"))),
    &str: text => Some(text).into(),
    &String: text => text.as_str().into(),
    String: text => text.as_str().into(),
    Option<Vec<u8>>: bytes => Self::Blob(bytes),
    Vec<u8>: bytes => Some(bytes).into(),
}

#[must_use]
pub(crate) struct Sql {
    text: String,
    values: Vec<Value>,
}

impl Sql {
    pub fn new(text: String, values: Vec<Value>) -> Self {
        Self { text, values }
    }

    /// Appends `text`, in which `$?` stands for `value`.
    pub fn and(mut self, text: &str, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        self.text.push(' ');
        self.text += &text.replace("$?", &format!("${}", self.values.len()));
        self
    }

    /// Appends `text`, in which `$?` stands for the items of a list, for `IN ($?)`. The list also
    /// has the empty text.
    pub fn and_list<'a>(mut self, text: &str, items: impl IntoIterator<Item = &'a str>) -> Self {
        // An empty list is a syntax error in PostgreSQL.
        let mut list = String::from("''");
        for item in items {
            self.values.push(item.into());
            list += &format!(", ${}", self.values.len());
        }
        self.text.push(' ');
        self.text += &text.replace("$?", &list);
        self
    }

    fn build(
        self,
        connection: &AnyConnection,
    ) -> sqlx::query::Query<'static, sqlx::Any, sqlx::any::AnyArguments> {
        let query = sqlx::query(in_dialect(self.text, connection));
        self.values.into_iter().fold(query, |query, value| match value {
            Value::Integer(number) => query.bind(number),
            Value::Real(number) => query.bind(number),
            Value::Text(text) => query.bind(text),
            Value::Blob(bytes) => query.bind(bytes),
        })
    }

    /// Gives the number of rows changed.
    pub fn run(self, connection: &mut AnyConnection) -> BoxFuture<'_, Result<u64>> {
        Box::pin(
            async move { Ok(self.build(connection).execute(connection).await?.rows_affected()) },
        )
    }

    pub fn all(self, connection: &mut AnyConnection) -> BoxFuture<'_, Result<Vec<Row>>> {
        Box::pin(async move {
            Ok(self.build(connection).fetch_all(connection).await?.into_iter().map(Row).collect())
        })
    }

    /// Reads to the end, because only then does SQLite commit a statement with `RETURNING`.
    pub fn optional(self, connection: &mut AnyConnection) -> BoxFuture<'_, Result<Option<Row>>> {
        Box::pin(async move { Ok(self.all(connection).await?.into_iter().next()) })
    }

    pub fn one(self, connection: &mut AnyConnection) -> BoxFuture<'_, Result<Row>> {
        Box::pin(
            async move { Ok(self.optional(connection).await?.ok_or(sqlx::Error::RowNotFound)?) },
        )
    }

    /// The value of a query that gives one row with one integer.
    pub fn number(self, connection: &mut AnyConnection) -> BoxFuture<'_, Result<i64>> {
        Box::pin(async move { Ok(self.one(connection).await?.0.try_get(0)?) })
    }
}

pub(crate) struct Row(AnyRow);

impl Row {
    pub fn get<T>(&self, column: &str) -> Result<T>
    where
        T: for<'r> sqlx::Decode<'r, sqlx::Any> + sqlx::Type<sqlx::Any>,
    {
        Ok(self.0.try_get(column)?)
    }

    pub fn flag(&self, column: &str) -> Result<bool> {
        Ok(self.get::<Option<i64>>(column)?.is_some_and(|flag| flag != 0))
    }

    /// A null is read as 0.
    pub fn count(&self, column: &str) -> Result<usize> {
        usize::try_from(self.get::<Option<i64>>(column)?.unwrap_or(0)).map_err(Error::internal)
    }

    pub fn optional_count(&self, column: &str) -> Result<Option<u32>> {
        self.get::<Option<i64>>(column)?.map(u32::try_from).transpose().map_err(Error::internal)
    }

    pub fn rating(&self, column: &str) -> Result<Option<u32>> {
        Ok(self.get::<Option<i64>>(column)?.and_then(|rating| rating.try_into().ok()))
    }

    pub fn time(&self, column: &str) -> Result<Timestamp> {
        Timestamp::from_millisecond(self.get(column)?).map_err(Error::internal)
    }

    pub fn optional_time(&self, column: &str) -> Result<Option<Timestamp>> {
        self.get::<Option<i64>>(column)?.map(|_| self.time(column)).transpose()
    }

    /// From a blob that may be null.
    pub fn json<T: DeserializeOwned>(&self, column: &str) -> Result<Option<T>> {
        let bytes = self.get::<Option<Vec<u8>>>(column)?;
        Ok(bytes.map(|bytes| serde_json::from_slice(&bytes)).transpose()?)
    }
}
