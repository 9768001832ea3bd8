//! Gathering an author's program from a package's files.

use kletka_kit::Message;
use kletka_problem::{
    Build, Diagnostic, Expectation, File, Problem, Program, Protocol, Referee, Solution,
    language_of, text,
};

use super::Reading;
use super::neighbours::{self, includes};
use crate::folder::below;
use crate::paths::{directory_of, file_name, stem};

const TESTLIB_HEADER: &str = "testlib.h";

/// Loads the program at `path`, which is a file or a directory.
pub fn load(reading: &mut Reading, path: &str) -> Option<Program> {
    let directory = format!("{}/", path.trim_end_matches('/'));
    if reading.has(path) || below(reading.paths, &directory).is_empty() {
        let mut files = vec![File::new(file_name(path), reading.bytes(path)?)];
        neighbours::add(reading, path, &mut files);
        let language = known_language(reading, path, &files[0])?.to_owned();
        let build = Build::Sources { language, sources: vec![files[0].name.clone()] };
        return with_testlib(reading, Program { path: path.to_owned(), files, build });
    }
    let files = files_in(reading, &directory);
    let path = directory.trim_end_matches('/').to_owned();
    if files.iter().any(|file| file.name == "run" || file.name == "build") {
        return Some(Program { path, files, build: Build::Scripts });
    }
    let Some(main) = entry_point(&files, None) else {
        reading.error(&path, Message::new("package-unknown-language"));
        return None;
    };
    let language = known_language(reading, &path, main)?;
    // Other languages find a program's other files by themselves.
    let others = files.iter().filter(|file| {
        ["c", "cpp", "java"].contains(&language)
            && file.name != main.name
            && language_of(&file.name) == Some(language)
    });
    let sources = [main].into_iter().chain(others).map(|file| file.name.clone()).collect();
    let build = Build::Sources { language: language.to_owned(), sources };
    with_testlib(reading, Program { path, files, build })
}

/// A checker or an interactor that is called as testlib's are.
pub fn testlib_referee(reading: &mut Reading, path: &str) -> Option<Referee> {
    let program = load(reading, path)?;
    let source = text::decode(&program.files[0].bytes);
    if includes(&source).any(|name| name == "checker.h") && program.file("checker.h").is_none() {
        reading.refuse(path, "ejudge libchecker (checker.h)");
    }
    if source.contains("ru.ifmo.testlib") && program.files.len() == 1 {
        reading.refuse(path, "testlib for Java (ru.ifmo.testlib)");
    }
    let is_ejudge =
        source.lines().any(|line| line.split_whitespace().take(2).eq(["#define", "EJUDGE"]));
    let protocol = if is_ejudge { Protocol::Ejudge } else { Protocol::Testlib };
    Some(Referee { program, protocol })
}

/// Every file below a directory, named relative to it.
pub fn files_in(reading: &mut Reading, directory: &str) -> Vec<File> {
    let paths =
        below(reading.paths, directory).iter().filter(|path| !file_name(path).starts_with('.'));
    paths
        .filter_map(|path| Some(File::new(&path[directory.len()..], reading.bytes(path)?)))
        .collect()
}

/// The source that a program of several files starts in.
pub fn entry_point<'a>(files: &'a [File], named: Option<&str>) -> Option<&'a File> {
    let sources = files.iter().filter(|file| language_of(&file.name).is_some());
    sources.min_by_key(|file| {
        let name = stem(&file.name);
        let source = String::from_utf8_lossy(&file.bytes);
        (
            ![Some(name), Some(&file.name)].contains(&named),
            !["main", "__main__"].contains(&name.to_ascii_lowercase().as_str()),
            !["main(", "main (", "__main__"].iter().any(|mark| source.contains(mark)),
        )
    })
}

/// The language of a source, by its extension or by a `#!` line that names Python.
pub fn language_of_source(path: &str, source: &[u8]) -> Option<&'static str> {
    let first_line = source.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let interpreter = String::from_utf8_lossy(first_line.strip_prefix(b"#!").unwrap_or_default());
    match language_of(path) {
        Some("python") | None if interpreter.contains("python2") => Some("python2"),
        None if interpreter.contains("python") => Some("python"),
        language => language,
    }
}

fn known_language(reading: &mut Reading, path: &str, main: &File) -> Option<&'static str> {
    let language = language_of_source(&main.name, &main.bytes);
    if language.is_none() {
        reading.error(path, Message::new("package-unknown-language"));
    }
    language
}

pub fn testlib_header<'a>(reading: &Reading<'a>) -> Option<&'a String> {
    let headers =
        reading.paths.iter().filter(|path| file_name(path).eq_ignore_ascii_case(TESTLIB_HEADER));
    headers.min_by_key(|path| path.len())
}

/// Gives a program the package's `testlib.h` if it needs one.
fn with_testlib(reading: &mut Reading, mut program: Program) -> Option<Program> {
    let needs = |file: &File| {
        includes(&String::from_utf8_lossy(&file.bytes)).any(|name| name == TESTLIB_HEADER)
    };
    if program.file(TESTLIB_HEADER).is_some() || !program.files.iter().any(needs) {
        return Some(program);
    }
    let Some(header) = testlib_header(reading) else {
        let place = match reading.has(&program.path) {
            true => format!("{}{TESTLIB_HEADER}", directory_of(&program.path)),
            false => format!("{}/{TESTLIB_HEADER}", program.path),
        };
        let fault = Diagnostic::error(Message::new("package-no-testlib")).in_file(&program.path);
        reading.note(fault.with_remedy(Message::new("package-add-testlib").with("file", place)));
        return None;
    };
    program.files.push(File::new(TESTLIB_HEADER, reading.bytes(header)?));
    Some(program)
}

/// An example solution of one file.
pub fn solution(reading: &mut Reading, path: &str, expected: Expectation) -> Option<Solution> {
    let source = reading.bytes(path)?;
    let language =
        language_of_source(path, &source).filter(|&found| Some(found) != language_of(path));
    Some(Solution {
        path: path.strip_prefix("submissions/").unwrap_or(path).to_owned(),
        language: language.map(str::to_owned),
        is_in_editorial: path.starts_with("submissions/accepted/solution."),
        source,
        expected,
        ..Solution::default()
    })
}

/// Makes the solution at this path in the package the one that answers come from.
pub fn set_model(reading: &mut Reading, path: &str, problem: &mut Problem) {
    let name = path.strip_prefix("submissions/").unwrap_or(path);
    let accepted = Expectation::of(&["AC"]);
    match problem.solutions.iter_mut().find(|solution| solution.path == name) {
        Some(known) => known.expected = accepted,
        None => problem.solutions.extend(solution(reading, path, accepted)),
    }
    problem.model = Some(kletka_problem::Model::Solution(name.to_owned()));
}
