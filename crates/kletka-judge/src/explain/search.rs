//! Looks for a failing input, smallest first, then shrinks and confirms it.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use kletka_kit::Choices;
use kletka_problem::Generator;
use regex::Regex;

use super::case::{Case, MAX_SMALL_SIZE};
use super::described::Described;
use super::faults::Fault;
use super::runner::{Attempt, Budget, Halt, SMALL_INPUT_BYTES, default_if_out_of_budget};
use super::shrink::{BATCH, shrink};
use super::{Explainer, MAX_SHOWN_INPUT_BYTES};
use crate::{Error, Verdict};

/// A round is a size to ask the generator for, and the number of inputs to try.
pub(super) const SMALL_INPUT_ROUNDS: [(i32, usize); 8] =
    [(1, 6), (2, 14), (3, 24), (4, 30), (5, 30), (6, 30), (8, 30), (12, 20)];
const LARGE_INPUT_ROUNDS: [(i32, usize); 6] =
    [(16, 12), (40, 12), (128, 12), (320, 8), (1000, 8), (1_000_000, 8)];
const SMALL_AGAIN_ROUNDS: [(i32, usize); 6] =
    [(3, 120), (4, 200), (5, 200), (7, 200), (10, 160), (12, 120)];

/// Each stage has its own series of generator seeds, so that it gets new inputs.
pub(super) const SMALL_SEED_SERIES: u64 = 0;
const LARGE_SEED_SERIES: u64 = 1;
const SMALL_AGAIN_SEED_SERIES: u64 = 2;
const SHRINKING_SEED_SERIES: u64 = 3;
/// How many inputs of each size are tried, where a generator's draws cannot be edited.
const SHRINKING_INPUTS_PER_SIZE: usize = 8;

const SEARCHING: Budget = Budget { runs: 1000, cpu_time: Duration::from_secs(6) };
const SHRINKING: Budget = Budget { runs: 400, cpu_time: Duration::from_secs(6) };
/// Smaller than `SHRINKING`, because every successful step has to wait for a timeout.
const SHRINKING_A_HANG: Budget = Budget { runs: 60, cpu_time: Duration::from_secs(2) };
const CONFIRMING: Budget = Budget { runs: 40, cpu_time: Duration::from_secs(20) };
const SEARCHES_IF_UNSTABLE: usize = 3;
/// Runs on a long input soon use up a budget, so one that is still too long to show gets more.
const SHRINKINGS_IF_TOO_LONG: usize = 3;
/// How many small generated inputs show the structure of a test that has no description.
const INPUTS_TO_INFER_FROM: usize = 16;

/// After finding a failure that does not explain the verdict, spend at most this many more runs
/// looking for one that does.
const RUNS_AFTER_UNRELATED_FAILURE: usize = 100;

/// Reruns for a program that may be random. If it fails half the time, the chance that all these
/// runs fail is about 1 in 65,000.
const RERUNS_IF_RANDOM: usize = 16;

/// A part of the search, with a budget of its own.
#[derive(Clone, Copy)]
enum Stage {
    Small,
    Examples,
    Tests,
    Large,
    SmallAgain,
}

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
    unrelated_failure: Option<Found>,
}

struct Found {
    case: Case,
    attempt: Arc<Attempt>,
}

fn is_too_long(failure: &Attempt) -> bool {
    failure.input.len() > MAX_SHOWN_INPUT_BYTES
}

/// A printed pointer or `<map object at 0x7f…>` differs at each run, though the mistake is the same.
fn without_addresses(output: &str) -> Cow<'_, str> {
    static ADDRESS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new("0x[0-9a-f]{6,}").expect("the pattern is fixed"));
    ADDRESS.replace_all(output, "")
}

impl Explainer<'_> {
    pub(super) fn search(&mut self) -> Result<Findings, Error> {
        use Stage::{Examples, Large, Small, SmallAgain, Tests};
        let is_about_limits = !matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let stages: &[Stage] = if is_about_limits {
            // On a long input, running out of time or memory would only repeat the verdict.
            self.inputs.max_test_bytes = SMALL_INPUT_BYTES;
            &[Small, Examples, Tests]
        } else if self.inputs.described.is_some() {
            &[Small, Examples, Tests, Large, SmallAgain]
        } else {
            // Without a description, a generated input shrinks better than a test.
            &[Small, Examples, Large, Tests, SmallAgain]
        };
        let mut findings = Findings::default();
        // A program with an unset variable may fail only now and then on the first input that is
        // found, and always on a later one. Each search goes on from where the last one stopped.
        let searches = if self.inputs.described.is_some() { SEARCHES_IF_UNSTABLE } else { 1 };
        for _ in 0..searches {
            let Some(found) = self.first_failure(stages, &mut findings)? else { break };
            findings.failure = self.shrunk_and_confirmed(found, &mut findings.is_unstable)?;
            if findings.failure.is_some() || !findings.is_unstable {
                break;
            }
        }
        if findings.failure.as_deref().is_some_and(is_too_long) && !is_about_limits {
            self.inputs.offer_only_up_to(MAX_SHOWN_INPUT_BYTES);
            if let Some(found) = self.first_failure(&[Tests, Large], &mut findings)? {
                let shorter = self.shrunk_and_confirmed(found, &mut findings.is_unstable)?;
                findings.failure = shorter.or(findings.failure);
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
        for _ in 0..SHRINKINGS_IF_TOO_LONG {
            let bytes_before = found.attempt.input.len();
            self.runner.budget = if hangs { SHRINKING_A_HANG } else { SHRINKING };
            let is_fully_shrunk =
                default_if_out_of_budget(self.make_smaller(&mut found).map(|()| true))?;
            let has_stalled = found.attempt.input.len() > bytes_before / 4 * 3;
            if is_fully_shrunk || has_stalled || !is_too_long(&found.attempt) {
                break;
            }
        }
        self.runner.budget = CONFIRMING;
        // On a busy machine shrinking may use up the time, and its result must not be lost for that.
        self.runner.reserve_wall_time(CONFIRMING.cpu_time);
        // An unshrunk hang has already run twice: with the short limit, then with the full one.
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

    fn first_failure(
        &mut self,
        stages: &[Stage],
        findings: &mut Findings,
    ) -> Result<Option<Found>, Error> {
        for stage in stages {
            self.runner.budget = SEARCHING;
            let found = match stage {
                Stage::Small => self.try_rounds(&SMALL_INPUT_ROUNDS, SMALL_SEED_SERIES, findings),
                Stage::Examples => self.try_examples(findings),
                Stage::Tests => self.try_tests(findings),
                Stage::Large | Stage::SmallAgain if findings.unrelated_failure.is_some() => {
                    continue;
                }
                Stage::Large => self.try_rounds(&LARGE_INPUT_ROUNDS, LARGE_SEED_SERIES, findings),
                Stage::SmallAgain => {
                    self.try_rounds(&SMALL_AGAIN_ROUNDS, SMALL_AGAIN_SEED_SERIES, findings)
                }
            };
            if let Some(found) = default_if_out_of_budget(found)? {
                return Ok(Some(found));
            }
        }
        Ok(findings.unrelated_failure.take())
    }

    fn try_examples(&mut self, findings: &mut Findings) -> Result<Option<Found>, Halt> {
        let examples = self.inputs.examples.iter().map(|input| Case::fixed(1, input.clone()));
        let examples: Vec<Case> = examples.collect();
        self.try_cases(&examples, findings)
    }

    fn try_tests(&mut self, findings: &mut Findings) -> Result<Option<Found>, Halt> {
        while let Some(case) = self.inputs.next_test(&self.runner)? {
            if let Some(found) = self.try_cases(&[case], findings)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// A wrong answer does not tell a pupil why the program crashed or hung.
    fn accounts_for_verdict(&self, failure: &Attempt) -> bool {
        self.verdict == Verdict::WrongAnswer || failure.verdict != Verdict::WrongAnswer
    }

    fn try_rounds(
        &mut self,
        rounds: &[(i32, usize)],
        seed_series: u64,
        findings: &mut Findings,
    ) -> Result<Option<Found>, Halt> {
        for &(size, count) in rounds {
            let mut cases = self.inputs.round(&mut self.runner, size, seed_series, count)?;
            let found = self.try_cases(&cases, findings)?;
            if found.is_some() {
                return Ok(found);
            }
            findings
                .large_passed
                .extend(cases.pop().filter(|_| size > MAX_SMALL_SIZE).map(|case| case.input));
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
                let is_large = case.size > MAX_SMALL_SIZE || case.input.len() > SMALL_INPUT_BYTES;
                if matches!(attempt.verdict, Verdict::TimeLimit | Verdict::OutputLimit) {
                    if is_large {
                        return Err(Halt::OutOfBudget);
                    }
                    let cut_short = attempt.verdict;
                    attempt = self.runner.rerun(&mut self.pupil, &case.input, 1)?.remove(0);
                    if attempt.verdict != cut_short {
                        self.runner.short_time_limit = None;
                    }
                }
                if attempt.verdict == Verdict::Accepted {
                    findings.passed += 1;
                    findings.longest_passed = findings.longest_passed.max(case.input.len());
                } else if attempt.failed() && self.accounts_for_verdict(&attempt) {
                    return Ok(Some(Found { case: case.clone(), attempt }));
                } else if attempt.failed() && findings.unrelated_failure.is_none() {
                    findings.unrelated_failure = Some(Found { case: case.clone(), attempt });
                    self.runner.budget.runs =
                        self.runner.budget.runs.min(RUNS_AFTER_UNRELATED_FAILURE);
                }
            }
        }
        Ok(None)
    }

    fn make_smaller(&mut self, found: &mut Found) -> Result<(), Halt> {
        let Self { runner, pupil, inputs, code, .. } = self;
        let failure_kind = |attempt: &Attempt| {
            let crashed = attempt.verdict == Verdict::RuntimeError;
            let fault = crashed.then(|| Fault::of_run(&attempt.printed(), code)).flatten();
            (attempt.verdict, fault.map(|fault| (fault.line, fault.message.code)))
        };
        let Found { case, attempt } = found;
        let wanted = failure_kind(attempt);
        let start = attempt.clone();
        let mut first_failing = |runner: &mut super::Runner, inputs: &[&str]| {
            runner.proceed()?;
            let attempts = runner.attempts(pupil, inputs)?;
            let index = attempts.iter().position(|attempt| failure_kind(attempt) == wanted);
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
        let (judge, problem) = (runner.judge, runner.problem);
        let mut inferred = None;
        if generator.is_some() {
            // The generator did not make this test or example, so it has no draws: edit its text.
            let small = inputs.probes(runner, INPUTS_TO_INFER_FROM)?;
            let texts: Vec<&str> = small.iter().chain([&start.input]).map(String::as_str).collect();
            inferred = Described::fitting(&texts, code);
        }
        if let Some(Described { description, hints }) =
            inputs.described.as_ref().or(inferred.as_ref())
            && let Ok(mut input) = description.read(&start.input)
        {
            // Invalid candidates are left out here, so that they do not use up the budget.
            let is_valid = |input: &str| {
                inferred.is_none() || judge.validate(problem, input.as_bytes()).is_ok()
            };
            return description.shrink(&mut input, hints, &mut |candidates| {
                let valid: Vec<&str> =
                    candidates.iter().copied().filter(|it| is_valid(it)).collect();
                let failing = first_failing(runner, &valid)?;
                Ok(failing.and_then(|index| candidates.iter().position(|it| *it == valid[index])))
            });
        }
        // A generator program has no draws to edit, so try other seeds and smaller sizes.
        let mut shorter = Vec::new();
        for size in [case.size / 2, case.size * 3 / 4, case.size] {
            let cases = inputs.round(
                runner,
                size.max(1),
                SHRINKING_SEED_SERIES,
                SHRINKING_INPUTS_PER_SIZE,
            )?;
            shorter.extend(cases.into_iter().map(|case| case.input));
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
                Verdict::WrongAnswer => {
                    without_addresses(&again.output) != without_addresses(&failure.output)
                }
                // A program at the edge of the memory limit is not one that computes by chance.
                Verdict::Accepted => failure.verdict != Verdict::MemoryLimit,
                _ => false,
            };
            if attempts.iter().any(differs) || self.may_be_random() {
                let more = self.runner.rerun(&mut self.pupil, &failure.input, RERUNS_IF_RANDOM)?;
                attempts.extend(more);
            }
            *is_unstable |= attempts.iter().any(differs);
        }
        let always_fails = attempts.iter().all(|again| again.failed());
        Ok(attempts.pop().filter(|_| always_fails))
    }

    fn may_be_random(&self) -> bool {
        let sources =
            ["rand", "time", "clock", "chrono", "now", "tick", "getpid", "secrets", "uuid"];
        let code = self.code.text.to_ascii_lowercase();
        sources.iter().any(|source| code.contains(source))
    }
}
