//! A plain folder of tests, as olympiad juries hand out. What it does not say has a default, and
//! `judge.yaml` can say otherwise.

mod groups;
mod pairs;

use std::collections::BTreeMap;
use std::io::Read;

use bytesize::ByteSize;
use kletka_kit::Message;

pub use pairs::has_tests;

use super::paths::{self, extension, file_name, is_plain_name, stem};
use super::sidecar::Sidecar;
use super::{Reading, programs, statement};
use crate::{Checker, Expectation, Kind, Localized, Problem, Stock, language_of, text};

/// Where a checker may stand.
const PLACES: [&str; 6] = ["", "tests/", "jury/", "checker/", "files/", "src/"];
/// What the names of a jury's other programs start with.
const TOOLS: [&str; 12] = [
    "check", "valid", "interact", "gen", "test", "stress", "run", "ren", "doall", "build",
    "grader", "val.",
];

pub fn read(reading: &mut Reading, sidecar: &Sidecar, problem: &mut Problem) {
    read_statement(reading, problem);
    if problem.kind == Kind::Answer {
        problem.groups = crate::Group::pass_or_fail();
        return;
    }
    problem.limits.output = ByteSize::mib(64);
    groups::read(reading, sidecar, problem);
    let referee = |reading: &mut Reading, names: &[&str]| {
        programs::testlib_referee(reading, tool(reading, names)?)
    };
    // Without a checker a jury means the same words, and `checker_args` means the flags.
    problem.checker =
        if sidecar.has("checker_args") { Checker::Default } else { Checker::Stock(Stock::Words) };
    if !sidecar.has("checker") {
        if let Some(checker) = referee(reading, &["check", "checker"]) {
            problem.checker = Checker::Programs(vec![checker]);
        } else if let Some(binary) = reading.paths.iter().find(|path| is_compiled_checker(path)) {
            let fault =
                crate::Diagnostic::error(Message::new("package-binary-checker")).in_file(binary);
            reading.note(fault.with_remedy(Message::new("package-set-key").with("key", "checker")));
        }
    }
    if !sidecar.has("interactor") {
        problem.interactor = referee(reading, &["interactor", "interact"]);
    }
    if let Some(path) = tool(reading, &["validate", "validator", "val"]) {
        // Only testlib's validators are known to read standard input and exit with 0.
        if language_of(path) == Some("cpp") && programs::testlib_header(reading).is_some() {
            problem.input_validators.extend(programs::testlib_referee(reading, path));
        } else {
            reading.warn(path, Message::new("package-validator-skipped"));
        }
    }
    if reading.has("problem.xml") {
        reading.warn("problem.xml", Message::new("package-foreign-xml"));
    }
    if reading.has("valuer.cfg") && !sidecar.has("groups") {
        reading.refuse("valuer.cfg", "ejudge valuer.cfg");
    }
    read_solutions(reading, problem);
    guess_file_names(reading, problem);
}

fn is_compiled_checker(path: &str) -> bool {
    ["check", "checker", "check.exe", "checker.exe", "check.jar"]
        .contains(&file_name(path).to_ascii_lowercase().as_str())
}

/// ejudge's scripts have no extension, and stand beside compiled programs that have none either.
fn is_source(reading: &Reading, path: &str) -> bool {
    let mut start = Vec::new();
    let read = reading.folder.open(path).and_then(|file| file.take(100).read_to_end(&mut start));
    read.is_ok() && programs::language_of_source(path, &start).is_some()
}

/// The source with one of these names, in any letter case.
fn tool<'a>(reading: &Reading<'a>, names: &[&str]) -> Option<&'a str> {
    let mut directories = vec![""];
    directories.extend(paths::directories(reading.paths, ""));
    directories.retain(|directory| PLACES.contains(&directory.to_ascii_lowercase().as_str()));
    let files =
        directories.into_iter().flat_map(|directory| paths::files(reading.paths, directory));
    let sources = files.filter(|path| {
        names.contains(&stem(path).to_ascii_lowercase().as_str()) && is_source(reading, path)
    });
    sources.min_by_key(|path| (path.matches('/').count(), language_of(path) == Some("java")))
}

fn read_statement(reading: &mut Reading, problem: &mut Problem) {
    let constants = BTreeMap::new();
    let names = ["problem", "statement", "task", "условие"];
    let mut places =
        ["statement/", "statements/", ""].into_iter().flat_map(|d| names.map(|name| (d, name)));
    if !places
        .any(|(directory, name)| statement::read(reading, directory, name, &constants, problem))
    {
        // Of several, one may be the editorial.
        let pdfs: Vec<&str> =
            paths::files(reading.paths, "").into_iter().filter(|p| extension(p) == "pdf").collect();
        if let [path] = pdfs[..] {
            problem.statement_pdf = Localized { ru: Some(reading.asset(path, path)), en: None };
        }
    }
    statement::read_editorial(reading, &constants, problem);
    statement::read_attachments(reading, problem);
}

/// The notes in a jury's file names (`_wa`, `_60`) are only hints, so nothing is expected of any
/// but the main solution.
fn read_solutions(reading: &mut Reading, problem: &mut Problem) {
    for directory in ["main/", "", "solutions/", "sol/", "sols/"] {
        for path in paths::files(reading.paths, directory) {
            let name = file_name(path).to_ascii_lowercase();
            let is_tool = directory.is_empty() && TOOLS.iter().any(|tool| name.starts_with(tool));
            let is_part = matches!(&problem.checker, Checker::Programs(checkers)
                if checkers.iter().any(|checker| checker.program.file(path).is_some()));
            if language_of(path).is_some() && !is_tool && !is_part {
                let expected = if directory == "main/" {
                    Expectation::of(&["AC"])
                } else {
                    Expectation::default()
                };
                problem.solutions.extend(programs::solution(reading, path, expected));
            }
        }
    }
}

/// Takes the names of the input and output files from `task.cfg`, or from the jury's solutions.
fn guess_file_names(reading: &mut Reading, problem: &mut Problem) {
    let settings = ["task.cfg", "tests/task.cfg"]
        .iter()
        .find_map(|path| reading.text(path))
        .unwrap_or_default();
    let setting = |key: &str| {
        let value = settings.lines().find_map(|line| line.trim().strip_prefix(key))?;
        Some(value.trim_matches([' ', ':', '=', ';', '\t']).to_owned())
            .filter(|name| is_plain_name(name))
    };
    let name = problem.solutions.iter().find_map(|solution| {
        let source = text::decode(&solution.source);
        let (before, _) = source.split_once(".in\"").or_else(|| source.split_once(".in'"))?;
        let written =
            before.rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-').next();
        // `TASK ".in"`: the name is then the one that the solution's own file starts with.
        let own = stem(&solution.path).split('_').next().filter(|name| source.contains(name));
        written.filter(|name| !name.is_empty()).or(own).map(str::to_owned)
    });
    let name = name.filter(|name| is_plain_name(name));
    problem.input_file = setting("InputFile").or(name.as_ref().map(|name| format!("{name}.in")));
    problem.output_file = setting("OutputFile").or(name.map(|name| format!("{name}.out")));
}
