//! What a problem is, whichever format it came from.

use std::sync::Arc;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_input::Description;
use kletka_kit::Message;
use serde::{Deserialize, Serialize};

use crate::scoring::rounded;
use crate::{
    Asset, Checker, DataFile, Drawer, File, Generator, Include, InputFormat, Localized, Model,
    Program, Referee, RobotTask, Rule, ScoreFiles, Solution, Test, TestChoice, TestEncoding,
    TestPlan, Tree, ValidatorTest,
};

/// The group of the examples. It earns nothing, and its tests are not secret.
pub const SAMPLE_GROUP: &str = "sample";
/// The group of all secret tests, in a problem that names no groups.
pub const SECRET_GROUP: &str = "secret";
/// Holds the tests of a plain folder that its author put into no group.
pub const UNGROUPED: &str = "other";

#[derive(Clone, Default)]
pub struct Problem {
    pub slug: String,
    /// A hash of all that decides a verdict.
    pub version: String,
    pub origin: Origin,
    pub kind: Kind,
    pub number: Option<u32>,
    /// The initial difficulty rating, on Codeforces' scale.
    pub rating: Option<u32>,
    pub tags: Vec<String>,
    pub title: Localized<String>,
    /// Other titles that people search for.
    pub aliases: Vec<String>,
    /// The contest or the book that the problem came from.
    pub attribution: Localized<String>,
    /// Markdown with dollar maths. The examples go at `{{nextsample}}` and
    /// `{{remainingsamples}}`, or else at the end; `![…](figure:NAME)` is a [`Drawer::figure`].
    pub statement: Localized<String>,
    pub editorial: Localized<Editorial>,
    pub limits: Limits,
    pub stated_limits: StatedLimits,
    /// Names that are accepted besides the standard streams, `input.txt` and `output.txt`.
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    /// In judging order; a group comes after those that it requires.
    pub groups: Vec<Group>,
    /// In judging order.
    pub tests: Vec<Test>,
    /// `Some` until a judge has chosen the tests that come from [`Self::description`].
    pub test_plan: Option<TestPlan>,
    /// `Some` once a judge has chosen those tests.
    pub test_choice: Option<TestChoice>,
    /// The [`Test::checker_args`] for the tests that come from [`Self::test_plan`].
    pub checker_args: Vec<String>,
    pub description: Option<Arc<Description>>,
    /// The description narrowed to each group's limits; see [`Self::description_of_group`].
    pub group_descriptions: Vec<(String, Description)>,
    /// How the test files were saved. [`Test::load`] gives them decoded.
    pub test_encoding: Arc<TestEncoding>,
    /// What the secret tests must hash to, where they are generated.
    pub tests_sha256: Option<String>,
    pub solutions: Vec<Solution>,
    /// Whether a failed program gets an explanation.
    pub explain: bool,
    /// The size that an answer problem's variants are generated at.
    pub variant_size: Option<i32>,
    /// The file in which a pupil gets their variant.
    pub data_file: Option<DataFile>,
    /// Whether a typed answer has a line for each of [`Self::groups`], which is scored by itself.
    pub has_answer_parts: bool,
    /// Validates inputs without a sandbox; [`Self::input_validators`] are programs that do so.
    pub input_format: Option<Arc<dyn InputFormat>>,
    pub drawer: Option<Arc<dyn Drawer>>,
    /// `Some` if it is for Kumir's Robot; see [`Self::set_robot`].
    pub robot: Option<Arc<RobotTask>>,
    /// The Rust module of a problem whose parts are compiled into Kletka.
    pub native_source: Option<&'static str>,
    /// Statements that are shown as they are, where there is no text.
    pub statement_pdf: Localized<Asset>,
    /// What the statement and the editorial show as `![…](NAME)`.
    pub pictures: Vec<Asset>,
    /// Files for pupils to download.
    pub attachments: Vec<Asset>,
    /// Examples to show in place of the sample tests. Read them through [`Self::examples`].
    pub shown_examples: Option<Vec<Example>>,
    /// The right answers of an answer problem without variants.
    pub answers: Vec<String>,
    /// How `limits.cpu_time` follows from the example solutions.
    pub time_rule: TimeRule,
    /// The ids of the languages that may be used; empty for all.
    pub languages: Vec<String>,
    pub includes: Vec<Include>,
    pub checker: Checker,
    /// Whether a testlib checker's points are a percentage of the test's.
    pub checker_gives_percent: bool,
    /// Whether the checker only accepts or rejects, whatever score it writes.
    pub ignores_checker_points: bool,
    pub score_files: ScoreFiles,
    /// Whether the full score also requires passing the tests that are worth no points.
    /// Otherwise the package's format defines the score, and such a test can fail
    /// without changing the verdict.
    pub needs_all_tests: bool,
    pub interactor: Option<Referee>,
    /// Each reads an input on standard input, and all must accept it.
    pub input_validators: Vec<Referee>,
    /// Whether the package has further input validators, which cannot be run here.
    pub skips_validators: bool,
    /// Cases on which verification tests the validators and the checker. Never run on submissions.
    pub validator_tests: Vec<ValidatorTest>,
    /// `None` if the score is the sum of the groups'.
    pub scoring: Option<Tree>,
    /// For [`crate::Combine::Grader`].
    pub grader: Option<Program>,
    /// For [`crate::Generation`].
    pub test_generators: Vec<Program>,
    pub generator: Option<Generator>,
    /// If the package names none, [`Self::model_solution`] picks an accepted solution.
    pub model: Option<Model>,
    /// The problem's identifier in other systems.
    pub uuid: Option<String>,
    /// Why it can be shown but not judged. A damaged built-in problem has one, and so may a package
    /// stored by an earlier release.
    pub fault: Option<Message>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// Ships inside the binary. It is verified more strictly, and its tests are pinned by a hash.
    BuiltIn,
    /// A teacher's: a folder, an archive, or a problem stored on the site.
    #[default]
    Package,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The pupil sends a program.
    #[default]
    Code,
    /// The pupil types the answer.
    Answer,
}

/// Markdown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Editorial {
    pub hints: Vec<String>,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub cpu_time: Duration,
    pub memory: ByteSize,
    pub output: ByteSize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu_time: Duration::from_secs(2),
            memory: ByteSize::mib(256),
            output: ByteSize::mib(8),
        }
    }
}

/// The limits that a package may state besides those of a run. `None` leaves one to the judge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StatedLimits {
    pub source_size: Option<ByteSize>,
    pub compiler_time: Option<Duration>,
    pub compiler_memory: Option<ByteSize>,
    /// The checker's three limits apply to the interactor too.
    pub checker_time: Option<Duration>,
    pub checker_memory: Option<ByteSize>,
    pub checker_output: Option<ByteSize>,
}

/// How a time limit relates to the running times of the example solutions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimeRule {
    /// True if the package states no limit. Until it is set from [`Self::limit`], `limits.cpu_time`
    /// is only a generous bound for timing the accepted solutions.
    pub inferred: bool,
    /// The limit should be at least this many times the slowest accepted run.
    pub accepted_margin: f64,
    /// A solution that is meant to be too slow should take this many times the limit.
    pub too_slow_margin: f64,
    /// An inferred limit is a multiple of this.
    pub resolution: Duration,
}

impl Default for TimeRule {
    fn default() -> Self {
        let resolution = Duration::from_secs(1);
        Self { inferred: false, accepted_margin: 2.0, too_slow_margin: 1.5, resolution }
    }
}

impl TimeRule {
    /// The smallest multiple of the resolution that leaves the accepted solutions their margin.
    pub fn limit(&self, slowest_accepted: Duration) -> Duration {
        let steps = slowest_accepted.div_duration_f64(self.resolution) * self.accepted_margin;
        self.resolution.saturating_mul((steps.ceil() as u32).max(1))
    }
}

/// An example as the statement shows it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Example {
    pub input: String,
    pub output: String,
}

/// Tests that are scored together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub name: String,
    pub max_score: f64,
    /// Unless all of these pass, this group is skipped and earns nothing.
    pub requires: Vec<String>,
    /// All or nothing by default.
    pub rule: Rule,
}

impl Group {
    pub fn new(name: &str, max_score: f64, rule: Rule) -> Self {
        Self { name: name.to_owned(), max_score, requires: Vec::new(), rule }
    }

    /// The groups of a problem that is either solved or not.
    pub fn pass_or_fail() -> Vec<Self> {
        let requires = vec![SAMPLE_GROUP.to_owned()];
        let secret = Self { requires, ..Self::new(SECRET_GROUP, 100.0, Rule::default()) };
        vec![Self::new(SAMPLE_GROUP, 0.0, Rule::default()), secret]
    }
}

impl Problem {
    /// A placeholder for running a program outside any problem. It has the default limits and no
    /// answers, and failures are explained.
    pub fn for_lone_run() -> Self {
        Self { explain: true, ..Self::default() }
    }

    pub fn is_built_in(&self) -> bool {
        self.origin == Origin::BuiltIn
    }

    /// Whether anything can tell a valid input from one that the statement does not allow.
    pub fn can_validate(&self) -> bool {
        self.input_format.is_some() || !self.input_validators.is_empty()
    }

    /// The path of the example solution that the package names as its model.
    pub fn model_path(&self) -> Option<&str> {
        match &self.model {
            Some(Model::Solution(path)) => Some(path),
            Some(Model::Native(_)) | None => None,
        }
    }

    pub fn group_of(&self, test: &Test) -> Option<&Group> {
        self.groups.iter().find(|group| group.name == test.group)
    }

    pub fn samples(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().filter(|test| test.is_sample())
    }

    pub fn max_score(&self) -> f64 {
        rounded(match &self.scoring {
            Some(Tree::Node { max_score, .. }) => *max_score,
            Some(Tree::Group(index)) => self.groups[*index].max_score,
            None => self.groups.iter().map(|group| group.max_score).sum(),
        })
    }

    /// What the statement shows. It can differ from [`Self::samples`]: an interactive problem
    /// shows a dialogue and hides its files.
    pub fn examples(&self) -> Vec<Example> {
        let of_test = |test: &Test| {
            let data = test.load().ok()?;
            let [input, output] =
                [data.input, data.answer].map(|it| String::from_utf8_lossy(&it).into_owned());
            Some(Example { input, output })
        };
        self.shown_examples.clone().unwrap_or_else(|| self.samples().filter_map(of_test).collect())
    }

    /// The solution that the package names, or else an accepted one, preferably in C++,
    /// C or Pascal.
    pub fn model_solution(&self) -> Option<&Solution> {
        let named = self.solutions.iter().find(|s| Some(&*s.path) == self.model_path());
        let accepted = self.solutions.iter().filter(|solution| solution.expected.is_accepted());
        let preferred_languages = ["cpp", "c", "pascal", "python", "rust", "java"];
        named.or(accepted.min_by_key(|solution| {
            let language = solution.language_id();
            preferred_languages
                .iter()
                .position(|&known| Some(known) == language)
                .unwrap_or(preferred_languages.len())
        }))
    }

    /// The files that replace a submission's own in this language.
    pub fn included_files(&self, language: &str) -> &[File] {
        let language = if language == "pypy" { "python" } else { language };
        let of = |key: Option<&str>| self.includes.iter().find(|i| i.language.as_deref() == key);
        of(Some(language)).or_else(|| of(None)).map_or(&[], |include| &include.files)
    }

    /// The programs that the editorial shows.
    pub fn editorial_solutions(&self) -> impl Iterator<Item = &Solution> {
        self.solutions.iter().filter(|solution| solution.is_in_editorial)
    }
}
