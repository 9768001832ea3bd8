//! What a problem gets from the formal [`Description`] of its input in `judge.yaml`: a validator,
//! pictures and tests.

use std::sync::Arc;

use kletka_input::{Description, Fault};
use kletka_kit::{Board, Message, Picture};
use serde::{Deserialize, Serialize};

use crate::{
    Checker, Combine, Diagnostic, Drawer, InputFormat, Problem, SAMPLE_GROUP, SECRET_GROUP, Seeds,
    Test, TestData, Tolerance,
};

/// The tests that a judge has yet to choose, by running the model solution on many inputs.
#[derive(Clone)]
pub struct TestPlan {
    /// A hash of all that the choice depends on.
    pub key: String,
    /// Each group that is to get tests, with the description narrowed to its limits.
    pub groups: Vec<(String, Description)>,
    /// The inputs written out in `judge.yaml`. Their answers have yet to be computed.
    pub typed: Vec<InlineInput>,
    /// Narrower descriptions, each of which gives the last group a few more tests.
    pub shapes: Vec<Description>,
    /// The tests that were chosen earlier. They must hash to [`Problem::tests_sha256`].
    pub seeds: Option<Seeds>,
    pub needs_examples: bool,
    /// The author has not said how to compare answers, so real numbers should get a tolerance.
    pub needs_tolerance: bool,
    /// What an earlier version of the problem chose for the same key, with its tests.
    pub inherited: Option<(TestChoice, Vec<Test>)>,
}

#[derive(Clone, Debug)]
pub struct InlineInput {
    pub label: TestLabel,
    pub input: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestLabel {
    pub group: String,
    /// Within the group.
    pub name: String,
    /// False for an input that the author typed.
    pub is_generated: bool,
}

/// The result of carrying out a [`TestPlan`], without the tests' data.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TestChoice {
    /// The [`TestPlan::key`] that this choice was made for.
    pub key: String,
    pub tests: Vec<TestLabel>,
    /// `None` unless the answers hold real numbers.
    pub tolerance: Option<Tolerance>,
    /// What to write into `judge.yaml` to get these tests again, as `seeds` and `tests_sha256`.
    pub seeds: Option<Seeds>,
    pub sha256: Option<String>,
}

impl Diagnostic {
    pub fn of_description(fault: &Fault) -> Self {
        Self::error(fault.placed_message()).in_file("judge.yaml").with_remedy(fault.remedy.clone())
    }
}

impl TestLabel {
    /// The name with its group's path, as in [`Test::name`].
    pub fn full_name(&self) -> String {
        match self.group.as_str() {
            SAMPLE_GROUP | SECRET_GROUP => format!("{}/{}", self.group, self.name),
            group => format!("{SECRET_GROUP}/{group}/{}", self.name),
        }
    }
}

impl Problem {
    /// Keeps the tests of `earlier` if nothing that they depend on has changed. Choosing again
    /// could give other tests, and so other verdicts.
    pub fn inherit_tests(&mut self, earlier: &Self) {
        let (Some(plan), Some(choice)) = (&mut self.test_plan, &earlier.test_choice) else {
            return;
        };
        let inherit = |label: &TestLabel| {
            let name = label.full_name();
            // Loaded now, because the earlier version's files may be out of reach later.
            let data = earlier.tests.iter().rfind(|test| test.name == name)?.load().ok()?;
            Some(Test::in_memory(label, data))
        };
        if choice.key == plan.key {
            let tests = choice.tests.iter().map(inherit).collect::<Option<Vec<_>>>();
            plan.inherited = tests.map(|tests| (choice.clone(), tests));
        }
    }

    /// The description with the limits of this group, if it has any.
    pub fn description_of_group(&self, group: &str) -> Option<&Description> {
        let narrowed = self.group_descriptions.iter().find(|(name, _)| name == group);
        narrowed.map(|(_, description)| description).or(self.description.as_deref())
    }

    pub fn set_description(&mut self, description: Description) {
        let description = Arc::new(description);
        self.input_format = Some(description.clone());
        self.drawer = Some(description.clone());
        self.description = Some(description);
    }

    /// Whether a judge has to choose or make tests, or infer the time limit, before it can judge.
    pub fn needs_preparing(&self) -> bool {
        self.test_plan.is_some()
            || self.time_rule.inferred
            || self.tests.iter().any(|test| test.pending.is_some())
    }

    /// Puts the chosen tests into their groups. `tests` has one for each of `choice.tests`.
    pub fn adopt_choice(&mut self, choice: TestChoice, tests: Vec<Test>) {
        let stated_args = self.checker_args.clone();
        for (label, mut test) in choice.tests.iter().zip(tests) {
            (test.is_generated, test.checker_args) = (label.is_generated, stated_args.clone());
            self.tests.push(test);
        }
        let groups = &self.groups;
        self.tests.sort_by_key(|test| groups.iter().position(|group| group.name == test.group));
        for group in
            groups.iter().filter(|it| choice.tests.iter().any(|test| test.group == it.name))
        {
            let count = self.tests.iter().filter(|test| test.group == group.name).count();
            let shares = if group.rule.combine == Combine::Sum { count } else { 1 };
            for test in self.tests.iter_mut().filter(|test| test.group == group.name) {
                test.points = group.max_score / shares as f64;
            }
        }
        if let Some(tolerance) = choice.tolerance {
            self.set_tolerance(tolerance);
        }
        (self.test_plan, self.test_choice) = (None, Some(choice));
    }

    /// Makes the checker compare numbers within this tolerance.
    pub fn set_tolerance(&mut self, Tolerance { absolute_digits, relative_digits }: Tolerance) {
        self.checker = Checker::Default;
        let flags = format!(
            "case_sensitive float_absolute_tolerance 1e-{absolute_digits} float_relative_tolerance 1e-{relative_digits}"
        );
        self.checker_args = flags.split(' ').map(str::to_owned).collect();
        for test in &mut self.tests {
            test.checker_args.clone_from(&self.checker_args);
        }
    }
}

impl Test {
    /// A chosen test whose data is held in memory.
    pub fn in_memory(label: &TestLabel, data: TestData) -> Self {
        Self::new(label.full_name(), label.group.clone(), move || Ok(data.clone()))
    }
}

impl InputFormat for Description {
    fn validate(&self, input: &str) -> Result<(), Message> {
        self.read(input).map(drop)
    }
}

impl Drawer for Description {
    fn draw_input(&self, input: &str) -> Option<Picture> {
        self.draw(&self.read(input).ok()?)
    }

    fn draw_output(&self, _input: &str, output: &str) -> Option<Picture> {
        draw_words(output)
    }

    fn figure(&self, _name: &str) -> Option<Picture> {
        None
    }
}

/// Draws a tile for each word of an output. `None` for a single word, where a picture adds nothing.
pub fn draw_words(output: &str) -> Option<Picture> {
    Board::of_words(output).filter(|board| board.tiles.cells().len() > 1).map(Picture::from)
}
