//! Writing a package in a few lines, and asking what a program gets on it.
//!
//! Nearly every fixture is the same task: read `n` and print `2n`.

pub mod examples;

use std::io::{Cursor, Write};
use std::path::PathBuf;

use serde_json::Value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{Kletka, Run};

pub const RIGHT: &str = "print(2 * int(input()))\n";
pub const CURRENT: &str = "problem_format_version: 2025-09\nlimits: {time_limit: 2}\n";

/// A solution that is right except on these inputs.
pub fn wrong_on(inputs: &[i32]) -> String {
    format!("n = int(input())\nprint(-1 if n in {inputs:?} else 2 * n)\n")
}

/// A package in the folder `p`.
pub struct Fixture {
    pub kletka: Kletka,
}

impl Fixture {
    /// In `tree`, a line `--- PATH` starts a file.
    pub fn new(tree: &str) -> Self {
        let fixture = Self { kletka: Kletka::new() };
        for file in format!("\n{tree}").split("\n--- ").skip(1) {
            let (path, content) = file.split_once('\n').unwrap_or((file, ""));
            fixture.put(path, format!("{}\n", content.trim_end()));
        }
        fixture
    }

    pub fn path(&self) -> PathBuf {
        self.kletka.folder().join("p")
    }

    pub fn put(&self, path: &str, content: impl AsRef<[u8]>) -> &Self {
        self.kletka.file(&format!("p/{path}"), content);
        self
    }

    #[must_use]
    pub fn with(self, path: &str, content: impl AsRef<[u8]>) -> Self {
        self.put(path, content);
        self
    }

    /// A test for each number, which stands for `#` in the two names.
    #[must_use]
    pub fn with_pairs(self, input: &str, answer: &str, numbers: &[i32]) -> Self {
        for n in numbers {
            self.put(&input.replace('#', &n.to_string()), format!("{n}\n"));
            self.put(&answer.replace('#', &n.to_string()), format!("{}\n", 2 * n));
        }
        self
    }

    /// Tests of the Problem Package Format, in a folder below `data/`.
    #[must_use]
    pub fn with_data(self, folder: &str, numbers: &[i32]) -> Self {
        self.with_pairs(&format!("data/{folder}/#.in"), &format!("data/{folder}/#.ans"), numbers)
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.kletka.run(arguments)
    }

    pub fn verify(&self) -> Run {
        self.run(&["verify", "./p"])
    }

    /// Judges a Python program on the package at `path`.
    pub fn judge_at(&self, path: &str, source: &str) -> Run {
        self.kletka.file("attempt.py", source);
        self.run(&["judge", path, "attempt.py", "--no-explain", "--json"])
    }

    #[track_caller]
    pub fn report(&self, source: &str) -> Value {
        self.judge_at("./p", source).json()
    }

    #[track_caller]
    pub fn gives(&self, source: &str, expected: &str) -> &Self {
        let report = self.report(source);
        assert_eq!(summary(&report), expected, "for\n{source}\n{report:#}");
        self
    }

    /// Judging is refused as a bad input, in words that hold `reason`.
    #[track_caller]
    pub fn is_refused(&self, reason: &str) -> &Self {
        self.judge_at("./p", RIGHT).exits(2).complains(reason);
        self
    }

    /// The errors and the warnings of `verify`, each list as one text.
    #[track_caller]
    pub fn faults(&self) -> (String, String) {
        let found = self.run(&["verify", "./p", "--json"]).json();
        let joined = |key| texts(&found["problems"][0][key]).join("\n");
        (joined("errors"), joined("warnings"))
    }
}

/// `WA 40/100`.
pub fn summary(report: &Value) -> String {
    let verdict = report["verdict"].as_str().unwrap();
    format!("{verdict} {}/{}", report["score"], report["max_score"])
}

/// One field of every test in a report, joined by blanks.
pub fn of_tests(report: &Value, field: &str) -> String {
    let tests = report["tests"].as_array().unwrap().iter();
    tests.map(|test| test[field].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected {part:?} in:\n{text}");
    }
}

/// Content that starts with `-> ` makes a link.
pub fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, content) in files {
        if let Some(target) = content.strip_prefix("-> ") {
            zip.add_symlink(name, target, SimpleFileOptions::default()).unwrap();
        } else {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(content.as_bytes()).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}
