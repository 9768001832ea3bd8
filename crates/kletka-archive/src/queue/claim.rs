//! Claiming a job, renewing its lease, and releasing it.

use std::time::Duration;

use super::{Job, JobKind, Priority, Progress};
use crate::db::{Sql, id_list, sql};
use crate::secret::random_token;
use crate::{Archive, Result};

pub(crate) const LEASE: Duration = Duration::from_secs(30);

/// Which jobs a worker asks for. `except` has the ids of the jobs that it has postponed.
#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    /// Any job but a verification, if the worker has its language and its problem.
    InLanguages {
        languages: &'a [String],
        except: &'a [i64],
    },
    Verification {
        except: &'a [i64],
    },
    /// Jobs in none of these languages that have waited at least this long.
    Stranded {
        languages: &'a [String],
        wait: Duration,
    },
}

impl Wanted<'_> {
    /// Appends a query for the id of the first matching job. `column_filter` is a column and the
    /// value that it must have. `sql_suffix` is SQL to add at the end.
    fn select_first(
        self,
        archive: &Archive,
        query: Sql,
        column_filter: Option<(&str, i64)>,
        sql_suffix: &str,
    ) -> Sql {
        // PostgreSQL guesses that half of all rows pass a `CASE`, and so takes the first from the
        // index. Given the conditions one by one, it expects few rows and sorts the whole queue.
        let mut query = query.and_list(
            "SELECT id FROM jobs WHERE CASE WHEN lease_until <= {now} AND task IN ($?)",
            JobKind::ALL.iter().map(|kind| kind.code()),
        );
        query = self.with_conditions(archive, query).then("THEN TRUE ELSE FALSE END");
        if let Some((column, value)) = column_filter {
            query = query.and(&format!("AND {column} = $?"), value);
        }
        let verification = Priority::Verification as i64;
        let priorities = match self {
            Self::InLanguages { .. } => format!("AND priority < {verification}"),
            Self::Verification { .. } => format!("AND priority = {verification}"),
            Self::Stranded { .. } => String::new(),
        };
        query.then(&format!("{priorities} ORDER BY priority, turn, id LIMIT 1 {sql_suffix}"))
    }

    /// Appends the conditions that no index helps with.
    fn with_conditions(self, archive: &Archive, query: Sql) -> Sql {
        let without =
            |ids: &[i64], query: Sql| query.then(&format!("AND id NOT IN ({})", id_list(ids)));
        match self {
            Self::InLanguages { languages, except } => without(except, query)
                .and_list("AND language IN ($?)", languages.iter().map(String::as_str))
                .and(
                    "AND (problem_id IS NULL OR (SELECT built_in_fingerprint FROM site) = $?
                         OR (SELECT package FROM problems WHERE problems.id = problem_id) IS NOT NULL)",
                    archive.library.fingerprint(),
                ),
            Self::Verification { except } => without(except, query),
            Self::Stranded { languages, wait } => query
                .and_list("AND language NOT IN ($?)", languages.iter().map(String::as_str))
                .and("AND created_at < {now} - $?", wait),
        }
    }
}

impl Archive {
    pub(crate) async fn claim(&self, worker_id: &str, wanted: Wanted<'_>) -> Result<Option<Job>> {
        if let Wanted::InLanguages { languages, .. } = wanted
            && let Some(id) = self.overtaking_explanation(languages).await?
            && let Some(job) = self.claim_first(worker_id, wanted, Some(id)).await?
        {
            return Ok(Some(job));
        }
        self.claim_first(worker_id, wanted, None).await
    }

    async fn claim_first(
        &self,
        worker_id: &str,
        wanted: Wanted<'_>,
        only_job_id: Option<i64>,
    ) -> Result<Option<Job>> {
        let update = sql!(
            "UPDATE jobs SET token = $1, worker_id = $2, lease_until = {now} + $3,
                 attempts = attempts + 1, progress = NULL
             WHERE id = (",
            random_token(),
            worker_id,
            LEASE,
        );
        let update = wanted.select_first(
            self,
            update,
            only_job_id.map(|id| ("id", id)),
            "{skip_locked}) RETURNING *",
        );
        let row = update.optional(&mut *self.db.writer().await?).await?;
        row.as_ref().map(Job::read).transpose()
    }

    /// Whether somebody is waiting for a verdict that a worker with these languages could give.
    pub(crate) async fn fresh_job_waits(&self, languages: &[String]) -> Result<bool> {
        let is_fresh = Some(("priority", Priority::Fresh as i64));
        let wanted = Wanted::InLanguages { languages, except: &[] };
        Ok(self.db.optional(wanted.select_first(self, sql!(""), is_fresh, "")).await?.is_some())
    }

    /// Extends the leases. Returns the tokens that are still valid.
    pub(crate) async fn renew(&self, tokens: &[String]) -> Result<Vec<String>> {
        let update = sql!("UPDATE jobs SET lease_until = {now} + $1", LEASE)
            .and_list("WHERE token IN ($?) RETURNING token", tokens.iter().map(String::as_str));
        let rows = update.all(&mut *self.db.writer().await?).await?;
        rows.iter().map(|row| row.get("token")).collect()
    }

    pub(crate) async fn save_progress(&self, job: &Job, progress: &Progress) -> Result<()> {
        let update = "UPDATE jobs SET progress = $3 WHERE id = $1 AND token = $2";
        self.db.write(sql!(update, job.id, &job.token, serde_json::to_vec(progress)?)).await?;
        self.notify_of_change().await;
        Ok(())
    }

    /// Returns a job to its original place in the queue.
    pub(crate) async fn release(&self, job: &Job, has_failed: bool) -> Result<()> {
        let update = "UPDATE jobs SET token = NULL, worker_id = NULL, lease_until = 0,
                          attempts = attempts - 1, failures = failures + $3
                      WHERE id = $1 AND token = $2";
        self.db.write(sql!(update, job.id, &job.token, has_failed)).await?;
        self.notify_of_change().await;
        Ok(())
    }
}
