//! The tests of a PCMS problem, their points and their groups.

use std::collections::HashMap;

use kletka_kit::Message;
use kletka_problem::{Combine, Group, Problem, Rule, SAMPLE_GROUP, SECRET_GROUP};
use roxmltree::Node;

use super::{Xml, attribute, elements};
use crate::MAX_PACKAGE_FILES;
use crate::folder::below;
use crate::read::judge_yaml::JudgeYaml;
use crate::read::quantity;
use crate::read::reading::Missing;

/// A problem's files, keyed by lower-case path because Windows ignores letter case.
pub struct Files<'a>(HashMap<String, &'a str>);

#[derive(Clone)]
struct TestEntry {
    name: String,
    input: String,
    answer: String,
    points: f64,
}

/// A group with its tests.
struct Part {
    group: Group,
    entries: Vec<TestEntry>,
}

impl<'a> Files<'a> {
    pub fn new(paths: &'a [String], directory: &str) -> Self {
        let inside = below(paths, directory).iter();
        Self(inside.map(|path| (path[directory.len()..].to_lowercase(), path.as_str())).collect())
    }

    pub fn input(&self, testset: Node, number: usize) -> Option<&'a str> {
        self.find(&numbered(attribute(testset, "input-href")?, number))
    }

    /// Also looks in `tests/`, where juries keep the tests before copying them beside
    /// `problem.xml`.
    fn find(&self, path: &str) -> Option<&'a str> {
        let path = path.to_lowercase();
        self.0.get(&path).or_else(|| self.0.get(&format!("tests/{path}"))).copied()
    }

    fn path(&self, pattern: &str, number: usize) -> String {
        let path = numbered(pattern, number);
        self.find(&path).map_or(path.clone(), str::to_owned)
    }
}

/// `tests\##.a` and 7 give `tests/07.a`.
fn numbered(pattern: &str, number: usize) -> String {
    let pattern = pattern.replace('\\', "/");
    let pattern = pattern.trim_start_matches("./");
    let Some(start) = pattern.find('#') else { return pattern.to_owned() };
    let end = pattern[start..].trim_start_matches('#');
    let width = (pattern.len() - start - end.len()).min(20);
    format!("{}{number:0width$}{end}", &pattern[..start])
}

pub fn is_examples(testset: Node) -> bool {
    attribute(testset, "name").is_some_and(|name| ["preliminary", "samples"].contains(&name))
}

pub fn read(xml: &mut Xml, testsets: &[Node], judge_yaml: &JudgeYaml, problem: &mut Problem) {
    let files = Files::new(xml.reading.paths, "");
    let (mut examples, mut parts) = (Vec::new(), Vec::new());
    for &testset in testsets {
        let entries = entries(xml, &files, testset);
        if is_examples(testset) && testsets.len() > 1 {
            examples.extend(entries);
        } else {
            add_groups(xml, testset, entries, &mut parts);
        }
    }
    let has_points = parts.iter().any(|part| part.group.max_score > 0.0);
    let all: Vec<TestEntry> = parts.iter().flat_map(|part| part.entries.clone()).collect();
    if let Some(count) = judge_yaml.root.number_in(xml.reading, "samples", 0.0, all.len() as f64) {
        examples = all[..count as usize].to_vec();
    } else if examples.is_empty() && has_points {
        examples = leading_examples(&parts[0]).to_vec();
    }
    if !has_points {
        parts = vec![Part { group: Group::pass_or_fail().remove(1), entries: all }];
    }
    leave_out_examples(&examples, &mut parts);
    let samples = Group::new(SAMPLE_GROUP, 0.0, Rule::default());
    parts.insert(0, Part { group: samples, entries: examples });
    for part in parts {
        add(xml, judge_yaml, part, problem);
    }
}

/// The tests are listed, or counted by `test-count`, or else are all that the folder has.
fn entries(xml: &mut Xml, files: &Files, testset: Node) -> Vec<TestEntry> {
    let [input, answer] = ["input-href", "answer-href"].map(|key| {
        if attribute(testset, key).is_none() {
            xml.error(testset, Message::new("package-missing-key").with("key", key));
        }
        xml.value(testset, key, |pattern| pattern.contains('#').then(|| pattern.to_owned()))
    });
    let (Some(input), Some(answer)) = (input, answer) else { return Vec::new() };
    let listed = elements(testset, "test").take(MAX_PACKAGE_FILES);
    let mut test_points: Vec<f64> = listed.map(|test| points(xml, test, "points")).collect();
    if test_points.is_empty() {
        let parse = |text: &str| text.parse().ok().filter(|&count| count <= MAX_PACKAGE_FILES);
        let present = || (1..).take_while(|&it| files.input(testset, it).is_some()).count();
        test_points = vec![0.0; xml.value(testset, "test-count", parse).unwrap_or_else(present)];
    }
    let entries = (1..).zip(test_points).map(|(number, points)| TestEntry {
        name: format!("{number:02}"),
        input: files.path(&input, number),
        answer: files.path(&answer, number),
        points,
    });
    entries.collect()
}

fn points(xml: &mut Xml, node: Node, key: &str) -> f64 {
    // IJE may list a test's points for each partial grade after those for a right answer.
    let parse = |text: &str| {
        quantity::number(text.split_whitespace().next()?).filter(|it| (0.0..=1e9).contains(it))
    };
    xml.value(node, key, parse).unwrap_or(0.0)
}

/// Each `test-group` becomes a group. The tests outside them form one more, scored test by test.
fn add_groups(xml: &mut Xml, testset: Node, entries: Vec<TestEntry>, parts: &mut Vec<Part>) {
    let mut by_group: HashMap<_, Vec<TestEntry>> = HashMap::new();
    let mut owners = elements(testset, "test").map(|test| test.parent().unwrap_or(testset).id());
    for entry in entries {
        by_group.entry(owners.next().unwrap_or(testset.id())).or_default().push(entry);
    }
    // `require-groups` counts the groups of its own set from 1.
    let mut names: Vec<String> = Vec::new();
    for node in elements(testset, "test-group") {
        let name = (parts.len() + 1).to_string();
        let entries = by_group.remove(&node.id()).unwrap_or_default();
        let requires = xml.value(node, "require-groups", |text| {
            let places = text.split([' ', ',']).filter(|place| !place.is_empty());
            let name = |place: &str| names.get(place.parse::<usize>().ok()?.checked_sub(1)?);
            places.map(|place| name(place).cloned()).collect::<Option<Vec<_>>>()
        });
        let is_all_or_nothing = xml.value(node, "scoring", |text| match text {
            "group" => Some(true),
            "sum" => Some(false),
            _ => None,
        });
        let (sum, bonus) = (sum_of(&entries), points(xml, node, "group-bonus"));
        let mut push = |name: &str, max_score, combine, entries| {
            let requires = requires.clone().unwrap_or_default();
            let group = Group { requires, ..Group::new(name, max_score, Rule::new(combine)) };
            parts.push(Part { group, entries });
        };
        if is_all_or_nothing == Some(true) || sum == 0.0 {
            push(&name, sum + bonus, Combine::AllOrNothing, entries);
        } else {
            push(&name, sum, Combine::Sum, entries.clone());
            if bonus > 0.0 {
                push(&format!("{name}-bonus"), bonus, Combine::AllOrNothing, entries);
            }
        }
        names.push(name);
    }
    let mut entries: Vec<TestEntry> = by_group.into_values().flatten().collect();
    entries.sort_by_key(|entry| entry.name.parse::<usize>().ok());
    if !entries.is_empty() {
        let name = match parts.len() {
            0 => SECRET_GROUP.to_owned(),
            count => (count + 1).to_string(),
        };
        let group = Group::new(&name, sum_of(&entries), Rule::new(Combine::Sum));
        parts.push(Part { group, entries });
    }
}

fn sum_of(entries: &[TestEntry]) -> f64 {
    entries.iter().map(|entry| entry.points).sum()
}

/// The tests to treat as examples: juries put those first and give them no points. If later tests
/// have no points either, points go to blocks of tests, and the examples cannot be told from the
/// first block.
fn leading_examples(first: &Part) -> &[TestEntry] {
    if first.group.max_score == 0.0 {
        return &first.entries;
    }
    let count = first.entries.iter().take_while(|entry| entry.points == 0.0).count();
    let (without_points, later) = first.entries.split_at(count);
    let later_have_points = later.iter().all(|entry| entry.points > 0.0);
    if first.group.rule.combine == Combine::Sum && later_have_points { without_points } else { &[] }
}

/// Removes the examples from the secret groups, except where they affect a group's score.
fn leave_out_examples(examples: &[TestEntry], parts: &mut Vec<Part>) {
    let is_example =
        |entry: &TestEntry| examples.iter().any(|example| example.input == entry.input);
    for Part { group, entries } in parts.iter_mut() {
        if group.rule.combine == Combine::Sum || group.requires == [SAMPLE_GROUP] {
            entries.retain(|entry| entry.points > 0.0 || !is_example(entry));
        }
    }
    let Some(Part { group, entries }) = parts.first() else { return };
    if group.max_score == 0.0 && entries.len() == examples.len() && entries.iter().all(is_example) {
        let name = parts.remove(0).group.name;
        let required = parts.iter_mut().flat_map(|part| &mut part.group.requires);
        required.filter(|required| **required == name).for_each(|it| SAMPLE_GROUP.clone_into(it));
    }
}

fn add(
    xml: &mut Xml,
    judge_yaml: &JudgeYaml,
    Part { group, entries }: Part,
    problem: &mut Problem,
) {
    for entry in entries {
        let name = match group.name.as_str() {
            SAMPLE_GROUP | SECRET_GROUP => format!("{}/{}", group.name, entry.name),
            other => format!("{SECRET_GROUP}/{other}/{}", entry.name),
        };
        let missing = if !xml.reading.has(&entry.input) {
            // The missing input gets an error; do not add another for its answer.
            Missing::EmptyAnswer
        } else if judge_yaml.has("solution") {
            Missing::AnsweredByModel
        } else {
            Missing::Fault
        };
        let mut test = xml.reading.test(name, &group.name, &entry.input, &entry.answer, missing);
        let pays_each_test = group.rule.combine == Combine::Sum;
        test.points = if pays_each_test { entry.points } else { group.max_score };
        problem.tests.push(test);
    }
    problem.groups.push(group);
}
