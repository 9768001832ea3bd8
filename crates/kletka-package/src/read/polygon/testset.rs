//! The tests of a Polygon package, present or still to be generated.

use kletka_kit::Message;
use kletka_problem::{Generation, Problem, Test};
use roxmltree::Node;

use super::{all, fault_at, first, points, program, source};
use crate::MAX_PACKAGE_FILES;
use crate::paths::{file_name, is_plain_name, stem};
use crate::read::Reading;
use crate::read::reading::Missing;
use crate::read::yaml::bad_value;

/// A test, with its name and group as Polygon has them.
pub struct Entry {
    pub test: Test,
    pub is_sample: bool,
}

pub fn read(reading: &mut Reading, root: Node, testset: Node, problem: &mut Problem) -> Vec<Entry> {
    let text = |key| first(testset, key).and_then(|node| node.text()).map(str::trim);
    let nodes = all(testset, "tests/test");
    let stated = text("test-count").and_then(|count| count.parse().ok()).unwrap_or(0);
    let set_name = testset.attribute("name").unwrap_or("tests");
    let mut entries = Vec::new();
    for index in 0..nodes.len().max(stated).min(MAX_PACKAGE_FILES) {
        let node = nodes.get(index).copied().unwrap_or(testset);
        let patterns =
            [("input-path-pattern", "tests/%02d"), ("answer-path-pattern", "tests/%02d.a")];
        let paths = patterns.map(|(key, usual)| {
            let pattern = text(key).unwrap_or(usual);
            numbered(pattern, index + 1).ok_or_else(|| bad_value(key, pattern))
        });
        let (input, answer) = match paths {
            [Ok(input), Ok(answer)] => (input, answer),
            [Err(fault), _] | [_, Err(fault)] => {
                fault_at(reading, testset, fault);
                break;
            }
        };
        let generation =
            (!reading.has(&input)).then(|| generation(reading, root, node, problem)).flatten();
        let missing = generation.map_or(Missing::AnsweredByModel, Missing::Generated);
        let group = node.attribute("group").unwrap_or_default();
        let mut test = reading.test(file_name(&input).to_owned(), group, &input, &answer, missing);
        test.points = points(reading, node).unwrap_or(0.0);
        let mut args = vec!["--testset", set_name];
        args.extend(["--group", group].iter().filter(|_| !group.is_empty()));
        test.validator_args = vec![(String::new(), args.into_iter().map(str::to_owned).collect())];
        entries.push(Entry { test, is_sample: node.attribute("sample") == Some("true") });
    }
    entries
}

/// Fills in `%d` or `%02d`. `None` unless that makes a path inside the package.
fn numbered(pattern: &str, number: usize) -> Option<String> {
    let (head, rest) = pattern.split_once('%')?;
    let (width, tail) = rest.split_once('d')?;
    let width = if width.is_empty() { 0 } else { usize::from(width.parse::<u8>().ok()?) };
    let path = format!("{head}{number:0width$}{tail}").replace('\\', "/");
    path.split('/').all(is_plain_name).then_some(path)
}

fn generation(
    reading: &mut Reading,
    root: Node,
    test: Node,
    problem: &mut Problem,
) -> Option<Generation> {
    let mut args = split_command(test.attribute("cmd")?).into_iter();
    let name = args.next()?;
    let executables = all(root, "files/executables/executable");
    let found = executables.into_iter().find_map(|node| {
        let (path, _) = source(node)?;
        [stem(path), file_name(path)]
            .contains(&name.trim_end_matches(".exe"))
            .then_some((node, path))
    });
    let Some((node, path)) = found else {
        fault_at(reading, test, Message::new("package-unknown-generator").quoting("name", &name));
        return None;
    };
    let generator = match problem.test_generators.iter().position(|known| known.path == path) {
        Some(index) => index,
        None => {
            problem.test_generators.push(program(reading, node)?);
            problem.test_generators.len() - 1
        }
    };
    let from_file = test.attribute("from-file");
    if let Some(name) = from_file.filter(|name| !is_plain_name(name)) {
        fault_at(reading, test, bad_value("from-file", name));
    }
    Some(Generation { generator, args: args.collect(), from_file: from_file.map(str::to_owned) })
}

/// Splits at blanks outside double quotes. Testlib seeds itself from exactly these words.
fn split_command(command: &str) -> Vec<String> {
    let mut is_quoted = false;
    let words = command.split(|c: char| {
        is_quoted ^= c == '"';
        c.is_whitespace() && !is_quoted
    });
    words.filter(|word| !word.is_empty()).map(|word| word.replace('"', "")).collect()
}
