//! Claiming a job, renewing its lease, and releasing it.

use std::time::Duration;

use super::{Priority, Progress, Subject};
use crate::db::{Row, Sql, sql};
use crate::secret::random_token;
use crate::{Archive, PersonId, Result, RunId, SubmissionId};

pub(crate) const LEASE: Duration = Duration::from_secs(30);

/// A claimed job.
#[derive(Clone, Debug)]
pub(crate) struct Job {
    pub id: i64,
    pub token: String,
    pub subject: Subject,
    pub is_fresh: bool,
    pub person: PersonId,
    pub problem_id: i64,
    pub language: String,
    /// How often it was claimed and never given back, this time included.
    pub attempts: usize,
    /// How often judging it has failed.
    pub failures: usize,
}

/// Which jobs a worker asks for.
#[derive(Clone, Copy)]
pub(crate) enum Wanted<'a> {
    /// Jobs in these languages whose problem the worker can load, except the jobs with these ids.
    InLanguages(&'a [String], &'a [i64]),
    /// Jobs in any other language that have waited at least this long.
    Stranded(&'a [String], Duration),
}

impl Wanted<'_> {
    /// Appends a query for the id of the first matching job. `having` is an optional filter of a
    /// column and its value. `then` is SQL to add at the end.
    fn first(self, archive: &Archive, query: Sql, having: Option<(&str, i64)>, then: &str) -> Sql {
        let start = "SELECT jobs.id FROM jobs CROSS JOIN problems
                     WHERE problems.id = problem_id AND lease_until <= {now}";
        let (query, start) = match having {
            Some((column, value)) => (query.and(&format!("{start} AND {column} = $?"), value), ""),
            None => (query, start),
        };
        let end = format!("ORDER BY priority, turn, jobs.id LIMIT 1 {then}");
        match self {
            Self::InLanguages(ids, passed_over) => {
                let languages = ids.iter().map(String::as_str);
                let query = query.and_list(&format!("{start} AND language IN ($?)"), languages);
                let query =
                    passed_over.iter().fold(query, |it, &id| it.and("AND jobs.id <> $?", id));
                query.and_list(
                    &format!("AND (package IS NOT NULL OR version IN ($?)) {end}"),
                    archive.built_in_versions(),
                )
            }
            Self::Stranded(ids, wait) => query
                .and_list(
                    &format!("{start} AND language NOT IN ($?)"),
                    ids.iter().map(String::as_str),
                )
                .and(&format!("AND jobs.created_at < {{now}} - $? {end}"), wait),
        }
    }
}

fn read_job(row: &Row) -> Result<Job> {
    Ok(Job {
        id: row.get("id")?,
        token: row.get("token")?,
        subject: match row.get::<String>("task")?.as_str() {
            "run" => Subject::Run(RunId(row.get("run_id")?)),
            "explain" => Subject::Explain(SubmissionId(row.get("submission_id")?)),
            _ => Subject::Judge(SubmissionId(row.get("submission_id")?)),
        },
        is_fresh: row.get::<i64>("priority")? == Priority::Fresh as i64,
        person: PersonId(row.get("person_id")?),
        problem_id: row.get("problem_id")?,
        language: row.get("language")?,
        attempts: row.count("attempts")?,
        failures: row.count("failures")?,
    })
}

impl Archive {
    pub(crate) async fn claim(&self, worker_id: &str, wanted: Wanted<'_>) -> Result<Option<Job>> {
        if let Wanted::InLanguages(languages, _) = wanted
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
        let update = wanted.first(
            self,
            update,
            only_job_id.map(|id| ("jobs.id", id)),
            "{skip_locked}) RETURNING *",
        );
        let row = update.optional(&mut *self.db.writer().await?).await?;
        row.as_ref().map(read_job).transpose()
    }

    /// Whether somebody is waiting for a verdict that a worker with these languages could give.
    pub(crate) async fn fresh_job_waits(&self, languages: &[String]) -> Result<bool> {
        let is_fresh = Some(("priority", Priority::Fresh as i64));
        let query = Wanted::InLanguages(languages, &[]).first(self, sql!(""), is_fresh, "");
        Ok(self.db.optional(query).await?.is_some())
    }

    /// Extends the leases. Gives the tokens that still hold.
    pub(crate) async fn renew(&self, tokens: &[String]) -> Result<Vec<String>> {
        let update = sql!("UPDATE jobs SET lease_until = {now} + $1", LEASE)
            .and_list("WHERE token IN ($?) RETURNING token", tokens.iter().map(String::as_str));
        let rows = update.all(&mut *self.db.writer().await?).await?;
        rows.iter().map(|row| row.get("token")).collect()
    }

    pub(crate) async fn save_progress(&self, job: &Job, progress: &Progress) -> Result<()> {
        let update = "UPDATE jobs SET progress = $3 WHERE id = $1 AND token = $2";
        self.db.write(sql!(update, job.id, &job.token, serde_json::to_vec(progress)?)).await?;
        self.announce().await;
        Ok(())
    }

    /// Returns a job to its original place in the queue.
    pub(crate) async fn release(&self, job: &Job, has_failed: bool) -> Result<()> {
        let update = "UPDATE jobs SET token = NULL, worker_id = NULL, lease_until = 0,
                          attempts = attempts - 1, failures = failures + $3
                      WHERE id = $1 AND token = $2";
        self.db.write(sql!(update, job.id, &job.token, has_failed)).await?;
        self.announce().await;
        Ok(())
    }
}
