//! Makes the candidates from which tests are chosen: generated inputs with the model's answers.

use std::collections::HashSet;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_input::{Description, Seed};
use kletka_kit::Message;
use kletka_problem::{Diagnostic, Limits, SECRET_GROUP, Test, TestData};

use super::{Candidate, Chooser, Stop, variety};
use crate::jury::failed;
use crate::{Verdict, parallel};

/// Pairs of a size for the generator and the number of inputs to generate at that size.
const SMALL_INPUT_COUNTS: [(u64, u64); 9] =
    [(1, 19), (2, 38), (3, 57), (4, 57), (6, 57), (8, 57), (12, 38), (40, 57), (1000, 76)];
/// How many inputs get values at or near the constants in the model solution's source.
const NEAR_CONSTANT_INPUTS: u64 = 150;
/// How many extra inputs to make by editing the inputs with the rarest answers.
const EDITED_INPUTS: u64 = 160;
const MAX_SMALL_BYTES: usize = 16 << 10;

/// Total budgets for running the model solution, shared among the groups of tests.
const SMALL_INPUTS_CPU_TIME: Duration = Duration::from_secs(6);
const LARGE_INPUTS_CPU_TIME: Duration = Duration::from_secs(8);
const LARGE_INPUTS_BYTES: usize = 24 << 20;

const QUOTED_INPUT_CHARS: usize = 200;

/// The seed and the input of a [`Candidate`] that has no answer yet.
pub(super) type Unanswered = (Option<Seed>, String);

impl Chooser<'_> {
    /// `None` if the description allows no input close to the seed.
    pub(super) fn input(&self, description: &Description, seed: Seed) -> Option<Unanswered> {
        Some((Some(seed), description.input_of(seed, &self.hints)?))
    }

    pub(super) fn example_candidates(
        &self,
        description: &Description,
    ) -> Result<Vec<Candidate>, Stop> {
        let seeds = (0..24).map(Seed::example).chain((0..24).map(|it| Seed::assorted(4, it)));
        let mut inputs: Vec<Unanswered> = Vec::new();
        for (seed, input) in seeds.filter_map(|seed| self.input(description, seed)) {
            let is_too_long_to_show = input.len() > MAX_SMALL_BYTES;
            if inputs.iter().all(|(_, known)| *known != input) {
                inputs.push((seed, input));
            }
            if is_too_long_to_show {
                break;
            }
        }
        self.answer_within(inputs, SMALL_INPUTS_CPU_TIME / 4)
    }

    /// The smallest, the largest and the most extreme inputs.
    pub(super) fn essential_candidates(
        &self,
        description: &Description,
        group_count: usize,
    ) -> Result<Vec<Candidate>, Stop> {
        let mut essential: Vec<Candidate> = Vec::new();
        let (mut bytes, mut cpu_time, mut large_count) = (0, Duration::ZERO, 0);
        for seeds in description.essential_seeds().chunks(2) {
            let is_over_budget = bytes > LARGE_INPUTS_BYTES / group_count
                || cpu_time > LARGE_INPUTS_CPU_TIME / group_count as u32;
            // Always keep the first four large inputs: random, maximal, ascending and descending.
            if is_over_budget && large_count >= 4 {
                break;
            }
            let mut inputs: Vec<Unanswered> =
                seeds.iter().filter_map(|&seed| self.input(description, seed)).collect();
            inputs.dedup_by(|(_, left), (_, right)| left == right);
            inputs.retain(|(_, input)| essential.iter().all(|known| known.input != *input));
            for candidate in self.answer_all(inputs)? {
                bytes += candidate.input.len() + candidate.answer.len();
                cpu_time += candidate.cpu_time;
                large_count += usize::from(!candidate.is_cheap());
                essential.push(candidate);
            }
        }
        Ok(essential)
    }

    pub(super) fn small_candidates(
        &self,
        description: &Description,
        group_count: usize,
    ) -> Result<Vec<Candidate>, Stop> {
        let mut seen = HashSet::new();
        let mut is_usable =
            |(_, input): &Unanswered| input.len() <= MAX_SMALL_BYTES && seen.insert(input.clone());
        let mut inputs = Vec::new();
        for (size, count) in SMALL_INPUT_COUNTS {
            let seeds = (0..count).map(|number| Seed::assorted(size, number));
            let generated = seeds.filter_map(|seed| self.input(description, seed));
            // Where inputs are this long, generating more of them would only waste time.
            let generated = generated.take_while(|(_, input)| input.len() <= 64 * MAX_SMALL_BYTES);
            inputs.extend(generated.filter(&mut is_usable));
        }
        let near_constants = (0..NEAR_CONSTANT_INPUTS).map(Seed::near_constants);
        let generated = near_constants.filter_map(|seed| self.input(description, seed));
        let generated = generated.take_while(|(_, input)| input.len() <= MAX_SMALL_BYTES);
        inputs.extend(generated.filter(&mut is_usable));
        let budget = SMALL_INPUTS_CPU_TIME / group_count as u32;
        let mut pool = self.answer_within(inputs, budget)?;

        let rare = variety::with_rare_answers(&pool);
        let parents: Vec<Seed> = rare.into_iter().filter_map(|candidate| candidate.seed).collect();
        let edited =
            (0..EDITED_INPUTS).zip(parents.iter().cycle()).map(|(edit, it)| it.edited(edit));
        let varied = edited.filter_map(|seed| self.input(description, seed));
        let varied = varied.filter(is_usable).collect();
        pool.extend(self.answer_within(varied, budget / 3)?);
        Ok(pool)
    }

    /// Runs the model solution on the inputs in order, until it has used `budget` processor time.
    fn answer_within(
        &self,
        inputs: Vec<Unanswered>,
        budget: Duration,
    ) -> Result<Vec<Candidate>, Stop> {
        let (mut answered, mut spent) = (Vec::new(), Duration::ZERO);
        for batch in inputs.chunks(8) {
            if spent > budget {
                break;
            }
            for candidate in self.answer_all(batch.to_vec())? {
                spent += candidate.cpu_time;
                answered.push(candidate);
            }
        }
        Ok(answered)
    }

    pub(super) fn answer_all(&self, inputs: Vec<Unanswered>) -> Result<Vec<Candidate>, Stop> {
        parallel::map(self.judge.slots(), &inputs, |(seed, input)| self.answer(*seed, input))
            .into_iter()
            .collect()
    }

    fn answer(&self, seed: Option<Seed>, input: &str) -> Result<Candidate, Stop> {
        let own = self.problem.limits;
        // Generous limits: the model only has to finish here. Verification checks its speed.
        let limits =
            Limits { cpu_time: own.cpu_time * 5, memory: own.memory.max(ByteSize::gib(1)), ..own };
        let data = TestData { input: input.into(), answer: Vec::new() };
        let test = Test::new(String::new(), SECRET_GROUP.to_owned(), || {
            Err(Message::new("judge-no-tests"))
        });
        let run_and_check = self.judge.run_on_test(self.problem, &self.model, &test, &data, limits);
        let why = match run_and_check {
            Ok((run, check)) => match check.filter(|check| check.verdict != Verdict::Accepted) {
                Some(check) => failed(&self.solution.path, check.message, &run.stderr),
                None => {
                    return Ok(Candidate {
                        seed,
                        input: input.to_owned(),
                        answer: run.output,
                        cpu_time: run.cpu_time,
                    });
                }
            },
            Err(setback) => setback.refusal()?,
        };
        let mut quote: String = input.trim_end().chars().take(QUOTED_INPUT_CHARS).collect();
        if quote.len() < input.trim_end().len() {
            quote.push('…');
        }
        let fault = Message::new("judge-model-fails")
            .with("input", quote.replace('\n', " ↵ "))
            .with("reason", why);
        let fault = Diagnostic::error(fault).in_file(&self.solution.path);
        Err(Stop::from(fault.with_remedy(Message::new("judge-mend-model"))))
    }
}

impl Candidate {
    /// Whether a run on this input costs little more than starting a program.
    pub fn is_cheap(&self) -> bool {
        self.input.len() + self.answer.len() <= 4 * MAX_SMALL_BYTES
            && self.cpu_time < Duration::from_millis(250)
    }
}
