//! The jobs that are about one person's program: a verdict, an explanation, a trial run or the
//! preview of a rejudge.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use kletka_judge::{Location, Progress as Step, Report, Source, Verdict};
use kletka_kit::Message;
use kletka_problem::{Kind, Locale, Problem, text};
use tokio::sync::watch;
use tokio::time::sleep;

use super::job::{End, blocking};
use super::{Attempt, Worker, failed_test};
use crate::db::{Row, sql};
use crate::queue::{Job, JobResult, ProgramTask, Progress, Subject};
use crate::submissions::report_without_tests;
use crate::{Result, RunOutcome, SubmissionId};

/// Progress is saved no more often than this, since each save writes to the disk.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(150);

impl Worker {
    pub(super) async fn try_program(
        &self,
        job: &Job,
        task: &ProgramTask,
        stop: Arc<AtomicBool>,
    ) -> Result<End> {
        let problem = self.problem_of(task).await?;
        let Some(row) = self.read_subject(task.subject).await? else {
            return Ok(End::Finished(JobResult::Nothing));
        };
        let problem = match (task.subject, problem.kind) {
            (Subject::Variant(id), _) => return self.make_variant(id, problem, &row).await,
            (Subject::Preview(id), Kind::Answer) => {
                return self.preview_answer(id, problem, &row).await;
            }
            (Subject::Run(_), Kind::Answer) => self.with_data_files(problem, &row).await?,
            (Subject::Run(_), _) if task.problem_id.is_none() => {
                let input = row.get::<Option<Vec<u8>>>("input")?.unwrap_or_default();
                let source: Vec<u8> = row.get("source")?;
                Arc::new(Problem::for_lone_program(&task.language, &source, &input))
            }
            _ => problem,
        };
        let source = Source::trusted(&row.get::<Vec<u8>>("source")?);
        let attempt = Attempt { problem, language: task.language.clone(), source };
        let judging = self.judging.clone();
        Ok(match task.subject {
            Subject::Judge(id) => self.judge(job, id, attempt).await?,
            Subject::Preview(id) => {
                let report = blocking(move || judging.judge(&attempt, &mut |_| ())).await?;
                End::Finished(JobResult::Previewed(id, report))
            }
            Subject::Explain(id) | Subject::Locate(id) => {
                let Some(mut report) = row.json::<Report>("report")? else {
                    return Ok(End::Finished(JobResult::Nothing));
                };
                // The problem has changed since the verdict, so a new run could contradict it.
                let is_stale = report.problem_version != attempt.problem.version;
                let is_location = task.subject == Subject::Locate(id);
                if is_stale && !is_location {
                    return Ok(End::Finished(JobResult::Nothing));
                }
                let explained = blocking(move || {
                    if is_location {
                        let location = match is_stale {
                            true => Location::default(),
                            false => judging.locate(&attempt, &report, &stop)?,
                        };
                        report.explanation.get_or_insert_default().location = Some(location);
                    } else {
                        report.explanation = judging.explain(&attempt, &report, &stop)?;
                    }
                    Ok(report)
                });
                End::Finished(JobResult::Explained(id, explained.await?))
            }
            Subject::Run(id) => {
                if let Some(test_name) = row.get::<Option<String>>("test_name")? {
                    let outcome =
                        blocking(move || failed_test::run(&*judging, attempt, &test_name));
                    return Ok(End::Finished(JobResult::Ran(id, outcome.await?)));
                }
                let input = row.get::<Option<Vec<u8>>>("input")?;
                let is_traced = row.flag("is_traced")?;
                let outcome = blocking(move || {
                    let inputs = match input {
                        Some(input) => vec![text::decode(&input)],
                        None if attempt.problem.kind == Kind::Answer => vec![String::new()],
                        None => attempt.problem.examples().into_iter().map(|it| it.input).collect(),
                    };
                    let mut outcome = thread::scope(|scope| {
                        if is_traced {
                            scope.spawn(|| judging.prepare_trace(&attempt));
                        }
                        judging.run(&attempt, &inputs)
                    })?;
                    // The result of the run is worth having even without advice.
                    outcome.advice =
                        judging.advise(&attempt, &inputs, &outcome).unwrap_or_else(|error| {
                            tracing::warn!("run {id} got no advice: {error}");
                            None
                        });
                    if is_traced && let Some(index) = outcome.case_to_trace() {
                        let case = &outcome.cases[index];
                        outcome.trace = Some(judging.trace(&attempt, &inputs[index], case)?);
                    }
                    if attempt.problem.kind == Kind::Answer {
                        // Drop the note that nothing was compared: an answer problem never has
                        // examples.
                        let finished = outcome.cases.iter_mut();
                        for case in finished.filter(|case| case.verdict == Verdict::Accepted) {
                            case.message = None;
                        }
                    }
                    Ok(outcome)
                });
                End::Finished(JobResult::Ran(id, outcome.await?))
            }
            Subject::Variant(_) => End::Finished(JobResult::Nothing),
        })
    }

    async fn problem_of(&self, task: &ProgramTask) -> Result<Arc<Problem>> {
        match task.problem_id {
            Some(id) => self.archive.load(&self.archive.item_by_id(id).await?).await,
            None => Ok(Arc::new(Problem::for_lone_run())),
        }
    }

    async fn read_subject(&self, subject: Subject) -> Result<Option<Row>> {
        let query = match subject {
            Subject::Judge(id)
            | Subject::Explain(id)
            | Subject::Locate(id)
            | Subject::Preview(id) => {
                let query = "SELECT source, report, variant_id FROM submission_bodies
                             JOIN submissions ON id = submission_id WHERE id = $1";
                sql!(query, id)
            }
            Subject::Run(id) => {
                sql!(
                    "SELECT source, input, is_traced, variant_id, test_name FROM runs WHERE id = $1",
                    id
                )
            }
            Subject::Variant(id) => {
                sql!("SELECT seed, problem_version FROM variants WHERE id = $1", id)
            }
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
                End::Finished(JobResult::Verdict { id, report, explain })
            }
        })
    }

    /// What is stored for a job that cannot be done.
    pub(super) async fn program_failure(&self, task: &ProgramTask, note: Message) -> JobResult {
        let (verdict, notes) = (Verdict::JudgeError, vec![note.clone()]);
        match task.subject {
            Subject::Judge(id) => {
                let bare =
                    report_without_tests(verdict, self.problem_of(task).await.ok().as_deref());
                let report = Report { language: Some(task.language.clone()), notes, ..bare };
                JobResult::Verdict { id, report, explain: false }
            }
            Subject::Run(id) => {
                let outcome = RunOutcome {
                    verdict,
                    compile_log: String::new(),
                    notes,
                    cases: Vec::new(),
                    advice: None,
                    trace: None,
                };
                JobResult::Ran(id, outcome)
            }
            Subject::Preview(id) => JobResult::Previewed(id, report_without_tests(verdict, None)),
            Subject::Variant(id) => JobResult::VariantMade(id, Err(note)),
            Subject::Explain(_) | Subject::Locate(_) => JobResult::Nothing,
        }
    }
}
