//! A problem on disk to judge against, and assertions on a report.

use kletka_testing::{Kletka, Run};
use serde_json::Value;

pub const PYTHON_SUM: &str = "print(sum(map(int, input().split())))";
pub const PASCAL_SUM: &str = "var a, b: integer; begin read(a, b); writeln(a + b) end.";

/// A package in the folder `sum`, whose answer is the sum of two numbers.
pub struct Sum {
    pub kletka: Kletka,
}

impl Sum {
    /// With no tests yet. `yaml` ends `problem.yaml`.
    pub fn bare(yaml: &str) -> Self {
        let sum = Self { kletka: Kletka::new() };
        let head = "problem_format_version: 2025-09\nname: Sum\n\
                    uuid: 0b0e1f5e-5a43-4d0c-9c55-1d5a1f6f3a01\n";
        sum.file("problem.yaml", format!("{head}{yaml}\n"))
            .file("statement/problem.en.md", "Add.\n")
    }

    /// With the one test `2 3`.
    pub fn with_limits(seconds: f64, mib: u32) -> Self {
        let limits =
            format!("limits: {{time_limit: {seconds}, time_resolution: 0.1, memory: {mib}}}");
        Self::bare(&limits).test("secret/1", 2, 3)
    }

    /// With time to spare on any machine.
    pub fn new() -> Self {
        Self::with_limits(10.0, 256)
    }

    pub fn file(self, path: &str, content: impl AsRef<[u8]>) -> Self {
        self.kletka.file(&format!("sum/{path}"), content);
        self
    }

    pub fn test(self, name: &str, a: i32, b: i32) -> Self {
        self.file(&format!("data/{name}.in"), format!("{a} {b}\n"))
            .file(&format!("data/{name}.ans"), format!("{}\n", a + b))
    }

    pub fn with_env(self, name: &str, value: &str) -> Self {
        Self { kletka: self.kletka.with_env(name, value) }
    }

    pub fn judge(&self, name: &str, source: impl AsRef<[u8]>) -> Report {
        self.judge_with(name, source, &[])
    }

    pub fn judge_with(&self, name: &str, source: impl AsRef<[u8]>, flags: &[&str]) -> Report {
        Report::of(&self.kletka, "./sum", name, source, flags)
    }

    pub fn verify(&self) -> (Run, Value) {
        let run = self.kletka.run(&["verify", "./sum", "--json"]);
        let problem = run.json()["problems"][0].clone();
        (run, problem)
    }
}

pub struct Report(pub Value);

impl Report {
    pub fn of(
        kletka: &Kletka,
        problem: &str,
        name: &str,
        source: impl AsRef<[u8]>,
        flags: &[&str],
    ) -> Self {
        kletka.file(name, source);
        Self(
            kletka
                .run(&[&["judge", problem, name, "--json", "--no-explain"], flags].concat())
                .json(),
        )
    }

    #[track_caller]
    pub fn is(self, verdict: &str) -> Self {
        assert_eq!(self.0["verdict"], verdict, "{:#}", self.0);
        self
    }

    #[track_caller]
    pub fn scores(self, score: f64) -> Self {
        assert_eq!(self.0["score"].as_f64(), Some(score), "{:#}", self.0);
        self
    }

    /// The verdicts of the tests, with blanks between them.
    #[track_caller]
    pub fn has_tests(self, verdicts: &str) -> Self {
        let tests = self.0["tests"].as_array().unwrap().iter();
        let found: Vec<_> = tests.map(|test| test["verdict"].as_str().unwrap()).collect();
        assert_eq!(found.join(" "), verdicts, "{:#}", self.0);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.0.to_string().contains(text), "no {text:?} in {:#}", self.0);
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!self.0.to_string().contains(text), "{text:?} in {:#}", self.0);
        self
    }
}
