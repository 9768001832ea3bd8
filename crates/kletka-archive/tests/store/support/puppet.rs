//! A judge that runs nothing, so that a test decides when and how each job ends.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex};
use std::thread::sleep;
use std::time::Duration;

use kletka_archive::{
    Attempt, Error, ErrorKind, Judging, Offer, OfferedLanguage, Result, RunOutcome,
};
use kletka_judge::{Explanation, Location, Progress, Report, Verdict};
use kletka_kit::Message;

use super::{PATIENCE, wait_until};

/// A program's first word is its verdict; any other word makes the judge fail.
pub struct Puppet {
    pub language: &'static str,
    /// How long each verdict takes.
    pub delay: Duration,
    /// Replaces every verdict.
    pub insists_on: Option<Verdict>,
    /// A program that its machine cannot judge.
    pub has_no_room_for: Option<&'static str>,
    /// Whether an explanation goes on until it is interrupted.
    pub explains_slowly: AtomicBool,
    /// How many more verdicts it may give.
    pub allowed: Mutex<usize>,
    pub woken: Condvar,
    pub begun: Mutex<Vec<String>>,
}

impl Default for Puppet {
    fn default() -> Self {
        Self {
            language: "python",
            delay: Duration::ZERO,
            insists_on: None,
            has_no_room_for: None,
            explains_slowly: AtomicBool::new(false),
            allowed: Mutex::new(usize::MAX),
            woken: Condvar::new(),
            begun: Mutex::default(),
        }
    }
}

impl Puppet {
    /// Gives no verdict until it is [allowed](Self::allow) to.
    pub fn held() -> Self {
        Self { allowed: Mutex::new(0), ..Self::default() }
    }

    pub fn allow(&self, verdicts: usize) {
        *self.allowed.lock().unwrap() += verdicts;
        self.woken.notify_all();
    }

    /// Waits until so many jobs have begun, and gives the programs of all that have.
    #[track_caller]
    pub fn begun(&self, count: usize) -> Vec<String> {
        wait_until("a job to begin", || self.begun.lock().unwrap().len() >= count);
        self.begun.lock().unwrap().clone()
    }

    fn verdict(&self, attempt: &Attempt) -> Result<Verdict> {
        let text = attempt.source.text().trim();
        self.begun.lock().unwrap().push(text.to_owned());
        let allowed = self.allowed.lock().unwrap();
        let mut allowed =
            self.woken.wait_timeout_while(allowed, PATIENCE, |it| *it == 0).unwrap().0;
        *allowed = allowed.saturating_sub(1);
        drop(allowed);
        sleep(self.delay);
        if self.has_no_room_for.is_some_and(|program| program == text) {
            return Err(Error::new(ErrorKind::Unavailable, Message::new("judge-no-room")));
        }
        let word = text.split(' ').next().unwrap();
        self.insists_on.or(serde_json::from_value(word.into()).ok()).ok_or_else(failure)
    }
}

fn failure() -> Error {
    Error::new(ErrorKind::Internal, Message::new("judge-stopped"))
}

impl Judging for Puppet {
    fn offer(&self) -> Offer {
        let id = self.language.to_owned();
        let language =
            OfferedLanguage { name: id.clone(), id, extensions: Vec::new(), syntax: None };
        Offer { languages: vec![language], ready: true }
    }

    fn judge(&self, attempt: &Attempt, _: &mut dyn FnMut(Progress)) -> Result<Report> {
        let verdict = self.verdict(attempt)?;
        Ok(Report {
            verdict,
            score: if verdict == Verdict::Accepted { 100.0 } else { 0.0 },
            max_score: 100.0,
            language: Some(attempt.language.clone()),
            problem_version: attempt.problem.version.clone(),
            compile_log: String::new(),
            notes: Vec::new(),
            groups: Vec::new(),
            tests: Vec::new(),
            explanation: None,
            one_byte_letters: false,
        })
    }

    fn run(&self, attempt: &Attempt, _: &[String]) -> Result<RunOutcome> {
        let verdict = self.verdict(attempt)?;
        Ok(RunOutcome {
            verdict,
            compile_log: String::new(),
            notes: Vec::new(),
            cases: Vec::new(),
            advice: None,
            trace: None,
        })
    }

    fn trace(
        &self,
        _: &Attempt,
        _: &str,
        _: &kletka_archive::RunCase,
    ) -> Result<kletka_problem::Trace> {
        Ok(Default::default())
    }

    fn explain(
        &self,
        attempt: &Attempt,
        _: &Report,
        stop: &AtomicBool,
    ) -> Result<Option<Explanation>> {
        self.begun.lock().unwrap().push(format!("why {}", attempt.source.text().trim()));
        let is_stopped = || stop.load(Ordering::Relaxed);
        wait_until("leave to end", || {
            is_stopped() || !self.explains_slowly.load(Ordering::Relaxed)
        });
        if is_stopped() { Err(failure()) } else { Ok(Some(Explanation::default())) }
    }

    fn locate(&self, _: &Attempt, _: &Report, _: &AtomicBool) -> Result<Location> {
        Ok(Location::default())
    }

    fn advise(&self, _: &Attempt, _: &[String], _: &RunOutcome) -> Result<Option<Explanation>> {
        Ok(None)
    }
}
