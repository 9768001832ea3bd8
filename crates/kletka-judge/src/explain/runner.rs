//! Runs programs on generated inputs, within a budget of runs and processor time.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_problem::text::Encoding;
use kletka_problem::{Limits, Problem};
use kletka_sandbox::File;

use super::shrink::BATCH;
use crate::run::Launch;
use crate::{Build, Compiled, Error, Judge, Program, Setback, Source, Verdict, parallel};

/// Runs on inputs up to this size are cached and get a short time limit.
pub(super) const SMALL_INPUT_BYTES: usize = 4 << 10;

/// Budgets count processor time, which does not depend on load. This is the overall real-time
/// limit.
const MAX_WALL_TIME: Duration = Duration::from_secs(60);
const SMALL_INPUT_OUTPUT_LIMIT: ByteSize = ByteSize::kib(256);
/// How much is kept of each stream that a run printed.
const MAX_KEPT_BYTES: usize = 64 << 10;

/// Why a stage of explaining ended early.
pub(super) enum Halt {
    /// The budget ran out. The results found so far remain valid.
    OutOfBudget,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// Treats an exhausted budget as an empty result.
pub(super) fn default_if_out_of_budget<T: Default>(result: Result<T, Halt>) -> Result<T, Error> {
    match result {
        Ok(found) => Ok(found),
        Err(Halt::OutOfBudget) => Ok(T::default()),
        Err(Halt::Failed(error)) => Err(error),
    }
}

/// What one stage of explaining may spend.
#[derive(Clone, Copy, Default)]
pub(super) struct Budget {
    pub runs: usize,
    pub cpu_time: Duration,
}

/// One run of a program.
pub(super) struct Attempt {
    pub input: String,
    pub expected: String,
    /// Truncated if it is very long.
    pub output: String,
    /// The end of what else the program printed, such as its standard error.
    pub other_output: String,
    /// `JE` where the input is not valid, or the problem's own programs fail on it.
    pub verdict: Verdict,
    pub message: Option<Message>,
}

impl Attempt {
    pub fn without_output(input: &str, verdict: Verdict) -> Self {
        let (expected, output, other_output) = Default::default();
        Self { input: input.to_owned(), expected, output, other_output, verdict, message: None }
    }

    pub fn failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Accepted | Verdict::JudgeError)
    }

    /// All that it printed; a crash report can be on either stream.
    pub fn printed(&self) -> String {
        format!("{}\n{}", self.output, self.other_output)
    }
}

/// A program, and what it did on each small input.
pub(super) struct Subject {
    pub program: Program,
    /// What it finds in its working folder, besides the input.
    files: Vec<File>,
    seen: HashMap<String, Arc<Attempt>>,
}

impl Subject {
    pub fn new(program: Program) -> Self {
        Self { program, files: Vec::new(), seen: HashMap::new() }
    }

    pub fn with_file(program: Program, file: File) -> Self {
        Self { files: vec![file], ..Self::new(program) }
    }

    /// Shortest input first.
    pub fn attempts(&self) -> Vec<Arc<Attempt>> {
        let mut attempts: Vec<_> = self.seen.values().cloned().collect();
        attempts.sort_by(|a, b| (a.input.len(), &a.input).cmp(&(b.input.len(), &b.input)));
        attempts
    }
}

pub(super) struct Runner<'a> {
    pub judge: &'a Judge,
    pub problem: &'a Problem,
    /// The encoding in which the program was judged; see [`crate::letters`].
    encoding: &'static Encoding,
    /// The time limit for small inputs. `None` once the program has proved to need more.
    pub short_time_limit: Option<Duration>,
    pub budget: Budget,
    /// Correct answers by input: those of the examples, and those computed for small inputs.
    pub answers: HashMap<String, String>,
    /// False if no answer is known, as outside any problem. Any run that ends normally then passes.
    pub compares_answers: bool,
    should_stop: &'a (dyn Fn() -> bool + Sync),
    deadline: Instant,
}

impl<'a> Runner<'a> {
    pub fn new(
        judge: &'a Judge,
        problem: &'a Problem,
        encoding: &'static Encoding,
        should_stop: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self {
            judge,
            problem,
            encoding,
            short_time_limit: None,
            budget: Budget::default(),
            answers: HashMap::new(),
            compares_answers: true,
            should_stop,
            deadline: Instant::now() + MAX_WALL_TIME,
        }
    }

    /// Fails if a stop was requested or the budget has run out. Call it before any slow step.
    pub fn proceed(&self) -> Result<(), Halt> {
        if (self.should_stop)() {
            return Err(Error::Stopped.into());
        }
        let is_spent = self.budget.runs == 0 || self.budget.cpu_time.is_zero();
        if is_spent || Instant::now() > self.deadline { Err(Halt::OutOfBudget) } else { Ok(()) }
    }

    /// Moves the deadline if less than `time` is left.
    pub fn reserve_wall_time(&mut self, time: Duration) {
        self.deadline = self.deadline.max(Instant::now() + time);
    }

    pub fn limit_wall_time(&mut self, time: Duration) {
        self.deadline = self.deadline.min(Instant::now() + time);
    }

    pub fn compile(&self, language: &str, text: &str, build: Build) -> Result<Compiled, Halt> {
        self.proceed()?;
        let source = Source::trusted(text.as_bytes());
        Ok(self.judge.compile(self.problem, language, &source, build, self.encoding)?)
    }

    /// Runs `subject` on each input. Limits may be reduced, so a failure is certain only once
    /// [`Self::rerun`] has repeated it.
    pub fn attempts(
        &mut self,
        subject: &mut Subject,
        inputs: &[impl AsRef<str>],
    ) -> Result<Vec<Arc<Attempt>>, Halt> {
        let inputs: Vec<&str> = inputs.iter().map(AsRef::as_ref).collect();
        let mut uncached = inputs.clone();
        uncached.retain(|&input| !subject.seen.contains_key(input));
        let mut large = Vec::new();
        for attempt in self.run_all(subject, &uncached, |runner, input| runner.limits(input))? {
            if attempt.input.len() <= SMALL_INPUT_BYTES {
                subject.seen.insert(attempt.input.clone(), attempt);
            } else {
                large.push(attempt);
            }
        }
        let find = |input: &str| {
            subject.seen.get(input).or_else(|| large.iter().find(|a| a.input == input)).cloned()
        };
        Ok(inputs.into_iter().filter_map(find).collect())
    }

    pub fn attempt(&mut self, subject: &mut Subject, input: &str) -> Result<Arc<Attempt>, Halt> {
        Ok(self.attempts(subject, &[input])?.remove(0))
    }

    /// Runs `times` more times under the problem's own limits, ignoring cached results.
    pub fn rerun(
        &mut self,
        subject: &mut Subject,
        input: &str,
        times: usize,
    ) -> Result<Vec<Arc<Attempt>>, Halt> {
        let attempts =
            self.run_all(subject, &vec![input; times], |runner, _| runner.problem.limits)?;
        if let (Some(seen), Some(last)) = (subject.seen.get_mut(input), attempts.last()) {
            *seen = last.clone();
        }
        Ok(attempts)
    }

    /// Runs a checked build, which needs more time and memory than the problem gives.
    pub fn run_checked(&mut self, program: &Program, input: &str) -> Result<Arc<Attempt>, Halt> {
        let raised_limits = |runner: &Self, input: &str| {
            let limits = runner.limits(input);
            // Python's run that prints its variables is a plain build. It keeps the problem's
            // memory limit, so that it can be forked from the same interpreter as the other runs.
            let memory_factor = if program.parts.build == Build::Checked { 2_u64 } else { 1 };
            Limits {
                cpu_time: limits.cpu_time * 3,
                memory: limits.memory * memory_factor,
                ..limits
            }
        };
        Ok(self.run_all(&Subject::new(program.clone()), &[input], raised_limits)?.remove(0))
    }

    /// Whether `output` would have been a right answer in `attempt`.
    pub fn accepts(&self, attempt: &Attempt, output: &str) -> Result<bool, Halt> {
        self.proceed()?;
        let [input, answer] = [&attempt.input, &attempt.expected].map(|text| text.as_bytes());
        let check = self.judge.check(self.problem, input, answer, output.as_bytes())?;
        Ok(check.verdict == Verdict::Accepted)
    }

    pub fn charge(&mut self, cpu_time: Duration) {
        self.budget.runs = self.budget.runs.saturating_sub(1);
        self.budget.cpu_time = self.budget.cpu_time.saturating_sub(cpu_time);
    }

    fn limits(&self, input: &str) -> Limits {
        let full = self.problem.limits;
        match self.short_time_limit.filter(|_| input.len() <= SMALL_INPUT_BYTES) {
            Some(short) => Limits {
                cpu_time: short.min(full.cpu_time),
                output: SMALL_INPUT_OUTPUT_LIMIT.min(full.output),
                ..full
            },
            None => full,
        }
    }

    fn run_all(
        &mut self,
        subject: &Subject,
        inputs: &[&str],
        limits: impl Fn(&Self, &str) -> Limits + Sync,
    ) -> Result<Vec<Arc<Attempt>>, Halt> {
        let mut attempts = Vec::new();
        let pool = &self.judge.pool;
        let _registration = pool.register_thread();
        for batch in inputs.chunks(BATCH) {
            self.proceed()?;
            // On a busy site another thread would only wait for a core.
            let extra_thread = pool.register_thread_if_idle();
            let threads = 1 + usize::from(extra_thread.is_some());
            let run = |input: &&str| self.run(subject, input, limits(self, input));
            for result in parallel::map(threads, batch, run) {
                let (attempt, cpu_time) = result?;
                self.charge(cpu_time);
                if self.compares_answers
                    && attempt.input.len() <= SMALL_INPUT_BYTES
                    && attempt.verdict != Verdict::JudgeError
                {
                    self.answers.insert(attempt.input.clone(), attempt.expected.clone());
                }
                attempts.push(Arc::new(attempt));
            }
        }
        Ok(attempts)
    }

    fn run(
        &self,
        subject: &Subject,
        input: &str,
        limits: Limits,
    ) -> Result<(Attempt, Duration), Error> {
        let Subject { program, files, .. } = subject;
        let mut attempt = Attempt::without_output(input, Verdict::JudgeError);
        let Some(expected) = self.answer(input)? else { return Ok((attempt, Duration::ZERO)) };
        let input = input.as_bytes();
        let launch = || Launch { input, files, ..Launch::new(limits) };
        let mut run = self.judge.run_solution(self.problem, program, launch())?;
        // On a busy machine even a fast program can miss the short real-time limit, so retry once.
        let was_idle = run.failure.as_ref().is_some_and(|it| it.message.code == "judge-idle");
        if was_idle && limits.cpu_time < self.problem.limits.cpu_time {
            run = self.judge.run_solution(self.problem, program, launch())?;
        }
        (attempt.verdict, attempt.message) = match run.failure {
            Some(failure) => (failure.verdict, Some(failure.message)),
            None if !self.compares_answers => (Verdict::Accepted, None),
            None => {
                let check =
                    self.judge.check(self.problem, input, expected.as_bytes(), &run.output)?;
                (check.verdict, check.message)
            }
        };
        let start = |bytes: &[u8]| readable(&bytes[..bytes.len().min(MAX_KEPT_BYTES)]);
        let end = |bytes: &[u8]| readable(&bytes[bytes.len().saturating_sub(MAX_KEPT_BYTES)..]);
        attempt.output = start(&run.output);
        attempt.other_output = end(&run.stdout) + &end(&run.stderr);
        attempt.expected = expected;
        // Charge a timeout in full: a sleeping program uses no processor time, but takes as long.
        let cost =
            if attempt.verdict == Verdict::TimeLimit { limits.cpu_time } else { run.cpu_time };
        Ok((attempt, cost))
    }

    /// `None` unless the input is valid and the problem's solution answers it.
    pub fn answer(&self, input: &str) -> Result<Option<String>, Error> {
        if !self.compares_answers {
            return Ok(Some(String::new()));
        }
        if let Some(answer) = self.answers.get(input) {
            return Ok(Some(answer.clone()));
        }
        let answer = Setback::none_if_refused(self.judge.solve(self.problem, input.as_bytes()))?;
        Ok(answer.map(|answer| readable(&answer)))
    }
}

fn readable(output: &[u8]) -> String {
    String::from_utf8_lossy(output).replace("\r\n", "\n")
}
