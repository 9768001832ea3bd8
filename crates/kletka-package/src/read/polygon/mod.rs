//! Packages from Codeforces' Polygon, full and standard. Their binaries and scripts are ignored.

mod groups;
mod statement;
mod testset;

use std::io::Read;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_problem::{
    Build, Checker, Diagnostic, Expectation, File, Folder, Problem, Program, Protocol, Referee,
    Stock, text,
};
use roxmltree::{Document, Node};

use super::judge_yaml::{MAX_MEMORY_MIB, MAX_SECONDS, MIN_SECONDS};
use super::yaml::bad_value;
use super::{Reading, programs};
use crate::paths::{extension, file_name, is_plain_name};

const CONFIG: &str = "problem.xml";
/// Polygon states no limit on output, and its tests can be large.
const OUTPUT_LIMIT: ByteSize = ByteSize::mib(64);

/// Looks into `problem.xml`, because other systems have a file of that name too.
pub fn is_package(folder: &dyn Folder, directory: &str) -> bool {
    let path = format!("{directory}{CONFIG}");
    let mut start = Vec::new();
    folder.has(&path)
        && folder.open(&path).and_then(|file| file.take(1 << 16).read_to_end(&mut start)).is_ok()
        && ["short-name=", "<input-path-pattern"]
            .iter()
            .any(|mark| text::decode(&start).contains(mark))
}

pub fn read(reading: &mut Reading, problem: &mut Problem) {
    let source = reading.text(CONFIG).unwrap_or_default();
    let document = match Document::parse(&source) {
        Ok(document) => document,
        Err(error) => {
            let fault = Message::new("package-bad-xml").with("detail", error.to_string());
            return reading.note(Diagnostic::error(fault).in_file(CONFIG).at_line(error.pos().row));
        }
    };
    let root = document.root_element();
    problem.tags = all(root, "tags/tag")
        .iter()
        .filter_map(|tag| tag.attribute("value"))
        .map(str::to_owned)
        .collect();
    statement::read(reading, root, problem);
    statement::read_added(reading, problem);
    let testsets = all(root, "judging/testset");
    let testset =
        testsets.iter().find(|set| set.attribute("name") == Some("tests")).or(testsets.first());
    let Some(&testset) = testset else {
        return reading
            .error(CONFIG, Message::new("package-missing-key").with("key", "judging/testset"));
    };
    read_judging(reading, testset, problem);
    read_assets(reading, root, problem);
    let entries = testset::read(reading, root, testset, problem);
    groups::read(reading, testset, entries, problem);
}

/// Passes `--testset` and `--group` to the checker, as to the validators, but only if
/// its source mentions them: older versions of testlib reject these arguments. Call it
/// once the checker is known.
pub fn pass_group_names_to_checker(problem: &mut Problem) {
    let mentions_group = |file: &File| {
        let source = String::from_utf8_lossy(&file.bytes);
        let is_testlib_itself = source.contains("registerValidation");
        let marks = ["checker.group", "checker.testset", "--group", "--testset"];
        !is_testlib_itself && marks.iter().any(|mark| source.contains(mark))
    };
    if let Checker::Programs(checkers) = &problem.checker
        && checkers.iter().flat_map(|checker| &checker.program.files).any(mentions_group)
    {
        for test in &mut problem.tests {
            test.checker_args = test.args_of_validator("").to_vec();
        }
    }
}

fn read_judging(reading: &mut Reading, testset: Node, problem: &mut Problem) {
    let mut limit = |key: &str, least: f64, most: f64| {
        let Some(node) = first(testset, key) else {
            fault_at(reading, testset, Message::new("package-missing-key").with("key", key));
            return None;
        };
        number(reading, node, key, node.text().unwrap_or_default(), least, most)
    };
    if let Some(ms) = limit("time-limit", MIN_SECONDS * 1e3, MAX_SECONDS * 1e3) {
        problem.limits.cpu_time = Duration::from_millis(ms as u64);
    }
    if let Some(bytes) = limit("memory-limit", 1e6, MAX_MEMORY_MIB * 1_048_576.0) {
        problem.limits.memory = ByteSize::b(bytes as u64);
    }
    problem.limits.output = OUTPUT_LIMIT;
    let judging = testset.parent_element().unwrap_or(testset);
    for (key, field) in
        [("input-file", &mut problem.input_file), ("output-file", &mut problem.output_file)]
    {
        match judging.attribute(key).unwrap_or_default() {
            "" | "stdin" | "stdout" => {}
            name if is_plain_name(name) => *field = Some(name.to_owned()),
            name => fault_at(reading, judging, bad_value(key, name)),
        }
    }
    if judging.attribute("run-count").is_some_and(|count| count != "1") {
        fault_at(
            reading,
            judging,
            Message::new("package-unsupported").with("feature", "run-count"),
        );
    }
    let percent = "treat-points-from-checker-as-percent";
    problem.checker_gives_percent =
        [judging, testset].iter().any(|node| node.attribute(percent) == Some("true"));
}

fn read_assets(reading: &mut Reading, root: Node, problem: &mut Problem) {
    for file in all(root, "files/resources/file") {
        if all(file, "assets/asset").iter().any(|asset| asset.attribute("name") == Some("solution"))
        {
            let feature = format!("grader {}", file.attribute("path").unwrap_or_default());
            fault_at(reading, file, Message::new("package-unsupported").with("feature", feature));
        }
    }
    let referee = |reading: &mut Reading, node: Node| {
        Some(Referee { program: program(reading, node)?, protocol: Protocol::Testlib })
    };
    problem.checker = match first(root, "assets/checker") {
        None => Checker::Stock(Stock::Words),
        Some(checker) => {
            let name = checker.attribute("name").filter(|name| name.starts_with("std::"));
            match name.and_then(Stock::named) {
                Some(stock) => Checker::Stock(stock),
                None => Checker::Programs(referee(reading, checker).into_iter().collect()),
            }
        }
    };
    problem.interactor = first(root, "assets/interactor").and_then(|node| referee(reading, node));
    let validators =
        [all(root, "assets/validators/validator"), all(root, "assets/validator")].concat();
    problem.input_validators =
        validators.into_iter().filter_map(|node| referee(reading, node)).collect();
    for node in all(root, "assets/solutions/solution") {
        read_solution(reading, node, problem);
    }
}

fn read_solution(reading: &mut Reading, node: Node, problem: &mut Problem) {
    let tag = node.attribute("tag").unwrap_or_default();
    let expected = match tag {
        "do-not-run" => return,
        "main" | "accepted" => Expectation::of(&["AC"]),
        "wrong-answer" | "presentation-error" => Expectation::of(&["WA"]),
        "time-limit-exceeded" => Expectation::of(&["TLE"]),
        "memory-limit-exceeded" => Expectation::of(&["RTE"]),
        "time-limit-exceeded-or-accepted" => Expectation::of(&["TLE", "AC"]),
        "time-limit-exceeded-or-memory-limit-exceeded" => Expectation::of(&["TLE", "RTE"]),
        "rejected" | "failed" => Expectation::of(&["WA", "TLE", "RTE"]),
        _ => Expectation::default(),
    };
    let Some((path, language)) = source(node) else { return };
    if !reading.has(path) {
        let missing = Message::new("package-missing-file").with("file", path);
        return reading.note(Diagnostic::warning(missing).in_file(CONFIG).at_line(line(node)));
    }
    let Some(mut solution) = programs::solution(reading, path, expected) else { return };
    solution.language = language.map(str::to_owned).or(solution.language);
    if tag == "main" {
        problem.model = Some(kletka_problem::Model::Solution(solution.path.clone()));
    }
    problem.solutions.push(solution);
}

/// The path of an element's source, and our id for its language.
fn source<'a>(node: Node<'a, '_>) -> Option<(&'a str, Option<&'static str>)> {
    const LANGUAGES: [(&str, &str); 11] = [
        ("cpp", "cpp"),
        ("c.", "c"),
        ("pas.", "pascal"),
        ("delphi", "pascal"),
        ("python.2", "python2"),
        ("python.pypy2", "python2"),
        ("python.pypy", "pypy"),
        ("python", "python"),
        ("java", "java"),
        ("rust", "rust"),
        ("js", "javascript"),
    ];
    let source = first(node, "source")?;
    let compiler = source.attribute("type").unwrap_or_default();
    let language = LANGUAGES.iter().find(|(prefix, _)| compiler.starts_with(prefix));
    Some((source.attribute("path")?, language.map(|&(_, id)| id)))
}

fn program(reading: &mut Reading, node: Node) -> Option<Program> {
    let Some((path, own_language)) = source(node) else {
        fault_at(reading, node, Message::new("package-missing-key").with("key", "source"));
        return None;
    };
    let mut program = programs::load(reading, path)?;
    if let (Build::Sources { language, .. }, Some(own)) = (&mut program.build, own_language) {
        own.clone_into(language);
    }
    // Headers are found through `#include`; Python modules are listed only among the resources.
    let resources = all(node.document().root_element(), "files/resources/file");
    for resource in resources.iter().filter_map(|file| file.attribute("path")) {
        if extension(resource) == "py" && extension(path) == "py" && resource != path {
            program.files.push(File::new(file_name(resource), reading.bytes(resource)?));
        }
    }
    Some(program)
}

/// The elements at a path of tag names.
fn all<'a, 'input>(node: Node<'a, 'input>, path: &str) -> Vec<Node<'a, 'input>> {
    path.split('/').fold(vec![node], |nodes, tag| {
        nodes.iter().flat_map(Node::children).filter(|child| child.has_tag_name(tag)).collect()
    })
}

fn first<'a, 'input>(node: Node<'a, 'input>, path: &str) -> Option<Node<'a, 'input>> {
    all(node, path).into_iter().next()
}

fn line(node: Node) -> u32 {
    node.document().text_pos_at(node.range().start).row
}

fn fault_at(reading: &mut Reading, node: Node, message: Message) {
    if !reading.is_full() {
        reading.note(Diagnostic::error(message).in_file(CONFIG).at_line(line(node)));
    }
}

fn number(
    reading: &mut Reading,
    node: Node,
    key: &str,
    text: &str,
    least: f64,
    most: f64,
) -> Option<f64> {
    let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
    if number.is_none() {
        fault_at(reading, node, bad_value(key, text));
    }
    number
}

fn points(reading: &mut Reading, node: Node) -> Option<f64> {
    number(reading, node, "points", node.attribute("points")?, 0.0, 1e9)
}
