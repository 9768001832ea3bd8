//! Where inputs come from: a problem's generator, its description, its examples and its tests.

use std::collections::HashSet;

use kletka_kit::Choices;
use kletka_problem::{Generator, Test};

use super::Code;
use super::case::{Case, MAX_SMALL_SIZE, fingerprint};
use super::described::Described;
use super::open_tests;
use super::runner::{Halt, Runner};
use crate::Report;

/// Larger inputs take too long to make and to run, and could not be shown.
const MAX_INPUT_BYTES: usize = 3 << 20;
/// A round ends after this many oversized inputs, since generating them is slow.
const MAX_OVERSIZED: usize = 2;
const MAX_PROBE_BYTES: usize = 1 << 10;

/// Bit masks of the first draws to force to the maximum and to zero; see [`Case::steered`].
const STEERINGS: [(u8, u8); 10] = [
    (0b1, 0b10),
    (0b10, 0b1),
    (0b1, 0),
    (0b11, 0),
    (0b100, 0),
    (0b111, 0),
    (0b10, 0),
    (0b110, 0),
    (0b1000, 0),
    (0b1111, 0),
];

/// The value to force draws to, and the percentage of draws affected; see [`Case::flooded`].
const FLOODS: [(u64, u64); 4] = [(u64::MAX, 100), (0, 85), (u64::MAX, 85), (0, 100)];

/// How a built-in generator's random draws are biased towards edge cases.
#[derive(Clone, Copy)]
enum Bias {
    Steered((u8, u8)),
    Flooded((u64, u64)),
    TwoValued,
}

impl Bias {
    /// Among large inputs the extremes matter most, and among small ones variety does.
    fn for_input(index: usize, size: i32) -> Option<Self> {
        let (steer_every, flood_every) = if size > MAX_SMALL_SIZE { (2, 6) } else { (5, 10) };
        if index % steer_every == steer_every - 1 {
            Some(Self::Steered(STEERINGS[index / steer_every % STEERINGS.len()]))
        } else if index % flood_every == 2 {
            Some(Self::Flooded(FLOODS[index / flood_every % FLOODS.len()]))
        } else {
            (index % flood_every == 7).then_some(Self::TwoValued)
        }
    }
}

pub(super) struct Inputs<'a> {
    generator: Option<&'a Generator>,
    pub described: Option<Described>,
    /// Shortest first. For a Robot task, all its known fields (boards), none of which is secret.
    pub examples: Vec<String>,
    /// The open tests that have yet to be tried.
    tests: std::vec::IntoIter<&'a Test>,
    pub max_test_bytes: usize,
    max_generated_bytes: usize,
    /// The fingerprints of the generated inputs that `round` has already returned.
    offered: HashSet<u64>,
    probes: Vec<String>,
    probe_seeds: std::ops::Range<u64>,
}

impl<'a> Inputs<'a> {
    pub fn new(runner: &mut Runner<'a>, code: &Code, report: Option<&Report>) -> Self {
        let mut examples = Vec::new();
        // Use only the examples that have no files or arguments of their own, since we supply only
        // the input. They must also have the last test's checker arguments, which we check with.
        let is_plain = |test: &Test| test.files.is_empty() && test.args.is_empty();
        let checker_args = runner.problem.tests.last().map(|test| &test.checker_args);
        let plain = (runner.problem.samples())
            .filter(|test| is_plain(test) && Some(&test.checker_args) == checker_args);
        for data in plain.filter(|test| test.pending.is_none()).filter_map(|test| test.load().ok())
        {
            // A binary example could not be shown.
            let (Ok(input), Ok(answer)) =
                (String::from_utf8(data.input), String::from_utf8(data.answer))
            else {
                continue;
            };
            runner.answers.insert(input.clone(), answer);
            examples.push(input);
        }
        examples.sort_by_key(String::len);
        if let Some(task) = &runner.problem.robot {
            examples = task.known_fields().iter().map(|member| member.input.clone()).collect();
        }
        let all_are_plain = runner.problem.tests.iter().all(is_plain);
        let generator = runner.problem.generator.as_ref().filter(|_| all_are_plain);
        let report = report.filter(|_| all_are_plain);
        let tests = report.map(|report| open_tests::worth_trying(runner.problem, report));
        Self {
            generator,
            described: all_are_plain.then(|| Described::of(runner.problem, code)).flatten(),
            examples,
            tests: tests.unwrap_or_default().into_iter(),
            max_test_bytes: usize::MAX,
            max_generated_bytes: MAX_INPUT_BYTES,
            offered: HashSet::new(),
            probes: Vec::new(),
            probe_seeds: 0..240,
        }
    }

    pub fn only_examples(self) -> Self {
        Self { generator: None, described: None, ..self }
    }

    pub fn offer_only_up_to(&mut self, bytes: usize) {
        (self.max_test_bytes, self.max_generated_bytes) = (bytes, bytes);
    }

    pub fn can_generate(&self) -> bool {
        self.generator.is_some() || self.described.is_some()
    }

    /// The next open test. They are loaded one by one, since a test can take megabytes.
    pub fn next_test(&mut self, runner: &Runner) -> Result<Option<Case>, Halt> {
        for test in &mut self.tests {
            runner.proceed()?;
            if let Ok(data) = runner.judge.load_cached(runner.problem, test)
                && data.input.len() <= self.max_test_bytes
                && let Ok(input) = String::from_utf8(data.input)
            {
                return Ok(Some(Case::fixed(1, input)));
            }
        }
        Ok(None)
    }

    /// Up to `count` new inputs of this size, shortest first. Seeds depend on `seed_series` but not
    /// on `size`, so sizes above the problem's maximum give only duplicates, which are dropped.
    pub fn round(
        &mut self,
        runner: &mut Runner,
        size: i32,
        seed_series: u64,
        count: usize,
    ) -> Result<Vec<Case>, Halt> {
        let is_cheap =
            !matches!(self.generator, Some(Generator::Program(_))) && size <= MAX_SMALL_SIZE;
        let max_tries = if is_cheap { 4 * count } else { count };
        let (mut cases, mut oversized) = (Vec::new(), 0);
        for index in 0..max_tries {
            let seed = seed_series * 10_000 + (index + index / 4) as u64;
            let Some(case) = self.make(runner, size, seed, Bias::for_input(index, size))? else {
                continue;
            };
            if case.input.len() > self.max_generated_bytes {
                oversized += 1;
            } else if self.offered.insert(fingerprint(&case.input)) {
                cases.push(case);
            }
            if cases.len() == count || oversized == MAX_OVERSIZED {
                break;
            }
        }
        cases.sort_by_key(|case| case.input.len());
        Ok(cases)
    }

    /// Up to `count` assorted small inputs for testing a guess about a mistake. They are the same
    /// for every program, and a longer list starts with the shorter one.
    pub fn probes(&mut self, runner: &mut Runner, count: usize) -> Result<&[String], Halt> {
        if !self.can_generate() {
            return Ok(&self.examples[..count.min(self.examples.len())]);
        }
        while self.probes.len() < count
            && let Some(seed) = self.probe_seeds.next()
        {
            // Sizes grow for the problems that have few small inputs.
            let size = [3, 4, 2, 5, 4, 3, 6][seed as usize % 7] * (1 + seed as i32 / 60);
            if let Some(Case { input, .. }) = self.make(runner, size, seed, None)?
                && input.len() <= MAX_PROBE_BYTES
                && !self.probes.contains(&input)
            {
                self.probes.push(input);
            }
        }
        Ok(&self.probes[..count.min(self.probes.len())])
    }

    fn make(
        &self,
        runner: &mut Runner,
        size: i32,
        seed: u64,
        bias: Option<Bias>,
    ) -> Result<Option<Case>, Halt> {
        runner.proceed()?;
        Ok(match &self.generator {
            None => self
                .described
                .as_ref()
                .and_then(|it| it.generate(size, seed))
                .map(|text| Case::fixed(size, text)),
            Some(Generator::Program(program)) => {
                super::tools::generate(runner, program, size, seed)?
                    .map(|text| Case::fixed(size, text))
            }
            Some(Generator::Native(generator)) => {
                let generate = |size, choices: &mut Choices| generator.generate(size, choices);
                Some(match bias {
                    Some(Bias::Steered((max_mask, zero_mask))) => {
                        Case::steered(&generate, size, seed, max_mask, zero_mask)
                    }
                    Some(Bias::Flooded((extreme, percent))) => {
                        Case::flooded(&generate, size, seed, extreme, percent)
                    }
                    Some(Bias::TwoValued) => Case::two_valued(&generate, size, seed),
                    None => Case::drawn(&generate, size, Choices::varied(seed)),
                })
            }
        })
    }
}
