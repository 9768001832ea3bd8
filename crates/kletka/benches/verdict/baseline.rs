//! A judge with no isolation at all: compile, and run the tests in turn.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use kletka_testing::Kletka;
use tempfile::TempDir;

use crate::measure::timed;
use crate::program::{PATH, Program};
use crate::{Language, language};

/// A problem whose tests are on disk before the clock starts.
pub struct Baseline<'a> {
    kletka: &'a Kletka,
    slug: String,
    /// Each has its answer beside it.
    inputs: Vec<PathBuf>,
    folder: TempDir,
}

impl<'a> Baseline<'a> {
    pub fn new(kletka: &'a Kletka, slug: &str) -> Self {
        let folder = TempDir::new().unwrap();
        kletka.run(&["export", slug, folder.path().to_str().unwrap()]).succeeds();
        let data = folder.path().join(slug).join("data");
        let inputs = ["sample", "secret"].map(|part| inputs_under(&data.join(part))).concat();
        assert!(!inputs.is_empty(), "{slug} has no tests");
        Self { kletka, slug: slug.to_owned(), inputs, folder }
    }

    pub fn test_count(&self) -> usize {
        self.inputs.len()
    }

    /// Panics unless the program is right. That is checked after the clock has stopped, so the time
    /// does not depend on how this benchmark was compiled.
    pub fn time(&self, program: &Program) -> Duration {
        let language = language(&program.language);
        let source = self.folder.path().join("source").with_extension(language.extension);
        fs::write(&source, &program.source).unwrap();
        let (outputs, time) = timed(|| self.outputs(language, &source));
        for (input, output) in self.inputs.iter().zip(outputs) {
            self.assert_is_right(input, &output);
        }
        time
    }

    fn outputs(&self, language: &Language, source: &Path) -> Vec<Vec<u8>> {
        if let [compiler, flags @ ..] = language.compile {
            let mut compile = self.command(compiler);
            compile.args(flags).arg(source).stdout(Stdio::null());
            assert!(compile.status().unwrap().success(), "{} does not compile", self.slug);
        }
        let output_on = |input: &PathBuf| {
            let mut run = match language.interpreter {
                Some(interpreter) => self.command(interpreter),
                None => self.command(self.folder.path().join("solution")),
            };
            run.args(language.interpreter.map(|_| source));
            let output = run.stdin(File::open(input).unwrap()).output().unwrap();
            assert!(output.status.success(), "a crash on {}", input.display());
            output.stdout
        };
        self.inputs.iter().map(output_on).collect()
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.folder).env("PATH", PATH);
        command
    }

    fn assert_is_right(&self, input: &Path, output: &[u8]) {
        let answer = fs::read_to_string(input.with_extension("ans")).unwrap();
        let lines = str::from_utf8(output).unwrap().lines().map(str::trim_end);
        if !lines.eq(answer.lines().map(str::trim_end)) {
            let check = ["check", &self.slug, input.to_str().unwrap(), "-"];
            self.kletka.run_with_input(&check, output).succeeds();
        }
    }
}

fn inputs_under(folder: &Path) -> Vec<PathBuf> {
    let mut inputs = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            inputs.extend(inputs_under(&path));
        } else if path.extension().is_some_and(|extension| extension == "in") {
            inputs.push(path);
        }
    }
    inputs
}
