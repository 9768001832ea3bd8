//! Problems whose `judge.yaml` describes the input under `input`, so that tests can be generated.
//!
//! Nothing is generated here. The reader leaves a [`TestPlan`], and the judge later chooses tests
//! by it. A site stores the chosen tests in the package, where later reads find them.

use kletka_input::Description;
use kletka_kit::Message;
use kletka_problem::{
    Checker, Diagnostic, InlineInput, Kind, Problem, SAMPLE_GROUP, Stock, TestChoice, TestLabel,
    TestPlan, text,
};
use sha2::{Digest, Sha256};

use super::inline_tests::{InlineTest, with_last_newline};
use super::judge_yaml::JudgeYaml;
use super::reading::Missing;
use super::{Format, Reading, yaml};
use crate::writer::Writer;

/// Where a site stores generated tests, so that no later release of Kletka changes them.
pub const STORED_TESTS_FOLDER: &str = "generated-tests/";
/// The [`TestChoice`] that lists the stored tests.
const STORED_CHOICE_FILE: &str = "generated-tests/choice.json";

/// Whether a plain folder's tests should be generated from the description of its input.
pub fn generates_tests(judge_yaml: &JudgeYaml) -> bool {
    let is_wanted = judge_yaml.root.get("generate_tests").and_then(yaml::flag);
    judge_yaml.has("input") && is_wanted.unwrap_or(judge_yaml.has("solution"))
}

/// Parses the description and, if tests are to be generated, plans them. Call it once the groups,
/// the checker and the model solution are known.
pub fn read(reading: &mut Reading, judge_yaml: &JudgeYaml, format: Format, problem: &mut Problem) {
    let yaml = &judge_yaml.root;
    yaml.get_as(reading, "generate_tests", yaml::flag);
    let will_generate =
        generates_tests(judge_yaml) && format == Format::Plain && problem.kind == Kind::Code;
    let lacks_answer = |test: &InlineTest| !matches!(test, InlineTest::Answered { .. });
    // Each key, and whether it only works when tests are generated.
    let keys = [
        (
            "examples",
            judge_yaml.inline_tests.examples.iter().any(lacks_answer) || format != Format::Plain,
        ),
        ("extra_tests", true),
        ("seeds", true),
    ];
    for (key, needs_generation) in keys {
        if judge_yaml.has(key) && needs_generation && !will_generate {
            let fault = Message::new("package-needs-description").with("key", key);
            reading.note(yaml.at(key, Diagnostic::error(fault)));
        }
    }
    let Some(source) = yaml.get_as(reading, "input", |value| value.as_str().map(str::to_owned))
    else {
        return;
    };
    let description = match Description::parse(&source) {
        Ok(description) => description,
        Err(fault) => return reading.note(yaml.at("input", Diagnostic::of_description(&fault))),
    };
    if will_generate {
        plan_or_load_tests(reading, judge_yaml, &description, problem);
    } else if problem.kind == Kind::Code
        && problem.tests.is_empty()
        && format == Format::Plain
        && !judge_yaml.has("solution")
    {
        let fault = Diagnostic::error(Message::new("package-description-alone"));
        reading.note(yaml.at("input", fault.with_remedy(Message::new("package-name-solution"))));
    }
    problem.set_description(description);
}

/// Loads the stored tests if they were chosen for the same plan, or else sets `problem.test_plan`.
fn plan_or_load_tests(
    reading: &mut Reading,
    judge_yaml: &JudgeYaml,
    description: &Description,
    problem: &mut Problem,
) {
    let Some(model) = problem.model_solution() else {
        let fault = Diagnostic::error(Message::new("package-description-alone"));
        if !reading.has_errors() {
            reading.note(
                judge_yaml
                    .root
                    .at("input", fault.with_remedy(Message::new("package-name-solution"))),
            );
        }
        return;
    };
    // Decoding evens out line ends, so that a change in them alone does not change the tests.
    let (source, language) = (text::decode(&model.source), model.language_id().map(str::to_owned));
    let groups = planned_groups(reading, judge_yaml, description, problem);
    problem.group_descriptions.clone_from(&groups);
    let inputs = inline_inputs(reading, judge_yaml, description, problem);
    let shapes = like_descriptions(reading, judge_yaml);
    let needs_examples = !judge_yaml.has("examples") && problem.samples().next().is_none();
    let needs_tolerance =
        problem.checker == Checker::Stock(Stock::Words) && !judge_yaml.has("checker");

    // The plan's key is a hash of all that the choice of tests depends on.
    let mut hasher = Sha256::new();
    let mut add = |part: &str| hasher.update(Sha256::digest(part));
    // For a built-in problem, `tests_sha256` (added below) covers the solution's effect on tests.
    if !problem.is_built_in() {
        add(&source);
    }
    add(&format!("{language:?} {needs_examples} {needs_tolerance}"));
    if let Some(seeds) = judge_yaml.seeds() {
        add(&serde_json::json!([seeds, problem.tests_sha256]).to_string());
    }
    shapes.iter().for_each(|shape| add(shape.source()));
    for (group, description) in &groups {
        [group, description.source()].into_iter().for_each(&mut add);
    }
    for InlineInput { label, input } in &inputs {
        [&label.full_name(), input].into_iter().for_each(|part| add(part));
    }
    let key = hex::encode(hasher.finalize());

    let stored = reading
        .text(STORED_CHOICE_FILE)
        .and_then(|it| serde_json::from_str::<TestChoice>(&it).ok());
    let all_groups_exist = |choice: &TestChoice| {
        choice.tests.iter().all(|test| problem.groups.iter().any(|group| group.name == test.group))
    };
    match stored.filter(|choice| choice.key == key && all_groups_exist(choice)) {
        Some(choice) => {
            let stored_test = |(index, label): (usize, &TestLabel)| {
                let [input, answer] = stored_paths(index);
                reading.test(label.full_name(), &label.group, &input, &answer, Missing::Fault)
            };
            let tests = choice.tests.iter().enumerate().map(stored_test).collect();
            problem.adopt_choice(choice, tests);
        }
        None => {
            problem.test_plan = Some(TestPlan {
                key,
                groups,
                typed: inputs,
                shapes,
                seeds: judge_yaml.seeds().cloned(),
                needs_examples,
                needs_tolerance,
                inherited: None,
            })
        }
    }
}

/// The groups that get generated tests, each with the description that its tests must fit. A group
/// gets them if it has a `limits` key, or has no tests of its own, or is the only one.
fn planned_groups(
    reading: &mut Reading,
    judge_yaml: &JudgeYaml,
    description: &Description,
    problem: &Problem,
) -> Vec<(String, Description)> {
    let group_settings = judge_yaml.root.section(reading, "groups");
    let secret_groups: Vec<_> =
        problem.groups.iter().filter(|group| group.name != SAMPLE_GROUP).collect();
    let mut planned = Vec::new();
    for name in secret_groups.iter().map(|group| &group.name) {
        let has_tests = problem.tests.iter().any(|test| &test.group == name);
        match group_settings.section(reading, name).text(reading, "limits") {
            Some(limits) => match description.narrowed(&limits) {
                Ok(narrowed) => planned.push((name.clone(), narrowed)),
                Err(fault) => {
                    reading.note(group_settings.at(name, Diagnostic::of_description(&fault)))
                }
            },
            None if secret_groups.len() == 1 || !has_tests => {
                planned.push((name.clone(), description.clone()))
            }
            None => {}
        }
    }
    planned
}

/// The inputs written out without answers under `examples` and `extra_tests`. Reports those that
/// do not fit the description.
fn inline_inputs(
    reading: &mut Reading,
    judge_yaml: &JudgeYaml,
    description: &Description,
    problem: &Problem,
) -> Vec<InlineInput> {
    let last_group = problem.groups.last().map_or(SAMPLE_GROUP, |group| &group.name);
    let lists = [
        ("examples", SAMPLE_GROUP, &judge_yaml.inline_tests.examples),
        ("extra_tests", last_group, &judge_yaml.inline_tests.extra_tests),
    ];
    let mut found = Vec::new();
    for (key, group, tests) in lists {
        for (number, test) in (1_usize..).zip(tests) {
            let InlineTest::Input(input) = test else { continue };
            let input = with_last_newline(input);
            if let Err(reason) =
                problem.description_of_group(group).unwrap_or(description).read(&input)
            {
                let fault =
                    Message::new("package-typed-input").with("key", key).with("number", number);
                reading
                    .note(judge_yaml.root.at(key, Diagnostic::error(fault.with("reason", reason))));
            }
            let label = TestLabel {
                group: group.to_owned(),
                name: format!("typed-{number}"),
                is_generated: false,
            };
            found.push(InlineInput { label, input });
        }
    }
    found
}

/// The descriptions given as `{like: …}` under `extra_tests`.
fn like_descriptions(reading: &mut Reading, judge_yaml: &JudgeYaml) -> Vec<Description> {
    let mut shapes = Vec::new();
    for test in &judge_yaml.inline_tests.extra_tests {
        let InlineTest::Like(source) = test else { continue };
        match Description::parse(source) {
            Ok(shape) => shapes.push(shape),
            Err(fault) => {
                reading.note(judge_yaml.root.at("extra_tests", Diagnostic::of_description(&fault)));
            }
        }
    }
    shapes
}

/// The paths of a stored test's input and answer.
fn stored_paths(index: usize) -> [String; 2] {
    ["in", "ans"].map(|extension| format!("{STORED_TESTS_FOLDER}{:03}.{extension}", index + 1))
}

/// Writes the tests chosen for `prepared`, so that reading the package again gives the same tests.
pub fn store(prepared: &Problem, writer: &mut Writer) -> Result<(), Message> {
    let Some(choice) = &prepared.test_choice else { return Ok(()) };
    for (index, label) in choice.tests.iter().enumerate() {
        let name = label.full_name();
        // Take the last test of that name: generated tests come after the author's,
        // which may share it.
        let Some(test) = prepared.tests.iter().rfind(|test| test.name == name) else { continue };
        let (data, [input, answer]) = (test.load()?, stored_paths(index));
        writer.file(&input, data.input)?;
        writer.file(&answer, data.answer)?;
    }
    writer.file(STORED_CHOICE_FILE, serde_json::to_vec(choice).unwrap_or_default())
}
