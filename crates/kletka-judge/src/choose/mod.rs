//! Chooses the tests of a problem that has a description of its input and a model solution.
//!
//! The model solution is run on several hundred generated inputs, the *candidates*. The tests are
//! the usual edge cases, the candidates with the most varied answers, and those that expose a
//! *mutant*: the model solution with one bug inserted. This takes thousands of runs, so the result
//! is cached.

mod candidates;
mod mutants;
mod mutation;
mod tolerance;
mod variety;

use std::sync::Mutex;

use kletka_input::{Description, Hints};
use kletka_kit::Message;
use kletka_problem::{
    Diagnostic, Problem, SAMPLE_GROUP, Solution, Test, TestChoice, TestData, TestLabel, TestPlan,
    text,
};

use self::candidates::Candidate;
use crate::explain::Code;
use crate::jury::build::usable;
use crate::{Error, Judge, Program, cache, parallel};

const CACHE_SECTION: &str = "chosen-tests";
/// The number of small tests per problem. They are divided among its groups, but each group gets at
/// least `MIN_VARIED_TESTS_IN_GROUP`.
const VARIED_TESTS: usize = 64;
const MIN_VARIED_TESTS_IN_GROUP: usize = 16;

/// Why tests could not be chosen.
enum Stop {
    /// The author's fault.
    Fault(Box<Diagnostic>),
    Failed(Error),
}

impl From<Diagnostic> for Stop {
    fn from(fault: Diagnostic) -> Self {
        Self::Fault(Box::new(fault))
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

struct Chooser<'a> {
    judge: &'a Judge,
    problem: &'a Problem,
    solution: &'a Solution,
    model: Program,
    hints: Hints,
}

impl Judge {
    /// Carries out the problem's test plan, if any. Returns the author's error if one prevents it.
    pub(crate) fn choose_tests(&self, problem: &mut Problem) -> Result<Option<Diagnostic>, Error> {
        // Concurrent callers wait for this lock, and then find the result in the cache.
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let Some(plan) = &problem.test_plan else { return Ok(None) };
        if let Some((choice, tests)) = plan.inherited.clone() {
            problem.adopt_choice(choice, tests);
            return Ok(None);
        }
        let key =
            cache::key([env!("CARGO_PKG_VERSION"), &plan.key, &format!("{:?}", problem.limits)]);
        let choose = || {
            let _turn = parallel::lock(&ONE_AT_A_TIME);
            self.cached_choice(&key).map_or_else(|| self.choose(problem, plan, &key), Ok)
        };
        let (choice, data) = match self.cached_choice(&key).map_or_else(choose, Ok) {
            Ok(chosen) => chosen,
            Err(Stop::Fault(fault)) => return Ok(Some(*fault)),
            Err(Stop::Failed(error)) => return Err(error),
        };
        let tests = choice
            .tests
            .iter()
            .zip(data)
            .map(|(label, data)| Test::in_memory(label, data))
            .collect();
        problem.adopt_choice(choice, tests);
        Ok(None)
    }

    fn cached_choice(&self, key: &str) -> Option<(TestChoice, Vec<TestData>)> {
        let mut parts = self.cache.read(CACHE_SECTION, key)?.into_iter();
        let choice = serde_json::from_slice(&parts.next()?).ok()?;
        let data =
            std::iter::from_fn(|| Some(TestData { input: parts.next()?, answer: parts.next()? }));
        Some((choice, data.collect()))
    }

    fn choose(
        &self,
        problem: &Problem,
        plan: &TestPlan,
        key: &str,
    ) -> Result<(TestChoice, Vec<TestData>), Stop> {
        for (_, description) in &plan.groups {
            description.check().map_err(|fault| Stop::from(Diagnostic::of_description(&fault)))?;
        }
        let no_model = || Stop::from(Diagnostic::error(Message::new("judge-no-reference")));
        let solution = problem.model_solution().ok_or_else(no_model)?;
        let model = usable(&solution.path, self.compile_solution(problem, solution))?;
        let model = model.map_err(|why| Stop::from(Diagnostic::error(why)))?;
        let hints = Code::new(&solution.path, &text::decode(&solution.source)).constants();
        let chooser = Chooser { judge: self, problem, solution, model, hints };

        let (labels, tests): (Vec<_>, Vec<_>) = chooser.all_tests(plan)?.into_iter().unzip();
        let is_cpp = matches!(solution.language_id(), Some("cpp" | "c"));
        let tolerance = tolerance::for_answers(tests.iter().map(|test| &test.answer[..]), is_cpp);
        let tolerance = tolerance.filter(|_| plan.needs_tolerance);
        let choice = TestChoice { key: plan.key.clone(), tests: labels, tolerance };
        let data =
            tests.into_iter().map(|it| TestData { input: it.input.into(), answer: it.answer });
        let data: Vec<TestData> = data.collect();

        let head = serde_json::to_vec(&choice).unwrap_or_default();
        let files = data.iter().flat_map(|test| [&test.input[..], &test.answer]);
        self.cache.write(
            CACHE_SECTION,
            key,
            &[&head[..]].into_iter().chain(files).collect::<Vec<_>>(),
        );
        Ok((choice, data))
    }
}

impl Chooser<'_> {
    fn all_tests(&self, plan: &TestPlan) -> Result<Vec<(TestLabel, Candidate)>, Stop> {
        let typed = self.answer_all(plan.typed.iter().map(|it| it.input.clone()).collect())?;
        let mut tests: Vec<_> = plan.typed.iter().map(|it| it.label.clone()).zip(typed).collect();
        let labelled = |group: &str, chosen: Vec<Candidate>| -> Vec<(TestLabel, Candidate)> {
            let label = |number| TestLabel {
                group: group.to_owned(),
                name: format!("auto-{number:02}"),
                is_generated: true,
            };
            (1..).map(label).zip(chosen).collect()
        };
        if let Some(description) = self.problem.description.as_ref().filter(|_| plan.needs_examples)
        {
            let candidates = self.example_candidates(description)?;
            tests.extend(labelled(SAMPLE_GROUP, variety::examples(candidates)));
        }
        for (group, description) in &plan.groups {
            tests.extend(labelled(group, self.group_tests(description, plan.groups.len())?));
        }
        Ok(tests)
    }

    /// One group's tests, shortest first so that most wrong programs fail early. The budget for
    /// choosing is divided by `groups`, the number of groups.
    fn group_tests(
        &self,
        description: &Description,
        groups: usize,
    ) -> Result<Vec<Candidate>, Stop> {
        let mut pool = self.small_candidates(description, groups)?;
        let mut tests = self.essential_candidates(description, groups)?;
        pool.retain(|candidate| tests.iter().all(|test| test.input != candidate.input));
        let count = (VARIED_TESTS / groups).max(MIN_VARIED_TESTS_IN_GROUP);
        tests.extend(variety::take_varied(&mut pool, count, self.problem.limits.cpu_time));
        let exposing = self.take_exposing_mutants(&tests, pool, groups)?;
        tests.extend(exposing);
        tests.sort_by(|left, right| {
            (left.input.len(), &left.input).cmp(&(right.input.len(), &right.input))
        });
        Ok(tests)
    }
}
