//! Generates inputs and has the model solution answer them.

use std::collections::HashSet;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_input::{Description, Recipe};
use kletka_kit::Message;
use kletka_problem::{Diagnostic, Limits, SECRET_GROUP, Test, TestData};

use super::{Chooser, Stop, variety};
use crate::jury::failed;
use crate::{Verdict, parallel};

/// Sizes, each with the number of inputs to generate.
const POOL: [(u64, u64); 9] =
    [(1, 19), (2, 38), (3, 57), (4, 57), (6, 57), (8, 57), (12, 38), (40, 57), (1000, 76)];
const NEAR_CONSTANTS: u64 = 150;
/// How many extra inputs to make by editing the inputs with the rarest answers.
const VARIATIONS: u64 = 160;
const MAX_SMALL_BYTES: usize = 16 << 10;

/// Budgets for running the model solution: on the pool of small inputs, and on large inputs.
const POOL_CPU_TIME: Duration = Duration::from_secs(6);
const LARGE_CPU_TIME: Duration = Duration::from_secs(8);
const LARGE_BYTES: usize = 24 << 20;

const QUOTED_INPUT_CHARS: usize = 200;

/// An input with the model's answer.
pub(super) struct Candidate {
    pub input: String,
    pub answer: Vec<u8>,
    pub cpu_time: Duration,
}

impl Chooser<'_> {
    /// `None` if the description allows no input close to the recipe.
    fn input(&self, description: &Description, recipe: &Recipe) -> Option<String> {
        description.generate(recipe, &self.hints).ok().map(|input| description.write(&input))
    }

    pub(super) fn example_candidates(
        &self,
        description: &Description,
    ) -> Result<Vec<Candidate>, Stop> {
        let recipes =
            (0..24).map(Recipe::example).chain((0..24).map(|seed| Recipe::assorted(4, seed)));
        let mut inputs: Vec<String> = Vec::new();
        for input in recipes.filter_map(|recipe| self.input(description, &recipe)) {
            let is_too_long_to_show = input.len() > MAX_SMALL_BYTES;
            if !inputs.contains(&input) {
                inputs.push(input);
            }
            if is_too_long_to_show {
                break;
            }
        }
        self.answer_within(inputs, POOL_CPU_TIME / 4)
    }

    /// The smallest, the largest and the most extreme inputs.
    pub(super) fn essential_candidates(
        &self,
        description: &Description,
        groups: usize,
    ) -> Result<Vec<Candidate>, Stop> {
        let mut essential: Vec<Candidate> = Vec::new();
        let (mut bytes, mut cpu_time, mut large) = (0, Duration::ZERO, 0);
        for recipes in description.essential_recipes().chunks(2) {
            let is_spent =
                bytes > LARGE_BYTES / groups || cpu_time > LARGE_CPU_TIME / groups as u32;
            // Always keep the first four large inputs: random, maximal, ascending and descending.
            if is_spent && large >= 4 {
                break;
            }
            let mut inputs: Vec<String> =
                recipes.iter().filter_map(|it| self.input(description, it)).collect();
            inputs.dedup();
            inputs.retain(|input| essential.iter().all(|known| known.input != *input));
            for candidate in self.answer_all(inputs)? {
                bytes += candidate.input.len() + candidate.answer.len();
                cpu_time += candidate.cpu_time;
                large += usize::from(!candidate.is_cheap());
                essential.push(candidate);
            }
        }
        Ok(essential)
    }

    pub(super) fn small_candidates(
        &self,
        description: &Description,
        groups: usize,
    ) -> Result<Vec<Candidate>, Stop> {
        let mut seen = HashSet::new();
        let mut is_usable =
            |input: &String| input.len() <= MAX_SMALL_BYTES && seen.insert(input.clone());
        let mut inputs = Vec::new();
        for (size, count) in POOL {
            let generated = (0..count)
                .filter_map(|seed| self.input(description, &Recipe::assorted(size, seed)));
            // Where inputs are this long, generating more of them would only waste time.
            inputs.extend(
                generated.take_while(|it| it.len() <= 64 * MAX_SMALL_BYTES).filter(&mut is_usable),
            );
        }
        let near_constants = (0..NEAR_CONSTANTS).map(Recipe::near_constants);
        let generated = near_constants.filter_map(|recipe| self.input(description, &recipe));
        inputs
            .extend(generated.take_while(|it| it.len() <= MAX_SMALL_BYTES).filter(&mut is_usable));
        let allowed = POOL_CPU_TIME / groups as u32;
        let mut pool = self.answer_within(inputs, allowed)?;

        let rare = variety::with_rare_answers(&pool);
        let parents =
            rare.into_iter().filter_map(|candidate| description.read(&candidate.input).ok());
        let parents: Vec<_> = parents.collect();
        let varied = (0..VARIATIONS)
            .zip(parents.iter().cycle())
            .filter_map(|(seed, parent)| description.vary(parent, seed));
        let varied = varied.map(|input| description.write(&input)).filter(is_usable).collect();
        pool.extend(self.answer_within(varied, allowed / 3)?);
        Ok(pool)
    }

    /// Runs the model solution on the inputs in order, until it has used `allowed` processor time.
    fn answer_within(
        &self,
        inputs: Vec<String>,
        allowed: Duration,
    ) -> Result<Vec<Candidate>, Stop> {
        let (mut answered, mut spent) = (Vec::new(), Duration::ZERO);
        for batch in inputs.chunks(8) {
            if spent > allowed {
                break;
            }
            for candidate in self.answer_all(batch.to_vec())? {
                spent += candidate.cpu_time;
                answered.push(candidate);
            }
        }
        Ok(answered)
    }

    pub(super) fn answer_all(&self, inputs: Vec<String>) -> Result<Vec<Candidate>, Stop> {
        parallel::map(self.judge.slots(), &inputs, |input| self.answer(input)).into_iter().collect()
    }

    fn answer(&self, input: &str) -> Result<Candidate, Stop> {
        let own = self.problem.limits;
        // Generous limits: the model only has to finish here. Verification checks its speed.
        let limits =
            Limits { cpu_time: own.cpu_time * 5, memory: own.memory.max(ByteSize::gib(1)), ..own };
        let data = TestData { input: input.into(), answer: Vec::new() };
        let test = Test::new(String::new(), SECRET_GROUP.to_owned(), || {
            Err(Message::new("judge-no-tests"))
        });
        let played = self.judge.run_on_test(self.problem, &self.model, &test, &data, limits);
        let why = match played? {
            Ok((run, check)) => match check.filter(|check| check.verdict != Verdict::Accepted) {
                Some(check) => failed(&self.solution.path, check.message, &run.stderr),
                None => {
                    return Ok(Candidate {
                        input: input.to_owned(),
                        answer: run.output,
                        cpu_time: run.cpu_time,
                    });
                }
            },
            Err(why) => why,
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
