//! `submissions/`: the example solutions, and what is expected of them.

use kletka_kit::Message;
use kletka_problem::{Expectation, File, Problem, Scope, Solution, language_of};
use serde_json::Value;

use super::patterns::{covers, scopes};
use super::time_bounds::{self, Usage};
use super::{Config, language_id, names};
use crate::paths::{self, file_name};
use crate::read::yaml::{self, Yaml};
use crate::read::{Reading, programs};

const DIRECTORY: &str = "submissions/";
const RULES_FILE: &str = "submissions/submissions.yaml";
const VERDICTS: [&str; 4] = ["AC", "WA", "TLE", "RTE"];

/// Under the legacy rules a folder's name is the overall verdict.
pub fn read(
    reading: &mut Reading,
    config: &Config,
    uses_legacy_rules: bool,
    problem: &mut Problem,
) {
    let rules = Yaml::read(reading, RULES_FILE);
    let rules: Vec<(&String, Yaml)> =
        rules.map.keys().map(|key| (key, rules.section(reading, key))).collect();
    for directory in paths::directories(reading.paths, DIRECTORY) {
        let folder = file_name(directory);
        let standard_name = standard_folder_name(folder);
        let default = if uses_legacy_rules {
            expected_by_legacy_folder(standard_name, config, problem)
        } else {
            expected_by_folder(standard_name)
        };
        for path in names::children(reading, directory) {
            if !path.ends_with('/') && language_of(path).is_none() {
                continue;
            }
            let name = path[DIRECTORY.len()..].trim_end_matches('/');
            let own: Vec<_> = rules.iter().filter(|(pattern, _)| covers(pattern, name)).collect();
            let entry = own.iter().find_map(|(_, rule)| rule.text(reading, "entrypoint"));
            let Some(mut solution) = solution(reading, config, path, entry.as_deref()) else {
                continue;
            };
            let expected = expected_by_comment(&solution.source).or_else(|| default.clone());
            if expected.is_none() && own.is_empty() {
                reading.warn(directory, Message::new("package-unknown-folder"));
                continue;
            }
            solution.expected = expected.unwrap_or_default();
            if !uses_legacy_rules {
                let mut folder_expectation = solution.expected.clone();
                for (_, rule) in own.iter().filter(|(pattern, _)| pattern.as_str() == folder) {
                    add_requirements(reading, rule, true, problem, &mut folder_expectation);
                }
                let rules: Vec<&Yaml> = own.iter().map(|(_, rule)| rule).collect();
                solution.time_bounds =
                    Some(time_bounds::read(reading, &rules, &folder_expectation, problem));
            }
            for (pattern, rule) in own {
                add_requirements(
                    reading,
                    rule,
                    pattern.as_str() == folder,
                    problem,
                    &mut solution.expected,
                );
                solution.language = rule
                    .text(reading, "language")
                    .map(|code| language_id(&code))
                    .or(solution.language);
                if rule.get_as(reading, "model_solution", yaml::flag) == Some(true) {
                    problem.model.get_or_insert_with(|| {
                        kletka_problem::Model::Solution(solution.path.clone())
                    });
                }
            }
            problem.solutions.push(solution);
        }
    }
}

fn solution(
    reading: &mut Reading,
    config: &Config,
    path: &str,
    entry: Option<&str>,
) -> Option<Solution> {
    let mut companions =
        if path.ends_with('/') { programs::files_in(reading, path) } else { Vec::new() };
    let main = match path.ends_with('/') {
        true => programs::entry_point(&companions, entry)?.name.clone(),
        false => String::new(),
    };
    companions.retain(|file| file.name != main);
    let mut solution =
        programs::solution(reading, &format!("{path}{main}"), Expectation::default())?;
    let mut source = File::new("", solution.source);
    companions.iter_mut().chain([&mut source]).for_each(|file| config.fill_in(file));
    solution.source = source.bytes.to_vec();
    Some(Solution { companions, ..solution })
}

/// Corrects common misspellings of the format's folder names.
fn standard_folder_name(folder: &str) -> &str {
    match folder.replace(['_', '-', ' '], "").to_ascii_lowercase().as_str() {
        "accepted" => "accepted",
        "partiallyaccepted" | "partialaccepted" => "partially_accepted",
        "wronganswer" | "wronganswers" => "wrong_answer",
        "timelimitexceeded" | "timelimit" => "time_limit_exceeded",
        "runtimeerror" | "runtimeexception" => "run_time_error",
        _ => folder,
    }
}

fn expected_by_folder(folder: &str) -> Option<Expectation> {
    Some(match folder {
        "accepted" => Expectation::of(&["AC"]),
        "wrong_answer" => Expectation::of(&["WA"]),
        "time_limit_exceeded" => Expectation::of(&["TLE"]),
        "run_time_error" => {
            Expectation { permitted: words(&["RTE", "AC"]), ..Expectation::of(&["RTE"]) }
        }
        "rejected" => Expectation::of(&["WA", "TLE", "RTE"]),
        "brute_force" => Expectation::of(&["TLE", "RTE"]),
        "partially_accepted" => Expectation { partial: true, ..Expectation::default() },
        _ => return None,
    })
}

fn expected_by_legacy_folder(
    folder: &str,
    config: &Config,
    problem: &Problem,
) -> Option<Expectation> {
    let overall = |verdict| Expectation { overall: words(&[verdict]), ..Expectation::default() };
    // If a checker or a grader awards the points, even the best solution may not get them all.
    let has_known_best = !config.checker_scores && problem.grader.is_none();
    Some(match folder {
        "accepted" if !config.is_scoring => Expectation::of(&["AC"]),
        "accepted" => {
            let best = problem.max_score();
            Expectation { score: has_known_best.then_some((best, best)), ..overall("AC") }
        }
        "partially_accepted" => Expectation { partial: true, ..overall("AC") },
        "wrong_answer" => overall("WA"),
        "time_limit_exceeded" => overall("TLE"),
        "run_time_error" => overall("RTE"),
        _ => return expected_by_folder(folder),
    })
}

/// Reads DOMjudge's `@EXPECTED_RESULTS@` comment, which lists the verdicts a solution may get.
fn expected_by_comment(source: &[u8]) -> Option<Expectation> {
    let source = String::from_utf8_lossy(source);
    let list = source.split_once("@EXPECTED_RESULTS@")?.1.lines().next()?.to_ascii_uppercase();
    let names = [
        ("AC", ["CORRECT", "ACCEPTED"]),
        ("WA", ["WRONG", "OUTPUT"]),
        ("TLE", ["TIMELIMIT", "TIME_LIMIT"]),
        ("RTE", ["RUN", "OUTPUT-LIMIT"]),
    ];
    let listed = names.iter().filter(|(_, marks)| marks.iter().any(|mark| list.contains(mark)));
    let overall: Vec<String> = listed.map(|&(verdict, _)| verdict.to_owned()).collect();
    // `CORRECT` alone says no more than the folder does.
    (!overall.is_empty() && overall != ["AC"])
        .then(|| Expectation { overall, ..Default::default() })
}

fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

/// Adds a rule's requirements to `expected`. With `replaces`, used for a rule on a whole folder,
/// they replace the folder's defaults.
fn add_requirements(
    reading: &mut Reading,
    rule: &Yaml,
    replaces: bool,
    problem: &Problem,
    expected: &mut Expectation,
) {
    let mut own = expectation(reading, rule);
    expected.score = own.score.or(expected.score);
    expected.messages.append(&mut own.messages);
    if !replaces {
        imply_verdicts(reading, rule, &mut own);
    }
    if replaces {
        for (field, list) in
            [(&mut expected.permitted, own.permitted), (&mut expected.required, own.required)]
        {
            if !list.is_empty() {
                *field = list;
            }
        }
    } else if expected.permitted.is_empty() && expected.required.is_empty() {
        (expected.permitted, expected.required) = (own.permitted, own.required);
    } else if !own.permitted.is_empty() || !own.required.is_empty() {
        let tests = problem.tests.iter().map(|test| test.name.clone()).collect();
        expected
            .parts
            .push((Scope { name: "data".to_owned(), tests }, Expectation { score: None, ..own }));
    }
    for pattern in scopes(rule) {
        let tests = problem.tests.iter().filter(|test| covers(pattern, &test.name));
        let tests: Vec<String> = tests.map(|test| test.name.clone()).collect();
        if tests.is_empty() {
            let unknown = Message::new("package-unknown-key").quoting("key", pattern);
            reading.note(rule.at(pattern, kletka_problem::Diagnostic::warning(unknown)));
            continue;
        }
        let part = rule.section(reading, pattern);
        let mut of_part = expectation(reading, &part);
        imply_verdicts(reading, &part, &mut of_part);
        expected.parts.push((Scope { name: pattern.clone(), tests }, of_part));
    }
}

/// A solution used as the time limit's lower bound must not get `TLE`; an upper bound must get it.
fn imply_verdicts(reading: &mut Reading, rule: &Yaml, expected: &mut Expectation) {
    match Usage::of(reading, rule) {
        Some(Usage::Lower) if expected.permitted.is_empty() => {
            expected.permitted = words(&["AC", "WA", "RTE"]);
        }
        Some(Usage::Upper) if expected.required.is_empty() => expected.required = words(&["TLE"]),
        _ => {}
    }
}

fn expectation(reading: &mut Reading, rule: &Yaml) -> Expectation {
    let mut verdicts = |key| {
        let known = |list: &Vec<String>| list.iter().all(|word| VERDICTS.contains(&word.as_str()));
        rule.get_as(reading, key, |value| yaml::words(value).filter(known)).unwrap_or_default()
    };
    let (permitted, required) = (verdicts("permitted"), verdicts("required"));
    let score = rule.get_as(reading, "score", |value| match value {
        Value::Array(ends) if ends.len() == 2 => yaml::number(&ends[0]).zip(yaml::number(&ends[1])),
        _ => yaml::number(value).map(|score| (score, score)),
    });
    let messages = rule.text(reading, "message").into_iter().filter(|it| !it.is_empty()).collect();
    Expectation { permitted, required, score, messages, ..Expectation::default() }
}
