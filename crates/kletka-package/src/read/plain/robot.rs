//! A plain folder whose tests are fields for Kumir's Robot, in `.fil` files.

use std::collections::HashMap;
use std::sync::Arc;

use kletka_kit::Message;
use kletka_problem::{
    BuiltInRobotModel, Combine, Diagnostic, Group, Model, PendingTestData, Problem, ROBOT_LANGUAGE,
    RobotTask, Rule, SAMPLE_GROUP, SECRET_GROUP, Solver, Test, TestData, read_field, text,
};
use sha2::{Digest, Sha256};

use super::pairs;
use crate::paths::{self, extension, natural_order, stem};
use crate::read::described::STORED_TESTS_FOLDER;
use crate::read::judge_yaml::JudgeYaml;
use crate::read::{Edition, Reading, programs, yaml};

const MAX_FIELDS: usize = 100;
const EXAM_POINTS: f64 = 2.0;
/// Keys of `judge.yaml` for tests and programs that a Robot problem cannot have.
const UNSUPPORTED_KEYS: [&str; 6] =
    ["groups", "examples", "extra_tests", "checker", "interactor", "generator"];

/// The fields of the problem in `directory`, those in a folder of examples first. Empty if it has
/// ordinary tests: then a `.fil` is only a file that lies beside them.
pub fn field_files<'a>(paths: &'a [String], directory: &str) -> Vec<&'a str> {
    let mut places = paths::directories(paths, directory);
    places.retain(|inner| pairs::is_samples(inner) || pairs::is_tests(inner));
    let is_field = |path: &str| extension(path) == "fil";
    let places = || places.iter().copied().chain([directory]);
    let mut files: Vec<_> =
        places().flat_map(|place| paths::files(paths, place)).filter(|it| is_field(it)).collect();
    let has_pairs = |place| {
        pairs::pairs(paths, place, Edition::NEWEST)
            .iter()
            .any(|it| it.is_answered && !is_field(it.input))
    };
    if !files.is_empty() && places().any(has_pairs) {
        files.clear();
    }
    files.sort_by(|a, b| is_example(b).cmp(&is_example(a)).then_with(|| natural_order(a, b)));
    files
}

fn is_example(path: &str) -> bool {
    pairs::is_samples(paths::directory_of(path))
}

pub fn is_for_robot(reading: &Reading, judge_yaml: &JudgeYaml) -> bool {
    !judge_yaml.has("input") && !field_files(reading.paths, "").is_empty()
}

/// Call it once the solutions are known.
pub fn read(reading: &mut Reading, judge_yaml: &JudgeYaml, problem: &mut Problem) {
    for key in UNSUPPORTED_KEYS.into_iter().filter(|key| judge_yaml.has(key)) {
        let fault = Message::new("robot-foreign-key").with("key", key);
        reading.note(judge_yaml.root.at(key, Diagnostic::error(fault)));
    }
    let files = field_files(reading.paths, "");
    if files.len() > MAX_FIELDS {
        return reading.error(
            files[MAX_FIELDS],
            Message::new("robot-too-many-fields").with("most", MAX_FIELDS),
        );
    }
    // Each file gives a family of tests: its field and any variations of it.
    let mut families: Vec<(String, _)> = Vec::new();
    let mut file_of_family = HashMap::new();
    for &path in &files {
        reading.add_file_to_version(path);
        let is_taken = families.iter().any(|(name, _)| name == stem(path));
        let name = if is_taken {
            format!("{}.{}", stem(path), families.len())
        } else {
            stem(path).to_owned()
        };
        file_of_family.insert(name.clone(), path);
        match read_field(&reading.text(path).unwrap_or_default()) {
            Ok(field) => families.push((name, field)),
            Err(fault) => reading.error(path, fault),
        }
    }
    let has_exam_points =
        judge_yaml.root.get_as(reading, "exam_points", yaml::flag).unwrap_or(false);
    let task = Arc::new(RobotTask::new(families, has_exam_points));
    problem.set_robot(task.clone());
    problem.groups = if has_exam_points { exam_groups() } else { Group::pass_or_fail() };
    let Some(model) = model_source(reading, problem) else {
        return reading.error(files[0], Message::new("robot-no-model"));
    };
    reading.add_text_to_version(&model);

    let in_examples = files.iter().filter(|path| is_example(path)).count();
    let stated = judge_yaml.root.number_in(reading, "samples", 0.0, files.len() as f64);
    let examples = task.drawn().take(stated.map_or(in_examples.max(1), |count| count as usize));
    let examples = examples.map(|(name, input)| (SAMPLE_GROUP, name.to_owned(), input));
    let secret = task.tests().into_iter().map(|(name, input)| (SECRET_GROUP, name, input));
    let built_in = problem.is_built_in().then(|| Arc::new(BuiltInRobotModel(model.clone())));
    for (group, name, input) in examples.chain(secret) {
        // A member of a family has its number after the family's name.
        let family = [Some(&name[..]), name.rsplit_once('-').map(|(family, _)| family)];
        let path = family.into_iter().find_map(|family| file_of_family.get(family?));
        let (name, twin_key) =
            (format!("{group}/{name}"), Sha256::digest(format!("{group} {input}")));
        let mut test = match built_in.clone() {
            Some(solver) => Test::new(name, group.to_owned(), move || {
                Ok(TestData { answer: solver.solve(&input)?.into(), input: input.clone().into() })
            }),
            None => stored_or_pending(reading, name, group, input, &model),
        };
        test.path = path.map(|&path| path.to_owned());
        test.twin_key = Some(twin_key.into());
        test.points = problem.group_of(&test).map_or(0.0, |group| group.max_score);
        problem.tests.push(test);
    }
    if let Some(solver) = built_in {
        problem.model = Some(Model::Native(solver));
    }
}

/// The worst field decides: a nearly right walk earns half of a test's points.
fn exam_groups() -> Vec<Group> {
    vec![
        Group::new(SAMPLE_GROUP, 0.0, Rule::default()),
        Group::new(SECRET_GROUP, EXAM_POINTS, Rule::new(Combine::Min)),
    ]
}

/// If no solution is named as the model, it is `solution.kum`, or the only program in Kumir.
fn model_source(reading: &mut Reading, problem: &mut Problem) -> Option<String> {
    if problem.model_solution().is_none() {
        let programs =
            problem.solutions.iter().filter(|it| it.language_id() == Some(ROBOT_LANGUAGE));
        let paths: Vec<_> = programs.map(|solution| solution.path.clone()).collect();
        let named = paths.iter().find(|path| stem(path).eq_ignore_ascii_case("solution"));
        programs::set_model(
            reading,
            named.or(paths.first().filter(|_| paths.len() == 1))?,
            problem,
        );
    }
    let model = problem.model_solution().filter(|it| it.language_id() == Some(ROBOT_LANGUAGE))?;
    Some(text::decode(&model.source))
}

/// A test whose answer is the model solution's walk over the field. A site stores each walk under a
/// hash of the solution and the test, so a stored one is never out of date.
fn stored_or_pending(
    reading: &Reading,
    name: String,
    group: &str,
    input: String,
    model: &str,
) -> Test {
    let origin =
        Sha256::new().chain_update(Sha256::digest(model)).chain_update(&name).chain_update(&input);
    let answer_path =
        format!("{STORED_TESTS_FOLDER}{}.walk", hex::encode(&origin.finalize()[..12]));
    let stored = reading.has(&answer_path).then(|| reading.asset("", &answer_path));
    let pending = stored.is_none().then(|| PendingTestData {
        generation: None,
        input_path: String::new(),
        answer_path,
    });
    let mut test = Test::new(name, group.to_owned(), move || {
        let answer = stored.as_ref().map(|file| file.read()).transpose()?.unwrap_or_default();
        Ok(TestData { input: input.clone().into(), answer })
    });
    test.pending = pending;
    test
}
