//! Finds candidates that catch a mutant (a buggy copy of the model) that passes the chosen tests.

use std::collections::BTreeSet;
use std::time::Duration;

use kletka_problem::{Code, Family, Limits, Solution, text};

use super::{Candidate, Chooser, mutation, variety};
use crate::{Error, Program, Verdict, parallel};

/// Python starts at once and Pascal compiles in a moment, while C++ takes half a second or more.
const MAX_QUICK_TO_COMPILE_MUTANTS: usize = 60;
const MAX_SLOW_TO_COMPILE_MUTANTS: usize = 16;
/// The pool of candidates is thinned to this size: a mutant that none exposes is run on them all.
const MAX_POOL_SIZE: usize = 240;
/// The budget for all mutants together.
const MAX_RUNS: usize = 2400;
const MAX_CPU_TIME: Duration = Duration::from_secs(20);
/// The batch size is fixed, so that the same mutants are tried on every machine.
const MUTANTS_PER_BATCH: usize = 4;

#[derive(Default)]
struct Trial {
    /// The pool index of the candidate that exposed the mutant. `None` if an already chosen test
    /// exposed it, or nothing did.
    exposed_by: Option<usize>,
    runs: usize,
    cpu_time: Duration,
}

impl Chooser<'_> {
    pub(super) fn take_exposing_mutants(
        &self,
        tests: &[Candidate],
        mut pool: Vec<Candidate>,
        group_count: usize,
    ) -> Result<Vec<Candidate>, Error> {
        pool.retain(Candidate::is_cheap);
        // Try larger inputs first: the smallest vary little, so the tests already cover them well.
        pool.reverse();
        let step = pool.len().div_ceil(MAX_POOL_SIZE).max(1);
        let mut pool: Vec<Candidate> = pool.into_iter().step_by(step).collect();
        if pool.is_empty() || self.problem.interactor.is_some() {
            return Ok(Vec::new());
        }
        let source = text::decode(&self.solution.source);
        let code = Code::new(&self.solution.path, &source);
        let mut mutants = mutation::mutants(&code);
        mutants.truncate(if code.family == Family::Braces {
            MAX_SLOW_TO_COMPILE_MUTANTS
        } else {
            MAX_QUICK_TO_COMPILE_MUTANTS
        });

        let mut exposing = BTreeSet::new();
        let (mut runs, mut cpu_time) = (0, Duration::ZERO);
        for batch in mutants.chunks(MUTANTS_PER_BATCH) {
            if runs > MAX_RUNS / group_count || cpu_time > MAX_CPU_TIME / group_count as u32 {
                break;
            }
            let cheap_tests = tests.iter().filter(|test| test.is_cheap());
            let chosen: Vec<&Candidate> =
                cheap_tests.chain(exposing.iter().map(|&at| &pool[at])).collect();
            for trial in parallel::map(self.judge.slots(), batch, |source| {
                self.try_mutant(source, &chosen, &pool)
            }) {
                let trial = trial?;
                exposing.extend(trial.exposed_by);
                (runs, cpu_time) = (runs + trial.runs, cpu_time + trial.cpu_time);
            }
        }
        Ok(variety::take_at(&mut pool, &exposing))
    }

    fn try_mutant(
        &self,
        source: &str,
        chosen: &[&Candidate],
        pool: &[Candidate],
    ) -> Result<Trial, Error> {
        let mutant = Solution { source: source.into(), ..self.solution.clone() };
        let mut trial = Trial::default();
        let compiled =
            self.judge.compile_solution_for(self.problem, &mutant, self.model.encoding)?;
        let Some(program) = compiled.program else { return Ok(trial) };
        for (position, candidate) in chosen.iter().copied().chain(pool).enumerate() {
            if self.exposes(candidate, &program, &mut trial)? {
                trial.exposed_by = position.checked_sub(chosen.len());
                break;
            }
            if trial.cpu_time > MAX_CPU_TIME / MUTANTS_PER_BATCH as u32 {
                break;
            }
        }
        Ok(trial)
    }

    fn exposes(
        &self,
        candidate: &Candidate,
        mutant: &Program,
        trial: &mut Trial,
    ) -> Result<bool, Error> {
        // Many mutants loop for ever, and waiting out the time limit for each would add up.
        let cpu_time = Duration::from_millis(150) + 3 * candidate.cpu_time;
        let limits = Limits { cpu_time, ..self.problem.limits };
        let input = candidate.input.as_bytes();
        let run = self.judge.run_within(self.problem, mutant, input, limits)?;
        trial.runs += 1;
        trial.cpu_time += run.cpu_time;
        Ok(run.failure.is_some()
            || run.output != candidate.answer
                && self.judge.check(self.problem, input, &candidate.answer, &run.output)?.verdict
                    == Verdict::WrongAnswer)
    }
}
