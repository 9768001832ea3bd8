//! Verifies a problem's tests, checker, validators and example solutions for its author, and
//! reports every fault in one run.

mod inspection;
mod junk;
mod matrix;
mod second_try;
mod solutions;
mod standing;
mod too_slow;
mod validator_tests;
mod variants;

use std::time::Duration;

use kletka_kit::Message;
use kletka_problem::{Checker, Diagnostic, Generator, Kind, Locale, Problem};
use serde::Serialize;

use self::matrix::{Matrix, SolutionRuns};
use self::solutions::SolutionReview;
use crate::jury::build::usable;
use crate::{Error, Judge, Verdict, parallel};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Verification {
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// Every group that has tests: the columns of the table of solutions' results.
    pub groups: Vec<String>,
    pub solutions: Vec<SolutionResult>,
    /// As stated, or as inferred from the accepted solutions.
    pub time_limit: Duration,
}

#[derive(Clone, Debug, Serialize)]
pub struct SolutionResult {
    pub path: String,
    /// `SKIP` if it could not be run here.
    pub verdict: Verdict,
    pub score: f64,
    pub as_expected: bool,
    /// On its slowest test.
    pub cpu_ms: u64,
    /// One for each of [`Verification::groups`].
    pub groups: Vec<GroupResult>,
}

#[derive(Clone, Debug, Serialize)]
pub struct GroupResult {
    pub name: String,
    pub verdict: Verdict,
    pub score: f64,
    pub cpu_ms: u64,
}

/// Counted in steps. A step is checking one test, or running one solution on one test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VerifyProgress {
    pub done: usize,
    pub total: usize,
}

impl Verification {
    fn note(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        for diagnostic in diagnostics {
            let list = if diagnostic.is_error() { &mut self.errors } else { &mut self.warnings };
            if !list.contains(&diagnostic) {
                list.push(diagnostic);
            }
        }
    }
}

impl Judge {
    /// `on_progress` is called on the calling thread.
    pub fn verify(
        &self,
        problem: &Problem,
        mut on_progress: impl FnMut(VerifyProgress),
    ) -> Result<Verification, Error> {
        let mut verification =
            Verification { time_limit: problem.limits.cpu_time, ..Verification::default() };
        verification.note(missing_statements(problem));
        let mut problem = problem.clone();
        if let Some(fault) = self.choose_tests(&mut problem)? {
            verification.note([fault]);
            return Ok(verification);
        }
        verification.note(outdated_seeds(&problem));
        match problem.kind {
            Kind::Answer => verification.note(self.answer_problem_faults(&problem)?),
            Kind::Code if problem.tests.is_empty() => {
                verification.note([Diagnostic::error(Message::new("judge-no-tests"))]);
            }
            Kind::Code => {
                let total = problem.tests.len() * (problem.solutions.len() + 1);
                let mut done = 0;
                on_progress(VerifyProgress { done, total });
                self.verify_code(problem, &mut verification, &mut || {
                    done = total.min(done + 1);
                    on_progress(VerifyProgress { done, total });
                })?;
                on_progress(VerifyProgress { done: total, total });
            }
        }
        Ok(verification)
    }

    fn verify_code(
        &self,
        mut problem: Problem,
        verification: &mut Verification,
        on_step: &mut dyn FnMut(),
    ) -> Result<(), Error> {
        let can_check = self.verify_jury(&mut problem, verification)?;
        let generation_faults = self.complete_tests(&mut problem)?;
        let can_judge = can_check && generation_faults.is_empty();
        verification.note(generation_faults);

        if can_check {
            verification.note(self.junk_fault(&problem)?);
            verification.note(self.validator_test_faults(&problem)?);
        }

        let solutions = problem.solutions.clone();
        let solution_runs = self.compile_solutions(&problem, solutions.iter())?;
        // An inferred limit comes from some of the runs, so the others have to wait for it.
        let is_inferred = problem.time_rule.inferred;
        let runnable = || solution_runs.iter().filter(|_| can_judge);
        let first_pass: Vec<_> =
            runnable().filter(|it| !is_inferred || it.solution.sets_time_limit()).collect();
        let matrix = Matrix {
            problem: &problem,
            solution_runs: &first_pass,
            inspects: true,
            checks: can_check,
        };
        verification.note(inspection::faults(&problem, self.run_matrix(&matrix, on_step)?));
        if is_inferred && can_judge {
            verification.note(self.infer_time_limit(&mut problem, &first_pass));
            let second_pass: Vec<_> = runnable().filter(|it| it.has_open_tests()).collect();
            let matrix = Matrix {
                problem: &problem,
                solution_runs: &second_pass,
                inspects: false,
                checks: can_check,
            };
            self.run_matrix(&matrix, on_step)?;
        }

        verification.time_limit = problem.limits.cpu_time;
        let has_tests = |name: &String| problem.tests.iter().any(|test| test.group == *name);
        let groups = problem.groups.iter().map(|group| group.name.clone());
        verification.groups = groups.filter(has_tests).collect();
        for runs in &solution_runs {
            let review = self.review_solution(&problem, runs, &verification.groups)?;
            let SolutionReview { row, mut faults } =
                self.with_second_try(&problem, runs, review)?;
            // A stated limit was chosen on another machine, so a narrow miss is only a warning.
            let severity = if is_inferred { Diagnostic::error } else { Diagnostic::warning };
            faults.extend(self.not_slow_enough(&problem, runs)?.map(severity));
            verification.note(faults.into_iter().map(|fault| fault.in_file(&row.path)));
            verification.solutions.push(row);
        }
        if !solutions.iter().any(|solution| solution.expected.is_accepted()) {
            let fault = Diagnostic::warning(Message::new("judge-verify-no-accepted"));
            verification.note([fault.with_remedy(Message::new("judge-verify-add-accepted"))]);
        }
        Ok(())
    }

    /// Builds the package's programs and drops the input validators that cannot be run. Says
    /// whether outputs can be checked.
    fn verify_jury(
        &self,
        problem: &mut Problem,
        verification: &mut Verification,
    ) -> Result<bool, Error> {
        let checkers = match &problem.checker {
            Checker::Programs(checkers) => &checkers[..],
            _ => &[],
        };
        let referees = checkers.iter().chain(&problem.interactor).map(|it| &it.program);
        let needed = referees.chain(&problem.grader).map(|program| (program, true));
        let validators = problem.input_validators.iter().map(|it| &it.program);
        let generator = problem.generator.as_ref().and_then(Generator::program);
        let optional = validators.chain(generator).map(|program| (program, false));
        let programs: Vec<_> = needed.chain(optional).collect();
        let built =
            parallel::map(self.slots(), &programs, |(it, _)| self.compile_jury(problem, it));
        let (mut can_check, mut broken) = (true, Vec::new());
        for (&(program, is_needed), built) in programs.iter().zip(built) {
            let lacks_language = built.is_err();
            if let Err(setback) = usable(&program.path, built) {
                let why = setback.refusal()?;
                let is_error = is_needed || !lacks_language;
                let fault =
                    if is_error { Diagnostic::error(why) } else { Diagnostic::warning(why) };
                verification.note([fault.in_file(&program.path)]);
                can_check &= !is_needed;
                broken.push(program.path.clone());
            }
        }
        let count = problem.input_validators.len();
        problem.input_validators.retain(|validator| !broken.contains(&validator.program.path));
        problem.skips_validators |= problem.input_validators.len() < count;
        Ok(can_check)
    }

    /// Runs the solutions that must not time out, to set an inferred time limit.
    pub(crate) fn measure_time_limit(
        &self,
        problem: &mut Problem,
    ) -> Result<Vec<Diagnostic>, Error> {
        let solutions = problem.solutions.clone();
        let measured = solutions.iter().filter(|solution| solution.sets_time_limit());
        let solution_runs = self.compile_solutions(problem, measured)?;
        let solution_runs: &Vec<_> = &solution_runs.iter().collect();
        self.run_matrix(
            &Matrix { problem, solution_runs, inspects: false, checks: true },
            &mut || (),
        )?;
        Ok(self.infer_time_limit(problem, solution_runs).into_iter().collect())
    }

    fn infer_time_limit(
        &self,
        problem: &mut Problem,
        measured: &[&SolutionRuns],
    ) -> Option<Diagnostic> {
        let Some(slowest) = measured.iter().filter_map(|it| it.slowest_needed_run()).max() else {
            let fault = Diagnostic::error(Message::new("judge-cannot-infer-limit"));
            return Some(fault.with_remedy(Message::new("judge-state-limit")));
        };
        self.adopt_time_limit(problem, slowest);
        None
    }
}

/// Built-in problems need a statement in both languages. A package may have just one.
fn missing_statements(problem: &Problem) -> impl Iterator<Item = Diagnostic> {
    let statements = [(Locale::Ru, &problem.statement.ru), (Locale::En, &problem.statement.en)];
    let missing =
        statements.into_iter().filter(|(_, text)| text.is_none() && problem.is_built_in());
    missing.map(|(locale, _)| {
        let file = format!("{}.md", locale.code());
        Diagnostic::error(Message::new("judge-verify-no-statement")).in_file(&file)
    })
}

/// A package whose seeds no longer give the recorded tests has its tests chosen anew.
fn outdated_seeds(problem: &Problem) -> Option<Diagnostic> {
    let recorded = problem.tests_sha256.as_ref()?;
    let generated = problem.test_choice.as_ref()?.sha256.as_ref()?;
    (generated != recorded).then(|| {
        let warning = Diagnostic::warning(Message::new("judge-verify-digest"));
        warning.in_file("judge.yaml").with_remedy(Message::new("judge-save-seeds"))
    })
}
