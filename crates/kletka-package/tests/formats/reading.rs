//! What the library makes of a fixture.

use std::fs;
use std::path::Path;

use kletka_kit::Message;
use kletka_package::Package;
use kletka_problem::{Diagnostic, Locale, Outcome, Problem, Test, Verdict};
use kletka_testing::package::{Fixture, assert_holds};

pub trait ReadFixture {
    /// The fixture's one problem, which must have no errors.
    fn problem(&self) -> Problem;
    /// Joined by blanks.
    fn test_names(&self) -> String;
    /// Asserts the [`score`] of a program that is wrong on these inputs.
    fn scores(&self, wrong_on: &[i32], expected: &str) -> &Self;
    /// Reading fails, in words that hold `reason`.
    fn is_unreadable(&self, reason: &str) -> &Self;
    /// The errors and the warnings, each list as one text.
    fn diagnostics(&self) -> (String, String);
}

impl ReadFixture for Fixture {
    #[track_caller]
    fn problem(&self) -> Problem {
        problem_at(&self.path())
    }

    #[track_caller]
    fn test_names(&self) -> String {
        test_names(&self.problem())
    }

    #[track_caller]
    fn scores(&self, wrong_on: &[i32], expected: &str) -> &Self {
        assert_eq!(score(&self.problem(), wrong_on), expected, "wrong on {wrong_on:?}");
        self
    }

    #[track_caller]
    fn is_unreadable(&self, reason: &str) -> &Self {
        assert_holds(&errors_at(&self.path()), &[reason]);
        self
    }

    #[track_caller]
    fn diagnostics(&self) -> (String, String) {
        let package = package_at(&self.path());
        let all = package.notices_of_decoding().into_iter().chain(package.diagnostics);
        let (errors, warnings): (Vec<_>, Vec<_>) = all.partition(Diagnostic::is_error);
        (as_lines(&errors), as_lines(&warnings))
    }
}

#[track_caller]
pub fn package_at(path: &Path) -> Package {
    let mut packages = kletka_package::open(path).unwrap();
    assert_eq!(packages.len(), 1);
    packages.remove(0)
}

#[track_caller]
pub fn problem_at(path: &Path) -> Problem {
    package_at(path).into_problem().unwrap()
}

/// An archive of this name is refused in words that hold `reason`, and nothing is left beside it.
#[track_caller]
pub fn assert_archive_refused(name: &str, archive: &[u8], reason: &str) {
    let fixture = Fixture::new("");
    assert_holds(&errors_at(&fixture.kletka.file(&format!("a/{name}"), archive)), &[reason]);
    let count = |folder: &str| fs::read_dir(fixture.kletka.folder().join(folder)).unwrap().count();
    assert_eq!((count("."), count("a")), (1, 1), "something was written");
}

fn errors_at(path: &Path) -> String {
    match kletka_package::open(path) {
        Ok(packages) => {
            let all = packages.into_iter().flat_map(|package| package.diagnostics);
            as_lines(&all.filter(Diagnostic::is_error).collect::<Vec<_>>())
        }
        Err(refusal) => in_english(&refusal),
    }
}

fn as_lines(diagnostics: &[Diagnostic]) -> String {
    diagnostics.iter().map(|it| in_english(&it.to_message()) + "\n").collect()
}

pub fn in_english(message: &Message) -> String {
    kletka_testing::load_phrases();
    kletka_render::say(Locale::En, message)
}

pub fn test_names(problem: &Problem) -> String {
    problem.tests.iter().map(|test| test.name.as_str()).collect::<Vec<_>>().join(" ")
}

/// `1.5 s, 64 MiB`.
pub fn limits(problem: &Problem) -> String {
    let limits = problem.limits;
    format!("{} s, {} MiB", limits.cpu_time.as_secs_f64(), limits.memory.as_u64() >> 20)
}

/// The input's and the output's, with `-` for one that is not stated.
pub fn file_names(problem: &Problem) -> String {
    [&problem.input_file, &problem.output_file].map(|name| name.as_deref().unwrap_or("-")).join(" ")
}

/// The input and the output of each example that the statement shows.
pub fn examples(problem: &Problem) -> String {
    let texts = problem.examples().into_iter().flat_map(|example| [example.input, example.output]);
    texts.map(|text| text.trim().to_owned()).collect::<Vec<_>>().join(" ")
}

/// `WA 40/100`, for a program that doubles every number but these.
pub fn score(problem: &Problem, wrong_on: &[i32]) -> String {
    let results = results(problem, wrong_on);
    let conclusion =
        problem.conclude(&results, None, &mut |_, _, _| panic!("a grader is a program")).unwrap();
    format!("{} {}/{}", conclusion.verdict.code(), conclusion.score, problem.max_score())
}

/// `AC WA SKIP`, for the same program as [`score`].
pub fn verdicts(problem: &Problem, wrong_on: &[i32]) -> String {
    let results = results(problem, wrong_on);
    results.iter().map(|(verdict, _)| verdict.code()).collect::<Vec<_>>().join(" ")
}

fn results(problem: &Problem, wrong_on: &[i32]) -> Vec<(Verdict, Outcome)> {
    assert!(!problem.has_unstated_points(), "only a checker or a grader knows these points");
    let mut results = vec![(Verdict::Accepted, Outcome::Accepted); problem.tests.len()];
    for (index, test) in problem.tests.iter().enumerate() {
        if wrong_on.contains(&input_of(test)) && results[index].0 != Verdict::Skipped {
            results[index] = (Verdict::WrongAnswer, Outcome::WrongAnswer);
            for skipped in problem.skipped_after(index) {
                results[skipped] = (Verdict::Skipped, Outcome::Skipped);
            }
        }
    }
    results
}

/// Also checks that the input was paired with its own answer.
fn input_of(test: &Test) -> i32 {
    let data = test.load().unwrap();
    let [input, answer] = [data.input, data.answer]
        .map(|bytes| String::from_utf8(bytes).unwrap().trim().parse::<i32>().unwrap());
    assert_eq!(answer, 2 * input, "{}", test.name);
    input
}
