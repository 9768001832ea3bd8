//! Connections and transactions, for SQLite and PostgreSQL alike.
//!
//! SQLite has one writer, so its transactions never overlap. On PostgreSQL, a transaction that
//! reads before it writes takes a [`Lock`] to get the same effect. Never acquire a second
//! connection while holding one: that deadlocks when the pool is exhausted.
//!
//! The calls here return boxed futures. The body of an `async fn` is compiled again in every crate
//! that awaits it, and sqlx's are large.

mod grants;
pub(crate) mod migrate;
mod postgres;
mod presence;
mod sql;

use std::fs::OpenOptions;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use futures_util::future::BoxFuture;
use kletka_kit::{Argument, Message};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool, AssertSqlSafe, ConnectOptions, Connection, Executor};

pub(crate) use sql::{Row, Sql, Value, bound, id_list, is_sqlite, sql};

use crate::error::{is_database_corrupt, is_disk_full};
use crate::{Error, ErrorKind, PersonId, Result, off_thread};

pub(crate) type Transaction = sqlx::Transaction<'static, Any>;

pub(crate) const SQLITE_FILE: &str = "kletka.sqlite";
/// Each SQLite connection is a thread with a page cache.
const SQLITE_READERS: u32 = 3;
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 15000; PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 16777216";
const POSTGRES_CONNECTIONS: u32 = 8;
/// A process that is paused inside a transaction must not keep its locks for long. JIT is off
/// because compiling any of our queries takes longer than running it.
const POSTGRES_SETUP: &str = "SET idle_in_transaction_session_timeout = '15s';
    SET client_min_messages = warning; SET jit = off";
/// The pool tests each connection that is given back, so one that is taken again this soon needs no
/// second test.
const SKIP_PING_WITHIN: Duration = Duration::from_millis(20);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);

/// An exclusive lock held until the transaction ends. Take several in the order listed here.
#[derive(Clone, Copy)]
pub(crate) enum Lock {
    Schema,
    /// Logins and roles.
    People,
    /// One person's credentials and new work.
    Person(PersonId),
    /// Problems, and verdicts with all that is counted from them.
    Results,
    /// Stored files, which are written and garbage-collected in short transactions.
    Blobs,
    /// Teachers' courses, and which classes have which course.
    Courses,
}

impl Lock {
    pub async fn take(self, transaction: &mut Transaction) -> Result<()> {
        if is_sqlite(transaction) {
            return Ok(());
        }
        sql!("SELECT pg_advisory_xact_lock($1)", self.key()).run(transaction).await.map(drop)
    }

    fn key(self) -> i64 {
        match self {
            Self::Schema => -1,
            Self::People => -2,
            Self::Results => -3,
            Self::Blobs => -4,
            Self::Courses => -5,
            Self::Person(id) => id.0,
        }
    }
}

pub(crate) struct Db {
    readers: AnyPool,
    writers: AnyPool,
    /// With the TLS mode that all connections must use. `None` for SQLite.
    pub postgres_url: Option<String>,
}

impl Db {
    /// Does not run migrations.
    pub async fn connect(data: &Path, postgres_url: Option<&str>) -> Result<Self> {
        sqlx::any::install_default_drivers();
        match postgres_url {
            Some(url) => Self::postgres(url).await,
            None => Self::sqlite(data).await,
        }
    }

    async fn sqlite(data: &Path) -> Result<Self> {
        let path = data.join(SQLITE_FILE);
        let failed = |cause: Argument| cannot_open(&path.to_string_lossy(), cause);
        // Serialise opening: SQLite does not wait if two processes switch a new file to WAL at
        // once.
        let open_lock = private_file(&data.join("open.lock"))
            .map_err(|cause| failed(cause.to_string().into()))?;
        let _open_lock = off_thread(move || open_lock.lock().map(|()| open_lock))
            .await?
            .map_err(|cause| failed(cause.to_string().into()))?;
        // Never open an existing file here: closing it would drop this process's SQLite locks on
        // it.
        if !path.exists() {
            private_file(&path).map_err(|cause| failed(cause.to_string().into()))?;
        }
        let escaped = path.as_os_str().as_bytes().iter().map(|&byte| match byte {
            b'/' => "/".to_owned(),
            _ => format!("%{byte:02x}"),
        });
        let options = options(&format!("sqlite://{}", escaped.collect::<String>()))?;
        let connect_error = |cause: sqlx::Error| match is_disk_full(&cause) {
            true => failed(Message::new("archive-needs-room").into()),
            false if is_database_corrupt(&cause) => cause.into(),
            false => failed(cause.to_string().into()),
        };
        let mut first = options.connect().await.map_err(connect_error)?;
        let switched = first.execute("PRAGMA journal_mode = WAL").await;
        first.close().await?;
        switched.map_err(connect_error)?;
        let pool = |size| pool(size, SQLITE_SETUP.to_owned());
        Ok(Self {
            readers: pool(SQLITE_READERS).connect_lazy_with(options.clone()),
            writers: pool(1).connect_lazy_with(options),
            postgres_url: None,
        })
    }

    async fn postgres(url: &str) -> Result<Self> {
        let options = postgres::checked_options(url).await?;
        let url = options.database_url.to_string();
        let setup = format!("{POSTGRES_SETUP}; {}", presence::marking_statements());
        let pool = pool(POSTGRES_CONNECTIONS, setup).before_acquire(|connection, metadata| {
            let is_recent = metadata.idle_for < SKIP_PING_WITHIN;
            Box::pin(async move { Ok(is_recent || connection.ping().await.is_ok()) })
        });
        let pool = pool.min_connections(1).connect_lazy_with(options);
        Ok(Self { readers: pool.clone(), writers: pool, postgres_url: Some(url) })
    }

    pub fn begin(&self, lock: Lock) -> BoxFuture<'_, Result<Transaction>> {
        Box::pin(async move {
            let statements = AssertSqlSafe(match self.postgres_url {
                // Sent together, they take one round trip.
                Some(_) => format!("BEGIN; SELECT pg_advisory_xact_lock({})", lock.key()),
                None => "BEGIN IMMEDIATE".to_owned(),
            });
            // Begin in a separate task, so that a cancelled request cannot leave `BEGIN` half done.
            let writers = self.writers.clone();
            Ok(tokio::spawn(async move { writers.begin_with(statements).await }).await??)
        })
    }

    pub fn reader(&self) -> BoxFuture<'_, Result<PoolConnection<Any>>> {
        Box::pin(async move { Ok(self.readers.acquire().await?) })
    }

    pub fn writer(&self) -> BoxFuture<'_, Result<PoolConnection<Any>>> {
        Box::pin(async move { Ok(self.writers.acquire().await?) })
    }

    pub fn all(&self, query: Sql) -> BoxFuture<'_, Result<Vec<Row>>> {
        Box::pin(async move { query.all(&mut *self.reader().await?).await })
    }

    pub fn optional(&self, query: Sql) -> BoxFuture<'_, Result<Option<Row>>> {
        Box::pin(async move { query.optional(&mut *self.reader().await?).await })
    }

    pub fn one(&self, query: Sql) -> BoxFuture<'_, Result<Row>> {
        Box::pin(async move { query.one(&mut *self.reader().await?).await })
    }

    pub fn number(&self, query: Sql) -> BoxFuture<'_, Result<i64>> {
        Box::pin(async move { query.number(&mut *self.reader().await?).await })
    }

    /// Runs one statement that changes data, and gives the number of rows changed.
    pub fn write(&self, query: Sql) -> BoxFuture<'_, Result<u64>> {
        Box::pin(async move { query.run(&mut *self.writer().await?).await })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

fn options(url: &str) -> Result<AnyConnectOptions> {
    Ok(AnyConnectOptions::from_str(url).map_err(|_| bad_url())?.disable_statement_logging())
}

fn pool(size: u32, setup: String) -> AnyPoolOptions {
    AnyPoolOptions::new()
        .max_connections(size)
        .test_before_acquire(false)
        .acquire_timeout(CONNECT_TIMEOUT)
        .acquire_slow_threshold(CONNECT_TIMEOUT)
        .after_connect(move |connection, _| {
            let setup = AssertSqlSafe(setup.clone());
            Box::pin(async move { connection.execute(setup).await.map(drop) })
        })
}

pub(crate) fn private_file(path: &Path) -> std::io::Result<std::fs::File> {
    OpenOptions::new().append(true).create(true).mode(0o600).open(path)
}

/// The message omits the URL, which may contain a password.
fn bad_url() -> Error {
    Error::invalid(Message::new("archive-bad-database-url"))
}

fn cannot_open(place: &str, cause: impl Into<Argument>) -> Error {
    let message = Message::new("archive-cannot-open-database").with("place", place);
    Error::new(ErrorKind::Unavailable, message.with("cause", cause))
}
