//! The [`Judging`] trait that a worker uses, and its implementation with the real judge.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use kletka_judge::{
    Explanation, Judge, Location, Options, PlainRun, Progress, Report, Source, Trial, Verdict,
};
use kletka_problem::{Problem, Trace};
use parking_lot::Mutex;

use crate::{Error, ErrorKind, Offer, OfferedLanguage, Result, RunCase, RunOutcome, descriptors};

/// How often to see whether a compiler was installed, mended or broken.
const SELF_TEST_INTERVAL: Duration = Duration::from_secs(5 * 60);
/// After this long with no program to run, the judge gives back the memory that it keeps for speed.
const IDLE_AFTER: Duration = Duration::from_secs(20);

pub struct Attempt {
    pub problem: Arc<Problem>,
    pub language: String,
    pub source: Source,
}

/// The calls block. An error is always an internal failure, never the pupil's mistake. After
/// [`ErrorKind::Unavailable`] the job waits; after any other error it is retried a few times.
pub trait Judging: Send + Sync {
    /// The languages that it can judge. Unlike the other calls, it does not block.
    fn offer(&self) -> Offer;

    /// The judge that verifies teachers' problems, if there is a real one.
    fn local(&self) -> Option<&Judge> {
        None
    }

    fn judge(&self, attempt: &Attempt, on_progress: &mut dyn FnMut(Progress)) -> Result<Report>;

    fn run(&self, attempt: &Attempt, inputs: &[String]) -> Result<RunOutcome>;

    /// Does the part of [`Self::trace`] that does not need the run's output.
    fn prepare_trace(&self, _attempt: &Attempt) {}

    /// `case` is what [`Self::run`] gave for the same input.
    fn trace(&self, attempt: &Attempt, input: &str, case: &RunCase) -> Result<Trace>;

    /// Fails soon after `stop` is set.
    fn explain(
        &self,
        attempt: &Attempt,
        report: &Report,
        stop: &AtomicBool,
    ) -> Result<Option<Explanation>>;

    /// Fails soon after `stop` is set.
    fn locate(&self, attempt: &Attempt, report: &Report, stop: &AtomicBool) -> Result<Location>;

    /// Advice on the first case that failed in `outcome`, which [`Self::run`] gave for `inputs`.
    fn advise(
        &self,
        attempt: &Attempt,
        inputs: &[String],
        outcome: &RunOutcome,
    ) -> Result<Option<Explanation>>;
}

/// The judge of this machine. It takes work while its self-tests still run.
pub struct LocalJudge {
    judge: Judge,
    /// The languages that passed; `None` until the first self-tests end.
    working_languages: Mutex<Option<Vec<String>>>,
}

impl LocalJudge {
    /// Starts the self-tests on a thread of their own.
    pub fn start(judge: Judge) -> Arc<Self> {
        let local = Arc::new(Self { judge, working_languages: Mutex::default() });
        let weak = Arc::downgrade(&local);
        thread::spawn(move || {
            while weak.upgrade().inspect(|local| local.test_languages()).is_some() {
                thread::sleep(SELF_TEST_INTERVAL);
            }
        });
        let weak = Arc::downgrade(&local);
        thread::spawn(move || {
            while weak.upgrade().inspect(|local| local.release_memory_if_idle()).is_some() {
                thread::sleep(IDLE_AFTER / 2);
            }
        });
        local
    }

    fn release_memory_if_idle(&self) {
        if self.judge.idle_time() > IDLE_AFTER {
            self.judge.release_memory();
        }
    }

    fn test_languages(&self) {
        let ids: Vec<_> = self.judge.languages().iter().map(|it| it.id.clone()).collect();
        // Keep the old list if self-tests may have failed only for lack of file descriptors:
        // dropping a language would turn its waiting programs into `JE`.
        if descriptors::are_scarce() && ids.len() < self.offer().languages.len() {
            return;
        }
        let before = self.working_languages.lock().replace(ids.clone());
        if before.as_ref() != Some(&ids) {
            tracing::info!("working languages: {}", ids.join(", "));
            self.judge.warm_up();
            self.judge.release_memory();
        }
    }
}

impl Judging for LocalJudge {
    fn local(&self) -> Option<&Judge> {
        Some(&self.judge)
    }

    fn offer(&self) -> Offer {
        let working_languages = self.working_languages.lock().clone();
        let installed = self.judge.installed_languages().into_iter();
        let languages = installed
            .filter(|it| working_languages.as_ref().is_none_or(|ids| ids.contains(&it.id)));
        let (languages, ready) =
            (languages.map(OfferedLanguage::from), working_languages.is_some());
        Offer { languages: languages.collect(), ready }
    }

    fn judge(&self, attempt: &Attempt, on_progress: &mut dyn FnMut(Progress)) -> Result<Report> {
        let Attempt { problem, language, source } = attempt;
        let report = self.judge.judge(problem, language, source, &Options::default(), on_progress);
        let report = report.map_err(judge_failure)?;
        error_if_descriptors_ran_out(report.verdict)?;
        Ok(report)
    }

    fn run(&self, attempt: &Attempt, inputs: &[String]) -> Result<RunOutcome> {
        let Attempt { problem, language, source } = attempt;
        let tried = self.judge.try_out(problem, language, source, inputs).map_err(judge_failure)?;
        let cases: Vec<_> = tried.trials.into_iter().map(case_of_trial).collect();
        let failure = cases.iter().map(|case| case.verdict).find(|&it| it != Verdict::Accepted);
        let verdict = if tried.compiled { failure } else { Some(Verdict::CompileError) };
        let verdict = verdict.unwrap_or(Verdict::Accepted);
        error_if_descriptors_ran_out(verdict)?;
        Ok(RunOutcome {
            verdict,
            compile_log: tried.compile_log,
            notes: tried.notes,
            cases,
            advice: None,
            trace: None,
        })
    }

    fn prepare_trace(&self, attempt: &Attempt) {
        self.judge.prepare_trace(&attempt.problem, &attempt.language, &attempt.source);
    }

    fn trace(&self, attempt: &Attempt, input: &str, case: &RunCase) -> Result<Trace> {
        let Attempt { problem, language, source } = attempt;
        let has_failed = !matches!(case.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        let plain = PlainRun { output: &case.output, has_failed };
        self.judge.trace(problem, language, source, input, plain).map_err(judge_failure)
    }

    fn explain(
        &self,
        attempt: &Attempt,
        report: &Report,
        stop: &AtomicBool,
    ) -> Result<Option<Explanation>> {
        let Attempt { problem, language, source } = attempt;
        let should_stop = || stop.load(Ordering::Relaxed);
        let explained = self.judge.explain(problem, language, source, report, &should_stop);
        explained.map_err(judge_failure)
    }

    fn locate(&self, attempt: &Attempt, report: &Report, stop: &AtomicBool) -> Result<Location> {
        let Attempt { problem, language, source } = attempt;
        let should_stop = || stop.load(Ordering::Relaxed);
        self.judge.locate(problem, language, source, report, &should_stop).map_err(judge_failure)
    }

    fn advise(
        &self,
        attempt: &Attempt,
        inputs: &[String],
        outcome: &RunOutcome,
    ) -> Result<Option<Explanation>> {
        let Attempt { problem, language, source } = attempt;
        let index = outcome.cases.iter().position(|it| it.verdict == outcome.verdict).unwrap_or(0);
        let is_unchecked = outcome.verdict == Verdict::Accepted
            && outcome.cases.iter().all(|case| case.expected.is_none());
        let verdict = (!is_unchecked).then_some(outcome.verdict);
        let input = inputs.get(index).map_or("", String::as_str);
        self.judge.advise(problem, language, source, input, verdict).map_err(judge_failure)
    }
}

/// Turns a `JE` into a retryable error if a shortage of file descriptors may have caused it.
fn error_if_descriptors_ran_out(verdict: Verdict) -> Result<()> {
    if verdict == Verdict::JudgeError && descriptors::are_scarce() {
        return Err(out_of_descriptors());
    }
    Ok(())
}

pub(crate) fn out_of_descriptors() -> Error {
    Error::of(ErrorKind::Unavailable, "archive-out-of-descriptors")
}

/// A failure that may pass by itself becomes [`ErrorKind::Unavailable`], so that its job waits.
pub(crate) fn judge_failure(error: kletka_judge::Error) -> Error {
    if descriptors::are_scarce() {
        return out_of_descriptors();
    }
    let kind = if error.is_transient() { ErrorKind::Unavailable } else { ErrorKind::Internal };
    Error::new(kind, error.message())
}

fn case_of_trial(trial: Trial) -> RunCase {
    let Trial { input, output, stderr, verdict, message, expected, cpu_ms, memory_kib } = trial;
    let verdict = verdict.unwrap_or(Verdict::Accepted);
    RunCase { input, expected, output, stderr, verdict, cpu_ms, memory_kib, message }
}
