//! An empty database of one test's own, and a way to look into it behind the site's back.

use std::env;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::UNIX_EPOCH;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::Kletka;

pub struct Database {
    /// `None` for SQLite.
    pub url: Option<String>,
    /// The first machine that uses it.
    pub kletka: Kletka,
    /// Its name on the PostgreSQL server that all tests share.
    shared: Option<String>,
}

impl Database {
    pub fn sqlite() -> Self {
        Self::sqlite_of(Kletka::new())
    }

    pub fn sqlite_of(kletka: Kletka) -> Self {
        Self { url: None, kletka, shared: None }
    }

    pub fn postgres() -> Self {
        Self::postgres_with("")
    }

    /// `options` are those of `CREATE DATABASE`.
    pub fn postgres_with(options: &str) -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let time = UNIX_EPOCH.elapsed().unwrap().as_micros();
        let name = format!("kletka_{time}_{}", MADE.fetch_add(1, Ordering::Relaxed));
        let server = shared_server();
        execute(&server, &format!("CREATE DATABASE {name} {options}")).unwrap();
        let mut database = Self::at(&format!("{}/{name}", server.rsplit_once('/').unwrap().0));
        database.shared = Some(name);
        database
    }

    pub fn at(url: &str) -> Self {
        let kletka = Kletka::new().with_env("KLETKA_DATABASE", url);
        Self { url: Some(url.to_owned()), kletka, shared: None }
    }

    /// Where a further process runs. On PostgreSQL it has a data folder of its own.
    pub fn machine(&self) -> Kletka {
        match &self.url {
            Some(url) => Kletka::new().with_env("KLETKA_DATABASE", url),
            None => Kletka::new().with_env("KLETKA_DATA", self.kletka.data().to_str().unwrap()),
        }
    }

    /// Makes a role with no rights, which goes when the database does. Gives its name, and the
    /// database as that role reaches it.
    pub fn new_role(&self) -> (String, Self) {
        let name = self.shared.clone().unwrap();
        let password = format!("{:016x}", getrandom::u64().unwrap());
        self.run(&format!("CREATE ROLE {name} LOGIN PASSWORD '{password}'"));
        let place = self.url.as_ref().unwrap().rsplit_once('@').unwrap().1;
        let database = Self::at(&format!("postgres://{name}:{password}@{place}"));
        (name, database)
    }

    pub fn sqlite_file(&self) -> PathBuf {
        self.kletka.data().join("kletka.sqlite")
    }

    pub fn try_run(&self, statements: &str) -> sqlx::Result<Vec<AnyRow>> {
        let file = || format!("sqlite://{}", self.sqlite_file().display());
        execute(&self.url.clone().unwrap_or_else(file), statements)
    }

    #[track_caller]
    pub fn run(&self, statements: &str) -> Vec<AnyRow> {
        self.try_run(statements).unwrap()
    }

    #[track_caller]
    pub fn number(&self, query: &str) -> i64 {
        self.run(query)[0].get(0)
    }

    /// `from` is a table, with a condition if need be.
    #[track_caller]
    pub fn count(&self, from: &str) -> usize {
        self.number(&format!("SELECT COUNT(*) FROM {from}")) as usize
    }

    /// Grows by one with each verdict that is stored.
    pub fn results_revision(&self) -> usize {
        self.number("SELECT results_revision FROM site") as usize
    }

    /// Stands for half a minute in which no worker was heard from.
    pub fn end_leases(&self) {
        self.run("UPDATE jobs SET lease_until = 0");
    }

    /// Checks every counter against the submissions.
    #[track_caller]
    pub fn assert_counters_are_right(&self) {
        let differ = |table: &str, same: &str| {
            let count =
                format!("SELECT COUNT(*) FROM submissions AS sent WHERE {same} AND verdict");
            self.count(&format!(
                "{table} AS it WHERE accepted <> ({count} = 'AC')
                 OR rejected <> ({count} NOT IN ('AC', 'JE'))"
            ))
        };
        assert_eq!(differ("problems", "sent.problem_id = it.id"), 0);
        let same = "sent.problem_id = it.problem_id AND sent.person_id = it.person_id";
        assert_eq!(differ("standings", same), 0);
        let tried =
            "(SELECT DISTINCT person_id, problem_id FROM submissions WHERE verdict <> 'JE') AS it";
        assert_eq!(self.count("standings"), self.count(tried));
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Some(name) = &self.shared {
            let _ = execute(&shared_server(), &format!("DROP DATABASE {name} WITH (FORCE)"));
            let _ = execute(&shared_server(), &format!("DROP ROLE IF EXISTS {name}"));
        }
    }
}

fn shared_server() -> String {
    env::var("KLETKA_TEST_DATABASE").expect("KLETKA_TEST_DATABASE is set, as scripts/test does")
}

fn execute(url: &str, statements: &str) -> sqlx::Result<Vec<AnyRow>> {
    sqlx::any::install_default_drivers();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let mut connection = AnyConnection::connect(url).await?;
        if connection.backend_name() == "SQLite" {
            sqlx::raw_sql("PRAGMA busy_timeout = 60000").execute(&mut connection).await?;
        }
        let rows = sqlx::raw_sql(AssertSqlSafe(statements)).fetch_all(&mut connection).await;
        connection.close().await?;
        rows
    })
}
