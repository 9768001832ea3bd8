//! The `problem.xml` of the PCMS and IJE judges. It gives a folder of tests its limits, file names
//! and points. It names only compiled programs, so their sources are found as in any plain folder.

mod testsets;

use std::io::Read;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_kit::Message;
use kletka_problem::{Checker, Diagnostic, Folder, Problem, text};
use roxmltree::{Document, Node};

use crate::paths::{self, file_name, is_plain_name, stem};
use crate::read::judge_yaml::{self, JudgeYaml, MAX_MEMORY_MIB, MAX_SECONDS, MIN_SECONDS};
use crate::read::yaml::bad_value;
use crate::read::{Reading, quantity};

/// Enough of a file to reach its first set of tests.
const PREFIX_BYTES: u64 = 64 << 10;
const MAX_XML_BYTES: u64 = 16 << 20;

/// The path of a directory's `problem.xml`, in any letter case, if it is PCMS's.
pub fn find<'a>(folder: &'a dyn Folder, directory: &str) -> Option<&'a str> {
    paths::files(folder.paths(), directory).into_iter().find(|path| {
        file_name(path).eq_ignore_ascii_case("problem.xml")
            && beginning(folder, path, PREFIX_BYTES).contains("input-href")
    })
}

/// Contest archives may keep a blank `problem.xml` as a template. It has no tests, so
/// it is skipped.
pub fn is_package(folder: &dyn Folder, directory: &str) -> bool {
    let Some(path) = find(folder, directory) else { return false };
    let has_first_test = |document: Document| {
        let files = testsets::Files::new(folder.paths(), directory);
        elements(document.root(), "testset").any(|set| files.input(set, 1).is_some())
    };
    super::has_tests(folder.paths(), directory, true)
        || Document::parse(&beginning(folder, path, MAX_XML_BYTES)).is_ok_and(has_first_test)
}

fn beginning(folder: &dyn Folder, path: &str, bytes: u64) -> String {
    let mut start = Vec::new();
    // A file that cannot be read is reported by whoever needs it.
    let _ = folder.open(path).and_then(|file| file.take(bytes).read_to_end(&mut start));
    text::decode(&start)
}

/// Call it once the programs are found. Leaves the tests alone if `judge.yaml` has `groups`.
pub fn read(reading: &mut Reading, path: &str, judge_yaml: &JudgeYaml, problem: &mut Problem) {
    let source = reading.text(path).unwrap_or_default();
    let document = match Document::parse(&source) {
        Ok(document) => document,
        Err(error) => {
            let fault = Message::new("package-bad-xml").with("detail", error.to_string());
            return reading.note(Diagnostic::error(fault).in_file(path).at_line(error.pos().row));
        }
    };
    let root = document.root_element();
    let mut xml = Xml { reading, path };
    let name = elements(root, "name").find_map(|node| attribute(node, "value"));
    if let Some(title) = name.and_then(|name| judge_yaml::localized(&name.into()))
        && problem.title.values().next().is_none()
    {
        problem.title = title;
    }
    // A file may describe the problem for both ICPC and IOI rules; prefer IOI.
    let ioi = elements(root, "script").find(|node| attribute(*node, "type") == Some("%ioi"));
    let script = ioi.or_else(|| elements(root, "script").next()).unwrap_or(root);
    let sets: Vec<Node> = elements(script, "testset").collect();
    let Some(&main) = sets.iter().find(|set| !testsets::is_examples(**set)).or(sets.first()) else {
        return xml.error(script, Message::new("package-missing-key").with("key", "testset"));
    };
    read_limits(&mut xml, main, problem);
    check_programs(&mut xml, script, judge_yaml, problem);
    if !judge_yaml.has("groups") {
        testsets::read(&mut xml, &sets, judge_yaml, problem);
    }
}

fn read_limits(xml: &mut Xml, testset: Node, problem: &mut Problem) {
    let seconds = xml.value(testset, "time-limit", |text| {
        // A bare number is in milliseconds, unless it is too small for that to make sense.
        let is_seconds = quantity::number(text).is_some_and(|count| count <= 60.0);
        let seconds = quantity::seconds(text, if is_seconds { 1.0 } else { 0.001 })?;
        (MIN_SECONDS..=MAX_SECONDS).contains(&seconds).then_some(seconds)
    });
    if let Some(seconds) = seconds {
        problem.limits.cpu_time = Duration::from_millis((seconds * 1e3).round() as u64);
    }
    let bytes = xml.value(testset, "memory-limit", |text| {
        let allowed = 1e6..=MAX_MEMORY_MIB * quantity::MIB;
        quantity::bytes(text, 1.0).filter(|bytes| allowed.contains(bytes))
    });
    if let Some(bytes) = bytes {
        problem.limits.memory = ByteSize::b(bytes as u64);
    }
    for (key, field) in
        [("input-name", &mut problem.input_file), ("output-name", &mut problem.output_file)]
    {
        match attribute(testset, key) {
            None => {}
            Some("*" | "stdin" | "stdout") => *field = None,
            Some(name) if is_plain_name(name) => *field = Some(name.to_owned()),
            Some(name) => xml.error(testset, bad_value(key, name)),
        }
    }
}

/// Reports the programs that the file names but that will not be run.
fn check_programs(xml: &mut Xml, script: Node, judge_yaml: &JudgeYaml, problem: &mut Problem) {
    let set_key = |key: &str| Message::new("package-set-key").with("key", key);
    if let Some(verifier) = elements(script, "verifier").next()
        && matches!(problem.checker, Checker::Stock(_))
        && !judge_yaml.has("checker")
    {
        let warning = Diagnostic::warning(Message::new("package-pcms-no-checker"));
        xml.note(verifier, warning.with_remedy(set_key("checker")));
    }
    if let Some(interactor) = elements(script, "interactor").next()
        && problem.interactor.is_none()
        && !judge_yaml.has("interactor")
    {
        let fault = Diagnostic::error(Message::new("package-pcms-no-interactor"));
        xml.note(interactor, fault.with_remedy(set_key("interactor")));
    }
    if let Some(evaluator) = elements(script, "evaluator").next() {
        let binary = elements(evaluator, "binary").find_map(|node| attribute(node, "href"));
        let name = stem(binary.unwrap_or_default());
        problem.solutions.retain(|solution| !stem(&solution.path).eq_ignore_ascii_case(name));
        if !judge_yaml.has("groups") {
            let warning = Diagnostic::warning(Message::new("package-pcms-evaluator"));
            xml.note(evaluator, warning.with_remedy(set_key("groups")));
        }
    }
}

/// Reports diagnostics with their line numbers in `problem.xml`.
struct Xml<'a, 'files> {
    reading: &'a mut Reading<'files>,
    path: &'a str,
}

impl Xml<'_, '_> {
    fn note(&mut self, node: Node, diagnostic: Diagnostic) {
        // Finding the line scans the file, so skip it if the diagnostic would be dropped.
        if !self.reading.is_full() {
            let line = node.document().text_pos_at(node.range().start).row;
            self.reading.note(diagnostic.in_file(self.path).at_line(line));
        }
    }

    fn error(&mut self, node: Node, message: Message) {
        self.note(node, Diagnostic::error(message));
    }

    /// An attribute's converted value. Reports an error if `convert` rejects it.
    fn value<T>(
        &mut self,
        node: Node,
        key: &str,
        convert: impl FnOnce(&str) -> Option<T>,
    ) -> Option<T> {
        let text = attribute(node, key)?;
        let value = convert(text);
        if value.is_none() {
            self.error(node, bad_value(key, text));
        }
        value
    }
}

/// The elements with this name, at any depth.
fn elements<'a, 'input>(
    node: Node<'a, 'input>,
    name: &'static str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    node.descendants().filter(move |inner| inner.tag_name().name().eq_ignore_ascii_case(name))
}

/// IJE writes a blank for a value that is not set.
fn attribute<'a>(node: Node<'a, '_>, key: &str) -> Option<&'a str> {
    node.attribute(key).map(str::trim).filter(|value| !value.is_empty())
}
