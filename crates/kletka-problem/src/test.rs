//! One test of a problem.

use std::sync::Arc;

use kletka_kit::Message;

use crate::{Asset, SAMPLE_GROUP};

type Load = Arc<dyn Fn() -> Result<TestData, Message> + Send + Sync>;

#[derive(Clone)]
pub struct Test {
    /// `sample/1`, `secret/two-cities/03-corners`.
    pub name: String,
    pub group: String,
    /// The input's file in the package, for messages.
    pub path: Option<String>,
    /// The points for passing, if the group scores each test. Infinite if only the checker knows.
    pub points: f64,
    /// The points if a scoring checker accepts the output but writes no score.
    pub default_points: Option<f64>,
    /// Command-line arguments for the submission.
    pub args: Vec<String>,
    /// For the checker and the interactor. They are also the flags of [`crate::Checker::Default`].
    pub checker_args: Vec<String>,
    /// For the input validators, by [`crate::Program::path`]; the key `""` is for all the others.
    pub validator_args: Vec<(String, Vec<String>)>,
    /// Put into the submission's working folder.
    pub files: Vec<Asset>,
    /// What has to be run before this test can be used.
    pub pending: Option<PendingTestData>,
    /// Equal for tests on which any program gets the same result, so that one run serves all.
    /// Contests with subtasks repeat each test in every later group.
    pub twin_key: Option<[u8; 32]>,
    /// One of its files is missing. The package's diagnostics say which.
    pub is_incomplete: bool,
    /// What [`Self::load`] reads; none if the test is generated.
    pub data_files: Vec<Asset>,
    /// Its input was generated from the description, so showing it reveals none of the
    /// author's tests.
    pub is_generated: bool,
    load: Load,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestData {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

/// Data with which an author tests the problem's own validators.
#[derive(Clone)]
pub struct ValidatorTest {
    pub test: Test,
    /// If `Some`, this tests the checker; if `None`, the input validators.
    pub output: Option<Asset>,
    /// Whether they should accept it.
    pub is_valid: bool,
}

/// A test whose answer is what the model solution prints. Until it is made, [`Test::load`] gives
/// an empty answer, and fails if the input has to be generated too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PendingTestData {
    pub generation: Option<Generation>,
    /// Where to write the input and the answer so that the test is no longer pending.
    pub input_path: String,
    pub answer_path: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generation {
    /// An index into [`crate::Problem::test_generators`].
    pub generator: usize,
    pub args: Vec<String>,
    /// The file that the generator writes the input to; `None` for standard output.
    pub from_file: Option<String>,
}

impl Test {
    pub fn new(
        name: String,
        group: String,
        load: impl Fn() -> Result<TestData, Message> + Send + Sync + 'static,
    ) -> Self {
        Self {
            name,
            group,
            path: None,
            points: 0.0,
            default_points: None,
            args: Vec::new(),
            checker_args: Vec::new(),
            validator_args: Vec::new(),
            files: Vec::new(),
            pending: None,
            twin_key: None,
            is_incomplete: false,
            data_files: Vec::new(),
            is_generated: false,
            load: Arc::new(load),
        }
    }

    pub fn is_sample(&self) -> bool {
        self.group == SAMPLE_GROUP
    }

    /// Reads or generates the data on each call, as tests are too big to keep in memory. An error
    /// is the author's fault.
    pub fn load(&self) -> Result<TestData, Message> {
        (self.load)()
    }

    /// Gives a test its data, and clears [`Self::pending`].
    pub fn complete(
        &mut self,
        load: impl Fn() -> Result<TestData, Message> + Send + Sync + 'static,
    ) {
        self.pending = None;
        self.load = Arc::new(load);
    }

    /// Polygon's `--testset NAME --group NAME`, if a testlib checker is to be told them.
    pub fn testlib_args(&self) -> &[String] {
        match self.checker_args.first() {
            Some(first) if first == "--testset" => &self.checker_args,
            _ => &[],
        }
    }

    /// The arguments of the input validator at this path.
    pub fn args_of_validator(&self, path: &str) -> &[String] {
        let of = |key: &str| self.validator_args.iter().find(|(known, _)| known == key);
        of(path).or_else(|| of("")).map_or(&[], |(_, args)| args)
    }
}
