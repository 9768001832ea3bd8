//! Reads a built-in problem: a Problem Package Format 2025-09 folder without secret data.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use bytesize::ByteSize;
use kletka_kit::Message;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::{
    Editorial, Expectation, Folder, Group, Kind, Limits, Localized, Logic, Mistake, Problem,
    SAMPLE_GROUP, Solution, Test, TestData, text,
};

/// The group of all secret tests, in a problem that names no groups.
const SECRET_GROUP: &str = "secret";

#[derive(Deserialize)]
struct ProblemYaml {
    name: Localized<String>,
    limits: LimitsYaml,
}

#[derive(Deserialize)]
struct LimitsYaml {
    time_limit: f64,
    memory: u64,
    output: Option<u64>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct JudgeYaml {
    kind: Kind,
    number: Option<u32>,
    rating: Option<u32>,
    tags: Vec<String>,
    aliases: Vec<String>,
    origin: Localized<String>,
    input_file: Option<String>,
    output_file: Option<String>,
    explain: Option<bool>,
    variant_size: Option<i32>,
    tests_sha256: Option<String>,
    /// By the path of the wrong solution.
    mistakes: BTreeMap<String, Mistake>,
}

#[derive(Deserialize)]
struct GroupYaml {
    max_score: f64,
    #[serde(default)]
    require_pass: Vec<String>,
}

#[derive(Deserialize)]
struct SubmissionYaml {
    score: Option<f64>,
}

/// `code` is the source of `logic`; it goes into the version.
pub fn read_built_in(
    slug: &str,
    folder: &dyn Folder,
    logic: &'static dyn Logic,
    code: &str,
) -> Result<Problem, Message> {
    let problem: ProblemYaml = yaml(folder, "problem.yaml")?;
    let judge: JudgeYaml = yaml(folder, "judge.yaml")?;
    let limits = Limits {
        cpu_time: Duration::from_secs_f64(problem.limits.time_limit),
        memory: ByteSize::mib(problem.limits.memory),
        output: ByteSize::mib(problem.limits.output.unwrap_or(8)),
    };
    let groups = groups(folder)?;
    let mut tests = samples(folder)?;
    tests.extend(secret_tests(logic));
    let files = (&judge.input_file, &judge.output_file);
    let rules = format!("{limits:?}{groups:?}{files:?}{:?}{code}", judge.tests_sha256);
    let document = |path: String| folder.read(&path).ok().map(|bytes| text::decode(&bytes));
    Ok(Problem {
        slug: slug.to_owned(),
        version: hex::encode(Sha256::digest(rules)),
        kind: judge.kind,
        number: judge.number,
        rating: judge.rating,
        tags: judge.tags,
        title: problem.name,
        aliases: judge.aliases,
        origin: judge.origin,
        statement: Localized::from_fn(|l| document(format!("statement/problem.{}.md", l.code()))),
        editorial: Localized::from_fn(|l| {
            let hints = document(format!("solution/hints.{}.md", l.code())).unwrap_or_default();
            let hints = hints.split("\n---\n").map(str::trim).filter(|hint| !hint.is_empty());
            let text = document(format!("solution/solution.{}.md", l.code()))?;
            Some(Editorial { hints: hints.map(str::to_owned).collect(), text })
        }),
        limits,
        input_file: judge.input_file,
        output_file: judge.output_file,
        groups,
        tests,
        tests_sha256: judge.tests_sha256,
        solutions: solutions(folder, judge.mistakes)?,
        explain: judge.explain.unwrap_or(true),
        variant_size: judge.variant_size,
        logic: Some(logic),
        checker: crate::Checker::Native,
        ..Problem::default()
    })
}

fn groups(folder: &dyn Folder) -> Result<Vec<Group>, Message> {
    let mut groups = vec![Group { name: SAMPLE_GROUP.into(), max_score: 0.0, ..Group::default() }];
    for (path, name) in between(folder, "data/secret/", "/test_group.yaml") {
        let group: GroupYaml = yaml(folder, path)?;
        let requires = group.require_pass.iter().map(|name| name.replace("secret/", "")).collect();
        groups.push(Group {
            name: name.to_owned(),
            max_score: group.max_score,
            requires,
            ..Group::default()
        });
    }
    if groups.len() == 1 {
        let requires = vec![SAMPLE_GROUP.into()];
        groups.push(Group {
            name: SECRET_GROUP.into(),
            max_score: 100.0,
            requires,
            ..Group::default()
        });
    }
    Ok(groups)
}

fn samples(folder: &dyn Folder) -> Result<Vec<Test>, Message> {
    between(folder, "data/sample/", ".in")
        .map(|(path, name)| {
            let answer = read(folder, &format!("data/sample/{name}.ans"))?;
            let data = TestData { input: read(folder, path)?, answer };
            Ok(Test::new(format!("sample/{name}"), SAMPLE_GROUP.into(), move || Ok(data.clone())))
        })
        .collect()
}

fn secret_tests(logic: &'static dyn Logic) -> impl Iterator<Item = Test> {
    logic.recipes().into_iter().map(Arc::new).enumerate().map(move |(index, recipe)| {
        let file = format!("{:02}-{}", index + 1, recipe.name);
        let (name, group) = match &recipe.group {
            Some(group) => (format!("secret/{group}/{file}"), group.clone()),
            None => (format!("secret/{file}"), SECRET_GROUP.to_owned()),
        };
        Test::new(name, group, move || {
            let input = recipe.input();
            Ok(TestData { answer: logic.solve(&input)?.into(), input: input.into() })
        })
    })
}

fn solutions(
    folder: &dyn Folder,
    mut mistakes: BTreeMap<String, Mistake>,
) -> Result<Vec<Solution>, Message> {
    const RULES: &str = "submissions/submissions.yaml";
    let rules: BTreeMap<String, SubmissionYaml> =
        if folder.has(RULES) { yaml(folder, RULES)? } else { BTreeMap::new() };
    let mut solutions = Vec::new();
    for (path, name) in between(folder, "submissions/", "").filter(|&(path, _)| path != RULES) {
        let required: &[&str] = match name.split('/').next() {
            Some("accepted") => &["AC"],
            Some("wrong_answer") => &["WA"],
            Some("time_limit_exceeded") => &["TLE"],
            Some("run_time_error") => &["RTE"],
            Some("rejected") => &["WA", "TLE", "RTE"],
            _ => return Err(Message::new("package-unknown-folder").with("file", path)),
        };
        let expected = Expectation {
            score: rules.get(name).and_then(|rule| rule.score).map(|score| (score, score)),
            ..Expectation::of(required)
        };
        let mistake = mistakes.remove(name);
        solutions.push(Solution {
            path: name.to_owned(),
            source: read(folder, path)?,
            expected,
            mistake,
            ..Solution::default()
        });
    }
    match mistakes.keys().next() {
        Some(name) => {
            Err(Message::new("package-missing-file").with("file", format!("submissions/{name}")))
        }
        None => Ok(solutions),
    }
}

/// The paths with this start and end, each with what stands between them.
fn between<'a>(
    folder: &'a dyn Folder,
    start: &'a str,
    end: &'a str,
) -> impl Iterator<Item = (&'a str, &'a str)> {
    let paths = folder.paths().iter();
    paths
        .filter_map(move |path| Some((path.as_str(), path.strip_prefix(start)?.strip_suffix(end)?)))
}

fn read(folder: &dyn Folder, path: &str) -> Result<Vec<u8>, Message> {
    folder.read(path).map_err(|_| Message::new("package-missing-file").with("file", path))
}

fn yaml<T: DeserializeOwned>(folder: &dyn Folder, path: &str) -> Result<T, Message> {
    serde_saphyr::from_str(&text::decode(&read(folder, path)?)).map_err(|error| {
        Message::new("package-bad-yaml").with("file", path).with("detail", error.to_string())
    })
}
