//! Sorting a plain folder's tests into examples and groups.

use std::collections::HashSet;

use kletka_kit::Message;
use kletka_problem::{
    Checker, Combine, Diagnostic, Group, Problem, Referee, Rule, SAMPLE_GROUP, SECRET_GROUP,
    UNGROUPED,
};
use serde_json::Value;

use super::naming::{Pair, is_group};
use super::pairs;
use crate::paths::{self, file_name, natural_order};
use crate::read::judge_yaml::JudgeYaml;
use crate::read::reading::Missing;
use crate::read::yaml::{self, Yaml};
use crate::read::{Reading, described};

type Part<'a> = (Group, Vec<Pair<'a>>);

pub fn read(reading: &mut Reading, judge_yaml: &JudgeYaml, problem: &mut Problem) {
    let (paths, edition) = (reading.paths, reading.edition);
    let root = pairs::test_root(paths, "", edition);
    let mut inner = paths::directories(paths, root);
    inner.sort_by(|a, b| natural_order(a, b));
    let places = paths::directories(paths, "").into_iter().chain(inner.clone());
    let samples = places
        .filter(|directory| pairs::is_samples(directory))
        .map(|d| pairs::pairs(paths, d, edition));
    let mut samples = samples.into_iter().find(|found| !found.is_empty()).unwrap_or_default();
    inner.retain(|d| {
        !pairs::is_samples(d) && !pairs::is_input_or_output(d) && (!root.is_empty() || is_group(d))
    });
    let top_level_tests = pairs::pairs(paths, root, edition);
    // A folder of inputs, of answers or of a single test is no subtask.
    let top_level_files = top_level_tests.iter().flat_map(|pair| [pair.input, &pair.answer]);
    let top_level_folders: HashSet<&str> = top_level_files.map(paths::directory_of).collect();
    inner.retain(|directory| !top_level_folders.contains(directory));
    let folders = inner.into_iter().map(|directory| {
        (
            Group::new(file_name(directory), 0.0, Rule::default()),
            pairs::pairs(paths, directory, edition),
        )
    });
    let mut parts: Vec<Part> = folders.filter(|(_, tests)| !tests.is_empty()).collect();
    let count = judge_yaml.root.number_in(reading, "samples", 0.0, top_level_tests.len() as f64);
    if let Some(count) = count {
        samples = top_level_tests[..count as usize].to_vec();
    }

    // Subtask folders and examples often hold copies of the top-level tests.
    let digest = |pair: &Pair| reading.folder.digest(pair.input).ok();
    let placed = samples.iter().chain(parts.iter().flat_map(|(_, tests)| tests));
    let placed: HashSet<_> = placed.filter_map(digest).collect();
    let mut ungrouped = top_level_tests.clone();
    ungrouped.retain(|pair| digest(pair).is_none_or(|digest| !placed.contains(&digest)));

    if judge_yaml.has("groups") {
        let needs_tests =
            !described::generates_tests(judge_yaml) && problem.native_source.is_none();
        let stated =
            stated_groups(reading, &judge_yaml.root, &top_level_tests, &parts, needs_tests);
        let used: HashSet<&str> =
            stated.iter().flat_map(|(_, tests)| tests).map(|pair| pair.input).collect();
        ungrouped.extend(parts.into_iter().flat_map(|(_, tests)| tests).filter(|_| {
            stated
                .iter()
                .all(|(_, tests)| tests.iter().all(|pair| paths::directory_of(pair.input) != root))
        }));
        ungrouped.retain(|pair| !used.contains(pair.input));
        parts = stated;
    } else if parts.is_empty() {
        parts.push((Group::pass_or_fail().remove(1), std::mem::take(&mut ungrouped)));
    } else {
        let share = 100.0 / parts.len() as f64;
        parts.iter_mut().for_each(|(group, _)| group.max_score = share);
        let warning =
            Diagnostic::warning(Message::new("package-equal-groups").with("count", parts.len()));
        reading.note(warning.with_remedy(Message::new("package-set-key").with("key", "groups")));
    }
    if let Some(first) = ungrouped.first() {
        let warning = Message::new("package-ungrouped-tests").with("count", ungrouped.len());
        let warning = Diagnostic::warning(warning).in_file(first.input);
        reading.note(warning.with_remedy(Message::new("package-ungrouped-needed")));
        let taken = |name: &String| parts.iter().any(|(group, _)| &group.name == name);
        let name = (0..).map(|n| format!("{UNGROUPED}{}", "+".repeat(n))).find(|name| !taken(name));
        parts.insert(0, (Group::new(&name.unwrap_or_default(), 0.0, Rule::default()), ungrouped));
    }
    parts.insert(0, (Group::new(SAMPLE_GROUP, 0.0, Rule::default()), samples));
    for (group, tests) in parts {
        add_group(reading, judge_yaml, group, &tests, problem);
    }
}

/// If no points are stated and the checker awards some, uses those. Call it once the
/// checker is known.
pub fn leave_points_to_checker(
    reading: &mut Reading,
    judge_yaml: &JudgeYaml,
    problem: &mut Problem,
) {
    let checker_gives_points = matches!(&problem.checker, Checker::Programs(checkers)
        if checkers.iter().any(Referee::may_give_absolute_points));
    if !checker_gives_points || problem.checker_gives_percent || judge_yaml.has("groups") {
        return;
    }
    for group in problem.groups.iter_mut().filter(|group| group.max_score > 0.0) {
        group.rule = Rule::new(Combine::Sum);
        let tests = problem.tests.iter_mut().filter(|test| test.group == group.name);
        tests.for_each(|test| test.points = f64::INFINITY);
    }
    reading.note(Diagnostic::warning(Message::new("package-checker-points")));
}

fn add_group(
    reading: &mut Reading,
    judge_yaml: &JudgeYaml,
    group: Group,
    tests: &[Pair],
    problem: &mut Problem,
) {
    for pair in tests {
        let name = match group.name.as_str() {
            SAMPLE_GROUP | SECRET_GROUP => format!("{}/{}", group.name, pair.name),
            other => format!("{SECRET_GROUP}/{other}/{}", pair.name),
        };
        let missing =
            if judge_yaml.has("solution") { Missing::AnsweredByModel } else { Missing::Fault };
        let mut test = reading.test(name, &group.name, pair.input, &pair.answer, missing);
        let shares = if group.rule.combine == Combine::Sum { tests.len() } else { 1 };
        test.points = group.max_score / shares as f64;
        problem.tests.push(test);
    }
    problem.groups.push(group);
}

/// The groups of `judge.yaml`. Each is a subtask folder, or lists its `tests` by position from 1.
fn stated_groups<'a>(
    reading: &mut Reading,
    judge_yaml: &Yaml,
    top_level_tests: &[Pair<'a>],
    folders: &[Part<'a>],
    needs_tests: bool,
) -> Vec<Part<'a>> {
    let groups = judge_yaml.section(reading, "groups");
    let mut parts: Vec<Part> = Vec::new();
    for name in groups.map.keys() {
        let settings = groups.section(reading, name);
        settings.expect_keys(reading, "points tests requires each_test limits");
        let folder =
            folders.iter().find(|(group, _)| &group.name == name).map(|(_, tests)| tests.clone());
        let tests = settings
            .get_as(reading, "tests", |value| by_positions(value, top_level_tests))
            .or(folder);
        let points = settings.number_in(reading, "points", 0.0, 1e9);
        let mut complain = |fault: Message| reading.note(groups.at(name, Diagnostic::error(fault)));
        for (key, is_absent) in
            [("tests", tests.is_none() && needs_tests), ("points", points.is_none())]
        {
            if is_absent && settings.get(key).is_none() {
                complain(Message::new("package-missing-key").with("key", key));
            }
        }
        if name == SAMPLE_GROUP {
            complain(yaml::bad_value("groups", name));
        }
        let requires = settings.words(reading, "requires").unwrap_or_default();
        for required in requires.iter().filter(|&required| required != SAMPLE_GROUP) {
            if !parts.iter().any(|(group, _)| &group.name == required) {
                let fault = Message::new("package-unknown-group").quoting("group", required);
                reading.note(groups.at(name, Diagnostic::error(fault)));
            }
        }
        let pays_each_test = settings.get_as(reading, "each_test", yaml::flag) == Some(true);
        let rule = Rule::new(if pays_each_test { Combine::Sum } else { Combine::AllOrNothing });
        let group = Group { requires, ..Group::new(name, points.unwrap_or(0.0), rule) };
        parts.push((group, tests.unwrap_or_default()));
    }
    parts
}

/// Selects tests by position: `3-10`, `1, 4-6`, or `3-` for the third to the last.
fn by_positions<'a>(value: &Value, top_level_tests: &[Pair<'a>]) -> Option<Vec<Pair<'a>>> {
    let mut tests = Vec::new();
    for range in yaml::words(value)?.join(",").split(',').filter(|range| !range.is_empty()) {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let last = if last.is_empty() { top_level_tests.len() } else { last.parse().ok()? };
        tests.extend_from_slice(
            top_level_tests.get(first.parse::<usize>().ok()?.checked_sub(1)?..last)?,
        );
        if tests.len() > top_level_tests.len() {
            return None;
        }
    }
    (!tests.is_empty()).then_some(tests)
}
