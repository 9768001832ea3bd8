//! Chooses the tests of a problem that has a description of its input and a model solution.
//!
//! The model solution is run on several hundred generated inputs, the *candidates*. The tests are
//! the usual edge cases, the candidates with the most varied answers, and those that expose a
//! *mutant*: the model solution with one bug inserted. This takes thousands of runs, so the result
//! is cached, and a problem can record it as seeds.

mod candidates;
mod mutants;
mod mutation;
mod replay;
mod tolerance;
mod variety;

use kletka_input::{Description, Hints, Recipe};
use kletka_kit::Message;
use kletka_problem::{
    Code, Diagnostic, Model, Problem, SAMPLE_GROUP, Seeds, Solution, Test, TestChoice, TestData,
    TestLabel, TestPlan, text,
};
use parking_lot::Mutex;

use self::variety::Candidate;
use crate::jury::build::usable;
use crate::{Error, Judge, Program, cache};

const CACHE_SECTION: &str = "test-choices";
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

struct Chosen {
    choice: TestChoice,
    data: Vec<TestData>,
}

impl Chosen {
    fn new(
        problem: &Problem,
        plan: &TestPlan,
        tests: Vec<(TestLabel, Candidate)>,
        seeds: Seeds,
    ) -> Self {
        let tolerance = seeds.tolerance;
        let sha256 = Some(replay::sha256(problem, &tests, tolerance));
        let with_data = |(label, test): (TestLabel, Candidate)| {
            (label, TestData { input: test.input.into(), answer: test.answer })
        };
        let (tests, data) = tests.into_iter().map(with_data).unzip();
        let key = plan.key.clone();
        Self { choice: TestChoice { key, tests, tolerance, seeds: Some(seeds), sha256 }, data }
    }
}

impl Judge {
    /// Carries out the problem's test plan, if any. Returns the author's error if one prevents it.
    pub(crate) fn choose_tests(&self, problem: &mut Problem) -> Result<Option<Diagnostic>, Error> {
        let Some(plan) = &problem.test_plan else { return Ok(None) };
        if let Some((choice, tests)) = plan.inherited.clone() {
            problem.adopt_choice(choice, tests);
            return Ok(None);
        }
        let Chosen { choice, data } = match self.cached_or_chosen(problem, plan) {
            Ok(chosen) => chosen,
            Err(Stop::Fault(fault)) => return Ok(Some(*fault)),
            Err(Stop::Failed(error)) => return Err(error),
        };
        let tests = choice.tests.iter().zip(data);
        let tests = tests.map(|(label, data)| Test::in_memory(label, data)).collect();
        problem.adopt_choice(choice, tests);
        Ok(None)
    }

    /// Makes a built-in problem take its answers from another of its solutions, if the language of
    /// the one that it names is missing.
    pub(crate) fn fall_back_on_runnable_model(&self, problem: &mut Problem) {
        let is_missing = |model: &Solution| self.toolchain_of_solution(model).is_err();
        if problem.is_built_in() && problem.model_solution().is_some_and(is_missing) {
            let other = self.runnable_solutions(problem).next().map(|it| it.path.clone());
            problem.model = other.map(Model::Solution).or(problem.model.take());
        }
    }

    fn cached_or_chosen(&self, problem: &Problem, plan: &TestPlan) -> Result<Chosen, Stop> {
        // Concurrent callers wait for a lock, and then find the result in the cache. Problems with
        // recorded seeds have their own, so that no verdict waits for a teacher's new problem.
        static CHOOSING_LOCK: Mutex<()> = Mutex::new(());
        static REPLAYING_LOCK: Mutex<()> = Mutex::new(());
        let limits = format!("{:?}", problem.limits);
        let right = problem.solutions.iter().filter(|solution| solution.expected.is_accepted());
        let sources = right.filter(|_| problem.is_built_in()).map(|solution| &solution.source[..]);
        let settings = [env!("CARGO_PKG_VERSION"), &plan.key, &limits].map(str::as_bytes);
        let key = cache::key(sources.chain(settings));
        if let Some(chosen) = self.cached_choice(&key) {
            return Ok(chosen);
        }
        let _guard =
            if plan.seeds.is_some() { REPLAYING_LOCK.lock() } else { CHOOSING_LOCK.lock() };
        if let Some(chosen) = self.cached_choice(&key) {
            return Ok(chosen);
        }
        let replayed = plan.seeds.as_ref().map(|seeds| self.replay(problem, plan, seeds));
        let chosen = match replayed.transpose()?.flatten() {
            Some(chosen) => chosen,
            None if problem.is_built_in() => return Err(self.why_not_replayed(problem).into()),
            None => self.choose(problem, plan)?,
        };
        let choice_json = serde_json::to_vec(&chosen.choice).unwrap_or_default();
        let files = chosen.data.iter().flat_map(|test| [&test.input[..], &test.answer]);
        let parts: Vec<&[u8]> = [&choice_json[..]].into_iter().chain(files).collect();
        self.cache.write(CACHE_SECTION, &key, &parts);
        Ok(chosen)
    }

    fn why_not_replayed(&self, problem: &Problem) -> Diagnostic {
        match self.runnable_solutions(problem).next() {
            Some(_) => Diagnostic::error(Message::new("judge-verify-digest"))
                .with_remedy(Message::new("judge-save-seeds")),
            None => Diagnostic::error(Message::new("judge-no-runnable-solution")),
        }
    }

    fn cached_choice(&self, key: &str) -> Option<Chosen> {
        let mut parts = self.cache.read(CACHE_SECTION, key)?.into_iter();
        let choice = serde_json::from_slice(&parts.next()?).ok()?;
        let data =
            std::iter::from_fn(|| Some(TestData { input: parts.next()?, answer: parts.next()? }));
        Some(Chosen { choice, data: data.collect() })
    }

    fn choose(&self, problem: &Problem, plan: &TestPlan) -> Result<Chosen, Stop> {
        for description in plan.groups.iter().map(|(_, it)| it).chain(&plan.shapes) {
            description.check().map_err(|fault| Stop::from(Diagnostic::of_description(&fault)))?;
        }
        let no_model = || Stop::from(Diagnostic::error(Message::new("judge-no-reference")));
        let solution = problem.model_solution().ok_or_else(no_model)?;
        let constants = Code::new(&solution.path, &text::decode(&solution.source)).constants();
        let mut seeds = Seeds::new(&constants);
        let chooser = Chooser::new(self, problem, solution, seeds.hints())?;
        let tests = chooser.all_tests(plan, &mut seeds)?;
        if plan.needs_tolerance {
            let is_cpp = matches!(solution.language_id(), Some("cpp" | "c"));
            let answers = tests.iter().map(|(_, test)| &test.answer[..]);
            seeds.tolerance = tolerance::for_answers(answers, is_cpp);
        }
        Ok(Chosen::new(problem, plan, tests, seeds))
    }
}

fn labelled(group: &str, tests: Vec<Candidate>) -> impl Iterator<Item = (TestLabel, Candidate)> {
    let label = |number| TestLabel {
        group: group.to_owned(),
        name: format!("auto-{number:02}"),
        is_generated: true,
    };
    (1..).map(label).zip(tests)
}

impl<'a> Chooser<'a> {
    fn new(
        judge: &'a Judge,
        problem: &'a Problem,
        solution: &'a Solution,
        hints: Hints,
    ) -> Result<Self, Stop> {
        let model = match usable(&solution.path, judge.compile_solution(problem, solution)) {
            Ok(model) => model,
            Err(setback) => return Err(Diagnostic::error(setback.refusal()?).into()),
        };
        Ok(Self { judge, problem, solution, model, hints })
    }

    /// Records the generated tests in `seeds`.
    fn all_tests(
        &self,
        plan: &TestPlan,
        seeds: &mut Seeds,
    ) -> Result<Vec<(TestLabel, Candidate)>, Stop> {
        let mut tests = self.typed_tests(plan)?;
        let mut add = |group: &str, chosen: Vec<Candidate>| {
            seeds.set_group(group, &chosen.iter().filter_map(|it| it.seed).collect::<Vec<_>>());
            tests.extend(labelled(group, chosen));
        };
        if let Some(description) = self.problem.description.as_ref().filter(|_| plan.needs_examples)
        {
            add(SAMPLE_GROUP, variety::examples(self.example_candidates(description)?));
        }
        for (group, description) in &plan.groups {
            add(group, self.group_tests(description, plan.groups.len())?);
        }
        tests.extend(self.shaped_tests(plan)?);
        Ok(tests)
    }

    /// The tests whose inputs the author wrote out in `judge.yaml`.
    fn typed_tests(&self, plan: &TestPlan) -> Result<Vec<(TestLabel, Candidate)>, Stop> {
        let inputs = plan.typed.iter().map(|it| (None, it.input.clone())).collect();
        Ok(plan.typed.iter().map(|it| it.label.clone()).zip(self.answer_all(inputs)?).collect())
    }

    /// A few tests, up to the greatest size, from each of the author's narrower descriptions.
    fn shaped_tests(&self, plan: &TestPlan) -> Result<Vec<(TestLabel, Candidate)>, Stop> {
        let Some(group) = self.problem.groups.last().map(|group| &group.name) else {
            return Ok(Vec::new());
        };
        let recipes = [Recipe::assorted(4, 0), Recipe::assorted(40, 0), Recipe::LARGEST];
        let mut tests = Vec::new();
        for (number, shape) in (1_usize..).zip(&plan.shapes) {
            let generated = recipes.iter().filter_map(|it| shape.generate(it, &self.hints).ok());
            let mut inputs: Vec<_> = generated.map(|input| (None, shape.write(&input))).collect();
            inputs.dedup();
            let group_description = self.problem.description_of_group(group);
            if let Some(reason) =
                inputs.iter().find_map(|(_, input)| group_description?.read(input).err())
            {
                let fault = Message::new("package-shape-too-wide").with("number", number);
                let fault = Diagnostic::error(fault.with("reason", reason));
                return Err(fault.in_file("judge.yaml").into());
            }
            let label = |index: usize| TestLabel {
                group: group.clone(),
                name: format!("like-{number}-{index}"),
                is_generated: true,
            };
            tests.extend((1..).map(label).zip(self.answer_all(inputs)?));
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
