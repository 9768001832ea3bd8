//! One job, from its claim to its stored result.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kletka_judge::{Progress as Step, Report, Source, Verdict};
use kletka_kit::Message;
use kletka_problem::{Locale, text};
use tokio::sync::watch;
use tokio::time::sleep;

use super::{Attempt, Worker};
use crate::db::{Row, sql};
use crate::queue::{Job, JobResult, Progress, Subject, Wanted};
use crate::submissions::bare_report;
use crate::{ErrorKind, Result, RunOutcome, SubmissionId};

/// After this many internal failures, a job ends as `JE`.
const MAX_FAILURES: usize = 3;
/// Give up on a job whose worker vanished this many times: it may be crashing the workers.
const MAX_LOST_ATTEMPTS: usize = 5;
/// Each saving of progress is a write to the disk.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(150);
const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// Storing a result is retried until it succeeds, but a stopping worker gives up after this long.
const STORE_TIMEOUT_ON_STOP: Duration = Duration::from_secs(15);

enum End {
    Found(JobResult),
    /// Failed, with what to store if this was the last try.
    Failed(JobResult),
    /// Nothing is wrong with the job: it is for later, or for another worker.
    PutBack,
    /// Put back because of this machine, which should leave it to the others for a while.
    Postponed,
}

impl Worker {
    pub(super) async fn perform(self, job: Job, stop: Arc<AtomicBool>) {
        let end = if job.attempts > MAX_LOST_ATTEMPTS {
            End::Found(self.failure(&job, Message::new("archive-judge-lost")).await)
        } else {
            match self.try_job(&job, stop.clone()).await {
                Ok(end) => end,
                Err(error) if error.kind == ErrorKind::Unavailable => {
                    tracing::warn!("{:?} has to wait: {error}", job.subject);
                    self.postponed.add(job.id);
                    End::Postponed
                }
                // The explanation was interrupted, or the language failed its self-test.
                Err(_)
                    if stop.load(Ordering::Relaxed)
                        || !self.languages().contains(&job.language) =>
                {
                    End::PutBack
                }
                Err(error) => {
                    tracing::warn!("{:?} failed: {error}", job.subject);
                    End::Failed(self.failure(&job, Message::new("archive-judge-failed")).await)
                }
            }
        };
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

    async fn store(&self, job: &Job, end: &End) {
        loop {
            let stored = match end {
                End::PutBack | End::Postponed => self.archive.release(job, false).await,
                End::Failed(_) if job.failures + 1 < MAX_FAILURES => {
                    self.archive.release(job, true).await
                }
                End::Failed(job_result) | End::Found(job_result) => {
                    self.archive.finish(job, job_result).await
                }
            };
            match stored {
                Err(error) if error.kind == ErrorKind::Unavailable => sleep(RETRY_PAUSE).await,
                _ => return,
            }
        }
    }

    /// Ends the jobs that have waited so long in a language that no worker has.
    pub async fn end_stranded_jobs(&self, wait: Duration) -> Result<()> {
        let offered: Vec<_> = self.archive.languages().await?.into_iter().map(|it| it.id).collect();
        let wanted = Wanted::Stranded(&offered, wait);
        while let Some(job) = self.archive.claim(&self.presence.id, wanted).await? {
            let note = Message::new("archive-judge-no-language").with("language", &job.language);
            self.archive.finish(&job, &self.failure(&job, note).await).await?;
        }
        Ok(())
    }

    async fn try_job(&self, job: &Job, stop: Arc<AtomicBool>) -> Result<End> {
        if job.is_fresh {
            self.archive.announce().await;
        }
        let item = self.archive.item_by_id(job.problem_id).await?;
        let problem = self.archive.load(&item).await?;
        let Some(row) = self.read_subject(job.subject).await? else {
            return Ok(End::Found(JobResult::Nothing));
        };
        let source = Source::trusted(&row.get::<Vec<u8>>("source")?);
        let attempt = Attempt { problem, language: job.language.clone(), source };
        let judging = self.judging.clone();
        Ok(match job.subject {
            Subject::Judge(id) => self.judge(job, id, attempt).await?,
            Subject::Explain(id) => {
                let Some(mut report) = row.json::<Report>("report")? else {
                    return Ok(End::Found(JobResult::Nothing));
                };
                // The problem has changed since the verdict, so a new run could contradict it.
                if report.problem_version != attempt.problem.version {
                    return Ok(End::Found(JobResult::Nothing));
                }
                let explained = blocking(move || {
                    report.explanation = judging.explain(&attempt, &report, &stop)?;
                    Ok(report)
                });
                End::Found(JobResult::Explained(id, explained.await?))
            }
            Subject::Run(id) => {
                let input = row.get::<Option<Vec<u8>>>("input")?;
                let outcome = blocking(move || {
                    let inputs = match input {
                        Some(input) => vec![text::decode(&input)],
                        None => attempt.problem.examples().into_iter().map(|it| it.input).collect(),
                    };
                    judging.run(&attempt, &inputs)
                });
                End::Found(JobResult::Ran(id, outcome.await?))
            }
        })
    }

    async fn read_subject(&self, subject: Subject) -> Result<Option<Row>> {
        let query = match subject {
            Subject::Judge(id) | Subject::Explain(id) => {
                sql!("SELECT source, report FROM submission_bodies WHERE submission_id = $1", id)
            }
            Subject::Run(id) => sql!("SELECT source, input FROM runs WHERE id = $1", id),
        };
        self.archive.db.optional(query).await
    }

    async fn judge(&self, job: &Job, id: SubmissionId, attempt: Attempt) -> Result<End> {
        let (sender, mut receiver) = watch::channel(Progress::default());
        let (judging, explains) = (self.judging.clone(), attempt.problem.explain);
        let report = blocking(move || {
            judging.judge(&attempt, &mut |step| match step {
                Step::Compiling => {}
                Step::Running { tests } => sender.send_modify(|progress| {
                    progress.tests.clear();
                    progress.test_count = tests;
                }),
                Step::Test { result, .. } => {
                    sender.send_modify(|progress| progress.tests.push(result))
                }
            })
        });
        let save_progress = async {
            loop {
                sleep(PROGRESS_INTERVAL).await;
                if receiver.changed().await.is_ok() {
                    let progress = receiver.borrow_and_update().clone();
                    let _ = self.archive.save_progress(job, &progress).await;
                }
            }
        };
        let report: Report = tokio::select! {
            report = report => report?,
            never = save_progress => never,
        };
        Ok(match report.verdict {
            Verdict::JudgeError => {
                let faulty = report.tests.iter().find(|test| test.verdict == Verdict::JudgeError);
                let cause = faulty.and_then(|test| test.message.as_ref()).or(report.notes.last());
                let cause = cause.map(|cause| kletka_render::say(Locale::En, cause));
                tracing::warn!("submission {id} got JE: {:?}", cause.unwrap_or_default());
                End::Failed(JobResult::Verdict { id, report, explain: false })
            }
            verdict => {
                let explain = explains && verdict != Verdict::Accepted;
                End::Found(JobResult::Verdict { id, report, explain })
            }
        })
    }

    /// What is stored for a job that cannot be done.
    async fn failure(&self, job: &Job, note: Message) -> JobResult {
        let (verdict, notes) = (Verdict::JudgeError, vec![note]);
        match job.subject {
            Subject::Judge(id) => {
                let problem = async {
                    self.archive.load(&self.archive.item_by_id(job.problem_id).await?).await
                };
                let bare = bare_report(verdict, problem.await.ok().as_deref());
                let report = Report { language: Some(job.language.clone()), notes, ..bare };
                JobResult::Verdict { id, report, explain: false }
            }
            Subject::Run(id) => {
                let outcome =
                    RunOutcome { verdict, compile_log: String::new(), notes, cases: Vec::new() };
                JobResult::Ran(id, outcome)
            }
            Subject::Explain(_) => JobResult::Nothing,
        }
    }
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work).await?
}
