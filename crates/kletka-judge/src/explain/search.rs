//! Looks for a failing input, smallest first, then shrinks and confirms it.

use std::sync::Arc;

use kletka_kit::Choices;
use kletka_problem::Generator;

use super::Explainer;
use super::case::Case;
use super::described::Described;
use super::faults::Fault;
use super::runner::{Attempt, Budget, Halt, SMALL_INPUT_BYTES, default_if_out_of_budget};
use super::shrink::{BATCH, shrink};
use crate::{Error, Verdict};

/// Sizes, each with the number of inputs to try.
pub(super) const SMALL: [(i32, usize); 8] =
    [(1, 6), (2, 14), (3, 24), (4, 30), (5, 30), (6, 30), (8, 30), (12, 20)];
const LARGE: [(i32, usize); 6] =
    [(16, 12), (40, 12), (128, 12), (320, 8), (1000, 8), (1_000_000, 8)];
const SMALL_AGAIN: [(i32, usize); 6] =
    [(3, 120), (4, 200), (5, 200), (7, 200), (10, 160), (12, 120)];

const SEARCHING: Budget = Budget::new(1000, 6);
const SHRINKING: Budget = Budget::new(400, 6);
/// Smaller than `SHRINKING`, because every successful step has to wait for a timeout.
const SHRINKING_A_HANG: Budget = Budget::new(60, 2);
const CONFIRMING: Budget = Budget::new(40, 20);
const SEARCHES_IF_UNSTABLE: usize = 3;

/// After finding a failure that does not explain the verdict, spend at most this many more runs
/// looking for one that does.
const RUNS_FOR_OWN_KIND: usize = 100;

/// Reruns for a program that may be random. If it fails half the time, the chance that all these
/// runs fail is about 1 in 65,000.
const RUNS_TO_TRUST_CHANCE: usize = 16;

/// The results of a search.
#[derive(Default)]
pub(super) struct Findings {
    /// The smallest input that fails every time.
    pub failure: Option<Arc<Attempt>>,
    /// The program gave different results on one input.
    pub is_unstable: bool,
    pub passed: usize,
    /// In bytes.
    pub longest_passed: usize,
    /// The last input to pass in each large round.
    pub large_passed: Vec<String>,
    /// The first failure that does not account for the verdict, kept in case none does.
    second_best: Option<Found>,
}

struct Found {
    case: Case,
    attempt: Arc<Attempt>,
}

impl Explainer<'_> {
    pub(super) fn search(&mut self) -> Result<Findings, Error> {
        let mut findings = Findings::default();
        // A program with an unset variable may fail only now and then on the first input that is
        // found, and always on a later one. Each search goes on from where the last one stopped.
        let searches = if self.inputs.described.is_some() { SEARCHES_IF_UNSTABLE } else { 1 };
        for _ in 0..searches {
            let Some(found) = self.first_failure(&mut findings)? else { break };
            findings.failure = self.shrunk_and_confirmed(found, &mut findings.is_unstable)?;
            if findings.failure.is_some() || !findings.is_unstable {
                break;
            }
        }
        Ok(findings)
    }

    fn shrunk_and_confirmed(
        &mut self,
        mut found: Found,
        is_unstable: &mut bool,
    ) -> Result<Option<Arc<Attempt>>, Error> {
        let first = found.attempt.clone();
        let hangs = first.verdict == Verdict::TimeLimit;
        self.runner.budget = if hangs { SHRINKING_A_HANG } else { SHRINKING };
        default_if_out_of_budget(self.make_smaller(&mut found))?;
        self.runner.budget = CONFIRMING;
        // On a busy machine shrinking may use up the time, and its result must not be lost for that.
        self.runner.reserve_wall_time(CONFIRMING.cpu_time);
        // A hang has run twice already: briefly, and then up to the problem's limit.
        if hangs && Arc::ptr_eq(&first, &found.attempt) {
            return Ok(Some(first));
        }
        match default_if_out_of_budget(self.confirmed(&found.attempt, is_unstable))? {
            None if found.attempt.input != first.input => {
                default_if_out_of_budget(self.confirmed(&first, is_unstable))
            }
            confirmed => Ok(confirmed),
        }
    }

    fn first_failure(&mut self, findings: &mut Findings) -> Result<Option<Found>, Error> {
        // If the verdict is about a limit, skip large inputs: they would only repeat that verdict.
        let is_about_limits = !matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        self.runner.budget = SEARCHING;
        let mut found = default_if_out_of_budget(self.sweep(&SMALL, 0, findings))?;
        if found.is_none() {
            self.runner.budget = SEARCHING;
            let examples = self.inputs.examples.iter().map(|input| Case::fixed(1, input.clone()));
            let examples: Vec<Case> = examples.collect();
            found = default_if_out_of_budget(self.try_cases(&examples, findings))?;
        }
        let failed_test = self.inputs.described.as_ref().and_then(|it| it.failed_test.clone());
        // On a long input, running out of time or memory only repeats the verdict.
        let failed_test =
            failed_test.filter(|input| !is_about_limits || input.len() <= SMALL_INPUT_BYTES);
        if let Some(input) = failed_test.filter(|_| found.is_none()) {
            self.runner.budget = SEARCHING;
            found = default_if_out_of_budget(self.try_cases(&[Case::fixed(1, input)], findings))?;
        }
        for (rounds, sweep) in [(&LARGE[..], 1), (&SMALL_AGAIN, 2)] {
            if found.is_none() && findings.second_best.is_none() && !is_about_limits {
                self.runner.budget = SEARCHING;
                found = default_if_out_of_budget(self.sweep(rounds, sweep, findings))?;
            }
        }
        Ok(found.or(findings.second_best.take()))
    }

    /// A wrong answer does not tell a pupil why the program crashed or hung.
    fn accounts_for_verdict(&self, failure: &Attempt) -> bool {
        self.verdict == Verdict::WrongAnswer || failure.verdict != Verdict::WrongAnswer
    }

    fn sweep(
        &mut self,
        rounds: &[(i32, usize)],
        sweep: u64,
        findings: &mut Findings,
    ) -> Result<Option<Found>, Halt> {
        for &(size, count) in rounds {
            let mut cases = self.inputs.round(&mut self.runner, size, sweep, count)?;
            let found = self.try_cases(&cases, findings)?;
            if found.is_some() {
                return Ok(found);
            }
            findings.large_passed.extend(cases.pop().filter(|_| size > 12).map(|case| case.input));
        }
        Ok(None)
    }

    fn try_cases(
        &mut self,
        cases: &[Case],
        findings: &mut Findings,
    ) -> Result<Option<Found>, Halt> {
        for batch in cases.chunks(BATCH) {
            let inputs: Vec<&str> = batch.iter().map(|case| case.input.as_str()).collect();
            for (case, mut attempt) in
                batch.iter().zip(self.runner.attempts(&mut self.pupil, &inputs)?)
            {
                let is_large = case.size > 12 || case.input.len() > SMALL_INPUT_BYTES;
                if matches!(attempt.verdict, Verdict::TimeLimit | Verdict::OutputLimit) {
                    if is_large {
                        return Err(Halt::OutOfBudget);
                    }
                    let cut_short = attempt.verdict;
                    attempt = self.runner.rerun(&mut self.pupil, &case.input, 1)?.remove(0);
                    if attempt.verdict != cut_short {
                        self.runner.brief_time = None;
                    }
                }
                if attempt.verdict == Verdict::Accepted {
                    findings.passed += 1;
                    findings.longest_passed = findings.longest_passed.max(case.input.len());
                } else if attempt.failed() && self.accounts_for_verdict(&attempt) {
                    return Ok(Some(Found { case: case.clone(), attempt }));
                } else if attempt.failed() && findings.second_best.is_none() {
                    findings.second_best = Some(Found { case: case.clone(), attempt });
                    self.runner.budget.runs = self.runner.budget.runs.min(RUNS_FOR_OWN_KIND);
                }
            }
        }
        Ok(None)
    }

    fn make_smaller(&mut self, found: &mut Found) -> Result<(), Halt> {
        let Self { runner, pupil, inputs, code, .. } = self;
        let manner = |attempt: &Attempt| {
            let crashed = attempt.verdict == Verdict::RuntimeError;
            let fault = crashed.then(|| Fault::of_run(&attempt.printed(), code)).flatten();
            (attempt.verdict, fault.map(|fault| (fault.line, fault.message.code)))
        };
        let Found { case, attempt } = found;
        let wanted = manner(attempt);
        let mut first_failing = |runner: &mut super::Runner, inputs: &[&str]| {
            runner.proceed()?;
            let attempts = runner.attempts(pupil, inputs)?;
            let index = attempts.iter().position(|attempt| manner(attempt) == wanted);
            if let Some(index) = index {
                *attempt = attempts[index].clone();
            }
            Ok(index)
        };
        if let Some(task) = &runner.problem.robot {
            return super::robot::shrink(task, &case.input, &mut |inputs| {
                first_failing(runner, inputs)
            });
        }
        let generator = runner.problem.generator.as_ref().and_then(Generator::native);
        if let Some(generator) = generator.filter(|_| !case.record.is_empty()) {
            let generate = |size, choices: &mut Choices| generator.generate(size, choices);
            return shrink(&generate, case, &mut |inputs| first_failing(runner, inputs));
        }
        if let Some(Described { description, hints, .. }) = &inputs.described
            && let Ok(mut input) = description.read(&case.input)
        {
            return description
                .shrink(&mut input, hints, &mut |inputs| first_failing(runner, inputs));
        }
        // A generator program has no draws to edit, so try other seeds and smaller sizes.
        let mut shorter = Vec::new();
        for size in [case.size / 2, case.size * 3 / 4, case.size] {
            shorter.extend(
                inputs.round(runner, size.max(1), 3, 8)?.into_iter().map(|case| case.input),
            );
        }
        shorter.retain(|input| input.len() < case.input.len());
        shorter.sort_by_key(String::len);
        for batch in shorter.chunks(BATCH) {
            if first_failing(runner, &batch.iter().map(String::as_str).collect::<Vec<_>>())?
                .is_some()
            {
                break;
            }
        }
        Ok(())
    }

    /// Reruns the failing input under the problem's own limits. `None` unless it fails every time.
    fn confirmed(
        &mut self,
        failure: &Attempt,
        is_unstable: &mut bool,
    ) -> Result<Option<Arc<Attempt>>, Halt> {
        let was_cut_short = matches!(failure.verdict, Verdict::TimeLimit | Verdict::OutputLimit);
        let times = if was_cut_short { 1 } else { BATCH };
        let mut attempts = self.runner.rerun(&mut self.pupil, &failure.input, times)?;
        if !was_cut_short {
            let differs = |again: &Arc<Attempt>| match again.verdict {
                Verdict::WrongAnswer => again.output != failure.output,
                Verdict::Accepted => true,
                _ => false,
            };
            if attempts.iter().any(differs) || self.may_use_chance() {
                let more =
                    self.runner.rerun(&mut self.pupil, &failure.input, RUNS_TO_TRUST_CHANCE)?;
                attempts.extend(more);
            }
            *is_unstable |= attempts.iter().any(differs);
        }
        let always_fails = attempts.iter().all(|again| again.failed());
        Ok(attempts.pop().filter(|_| always_fails))
    }

    fn may_use_chance(&self) -> bool {
        let sources =
            ["rand", "time", "clock", "chrono", "now", "tick", "getpid", "secrets", "uuid"];
        let code = self.code.text.to_ascii_lowercase();
        sources.iter().any(|source| code.contains(source))
    }
}
