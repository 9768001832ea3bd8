//! Small inputs from seeds that the choice of tests never uses.

use std::collections::HashSet;

use kletka_input::{Description, Seed};
use kletka_kit::Choices;
use kletka_problem::{Code, Generator, InputGenerator, Problem, TestData};

const SIZES: [u64; 9] = [1, 2, 3, 4, 6, 8, 12, 40, 1000];
const INPUTS_OF_A_SIZE: u64 = 120;
/// Edits of the tests find the near misses of the cases that the author typed.
const EDITED_TESTS: u64 = 500;
const MAX_INPUT_BYTES: usize = 2 << 10;
/// The choice of tests takes its seeds from the first few hundred.
const FIRST_SEED: u64 = 100_000;

/// Shortest first. None of them is a test.
pub fn inputs(problem: &Problem, solution: &str, tests: &[TestData], seed: u64) -> Vec<String> {
    let first = FIRST_SEED * (seed + 1);
    let mut inputs = match &problem.description {
        Some(description) => described(description, solution, tests, first),
        None => {
            let generator = problem.generator.as_ref().and_then(Generator::native);
            native(generator.expect("a description or a generator"), first)
        }
    };
    let mut seen: HashSet<Vec<u8>> = small(tests).map(|test| test.input.clone()).collect();
    inputs.retain(|input| input.len() <= MAX_INPUT_BYTES && seen.insert(input.clone().into()));
    inputs.sort_by_key(String::len);
    inputs
}

fn small(tests: &[TestData]) -> impl Iterator<Item = &TestData> {
    tests.iter().filter(|test| test.input.len() <= MAX_INPUT_BYTES)
}

/// Where inputs are far too long, making more of them would only waste time.
fn is_quick_to_make(input: &str) -> bool {
    input.len() <= 8 * MAX_INPUT_BYTES
}

fn described(
    description: &Description,
    solution: &str,
    tests: &[TestData],
    first: u64,
) -> Vec<String> {
    let hints = Code::new("solution.py", solution).constants();
    let mut inputs = Vec::new();
    let mut add = |seed_of: &dyn Fn(u64) -> Seed| {
        let seeds = (first..first + INPUTS_OF_A_SIZE).map(seed_of);
        let made = seeds.filter_map(|seed| description.input_of(seed, &hints));
        inputs.extend(made.take_while(|input| is_quick_to_make(input)));
    };
    for size in SIZES {
        add(&|number| Seed::assorted(size, number));
    }
    add(&Seed::near_constants);
    let texts = small(tests).map(|test| String::from_utf8_lossy(&test.input));
    let parsed: Vec<_> = texts.filter_map(|text| description.read(&text).ok()).collect();
    let edits = (first..first + EDITED_TESTS).zip(parsed.iter().cycle());
    let edited = edits.filter_map(|(seed, test)| description.vary(test, seed));
    inputs.extend(edited.map(|input| description.write(&input)));
    inputs
}

fn native(generator: &dyn InputGenerator, first: u64) -> Vec<String> {
    let of_size = |size: u64| {
        let seeds =
            (0..INPUTS_OF_A_SIZE).map(move |number| first + size * INPUTS_OF_A_SIZE + number);
        let made =
            seeds.map(move |seed| generator.generate(size as i32, &mut Choices::varied(seed)));
        made.take_while(|input| is_quick_to_make(input))
    };
    SIZES.into_iter().flat_map(of_size).collect()
}
