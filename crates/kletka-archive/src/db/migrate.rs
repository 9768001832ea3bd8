//! Brings a database up to this release's schema. A released migration is never edited.

use std::ops::Range;

use kletka_kit::Message;
use sqlx::{AnyConnection, Executor};

use super::sql::{in_dialect, is_sqlite};
use super::{Db, Lock, sql};
use crate::{Error, ErrorKind, Result};

/// A schema's version is the number of these that were applied.
pub(crate) const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/0001_start.sql"),
    include_str!("../../migrations/0002_authoring.sql"),
    include_str!("../../migrations/0003_school.sql"),
    include_str!("../../migrations/0004_closed_registration.sql"),
    include_str!("../../migrations/0005_drafts.sql"),
    include_str!("../../migrations/0006_package_settings.sql"),
    include_str!("../../migrations/0007_enrolments.sql"),
    include_str!("../../migrations/0008_accounts.sql"),
    include_str!("../../migrations/0009_one_queue.sql"),
    include_str!("../../migrations/0010_lone_runs.sql"),
    include_str!("../../migrations/0011_variants.sql"),
    include_str!("../../migrations/0012_courses.sql"),
    include_str!("../../migrations/0013_school_year.sql"),
    include_str!("../../migrations/0014_freeze_and_substitutes.sql"),
];

pub(crate) async fn migrate(db: &Db) -> Result<()> {
    // Write nothing if the schema is current: a worker's role may lack the right to.
    if version(&mut *db.reader().await?).await? == MIGRATIONS.len() {
        return Ok(());
    }
    let mut tx = db.begin(Lock::Schema).await?;
    // Another process may have done the work while this one waited for the lock.
    let applied = version(&mut tx).await?;
    apply(&mut tx, applied..MIGRATIONS.len()).await?;
    Ok(tx.commit().await?)
}

/// Takes a schema from the first version of the range to the last.
pub(crate) async fn apply(connection: &mut AnyConnection, versions: Range<usize>) -> Result<()> {
    sql!("CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY, applied_at BIGINT)")
        .run(connection)
        .await?;
    for index in versions {
        let statements = in_dialect(MIGRATIONS[index].to_owned(), connection);
        connection.execute(statements).await?;
        sql!("INSERT INTO migrations VALUES ($1, {now})", index + 1).run(connection).await?;
    }
    Ok(())
}

pub(crate) async fn has_table(name: &str, connection: &mut AnyConnection) -> Result<bool> {
    let tables = if is_sqlite(connection) {
        "SELECT COUNT(*) FROM sqlite_schema WHERE name = $1"
    } else {
        "SELECT COUNT(*) FROM pg_tables
         WHERE tablename = CAST($1 AS name) AND schemaname = current_schema()"
    };
    Ok(sql!(tables, name).number(connection).await? > 0)
}

pub(crate) async fn version(connection: &mut AnyConnection) -> Result<usize> {
    if !has_table("migrations", connection).await? {
        return Ok(0);
    }
    let row = sql!("SELECT MAX(version) AS version FROM migrations").one(connection).await?;
    let found = row.count("version")?;
    if found > MIGRATIONS.len() {
        let message = Message::new("archive-newer-database").with("found", found);
        return Err(Error::new(ErrorKind::Conflict, message.with("known", MIGRATIONS.len())));
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::MIGRATIONS;
    use crate::secret::fingerprint;

    /// A site that has applied a migration never sees an edit to it. Add a new one, and its hash.
    #[test]
    fn released_migrations_never_change() {
        let released = [
            "8f2f863377ad14ad514eab0d7fe1d1ff58141b58bd7f1dd2c352fe609ce4c33b",
            "aa7caf1221536135f17a2d1e43a92710b94fea0d7777f6fc7ac19fb5b64e33bf",
            "65f4710a70ba2bca6e06120317dad5bdce1c0440e95de0234ecaa6de59507df7",
            "71b3a736920c4bfcf6218783255503168bb70eb35cf6876a37cf9ab3cdc60f09",
            "562b62c37ecaf773973ee2850f1a45b83ef994bba69c15f6238a6fbb36697e31",
            "67dfe456eb034dddbb0164c530cc9dea395580758e120a1f72340f1826587c37",
            "d49a2be41fadc4d4c37e2a1c37a53eb7bb8149f58713cee8b5a1245cde773aab",
            "6beef953efa9d1cdea6d957783ee36c8f01f68510b8631f7ccbb3228507536e0",
            "88877774c39f031460edfdaf1be06c6f7f383615ba45983ac90105202e9f8780",
            "e2639dfde9a9a6101625fa0841fec2d8b7e9969b77a219956b2cf08272c334af",
            "3a997dd35d45acf8ba9ad463943df516cb1a8d05f1dac5beca2342a4933753f8",
            "64fe789eec58dd3f5bd008a6ef385a1911e7a1d552b600f8963db5b0ec628058",
            "794e023d01c10c8cc4e8e3ac19e543257926ac2e786e64c7bca9dfae7450135b",
            "85ecc0984e01037ddc7ae0e407282c1a5fbcea1d1f0bcc5683de481b157038af",
        ];
        assert_eq!(MIGRATIONS.iter().copied().map(fingerprint).collect::<Vec<_>>(), released);
    }
}
