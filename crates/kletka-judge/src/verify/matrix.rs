//! Runs many solutions on many tests, on all cores, loading each test once.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use kletka_kit::Message;
use kletka_problem::{Outcome, Problem, Solution, Test, TestData};
use parking_lot::Mutex;

use super::inspection::Inspection;
use crate::jury::build::usable;
use crate::parallel;
use crate::score::Tested;
use crate::{Check, Error, Judge, Program, Verdict, test_data};

/// An example solution and its results so far.
pub struct SolutionRuns<'a> {
    pub solution: &'a Solution,
    pub program: Result<Program, Message>,
    /// Whether compiling failed only because this machine lacks the language.
    pub lacks_language: bool,
    results: Mutex<Vec<Cell>>,
    /// Results by [`Test::twin_key`], so that identical tests are run once.
    twins: Mutex<HashMap<[u8; 32], Tested>>,
}

/// The state of one solution on one test.
#[derive(Clone)]
enum Cell {
    NotRun,
    Skipped,
    Done(Tested),
}

pub struct Matrix<'a> {
    pub problem: &'a Problem,
    pub solution_runs: &'a [&'a SolutionRuns<'a>],
    /// Whether to also check the tests' own inputs and answers.
    pub inspects: bool,
    /// Whether the checker works.
    pub checks: bool,
}

impl SolutionRuns<'_> {
    /// One result for each test, as if they had been run in order; `None` if none was run.
    pub fn results(&self, problem: &Problem) -> Option<Vec<Tested>> {
        let mut cells = self.results.lock().clone();
        cells.iter().find(|cell| matches!(cell, Cell::Done(_)))?;
        let mut results = Vec::new();
        for (index, test) in problem.tests.iter().enumerate() {
            let tested = match std::mem::replace(&mut cells[index], Cell::NotRun) {
                Cell::Done(tested) => tested,
                Cell::NotRun | Cell::Skipped => Tested::skipped(test),
            };
            for later in self.skipped_after(problem, index, &tested) {
                cells[later] = Cell::Skipped;
            }
            results.push(tested);
        }
        Some(results)
    }

    /// Scores every run that hit the output limit as `outcome`. Returns `false` if there is none.
    pub fn count_output_limit_as(&self, outcome: Outcome) -> bool {
        let mut has_any = false;
        for cell in self.results.lock().iter_mut() {
            if let Cell::Done(tested) = cell
                && tested.result.verdict == Verdict::OutputLimit
            {
                (tested.outcome, has_any) = (outcome, true);
            }
        }
        has_any
    }

    /// The longest of the runs that the time limit must leave room for.
    pub fn slowest_needed_run(&self) -> Option<Duration> {
        let results = self.results.lock();
        let times = results.iter().enumerate().filter_map(|(index, cell)| {
            let Cell::Done(tested) = cell else { return None };
            let has_finished = match tested.outcome {
                Outcome::TimeLimit | Outcome::JudgeError | Outcome::Skipped => false,
                outcome => !outcome.is_failure() || !self.solution.expected.is_accepted(),
            };
            (has_finished && self.solution.must_finish(index)).then_some(tested.result.cpu_ms)
        });
        times.max().map(Duration::from_millis)
    }

    pub fn has_open_tests(&self) -> bool {
        self.results.lock().iter().any(|cell| matches!(cell, Cell::NotRun))
    }

    /// The tests to skip after this result. Usually none, but skip after a failure if only the
    /// score matters or any failure will do, after a timeout on a secret test, and after a judge
    /// error. With a slow solution or a hanging checker, every further test would cost a whole
    /// time limit.
    fn skipped_after(&self, problem: &Problem, index: usize, tested: &Tested) -> Vec<usize> {
        let expected = &self.solution.expected;
        let should_skip = match tested.outcome {
            _ if expected.needs_only_score() => tested.outcome.is_failure(),
            outcome if outcome.is_failure() && expected.is_any_failure() => tested.result.secret,
            Outcome::TimeLimit => tested.result.secret && expected.parts.is_empty(),
            Outcome::JudgeError => true,
            _ => false,
        };
        if should_skip { problem.skipped_after(index) } else { Vec::new() }
    }

    /// The result, if it is known without a run: the test is incomplete, or an identical one has
    /// run.
    fn known_result(&self, test: &Test) -> Option<Tested> {
        if test.is_incomplete {
            // That is the test's fault, and must not count against every solution too.
            return Some(Tested::from_check(test, Check::ACCEPTED));
        }
        Some(self.twins.lock().get(&test.twin_key?)?.repeated_for(test))
    }

    fn record(&self, problem: &Problem, index: usize, tested: Tested) {
        self.twins.lock().extend(problem.tests[index].twin_key.map(|key| (key, tested.clone())));
        let to_skip = self.skipped_after(problem, index, &tested);
        let mut results = self.results.lock();
        results[index] = Cell::Done(tested);
        for later in to_skip {
            if matches!(results[later], Cell::NotRun) {
                results[later] = Cell::Skipped;
            }
        }
    }
}

impl Judge {
    /// Compiles the solutions.
    pub(super) fn compile_solutions<'a>(
        &self,
        problem: &Problem,
        solutions: impl Iterator<Item = &'a Solution>,
    ) -> Result<Vec<SolutionRuns<'a>>, Error> {
        // A package with an inferred time limit was made with tools that run Python under PyPy.
        let start = |&solution: &&'a Solution| {
            self.start_runs(problem, solution, problem.time_rule.inferred)
        };
        parallel::map(self.slots(), &solutions.collect::<Vec<_>>(), start).into_iter().collect()
    }

    /// Compiles one solution. Python falls back to CPython if PyPy is missing or cannot compile it.
    pub(super) fn start_runs<'a>(
        &self,
        problem: &Problem,
        solution: &'a Solution,
        prefers_pypy: bool,
    ) -> Result<SolutionRuns<'a>, Error> {
        let compile_as = |language: &str| {
            let language = Some(language.to_owned());
            self.compile_solution(problem, &Solution { language, ..solution.clone() })
        };
        let compiled = match (solution.language_id(), prefers_pypy) {
            (Some("python"), true) | (Some("pypy"), _) => match compile_as("pypy") {
                // PyPy lags behind in syntax.
                Ok(compiled) if compiled.program.is_some() => Ok(compiled),
                _ => compile_as("python"),
            },
            _ => self.compile_solution(problem, solution),
        };
        let lacks_language = compiled.is_err();
        let program = match compiled {
            Err(error @ (Error::UnknownLanguage(_) | Error::LanguageUnavailable(_))) => {
                Err(Message::new("package-solution-not-run").with("reason", error.message()))
            }
            compiled => match usable(&solution.path, compiled) {
                Ok(program) => Ok(program),
                Err(setback) => Err(setback.refusal()?),
            },
        };
        Ok(SolutionRuns {
            solution,
            lacks_language,
            program,
            results: Mutex::new(vec![Cell::NotRun; problem.tests.len()]),
            twins: Mutex::default(),
        })
    }

    /// Runs the matrix. Returns the results of checking the tests themselves, in test order.
    pub(super) fn run_matrix(
        &self,
        matrix: &Matrix,
        on_step: &mut dyn FnMut(),
    ) -> Result<Vec<Inspection>, Error> {
        type Data = Arc<OnceLock<Result<TestData, Message>>>;
        let problem = matrix.problem;
        let columns = || {
            let inspection = matrix.inspects.then_some(None);
            inspection.into_iter().chain(matrix.solution_runs.iter().copied().map(Some))
        };
        // A test's data is shared by its jobs, and freed with the last of them.
        let tests = problem.tests.iter().enumerate().filter(|(_, test)| test.pending.is_none());
        let jobs = tests.flat_map(|(index, _)| {
            let data = Data::default();
            columns().map(move |runs| (index, data.clone(), runs))
        });
        let work = |(index, data, runs): (usize, Data, Option<&SolutionRuns>)| {
            let test = &problem.tests[index];
            let data = || data.get_or_init(|| test_data::load(test));
            let Some(runs) = runs else {
                return self.inspect(problem, index, data(), matrix.checks).map(Some);
            };
            // Until the time limit is known, only the runs that it is inferred from are made.
            let is_due = !problem.time_rule.inferred || runs.solution.must_finish(index);
            let should_run = is_due && matches!(runs.results.lock()[index], Cell::NotRun);
            let (true, Ok(program)) = (should_run, &runs.program) else { return Ok(None) };
            if let Some(tested) = runs.known_result(test) {
                runs.record(problem, index, tested);
            } else if let Ok(data) = data() {
                runs.record(problem, index, self.run_test(problem, program, test, data)?);
            }
            Ok(None)
        };
        let mut inspections = Vec::new();
        parallel::for_each(self.slots(), jobs, work, |done: Result<_, Error>| {
            inspections.extend(done?);
            on_step();
            Ok::<_, Error>(())
        })?;
        inspections.sort_by_key(|inspection| inspection.index);
        Ok(inspections)
    }
}
