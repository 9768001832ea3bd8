//! The rights of a worker's PostgreSQL role.
//!
//! Workers run pupils' programs, so theirs is the machine most likely to be broken into. The
//! rights are an allow-list: a table that a later migration adds is closed until it is named here.

use kletka_kit::Message;

use super::{Lock, Transaction, sql};
use crate::{Archive, Error, Result, Role, Viewer};

const WORKER_RIGHTS: &[&str] = &[
    "SELECT ON migrations",
    "SELECT, INSERT, UPDATE, DELETE ON jobs",
    "USAGE ON SEQUENCE jobs_id_seq",
    "SELECT, INSERT, UPDATE ON workers",
    "SELECT, INSERT, DELETE ON standings",
    "SELECT, UPDATE (catalogue_revision, results_revision) ON site",
    "SELECT, UPDATE (judged_at, verdict, score, max_score) ON submissions",
    "SELECT, UPDATE (report) ON submission_bodies",
    "SELECT, UPDATE (outcome) ON runs",
    "SELECT, UPDATE (input, answer, fault) ON variants",
    // A verification stores the tests that it generated, and publishes the version that passed.
    "SELECT, INSERT, UPDATE ON blobs, blob_links, problems, problem_texts",
    "SELECT, INSERT, UPDATE, DELETE ON blob_chunks",
    "USAGE ON SEQUENCE problems_id_seq",
    "SELECT, UPDATE (live_number) ON authored_problems",
    "SELECT, UPDATE (findings, completed) ON problem_versions",
    "SELECT, UPDATE (verdict, score, report) ON rejudge_previews",
];

fn refusal(code: &str, role: &str) -> Error {
    Error::invalid(Message::new(code).quoting("role", role))
}

impl Archive {
    /// Gives an existing role what judging needs, and takes away its other rights to our tables.
    pub async fn grant_worker(&self, viewer: &Viewer, role: &str) -> Result<()> {
        viewer.require(Role::Admin)?;
        if self.db.postgres_url.is_none() {
            return Err(refusal("archive-roles-need-postgres", role));
        }
        let mut tx = self.db.begin(Lock::Schema).await?;
        // Names cannot be bound, so the database quotes them.
        let query = "SELECT quote_ident(rolname) AS role, quote_ident(current_schema()) AS schema,
                         CAST(CAST(pg_has_role(pg_roles.oid, relowner, 'MEMBER') AS INT) AS BIGINT) AS owns
                     FROM pg_roles, pg_class WHERE rolname = $1 AND pg_class.oid = CAST('site' AS regclass)";
        let row = sql!(query, role).optional(&mut tx).await?;
        let row = row.ok_or_else(|| refusal("archive-no-role", role))?;
        if row.flag("owns")? {
            return Err(refusal("archive-mighty-role", role));
        }
        let (name, schema): (String, String) = (row.get("role")?, row.get("schema")?);
        sql!(format!("REVOKE ALL ON ALL TABLES IN SCHEMA {schema} FROM {name}"))
            .run(&mut tx)
            .await?;
        sql!(format!("GRANT USAGE ON SCHEMA {schema} TO {name}")).run(&mut tx).await?;
        for right in WORKER_RIGHTS {
            sql!(format!("GRANT {right} TO {name}")).run(&mut tx).await?;
        }
        if can_access_credentials(role, &mut tx).await? {
            return Err(refusal("archive-mighty-role", role));
        }
        Ok(tx.commit().await?)
    }
}

/// A role can have rights through `PUBLIC` or through any role that it is a member of.
async fn can_access_credentials(role: &str, tx: &mut Transaction) -> Result<bool> {
    let query = "SELECT COUNT(*) FROM pg_roles, unnest(ARRAY['class_codes', 'devices', 'passwords', 'secrets', 'sessions', 'tokens']) AS it
                 WHERE pg_has_role(CAST($1 AS name), oid, 'MEMBER')
                     AND has_any_column_privilege(oid, it, 'SELECT, INSERT, UPDATE')";
    Ok(sql!(query, role).number(tx).await? > 0)
}
