//! Recognises the mistake of one of the problem's wrong solutions by what a program prints.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::{Locale, Solution};
use serde::{Deserialize, Serialize};

use super::{Attempt, Explainer, Halt, Hint, PROVING, Runner, Subject, Verdict};
use crate::cache;
use crate::explain::{robot, tools};

/// The programs are compared on growing numbers of inputs, until the match is certain.
const PROBE_COUNTS: [usize; 5] = [2, 10, 20, 40, 80];
/// A certain match needs this many inputs and failures, because two different mistakes can give the
/// same short answer, such as `NO`, on many inputs.
const CERTAIN_PROBES: usize = 20;
const CERTAIN_FAILURES: usize = 10;
/// Both programs must fail in the same way on at least this many inputs.
const MIN_SHARED_FAILURES: usize = 3;
const CACHE_SECTION: &str = "mistakes";
const MAX_REMEMBERED_INPUTS: usize = 1000;
const MAX_REMEMBERED_INPUT_BYTES: usize = 1 << 10;

/// The result of a run, ignoring whitespace in its output.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Behaviour {
    verdict: Verdict,
    /// A hash of the words of a wrong answer, or of what the Robot left on its field.
    words: Option<String>,
}

impl Behaviour {
    fn of(attempt: &Attempt) -> Self {
        if let Some(result) = robot::result(&attempt.input, &attempt.output) {
            let words = attempt.failed().then(|| cache::key([result]));
            return Self { verdict: attempt.verdict, words };
        }
        let hash = || cache::key(attempt.output.split_whitespace());
        Self {
            verdict: attempt.verdict,
            words: (attempt.verdict == Verdict::WrongAnswer).then(hash),
        }
    }
}

/// One of the problem's wrong solutions. Its results are cached, so it rarely has to be compiled.
struct KnownMistake<'a> {
    solution: &'a Solution,
    subject: Option<Subject>,
    behaviours: BTreeMap<String, Behaviour>,
    key: String,
}

impl<'a> KnownMistake<'a> {
    fn new(runner: &Runner, solution: &'a Solution) -> Self {
        let key = cache::key([runner.problem.version.as_bytes(), &solution.source]);
        let stored = runner.judge.cache.read(CACHE_SECTION, &key);
        let stored = stored.and_then(|parts| serde_json::from_slice(&parts.concat()).ok());
        Self { solution, subject: None, behaviours: stored.unwrap_or_default(), key }
    }

    /// Whether this solution behaves exactly like the pupil's program on each attempt's input.
    fn matches(&mut self, runner: &mut Runner, attempts: &[Arc<Attempt>]) -> Result<bool, Halt> {
        let differs = |known: &BTreeMap<String, Behaviour>| {
            attempts.iter().any(|a| known.get(&a.input).is_some_and(|b| *b != Behaviour::of(a)))
        };
        let mut unknown: Vec<&str> =
            attempts.iter().map(|attempt| attempt.input.as_str()).collect();
        unknown.retain(|&input| !self.behaviours.contains_key(input));
        if !differs(&self.behaviours) && !unknown.is_empty() {
            if self.subject.is_none() {
                self.subject = tools::build_solution(runner, self.solution)?.map(Subject::new);
            }
            let Some(subject) = &mut self.subject else { return Ok(false) };
            for attempt in runner.attempts(subject, &unknown)? {
                self.behaviours.insert(attempt.input.clone(), Behaviour::of(&attempt));
            }
            self.store(runner);
        }
        Ok(!differs(&self.behaviours))
    }

    fn store(&self, runner: &Runner) {
        // Do not cache interrupted runs: they depend on the pupil's program and on the machine.
        let mut cacheable = self.behaviours.clone();
        cacheable.retain(|_, it| {
            !matches!(it.verdict, Verdict::TimeLimit | Verdict::OutputLimit | Verdict::JudgeError)
        });
        cacheable.retain(|input, _| input.len() <= MAX_REMEMBERED_INPUT_BYTES);
        if cacheable.len() <= MAX_REMEMBERED_INPUTS
            && let Ok(json) = serde_json::to_vec(&cacheable)
        {
            runner.judge.cache.write(CACHE_SECTION, &self.key, &[&json]);
        }
    }
}

impl Explainer<'_> {
    pub(super) fn known_mistake(&mut self, failure: &Arc<Attempt>) -> Result<Option<Hint>, Halt> {
        let solutions = self.runner.problem.solutions.iter().filter(|s| s.mistake.is_some());
        let solutions = solutions.filter(|solution| !solution.expected.is_too_slow());
        let mut candidates: Vec<KnownMistake> =
            solutions.map(|solution| KnownMistake::new(&self.runner, solution)).collect();
        self.keep_matching(&mut candidates, std::slice::from_ref(failure))?;
        let mut compared = Vec::new();
        for count in PROBE_COUNTS {
            if candidates.is_empty() {
                return Ok(None);
            }
            let probes = self.inputs.probes(&mut self.runner, count)?;
            compared = self.runner.attempts(&mut self.pupil, probes)?;
            self.keep_matching(&mut candidates, &compared)?;
            let is_certain = count >= CERTAIN_PROBES
                && candidates.len() == 1
                && identifies_one_mistake(&compared, CERTAIN_FAILURES);
            // Also stop if too little budget is left for the next, larger round.
            if is_certain
                || count > PROBE_COUNTS[0] && self.runner.budget.cpu_time < PROVING.cpu_time / 2
            {
                break;
            }
        }
        // A rare mistake may not show on the probes, so also compare on the search's failures.
        let mut failures = self.pupil.attempts();
        failures.retain(|it| it.failed() && compared.iter().all(|other| other.input != it.input));
        failures.truncate(MIN_SHARED_FAILURES + 1);
        self.keep_matching(&mut candidates, &failures)?;
        compared.extend(failures);
        let mut mistakes: Vec<_> =
            candidates.iter().filter_map(|m| m.solution.mistake.as_ref()).collect();
        mistakes.dedup_by(|a, b| a.code == b.code);
        // For the Robot one shared failure is enough: different mistakes rarely leave the same
        // field, whereas they often print the same short answer.
        let is_enough = self.runner.problem.robot.is_some()
            || identifies_one_mistake(&compared, MIN_SHARED_FAILURES);
        let ([mistake], true) = (&mistakes[..], is_enough) else {
            return Ok(None);
        };
        let [ru, en] = [Locale::Ru, Locale::En].map(|locale| mistake.text.text(locale));
        Ok(Some(Hint::new(
            &mistake.code,
            Message::new("author-text").with("ru", ru).with("en", en),
        )))
    }

    fn keep_matching(
        &mut self,
        candidates: &mut Vec<KnownMistake>,
        attempts: &[Arc<Attempt>],
    ) -> Result<(), Halt> {
        for mut candidate in std::mem::take(candidates) {
            if candidate.matches(&mut self.runner, attempts)? {
                candidates.push(candidate);
            }
        }
        Ok(())
    }
}

/// Whether equal behaviour on these inputs identifies one mistake. Always crashing or always
/// printing the same output does not, since many different mistakes cause that.
fn identifies_one_mistake(attempts: &[Arc<Attempt>], min_failures: usize) -> bool {
    let failures = || attempts.iter().filter(|attempt| attempt.failed());
    let passes = attempts.iter().filter(|attempt| attempt.verdict == Verdict::Accepted).count();
    let outputs_vary = |verdicts: &[Verdict]| {
        let answered = attempts.iter().filter(|attempt| verdicts.contains(&attempt.verdict));
        answered.map(|attempt| attempt.output.trim()).collect::<BTreeSet<_>>().len() > 1
    };
    failures().count() >= min_failures
        && (outputs_vary(&[Verdict::WrongAnswer])
            || passes >= MIN_SHARED_FAILURES
                && outputs_vary(&[Verdict::WrongAnswer, Verdict::Accepted]))
}
