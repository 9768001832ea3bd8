//! Polygon's groups and points.
//!
//! In Polygon an example is an ordinary test, which may have a group and points. In Kletka examples
//! have a group of their own, so one that affects the score is also added as a secret test.

use kletka_kit::Message;
use kletka_problem::{Checker, Combine, Group, Problem, Rule, SAMPLE_GROUP, SECRET_GROUP, Test};
use roxmltree::Node;

use super::testset::Entry;
use super::{CONFIG, all, fault_at, points};
use crate::read::Reading;

pub fn read(reading: &mut Reading, testset: Node, mut entries: Vec<Entry>, problem: &mut Problem) {
    for entry in &mut entries {
        entry.test.group = group_name(&entry.test.group);
    }
    let samples = entries.iter().filter(|entry| entry.is_sample);
    problem.tests = samples.map(|entry| copy_into_group(&entry.test, SAMPLE_GROUP, 0.0)).collect();
    let mut groups = groups_with_tests(reading, testset, &entries);
    if groups.iter().all(|group| group.max_score == 0.0) {
        return read_without_points(reading, &entries, problem);
    }
    // A group that is exactly the examples and earns nothing needs no second run.
    let is_samples = |group: &Group| {
        group.max_score == 0.0
            && entries.iter().all(|entry| entry.is_sample == (entry.test.group == group.name))
    };
    if let Some(at) = groups.iter().position(is_samples) {
        let name = groups.remove(at).name;
        let required = groups.iter_mut().flat_map(|group| &mut group.requires);
        required.filter(|required| **required == name).for_each(|r| SAMPLE_GROUP.clone_into(r));
    }
    // A test that was left out of every group must not let a wrong program through.
    let is_ungrouped = |entry: &Entry| entry.test.group == SECRET_GROUP && !entry.is_sample;
    problem.needs_all_tests = entries.iter().any(is_ungrouped)
        && groups.iter().any(|group| group.name == SECRET_GROUP && group.max_score == 0.0);
    problem.groups = vec![Group::new(SAMPLE_GROUP, 0.0, Rule::default())];
    while !groups.is_empty() {
        let is_known = |name: &String| problem.groups.iter().any(|group| &group.name == name);
        let Some(at) = groups.iter().position(|group| group.requires.iter().all(is_known)) else {
            let name =
                groups[0].requires.iter().find(|name| !is_known(name)).map_or("", String::as_str);
            return fault_at(
                reading,
                testset,
                Message::new("package-unknown-group").quoting("group", name),
            );
        };
        let group = groups.remove(at);
        let inside =
            entries.iter().map(|entry| &entry.test).filter(|test| test.group == group.name);
        problem.tests.extend(inside.map(|test| copy_into_group(test, &group.name, test.points)));
        problem.groups.push(group);
    }
}

fn group_name(name: &str) -> String {
    match name {
        "" => SECRET_GROUP.to_owned(),
        SAMPLE_GROUP => format!("{SECRET_GROUP}/{name}"),
        _ => name.to_owned(),
    }
}

/// The groups that have tests, in the order of their first tests.
fn groups_with_tests(reading: &mut Reading, testset: Node, entries: &[Entry]) -> Vec<Group> {
    let nodes = all(testset, "groups/group");
    let name_of = |node: &Node, key: &str| group_name(node.attribute(key).unwrap_or_default());
    let mut groups: Vec<Group> = Vec::new();
    for Entry { test, .. } in entries {
        match groups.iter_mut().rev().find(|group| group.name == test.group) {
            Some(group) => group.max_score += test.points,
            None => groups.push(Group::new(&test.group, test.points, Rule::new(Combine::Sum))),
        }
    }
    let names: Vec<String> = groups.iter().map(|group| group.name.clone()).collect();
    for node in &nodes {
        let name = name_of(node, "name");
        let Some(group) = groups.iter_mut().find(|group| group.name == name) else { continue };
        if node.attribute("points-policy") == Some("complete-group") {
            group.rule = Rule::default();
            group.max_score =
                points(reading, *node).filter(|&points| points > 0.0).unwrap_or(group.max_score);
        }
        let is_empty_group = |name: &String| {
            !names.contains(name) && nodes.iter().any(|n| &name_of(n, "name") == name)
        };
        let required =
            all(*node, "dependencies/dependency").into_iter().map(|node| name_of(&node, "group"));
        group.requires = required.filter(|name| !is_empty_group(name)).collect();
    }
    groups
}

fn read_without_points(reading: &mut Reading, entries: &[Entry], problem: &mut Problem) {
    problem.groups = Group::pass_or_fail();
    let checker_scores = !problem.checker_gives_percent
        && matches!(&problem.checker, Checker::Programs(checkers)
            if checkers.iter().any(|checker| checker.may_give_points()));
    if checker_scores {
        problem.groups[1] = Group::new(SECRET_GROUP, 100.0, Rule::new(Combine::Sum));
        reading.warn(CONFIG, Message::new("package-checker-points"));
    }
    let points = if checker_scores { f64::INFINITY } else { 0.0 };
    let secret = entries.iter().filter(|entry| checker_scores || !entry.is_sample);
    problem.tests.extend(secret.map(|entry| copy_into_group(&entry.test, SECRET_GROUP, points)));
}

fn copy_into_group(test: &Test, group: &str, points: f64) -> Test {
    let mut copy = test.clone();
    copy.name = match group {
        SAMPLE_GROUP | SECRET_GROUP => format!("{group}/{}", test.name),
        _ => format!("{SECRET_GROUP}/{group}/{}", test.name),
    };
    group.clone_into(&mut copy.group);
    copy.points = points;
    copy
}
