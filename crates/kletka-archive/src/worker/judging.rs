//! What a worker needs of a judge, and the real judge in that shape.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use kletka_judge::{Explanation, Judge, Options, Progress, Report, Source, Trial, Verdict};
use kletka_kit::Message;
use kletka_problem::Problem;

use crate::{OfferedLanguage, RunCase, RunOutcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// Those not known to fail.
    pub languages: Vec<OfferedLanguage>,
    /// Every one of them has passed its self-test.
    pub ready: bool,
}

pub struct Attempt {
    pub problem: Arc<Problem>,
    pub language: String,
    pub source: Source,
}

/// The calls block. An error is ours and never the pupil's.
pub trait Judging: Send + Sync {
    /// Returns at once.
    fn offer(&self) -> Offer;

    fn judge(
        &self,
        attempt: &Attempt,
        on_progress: &mut dyn FnMut(Progress),
    ) -> Result<Report, Message>;

    fn run(&self, attempt: &Attempt, inputs: &[String]) -> Result<RunOutcome, Message>;

    /// Fails soon after `stop` is set.
    fn explain(
        &self,
        attempt: &Attempt,
        report: &Report,
        stop: &AtomicBool,
    ) -> Result<Option<Explanation>, Message>;
}

/// The judge of this machine. It takes work while its self-tests still run.
pub struct LocalJudge {
    judge: Judge,
    ready: AtomicBool,
}

impl LocalJudge {
    /// Starts the self-tests on a thread of their own.
    pub fn start(judge: Judge) -> Arc<Self> {
        let local = Arc::new(Self { judge, ready: AtomicBool::new(false) });
        let warming = local.clone();
        std::thread::spawn(move || {
            let ids: Vec<_> = warming.judge.languages().iter().map(|it| it.id.as_str()).collect();
            tracing::info!("working languages: {}", ids.join(", "));
            warming.ready.store(true, Ordering::Release);
            warming.judge.warm_up();
        });
        local
    }
}

impl Judging for LocalJudge {
    fn offer(&self) -> Offer {
        let ready = self.ready.load(Ordering::Acquire);
        let languages = self.judge.installed_languages().into_iter().map(OfferedLanguage::from);
        Offer { languages: languages.collect(), ready }
    }

    fn judge(
        &self,
        attempt: &Attempt,
        on_progress: &mut dyn FnMut(Progress),
    ) -> Result<Report, Message> {
        let Attempt { problem, language, source } = attempt;
        let report = self.judge.judge(problem, language, source, &Options::default(), on_progress);
        report.map_err(|error| error.message())
    }

    fn run(&self, attempt: &Attempt, inputs: &[String]) -> Result<RunOutcome, Message> {
        let Attempt { problem, language, source } = attempt;
        let tried =
            self.judge.try_out(problem, language, source, inputs).map_err(|it| it.message())?;
        let cases: Vec<_> = tried.trials.into_iter().map(case).collect();
        let failure = cases.iter().map(|case| case.verdict).find(|&it| it != Verdict::Accepted);
        let verdict = if tried.compiled { failure } else { Some(Verdict::CompileError) };
        let verdict = verdict.unwrap_or(Verdict::Accepted);
        Ok(RunOutcome { verdict, compile_log: tried.compile_log, notes: tried.notes, cases })
    }

    fn explain(
        &self,
        attempt: &Attempt,
        report: &Report,
        stop: &AtomicBool,
    ) -> Result<Option<Explanation>, Message> {
        let Attempt { problem, language, source } = attempt;
        let should_stop = || stop.load(Ordering::Relaxed);
        let explained = self.judge.explain(problem, language, source, report, &should_stop);
        explained.map_err(|error| error.message())
    }
}

fn case(trial: Trial) -> RunCase {
    let Trial { input, output, stderr, verdict, message, expected, cpu_ms, memory_kib } = trial;
    let verdict = verdict.unwrap_or(Verdict::Accepted);
    RunCase { input, expected, output, stderr, verdict, cpu_ms, memory_kib, message }
}
