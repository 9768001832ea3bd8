//! Builds and runs queries whose text serves both SQLite and PostgreSQL. Values are bound, as `$1`,
//! `$2` and so on.

use std::fmt::{Display, Write};

use futures_util::future::BoxFuture;
use jiff::Timestamp;
use kletka_problem::Verdict;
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

/// What [`bound`] writes before an id. A closing brace follows the id.
const BOUND_ID_PREFIX: &str = "{bound ";
/// A longer list goes into the text: its query is seldom repeated, and both databases limit the
/// number of bound values.
const MAX_BOUND_IDS: usize = 64;

/// An id to format into a query's text, which is still sent as a bound value. With the number
/// itself in the text, the database would parse and plan the query anew for each pupil.
pub(crate) fn bound(id: impl Display) -> String {
    format!("{BOUND_ID_PREFIX}{id}}}")
}

/// Formats ids for SQL's `IN (…)`. No record has the id 0, which stands for an empty list, since
/// PostgreSQL rejects one.
pub(crate) fn id_list(ids: impl IntoIterator<Item = impl Display>) -> String {
    let ids: Vec<String> = ids.into_iter().map(|id| id.to_string()).collect();
    match ids.len() {
        0 => "0".to_owned(),
        1..=MAX_BOUND_IDS => ids.iter().map(bound).collect::<Vec<_>>().join(", "),
        _ => ids.join(", "),
    }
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

    pub fn then(mut self, text: &str) -> Self {
        self.text.push(' ');
        self.text += text;
        self
    }

    /// Appends `text`, in which `$?` stands for `value`.
    pub fn and(mut self, text: &str, value: impl Into<Value>) -> Self {
        self.values.push(value.into());
        let placeholder = format!("${}", self.values.len());
        self.then(&text.replace("$?", &placeholder))
    }

    /// Appends `text`, in which `$?` stands for the items of a list, for `IN ($?)`. The list always
    /// includes `''`.
    pub fn and_list<'a>(mut self, text: &str, items: impl IntoIterator<Item = &'a str>) -> Self {
        // An empty list is a syntax error in PostgreSQL.
        let mut list = String::from("''");
        for item in items {
            self.values.push(item.into());
            list += &format!(", ${}", self.values.len());
        }
        self.then(&text.replace("$?", &list))
    }

    /// Moves each id that [`bound`] has marked from the text to the values.
    fn with_ids_as_values(mut self) -> Self {
        let Some((start, marked)) = self.text.split_once(BOUND_ID_PREFIX) else { return self };
        let mut text = start.to_owned();
        for part in marked.split(BOUND_ID_PREFIX) {
            let (id, rest) = part.split_once('}').expect("`bound` closes its brace");
            self.values.push(id.parse::<i64>().expect("ids are integers").into());
            let _ = write!(text, "${}{rest}", self.values.len());
        }
        Self { text, values: self.values }
    }

    fn build(
        self,
        connection: &AnyConnection,
    ) -> sqlx::query::Query<'static, sqlx::Any, sqlx::any::AnyArguments> {
        let Self { text, values } = self.with_ids_as_values();
        let query = sqlx::query(in_dialect(text, connection));
        values.into_iter().fold(query, |query, value| match value {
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

    /// `None` for a submission that has not been judged.
    pub fn verdict(&self) -> Result<Option<Verdict>> {
        let Some(code) = self.get::<Option<String>>("verdict")? else { return Ok(None) };
        Ok(Some(serde_json::from_value(code.into())?))
    }

    /// From a blob that may be null.
    pub fn json<T: DeserializeOwned>(&self, column: &str) -> Result<Option<T>> {
        let bytes = self.get::<Option<Vec<u8>>>(column)?;
        Ok(bytes.map(|bytes| serde_json::from_slice(&bytes)).transpose()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sent(query: Sql) -> (String, Vec<i64>) {
        let Sql { text, values } = query.with_ids_as_values();
        let number = |value| match value {
            Value::Integer(Some(number)) => number,
            _ => panic!("not an integer"),
        };
        (text, values.into_iter().map(number).collect())
    }

    #[test]
    fn ids_in_the_text_become_values_after_the_given_ones() {
        let text =
            format!("a = {} AND b = $1 AND c IN ({}) AND {{now}}", bound(7), id_list([8, -9]));
        let query = sql!(text, 5_i64).and("AND d = $?", 6_i64);
        let expected = "a = $3 AND b = $1 AND c IN ($4, $5) AND {now} AND d = $2";
        assert_eq!(sent(query), (expected.to_owned(), vec![5, 6, 7, 8, -9]));
    }

    #[test]
    fn an_empty_list_and_a_long_one_bind_nothing() {
        assert_eq!(sent(sql!(id_list(0..0))), ("0".to_owned(), vec![]));
        let (text, values) = sent(sql!(id_list(1..=100_000)));
        assert!(text.starts_with("1, 2, ") && text.ends_with(", 100000") && values.is_empty());
    }
}
