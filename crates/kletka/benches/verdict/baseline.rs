//! A judge with no isolation at all: compile, run the tests in turn, compare in this process.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use kletka_problem::{Problem, TestData};
use tempfile::TempDir;

use crate::{Language, PATH};

/// A problem whose inputs are on disk and whose answers are in memory before the clock starts.
pub struct Baseline {
    pub problem: Problem,
    tests: Vec<TestData>,
    folder: TempDir,
}

impl Baseline {
    pub fn new(problem: Problem) -> Self {
        let folder = TempDir::new().unwrap();
        let tests: Vec<_> = problem.tests.iter().map(|test| test.load().unwrap()).collect();
        for (index, test) in tests.iter().enumerate() {
            fs::write(folder.path().join(index.to_string()), &test.input).unwrap();
        }
        Self { problem, tests, folder }
    }

    /// Panics unless the program is right.
    pub fn judge(&self, language: &Language, source: &Path) {
        if let [compiler, flags @ ..] = language.compile {
            let mut compile = self.command(compiler);
            compile.args(flags).arg(source).stdout(Stdio::null());
            assert!(compile.status().unwrap().success(), "{source:?} does not compile");
        }
        for (index, test) in self.tests.iter().enumerate() {
            let mut run = match language.interpreter {
                Some(interpreter) => self.command(interpreter),
                None => self.command(self.folder.path().join("solution")),
            };
            run.args(language.interpreter.map(|_| source));
            run.stdin(File::open(self.folder.path().join(index.to_string())).unwrap());
            let output = run.output().unwrap();
            assert!(output.status.success() && self.accepts(test, &output.stdout), "{source:?}");
        }
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.folder).env("PATH", PATH);
        command
    }

    fn accepts(&self, test: &TestData, output: &[u8]) -> bool {
        let text = |bytes| str::from_utf8(bytes).unwrap();
        let logic = kletka_course::find(&self.problem.slug).unwrap().logic().unwrap();
        output == test.answer
            || logic.check(text(&test.input), text(&test.answer), text(output)).is_ok()
    }
}
