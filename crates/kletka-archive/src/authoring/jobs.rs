//! A worker's side of verifications and of rejudge previews.
//!
//! These jobs change no pupil's result, so they have a queue of their own. A worker runs one at a
//! time alongside its other jobs, with the same lease and token scheme as the main queue.

use std::sync::Arc;
use std::time::{Duration, Instant};

use kletka_judge::{Report, Source, Verdict};
use kletka_kit::Message;
use kletka_problem::Diagnostic;
use tokio::sync::oneshot;
use tokio::time::sleep;

use super::Findings;
use super::findings::examine;
use super::publish::Candidate;
use crate::db::{Lock, Row, sql};
use crate::queue::LEASE;
use crate::submissions::bare_report;
use crate::{Archive, Attempt, Error, ErrorKind, Judging, Result, random_token};

const HEARTBEAT: Duration = Duration::from_secs(LEASE.as_secs() / 5);
/// Give up on a job that was started this many times: it may be crashing the workers.
const MAX_ATTEMPTS: usize = 5;
const SWEEP_INTERVAL: Duration = Duration::from_secs(24 * 60 * 60);

struct Runner {
    archive: Archive,
    judging: Arc<dyn Judging>,
}

struct Job {
    id: i64,
    token: String,
    row: Row,
}

/// Never returns. If this future is dropped during a job, the job is claimed again when its lease
/// expires.
pub(crate) async fn work(archive: Archive, judging: Arc<dyn Judging>) {
    let mut changes = archive.changes();
    let runner = Runner { archive, judging };
    let mut swept_at: Option<Instant> = None;
    while !runner.archive.is_stopping() {
        if swept_at.is_none_or(|time| time.elapsed() > SWEEP_INTERVAL) {
            let blobs = runner.archive.blobs();
            tokio::task::spawn_blocking(move || blobs.sweep_cache());
            swept_at = Some(Instant::now());
        }
        // A failure is in the log already, and the next round tries again.
        let Ok(Some(job)) = runner.claim().await else {
            changes.next().await;
            continue;
        };
        tokio::select! {
            _ = runner.perform(&job) => runner.archive.announce().await,
            () = runner.keep_lease(&job) => {}
        }
    }
    std::future::pending().await
}

/// Runs `work` on a plain thread, which, unlike Tokio's blocking pool, does not delay the process's
/// exit.
async fn detached<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let (sender, receiver) = oneshot::channel();
    std::thread::spawn(move || sender.send(work()).is_ok());
    receiver.await.map_err(Error::internal)?
}

impl Job {
    fn check_attempts(&self) -> Result<()> {
        match self.row.count("attempts")? > MAX_ATTEMPTS {
            true => Err(Error::of(ErrorKind::Internal, "archive-judge-lost")),
            false => Ok(()),
        }
    }
}

impl Runner {
    async fn claim(&self) -> Result<Option<Job>> {
        let languages: Vec<_> =
            self.judging.offer().languages.into_iter().map(|it| it.id).collect();
        let query = sql!(
            "SELECT author_jobs.id, version_id FROM author_jobs LEFT JOIN problems ON problems.id = problem_id
             WHERE verdict IS NULL AND lease_until <= {now} AND (version_id IS NOT NULL AND $1 = 1",
            self.judging.local().is_some(),
        )
        .and_list("OR version_id IS NULL AND language IN ($?)", languages.iter().map(String::as_str))
        .and_list(
            "AND (package IS NOT NULL OR version IN ($?))) ORDER BY version_id NULLS LAST, author_jobs.id LIMIT 1",
            self.archive.built_in_versions(),
        );
        let Some(first) = self.archive.db.optional(query).await? else { return Ok(None) };
        // Previews are long, so they yield to pupils' new submissions. Verifications do not,
        // because a teacher is waiting for them.
        if !first.flag("version_id")? && self.archive.fresh_job_waits(&languages).await? {
            return Ok(None);
        }
        let (id, token) = (first.get::<i64>("id")?, random_token());
        let update =
            "UPDATE author_jobs SET token = $2, lease_until = {now} + $3, attempts = attempts + 1
                      WHERE id = $1 AND verdict IS NULL AND lease_until <= {now}
                      RETURNING version_id, submission_id, problem_id, language, attempts";
        let row =
            sql!(update, id, &token, LEASE).optional(&mut *self.archive.db.writer().await?).await?;
        Ok(row.map(|row| Job { id, token, row }))
    }

    async fn keep_lease(&self, job: &Job) {
        let update = "UPDATE author_jobs SET lease_until = {now} + $3 WHERE id = $1 AND token = $2";
        loop {
            sleep(HEARTBEAT).await;
            let _ = self.archive.db.write(sql!(update, job.id, &job.token, LEASE)).await;
        }
    }

    async fn perform(&self, job: &Job) -> Result<()> {
        match job.row.get::<Option<i64>>("version_id")? {
            Some(version_id) => self.verify(job, version_id).await,
            None => self.preview(job).await,
        }
    }

    async fn verify(&self, job: &Job, version_id: i64) -> Result<()> {
        let archive = &self.archive;
        let query = "SELECT authored_id, slug, number, package, completed FROM problem_versions
                     JOIN authored_problems ON authored_problems.id = authored_id WHERE problem_versions.id = $1";
        let Some(row) = archive.db.optional(sql!(query, version_id)).await? else { return Ok(()) };
        let mut candidate = Candidate {
            authored_id: row.get("authored_id")?,
            slug: row.get("slug")?,
            number: row.get("number")?,
            package: row.get("package")?,
            completed: row.get("completed")?,
        };
        let (slug, package) = (candidate.slug.clone(), candidate.best_package().to_owned());
        let (judging, blobs, allowed) =
            (self.judging.clone(), archive.blobs(), job.check_attempts());
        let last_completed = archive.last_completed(&slug).await?;
        let examined = detached(move || {
            allowed?;
            let judge = judging.local().ok_or_else(|| Error::internal("there is no judge"))?;
            examine(judge, &blobs, blobs.package(&slug, &package)?, last_completed.as_deref())
        });
        let (findings, completed) = examined.await.unwrap_or_else(|error| {
            let fault = Message::new("authoring-verification-failed").with("cause", error.message);
            (Findings::of([Diagnostic::error(fault)]), None)
        });
        candidate.completed = completed.or(candidate.completed);
        let conclusion = archive.conclusion(candidate, findings).await?;
        let mut tx = archive.db.begin(Lock::Results).await?;
        let delete = "DELETE FROM author_jobs WHERE id = $1 AND token = $2 RETURNING goal";
        if let Some(row) = sql!(delete, job.id, &job.token).optional(&mut tx).await? {
            conclusion.write(row.get::<String>("goal")?.parse()?, false, &mut tx).await?;
        }
        Ok(tx.commit().await?)
    }

    async fn preview(&self, job: &Job) -> Result<()> {
        let report = match self.judge(job).await {
            Err(error) if error.kind == ErrorKind::Unavailable => return Err(error),
            judged => judged.unwrap_or_else(|_| bare_report(Verdict::JudgeError, None)),
        };
        let update = "UPDATE author_jobs SET verdict = $3, score = $4, report = $5 WHERE id = $1 AND token = $2";
        let json = serde_json::to_vec(&report)?;
        let update = sql!(update, job.id, &job.token, report.verdict.code(), report.score, json);
        self.archive.db.write(update).await.map(drop)
    }

    async fn judge(&self, job: &Job) -> Result<Report> {
        job.check_attempts()?;
        let archive = &self.archive;
        let problem = archive.load(&archive.item_by_id(job.row.get("problem_id")?).await?).await?;
        let query = "SELECT source FROM submission_bodies WHERE submission_id = $1";
        let body = archive.db.one(sql!(query, job.row.get::<i64>("submission_id")?)).await?;
        let source = Source::trusted(&body.get::<Vec<u8>>("source")?);
        let attempt = Attempt { problem, language: job.row.get("language")?, source };
        let judging = self.judging.clone();
        detached(move || judging.judge(&attempt, &mut |_| ())).await
    }
}
