//! Keeps one person's many jobs from holding up the explanations of other people's failed programs.
//!
//! An explanation normally waits for every verdict, and a new submission interrupts it. It does
//! neither for the programs of somebody who has a backlog: more than [`BACKLOG_THRESHOLD`] jobs in
//! the queue, or as many programs sent since the explanation was queued. The second count catches a
//! script that sends each program when the last one ends.
//!
//! On an overloaded site some verdict is always waiting. So an explanation that is *overdue* yields
//! to none, as long as no older one is running and its owner has no backlog.

use std::time::Duration;

use super::Priority;
use crate::db::sql;
use crate::{Archive, Result};

const BACKLOG_THRESHOLD: usize = 5;
const OVERDUE_AFTER: Duration = Duration::from_secs(30);
/// To count as a backlog, a person's jobs must also exceed this multiple of the jobs that the
/// explanation's owner has queued. So two equally busy people both get their verdicts first.
const BACKLOG_RATIO: usize = 2;

impl Archive {
    /// The explanation job to run next, ahead of the queue's order: that of the person with the
    /// fewest jobs. `None` if it must yield to a verdict.
    pub(super) async fn overtaking_explanation(&self, languages: &[String]) -> Result<Option<i64>> {
        let query = sql!(
            "SELECT MIN(CASE WHEN is_ready = 1 THEN id END) AS id FROM (
                 SELECT id, person_id, CASE WHEN priority = $1 AND lease_until <= {now}",
            Priority::Explanation as i64,
        )
        .and_list(
            "AND language IN ($?) THEN 1 ELSE 0 END AS is_ready
                 FROM jobs WHERE priority <= $1 AND EXISTS (SELECT 1 FROM jobs WHERE priority = $1)
             ) AS own GROUP BY person_id HAVING MAX(is_ready) = 1 ORDER BY COUNT(*), 1 LIMIT 1",
            languages.iter().map(String::as_str),
        );
        let Some(row) = self.db.optional(query).await? else { return Ok(None) };
        let job_id = row.get("id")?;
        let must_yield = self.explanation_must_yield(job_id, languages).await?;
        Ok((!must_yield).then_some(job_id))
    }

    /// Whether somebody without a backlog waits for a verdict in one of these languages.
    pub(crate) async fn explanation_must_yield(
        &self,
        job_id: i64,
        languages: &[String],
    ) -> Result<bool> {
        let (fresh, explanation) = (Priority::Fresh as i64, Priority::Explanation as i64);
        let query = "SELECT created_at, (SELECT COUNT(*) FROM jobs AS own
                         WHERE own.person_id = jobs.person_id AND own.priority <= $2) AS own_jobs,
                         CASE WHEN created_at < {now} - $3 AND NOT EXISTS (SELECT 1 FROM jobs AS other
                             WHERE other.priority = $2 AND other.id < $1 AND other.lease_until > {now}
                         ) THEN 1 ELSE 0 END AS is_overdue
                     FROM jobs WHERE id = $1";
        let query = sql!(query, job_id, explanation, OVERDUE_AFTER);
        let Some(job) = self.db.optional(query).await? else { return Ok(true) };
        if job.flag("is_overdue")? && job.count("own_jobs")? <= BACKLOG_THRESHOLD {
            return Ok(false);
        }
        let max_jobs_without_backlog =
            BACKLOG_THRESHOLD.max(BACKLOG_RATIO * job.count("own_jobs")?);
        let query = sql!(
            "SELECT 1 FROM (
                 SELECT DISTINCT person_id AS id FROM jobs WHERE priority = $1 AND lease_until <= {now}",
            fresh,
            explanation,
            max_jobs_without_backlog,
            job.get::<i64>("created_at")?,
        )
        .and_list(
            "AND language IN ($?)) AS waiting
             WHERE (SELECT COUNT(*) FROM jobs WHERE person_id = waiting.id AND priority <= $2) <= $3
                 AND (SELECT COUNT(*) FROM submissions WHERE person_id = waiting.id AND created_at > $4)
                     + (SELECT COUNT(*) FROM runs WHERE person_id = waiting.id AND created_at > $4) <= $3
             LIMIT 1",
            languages.iter().map(String::as_str),
        );
        Ok(self.db.optional(query).await?.is_some())
    }
}
