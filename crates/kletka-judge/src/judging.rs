//! Judges a submission: compiles it, runs it on a problem's tests and builds the report.
//!
//! Idle sandbox slots run later tests ahead of time, but results count strictly in test order,
//! so a report never depends on how many slots there were.

use std::borrow::Cow;
use std::sync::mpsc;
use std::thread;

use kletka_kit::Message;
use kletka_problem::text::{UTF_8, WINDOWS_1251};
use kletka_problem::with_staff_detail;
use kletka_problem::{Checker, Conclusion, Kind, Limits, Problem, SAMPLE_GROUP, Test, TestData};
use parking_lot::Mutex;

use crate::agenda::Agenda;
use crate::letters::EncodingCandidates;
use crate::run::{Launch, milliseconds};
use crate::score::Tested;
use crate::{
    Build, Check, Compiled, Error, Execution, Judge, Program, Report, Setback, Source, TestResult,
    Verdict, data_files,
};

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Also run the tests that can no longer change the score.
    pub all_tests: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Progress {
    Compiling,
    /// Sent again, and the tests restart, if the program is retried in another encoding.
    Running {
        tests: usize,
    },
    /// Comes once for each test, in order, for skipped ones too.
    Test {
        index: usize,
        result: TestResult,
    },
}

impl Judge {
    /// The report has no explanation yet. `on_progress` is called on the calling thread.
    pub fn judge(
        &self,
        problem: &Problem,
        language: &str,
        source: &Source,
        options: &Options,
        mut on_progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        on_progress(Progress::Compiling);
        let toolchain = self.toolchain(language)?;
        let encodings = EncodingCandidates::of(&toolchain.language, source.text(), WINDOWS_1251);
        let compile = |encoding| self.compile(problem, language, source, Build::Plain, encoding);
        let compiled =
            self.pool.with_slot_starting(&toolchain.view, || encodings.compile_either(compile))?;
        let Some(other_encoding) = encodings.untried(&compiled) else {
            return self.judge_program(problem, &compiled, options, on_progress);
        };
        // Prepare here, so that tests are generated only once for both encodings.
        let prepared = Setback::none_if_refused(self.prepared(problem))?;
        let problem = &*prepared.unwrap_or(Cow::Borrowed(problem));
        let first = self.judge_program(problem, &compiled, options, &mut on_progress)?;
        if first.verdict == Verdict::Accepted
            || !(encodings.has_russian_constants || self.failed_on_russian_text(problem, &first))
        {
            return Ok(first);
        }
        let second =
            self.judge_program(problem, &compile(other_encoding)?, options, on_progress)?;
        Ok(if rank(&second) > rank(&first) { second } else { first })
    }

    /// Whether a failed test, or the interactor, contains non-ASCII text. A pure ASCII test would
    /// fail in the other encoding too, so it does not justify a second run.
    fn failed_on_russian_text(&self, problem: &Problem, report: &Report) -> bool {
        let interactor_files = problem.interactor.iter().flat_map(|it| &it.program.files);
        let has_failed =
            |result: &TestResult| !matches!(result.verdict, Verdict::Accepted | Verdict::Skipped);
        let is_ascii = |test: &Test| {
            let data = self.load_cached(problem, test);
            test.files.iter().all(|file| file.read().is_ok_and(|content| content.is_ascii()))
                && data.is_ok_and(|data| data.input.is_ascii() && data.answer.is_ascii())
        };
        let mut tests = problem.tests.iter().zip(&report.tests);
        tests.any(|(test, result)| has_failed(result) && !is_ascii(test))
            || interactor_files.into_iter().any(|file| !file.bytes.is_ascii())
    }

    /// [`Self::judge`] for a program that is already compiled.
    pub fn judge_program(
        &self,
        problem: &Problem,
        compiled: &Compiled,
        options: &Options,
        mut on_progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        let mut report = Report {
            verdict: Verdict::CompileError,
            score: 0.0,
            max_score: problem.max_score(),
            language: Some(compiled.language.clone()),
            problem_version: problem.version.clone(),
            compile_log: compiled.log.clone(),
            notes: compiled.notes.clone(),
            groups: Vec::new(),
            tests: Vec::new(),
            explanation: None,
            one_byte_letters: compiled.encoding != UTF_8,
        };
        let Some(program) = &compiled.program else { return Ok(report) };
        let fault = |mut report: Report, why| {
            report.notes.push(why);
            Ok(Report { verdict: Verdict::JudgeError, ..report })
        };
        if problem.kind != Kind::Code || problem.tests.is_empty() && problem.test_plan.is_none() {
            return fault(report, Message::new("judge-no-tests"));
        }
        let problem = &match self.prepared(problem) {
            Ok(problem) => problem,
            Err(setback) => {
                return fault(
                    report,
                    with_staff_detail(Message::new("judge-not-ready"), setback.refusal()?),
                );
            }
        };
        on_progress(Progress::Running { tests: problem.tests.len() });
        let tests = self.run_tests(problem, program, options, on_progress)?;
        let conclusion = self.conclude(problem, &tests);
        report.tests = tests.into_iter().map(|tested| tested.result).collect();
        let Conclusion { verdict, score, mut groups, note } = match conclusion {
            Ok(conclusion) => conclusion,
            Err(setback) => return fault(report, setback.refusal()?),
        };
        groups.retain(|group| group.name != SAMPLE_GROUP);
        report.notes.extend(note);
        Ok(Report { verdict, score, groups, ..report })
    }

    fn run_tests(
        &self,
        problem: &Problem,
        program: &Program,
        options: &Options,
        mut on_progress: impl FnMut(Progress),
    ) -> Result<Vec<Tested>, Error> {
        let agenda = Mutex::new(Agenda::new(problem, options.all_tests));
        // Runs one test. Returns whether there may be more tests to run.
        let run_next = |settled: &mpsc::Sender<_>| {
            let Some(index) = agenda.lock().take() else { return false };
            let test = &problem.tests[index];
            let result = match self.load_cached(problem, test) {
                Ok(data) => self.run_test(problem, program, test, &data),
                Err(why) => Error::error_if_file_unavailable(why)
                    .map(|why| Tested::from_check(test, Check::fault(why))),
            };
            // Sending under the lock keeps the results in order.
            let mut agenda = agenda.lock();
            match result {
                Ok(result) => agenda.finish(index, result).all(|it| settled.send(Ok(it)).is_ok()),
                Err(error) => {
                    agenda.abandon();
                    settled.send(Err(error)).is_ok()
                }
            }
        };
        let _registration = self.pool.register_thread();
        thread::scope(|scope| {
            let (sender, settled) = mpsc::channel();
            for _ in 1..self.slots().min(problem.tests.len()) {
                let (sender, run_next) = (sender.clone(), &run_next);
                scope.spawn(move || {
                    while self.pool.register_thread_if_idle().is_some_and(|_held| run_next(&sender))
                    {
                    }
                });
            }
            let run_next = &run_next;
            scope.spawn(move || while run_next(&sender) {});
            let report = |(index, tested): (usize, Result<Tested, Error>)| {
                tested
                    .inspect(|it| on_progress(Progress::Test { index, result: it.result.clone() }))
            };
            settled.into_iter().enumerate().map(report).collect()
        })
    }

    pub(crate) fn run_test(
        &self,
        problem: &Problem,
        program: &Program,
        test: &Test,
        data: &TestData,
    ) -> Result<Tested, Error> {
        let (run, check) = match self.run_on_test(problem, program, test, data, problem.limits) {
            Ok(run_and_check) => run_and_check,
            Err(setback) => return Ok(Tested::from_check(test, Check::fault(setback.refusal()?))),
        };
        let check = match check {
            Some(check) => check,
            // `verify` proves that a built-in checker accepts its own answers.
            None if matches!(problem.checker, Checker::Native(_)) && run.output == data.answer => {
                Check::ACCEPTED
            }
            None => self.check_test(problem, test, &data.input, &data.answer, &run.output)?,
        };
        let mut tested = Tested::from_check(test, check);
        tested.result.cpu_ms = milliseconds(run.cpu_time);
        tested.result.memory_kib = run.memory.as_u64() >> 10;
        Ok(tested)
    }

    /// Runs a solution on a test, alone or against the interactor. There is a [`Check`] if that
    /// settles the verdict, and none if the output has yet to be checked.
    pub(crate) fn run_on_test(
        &self,
        problem: &Problem,
        program: &Program,
        test: &Test,
        data: &TestData,
        limits: Limits,
    ) -> Result<(Execution, Option<Check>), Setback> {
        let files = data_files::of_test(problem, test).map_err(Setback::of_unreadable_file)?;
        let launch = Launch { arguments: &test.args, files: &files, ..Launch::new(limits) };
        if let Some(interactor) = &problem.interactor {
            return self.interact(problem, interactor, program, launch, test, data);
        }
        let run = self.run_solution(problem, program, Launch { input: &data.input, ..launch })?;
        let check = run.failure.clone().map(Check::from);
        Ok((run, check))
    }
}

/// Ranks the reports of one program in different encodings. Greater is better.
fn rank(report: &Report) -> impl PartialOrd + use<> {
    let passed = report.tests.iter().filter(|test| test.verdict == Verdict::Accepted).count();
    (report.verdict == Verdict::Accepted, report.score, passed)
}
