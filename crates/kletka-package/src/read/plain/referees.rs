//! Finding a plain folder's checker, interactor and validator.

use std::io::Read;

use kletka_kit::Message;
use kletka_problem::{Checker, Diagnostic, Problem, Stock, language_of};

use crate::paths::{self, file_name, stem};
use crate::read::judge_yaml::JudgeYaml;
use crate::read::{Reading, programs};

const SEARCHED_FOLDERS: [&str; 7] = ["", "tests/", "jury/", "check/", "checker/", "files/", "src/"];
/// Enough of a source to tell what it is for.
const PREFIX_BYTES: u64 = 64 << 10;
const SHEBANG_BYTES: u64 = 100;

pub fn read(reading: &mut Reading, judge_yaml: &JudgeYaml, problem: &mut Problem) {
    // Without a checker, compare words. `checker_args` selects the default validator and its flags.
    problem.checker = if judge_yaml.has("checker_args") {
        Checker::Default
    } else {
        Checker::Stock(Stock::Words)
    };
    if !judge_yaml.has("checker")
        && let Some(path) = source_named(reading, &["check", "checker"])
            .or_else(|| guess_checker(reading, judge_yaml))
        && let Some(checker) = programs::testlib_referee(reading, path)
    {
        problem.checker = Checker::Programs(vec![checker]);
    }
    if !judge_yaml.has("interactor") {
        let path = source_named(reading, &["interactor", "interact"]);
        problem.interactor = path.and_then(|path| programs::testlib_referee(reading, path));
    }
    if let Some(path) = source_named(reading, &["validate", "validator", "val"]) {
        // Only testlib's validators are known to read standard input and exit with 0.
        if language_of(path) == Some("cpp") && programs::testlib_header(reading).is_some() {
            problem.input_validators.extend(programs::testlib_referee(reading, path));
        } else {
            reading.warn(path, Message::new("package-validator-skipped"));
        }
    }
}

/// Looks for a checker with an unusual name. Missing one would reject right answers.
fn guess_checker<'a>(reading: &mut Reading<'a>, judge_yaml: &JudgeYaml) -> Option<&'a str> {
    let has_other_job = |path: &str| {
        let mut named = ["interactor", "generator", "solution"].into_iter();
        named.any(|key| judge_yaml.root.get(key).is_some_and(|value| value == path))
    };
    let mut found = sources(reading, |_| true);
    found.retain(|path| {
        let source = beginning(reading, path, PREFIX_BYTES).to_ascii_lowercase();
        let source = String::from_utf8_lossy(&source);
        let has = |marks: &[&str]| marks.iter().any(|mark| source.contains(mark));
        let name = stem(path).to_ascii_lowercase();
        let is_testlib_checker = has(&["testlib"]) && has(&["ouf."]) && !has(&["implementation"]);
        let takes_three_files = has(&["argv[3]", "paramstr(3)", "args[2]"])
            || source.lines().any(unpacks_three_arguments);
        !name.contains("interact")
            && !has_other_job(path)
            && (is_testlib_checker || takes_three_files && is_checker_name(&name))
    });
    let set_key = Message::new("package-set-key").with("key", "checker");
    let Some(&first) = found.first() else {
        if let Some(binary) = reading.paths.iter().find(|path| is_compiled_checker(path)) {
            let fault = Diagnostic::error(Message::new("package-binary-checker"));
            reading.note(fault.in_file(binary).with_remedy(set_key));
        } else if let Some(path) = sources(reading, is_checker_name).first() {
            let warning = Diagnostic::warning(Message::new("package-unused-checker"));
            reading.note(warning.in_file(path).with_remedy(set_key));
        }
        return None;
    };
    if found.iter().any(|path| !stem(path).eq_ignore_ascii_case(stem(first))) {
        let fault = Message::new("package-several-checkers").with("files", found.join(", "));
        reading.note(Diagnostic::error(fault).with_remedy(set_key));
        return None;
    }
    reading.warn(first, Message::new("package-guessed-checker"));
    Some(first)
}

/// Python's `test, output, answer = sys.argv[1:]`.
fn unpacks_three_arguments(line: &str) -> bool {
    line.split_once('=')
        .is_some_and(|(names, value)| names.matches(',').count() == 2 && value.contains("argv[1:"))
}

fn is_checker_name(stem: &str) -> bool {
    stem.split(['_', '-', '.']).any(|word| ["check", "checker", "chk"].contains(&word))
}

fn is_compiled_checker(path: &str) -> bool {
    ["check", "checker", "check.exe", "checker.exe", "check.jar"]
        .contains(&file_name(path).to_ascii_lowercase().as_str())
}

/// The source with one of these names, in any letter case.
fn source_named<'a>(reading: &Reading<'a>, names: &[&str]) -> Option<&'a str> {
    sources(reading, |stem| names.contains(&stem)).first().copied()
}

/// The sources whose lower-case name, without the extension, satisfies `fits`; the likeliest first.
fn sources<'a>(reading: &Reading<'a>, fits: impl Fn(&str) -> bool) -> Vec<&'a str> {
    let mut directories = vec![""];
    directories.extend(paths::directories(reading.paths, ""));
    directories
        .retain(|directory| SEARCHED_FOLDERS.contains(&directory.to_ascii_lowercase().as_str()));
    let mut files: Vec<_> =
        directories.into_iter().flat_map(|it| paths::files(reading.paths, it)).collect();
    files.retain(|path| {
        let name = stem(path).to_ascii_lowercase();
        // ejudge's scripts have no extension. Nor do tests and binaries, so look for a `#!` line.
        let is_script = || {
            (is_checker_name(&name) || ["inter", "val"].iter().any(|it| name.starts_with(it)))
                && programs::language_of_source(path, &beginning(reading, path, SHEBANG_BYTES))
                    .is_some()
        };
        fits(&name) && (language_of(path).is_some() || is_script())
    });
    files.sort_by_key(|path| (path.matches('/').count(), language_of(path) == Some("java")));
    files
}

fn beginning(reading: &Reading, path: &str, bytes: u64) -> Vec<u8> {
    let mut start = Vec::new();
    // A file that cannot be read is reported by whoever needs it.
    let _ = reading.folder.open(path).and_then(|file| file.take(bytes).read_to_end(&mut start));
    start
}
