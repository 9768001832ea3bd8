//! One job, from its claim to its stored result.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kletka_kit::Message;
use tokio::time::sleep;

use super::Worker;
use crate::queue::{Job, JobResult, Task, Wanted};
use crate::{ErrorKind, Result, off_thread};

/// After this many internal failures, a job ends with what [`Worker::result_on_failure`] gives.
const MAX_FAILURES: usize = 3;
/// Give up on a job whose worker vanished this many times: it may be crashing the workers.
const MAX_LOST_ATTEMPTS: usize = 5;
const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// Storing a result is retried until it succeeds, but a stopping worker gives up after this long.
const STORE_TIMEOUT_ON_STOP: Duration = Duration::from_secs(15);

/// How one attempt at a job ended.
pub(super) enum End {
    Finished(JobResult),
    /// Failed, with what to store if this was the last try.
    Failed(JobResult),
    /// Nothing is wrong with the job: it is for later, or for another worker.
    PutBack,
    /// Put back because of this machine, which should leave it to the others for a while.
    Postponed,
}

impl Worker {
    pub(super) async fn perform(self, job: Job, stop: Arc<AtomicBool>) {
        let end = self.run_to_end(&job, stop).await.unwrap_or_else(|error| {
            tracing::warn!("{:?} has to wait: {error}", job.task);
            self.postponed.add(job.id);
            End::Postponed
        });
        let shutdown_deadline = async {
            self.archive.stopped().await;
            sleep(STORE_TIMEOUT_ON_STOP).await;
        };
        tokio::select! {
            () = self.store(&job, &end) => {}
            () = shutdown_deadline => {}
        }
        if matches!(end, End::Postponed) {
            // Most likely the next job would fare no better.
            sleep(RETRY_PAUSE).await;
        }
    }

    /// An error means that nothing can be said about the job yet, as during an outage.
    async fn run_to_end(&self, job: &Job, stop: Arc<AtomicBool>) -> Result<End> {
        if job.attempts > MAX_LOST_ATTEMPTS {
            return self
                .result_on_failure(job, Message::new("archive-judge-lost"))
                .await
                .map(End::Finished);
        }
        let error = match self.try_job(job, stop.clone()).await {
            Err(error) if error.kind != ErrorKind::Unavailable => error,
            ended => return ended,
        };
        let program = job.task.as_program();
        let lost_language = program.is_some_and(|it| !self.languages().contains(&it.language));
        // The job was interrupted, or its language has just failed a self-test.
        if stop.load(Ordering::Relaxed) || lost_language {
            return Ok(End::PutBack);
        }
        tracing::warn!("{:?} failed: {error}", job.task);
        // A teacher can act on the cause, but a pupil cannot.
        let note = program.map_or(error.message, |_| Message::new("archive-judge-failed"));
        self.result_on_failure(job, note).await.map(End::Failed)
    }

    async fn store(&self, job: &Job, end: &End) {
        loop {
            let stored = match end {
                End::PutBack | End::Postponed => self.archive.release(job, false).await,
                End::Failed(_) if job.failures + 1 < MAX_FAILURES => {
                    self.archive.release(job, true).await
                }
                End::Failed(job_result) | End::Finished(job_result) => {
                    self.archive.finish(job, job_result).await
                }
            };
            match stored {
                Err(error) if error.kind == ErrorKind::Unavailable => sleep(RETRY_PAUSE).await,
                _ => return,
            }
        }
    }

    /// Ends the jobs that have waited at least `wait` in a language that no worker has.
    pub async fn end_stranded_jobs(&self, wait: Duration) -> Result<()> {
        let offered: Vec<_> = self.archive.languages().await?.into_iter().map(|it| it.id).collect();
        let wanted = Wanted::Stranded { languages: &offered, wait };
        while let Some(job) = self.archive.claim(&self.presence.id, wanted).await? {
            let language = job.task.as_program().map_or("", |task| &task.language);
            let note = Message::new("archive-judge-no-language").with("language", language);
            self.archive.finish(&job, &self.result_on_failure(&job, note).await?).await?;
        }
        Ok(())
    }

    async fn try_job(&self, job: &Job, stop: Arc<AtomicBool>) -> Result<End> {
        if job.is_fresh {
            self.archive.notify_of_change().await;
        }
        match &job.task {
            Task::Program(task) => self.try_program(job, task, stop).await,
            Task::Verify { version_id } => tokio::select! {
                verified = self.archive.verify_version(*version_id, self.judging.clone()) => {
                    Ok(End::Finished(verified?.map_or(JobResult::Nothing, JobResult::Verified)))
                }
                // It could take minutes more, so a stopping worker does not wait for it.
                () = self.archive.stopped() => Ok(End::PutBack),
            },
        }
    }

    /// What is stored for a job that cannot be done.
    async fn result_on_failure(&self, job: &Job, note: Message) -> Result<JobResult> {
        Ok(match &job.task {
            Task::Program(task) => self.program_failure(task, note).await,
            Task::Verify { version_id } => {
                let conclusion = self.archive.failed_verification(*version_id, note).await?;
                conclusion.map_or(JobResult::Nothing, JobResult::Verified)
            }
        })
    }
}

pub(super) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    off_thread(work).await?
}
