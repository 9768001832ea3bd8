//! Groups and scores by the rules of 2025-09, and for pass-fail problems of any version.

use kletka_kit::Message;
use kletka_problem::{
    Combine, Diagnostic, Group, Passes, Problem, Rule, SAMPLE_GROUP, SECRET_GROUP, Tree,
};

use super::Config;
use super::data::Directory;
use crate::read::Reading;
use crate::read::yaml::Yaml;

pub const MAX_POINTS: f64 = 1e9;

pub fn read(reading: &mut Reading, config: &Config, root: Directory, problem: &mut Problem) {
    let absent = Directory { name: SECRET_GROUP.to_owned(), ..Directory::default() };
    let secret = root.child(SECRET_GROUP).unwrap_or(&absent);
    problem.tests =
        root.child(SAMPLE_GROUP).map(|samples| samples.tests_in(SAMPLE_GROUP)).unwrap_or_default();
    let parts: Vec<&Directory> = secret.directories().filter(|part| part.has_settings).collect();
    if config.is_scoring {
        return read_scored(reading, secret, &parts, problem);
    }
    for settings in parts.iter().chain([&secret]).map(|directory| &directory.settings) {
        for key in ["max_score", "score_aggregation", "require_pass"] {
            if settings.get(key).is_some() {
                let fault = Message::new("package-not-scoring").with("key", key);
                reading.note(settings.at(key, Diagnostic::error(fault)));
            }
        }
    }
    problem.tests.extend(secret.tests_in(SECRET_GROUP));
    problem.groups = Group::pass_or_fail();
    // With the legacy `on_reject: continue`, the verdict is the worst one, not the first.
    let mut settings = [&secret.settings, &root.settings].into_iter();
    if settings
        .find_map(|settings| settings.get("on_reject"))
        .is_some_and(|value| value == "continue")
    {
        problem.groups[1].rule =
            Rule { passes: Passes::AllOrWorst, stops: false, ..Rule::default() };
    }
}

fn read_scored(
    reading: &mut Reading,
    secret: &Directory,
    parts: &[&Directory],
    problem: &mut Problem,
) {
    problem.groups = vec![Group::new(SAMPLE_GROUP, 0.0, Rule::default())];
    let total = max_score(reading, &secret.settings).unwrap_or(100.0);
    let total_rule = aggregation(reading, &secret.settings).unwrap_or(Combine::Sum);
    if parts.is_empty() {
        return add_group(reading, secret, total, total_rule, &[], problem);
    }
    let without_settings =
        secret.directories().filter(|part| !part.has_settings && part.has_tests());
    let loose =
        secret.own_tests().map(|test| &test.name).chain(without_settings.map(|part| &part.name));
    for name in loose.take(1) {
        reading.error(&format!("data/{name}"), Message::new("package-loose-test"));
    }
    let common_requirements = requirements(reading, &secret.settings, problem);
    for part in parts {
        for nested in part.directories().filter(|inner| inner.settings.get("max_score").is_some()) {
            nested.settings.refuse(reading, "max_score", "nested test groups");
        }
        let points = max_score(reading, &part.settings);
        if part.settings.get("max_score").is_none() {
            let fault = Message::new("package-missing-key").with("key", "max_score");
            reading.error(&part.settings.path, fault);
        }
        if !part.has_tests() {
            reading.error(&format!("data/{}", part.name), Message::new("package-no-tests"));
        }
        let combine = aggregation(reading, &part.settings).unwrap_or(Combine::AllOrNothing);
        add_group(reading, part, points.unwrap_or(0.0), combine, &common_requirements, problem);
    }
    let sum = problem.max_score();
    if total_rule != Combine::Sum {
        let parts = (1..problem.groups.len()).map(Tree::Group).collect();
        let least = problem.groups[1..].iter().map(|group| group.max_score).fold(total, f64::min);
        let max_score = if total_rule == Combine::Min { least } else { total };
        problem.scoring = Some(Tree::Node { rule: Rule::new(total_rule), max_score, parts });
    } else if (sum - total).abs() > 1e-4 {
        let fault = Message::new("package-score-sum").with("found", sum.to_string());
        reading.warn("data/secret", fault.with("expected", total.to_string()));
    }
}

fn add_group(
    reading: &mut Reading,
    directory: &Directory,
    max_score: f64,
    combine: Combine,
    common_requirements: &[String],
    problem: &mut Problem,
) {
    let name = directory.group_name();
    let mut tests = directory.tests_in(&name);
    let points = if combine == Combine::Sum { max_score / tests.len() as f64 } else { max_score };
    tests.iter_mut().for_each(|test| test.points = points);
    let requires =
        [common_requirements.to_vec(), requirements(reading, &directory.settings, problem)]
            .concat();
    problem.groups.push(Group { name, max_score, requires, rule: Rule::new(combine) });
    problem.tests.extend(tests);
}

fn max_score(reading: &mut Reading, settings: &Yaml) -> Option<f64> {
    if settings.get("max_score").is_some_and(|value| value == "unbounded") {
        settings.refuse(reading, "max_score", "max_score: unbounded");
        return None;
    }
    settings.number_in(reading, "max_score", 0.0, MAX_POINTS)
}

fn aggregation(reading: &mut Reading, settings: &Yaml) -> Option<Combine> {
    Some(match settings.choice(reading, "score_aggregation", &["pass-fail", "sum", "min"])? {
        "sum" => Combine::Sum,
        "min" => Combine::Min,
        _ => Combine::AllOrNothing,
    })
}

/// The groups in `require_pass`. Each must be one that has already been read.
fn requirements(reading: &mut Reading, settings: &Yaml, problem: &Problem) -> Vec<String> {
    let mut names = Vec::new();
    for path in settings.words(reading, "require_pass").unwrap_or_default() {
        let name = Directory { name: path.clone(), ..Directory::default() }.group_name();
        if problem.groups.iter().any(|group| group.name == name) {
            names.push(name);
        } else {
            let fault = Message::new("package-unknown-group").quoting("group", &path);
            reading.note(settings.at("require_pass", Diagnostic::error(fault)));
        }
    }
    names
}
