//! The keys of `judge.yaml` that describe the input, and the folder where chosen tests are stored.

use kletka_input::Description;
use kletka_kit::Message;
use kletka_problem::{
    Checker, Diagnostic, Kind, Problem, SAMPLE_GROUP, Stock, TestChoice, TestLabel, TestPlan,
    TypedInput, text,
};
use sha2::{Digest, Sha256};

use super::reading::Missing;
use super::sidecar::Sidecar;
use super::typed::{Typed, with_last_newline};
use super::{Format, Reading, yaml};
use crate::writer::Writer;

/// Holds the tests that were chosen for a stored version, so that no later release changes them.
pub const STORED_TESTS: &str = "generated-tests/";
const STORED_CHOICE: &str = "generated-tests/choice.json";

/// Whether a plain folder's tests should be generated from the description of its input.
pub fn makes_tests(sidecar: &Sidecar) -> bool {
    let is_wanted = sidecar.yaml.get("generate_tests").and_then(yaml::flag);
    sidecar.has("input") && is_wanted.unwrap_or(sidecar.has("solution"))
}

/// Call it once the groups, the checker and the model solution are known.
pub fn read(reading: &mut Reading, sidecar: &Sidecar, format: Format, problem: &mut Problem) {
    let yaml = &sidecar.yaml;
    yaml.typed(reading, "generate_tests", yaml::flag);
    let is_planned = makes_tests(sidecar) && format == Format::Plain && problem.kind == Kind::Code;
    let needs_answers = |it: &Typed| !matches!(it, Typed::Answered { .. });
    let needs_plan = [
        ("examples", sidecar.typed.examples.iter().any(needs_answers) || format != Format::Plain),
        ("extra_tests", true),
        ("seeds", true),
    ];
    for (key, needs_plan) in needs_plan {
        if sidecar.has(key) && needs_plan && !is_planned {
            let fault = Message::new("package-needs-description").with("key", key);
            reading.note(yaml.at(key, Diagnostic::error(fault)));
        }
    }
    let Some(source) = yaml.typed(reading, "input", |value| value.as_str().map(str::to_owned))
    else {
        return;
    };
    let description = match Description::parse(&source) {
        Ok(description) => description,
        Err(fault) => return reading.note(yaml.at("input", Diagnostic::of_description(&fault))),
    };
    if is_planned {
        plan(reading, sidecar, &description, problem);
    } else if problem.kind == Kind::Code
        && problem.tests.is_empty()
        && format == Format::Plain
        && !sidecar.has("solution")
    {
        let fault = Diagnostic::error(Message::new("package-description-alone"));
        reading.note(yaml.at("input", fault.with_remedy(Message::new("package-name-solution"))));
    }
    problem.set_description(description);
}

fn plan(
    reading: &mut Reading,
    sidecar: &Sidecar,
    description: &Description,
    problem: &mut Problem,
) {
    let Some(model) = problem.model_solution() else {
        let fault = Diagnostic::error(Message::new("package-description-alone"));
        if !reading.has_errors() {
            reading.note(
                sidecar.yaml.at("input", fault.with_remedy(Message::new("package-name-solution"))),
            );
        }
        return;
    };
    // Decoded, so that saving the solution with other line ends does not bring other tests.
    let (source, language) = (text::decode(&model.source), model.language_id().map(str::to_owned));
    let groups = planned_groups(reading, sidecar, description, problem);
    problem.group_descriptions.clone_from(&groups);
    let typed = typed_inputs(reading, sidecar, description, problem);
    let shapes = shapes(reading, sidecar);
    let needs_examples = !sidecar.has("examples") && problem.samples().next().is_none();
    let needs_tolerance =
        problem.checker == Checker::Stock(Stock::Words) && !sidecar.has("checker");

    let mut key = Sha256::new();
    let mut add = |part: &str| key.update(Sha256::digest(part));
    // The hash of a built-in problem's tests already covers all that its solution decides.
    if !problem.is_built_in() {
        add(&source);
    }
    add(&format!("{language:?} {needs_examples} {needs_tolerance}"));
    if let Some(seeds) = sidecar.seeds() {
        add(&serde_json::json!([seeds, problem.tests_sha256]).to_string());
    }
    shapes.iter().for_each(|shape| add(shape.source()));
    for (group, description) in &groups {
        [group, description.source()].into_iter().for_each(&mut add);
    }
    for TypedInput { label, input } in &typed {
        [&label.full_name(), input].into_iter().for_each(|part| add(part));
    }
    let key = hex::encode(key.finalize());

    let stored =
        reading.text(STORED_CHOICE).and_then(|it| serde_json::from_str::<TestChoice>(&it).ok());
    let has_its_groups = |choice: &TestChoice| {
        choice.tests.iter().all(|test| problem.groups.iter().any(|group| group.name == test.group))
    };
    match stored.filter(|choice| choice.key == key && has_its_groups(choice)) {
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
                typed,
                shapes,
                seeds: sidecar.seeds().cloned(),
                needs_examples,
                needs_tolerance,
                inherited: None,
            })
        }
    }
}

/// A group gets generated tests if it has limits, or has no tests of its own, or is the only one.
fn planned_groups(
    reading: &mut Reading,
    sidecar: &Sidecar,
    description: &Description,
    problem: &Problem,
) -> Vec<(String, Description)> {
    let stated = sidecar.yaml.section(reading, "groups");
    let scored: Vec<_> = problem.groups.iter().filter(|group| group.name != SAMPLE_GROUP).collect();
    let mut planned = Vec::new();
    for name in scored.iter().map(|group| &group.name) {
        let has_tests = problem.tests.iter().any(|test| &test.group == name);
        match stated.section(reading, name).text(reading, "limits") {
            Some(limits) => match description.narrowed(&limits) {
                Ok(narrowed) => planned.push((name.clone(), narrowed)),
                Err(fault) => reading.note(stated.at(name, Diagnostic::of_description(&fault))),
            },
            None if scored.len() == 1 || !has_tests => {
                planned.push((name.clone(), description.clone()))
            }
            None => {}
        }
    }
    planned
}

fn typed_inputs(
    reading: &mut Reading,
    sidecar: &Sidecar,
    description: &Description,
    problem: &Problem,
) -> Vec<TypedInput> {
    let last_group = problem.groups.last().map_or(SAMPLE_GROUP, |group| &group.name);
    let lists = [
        ("examples", SAMPLE_GROUP, &sidecar.typed.examples),
        ("extra_tests", last_group, &sidecar.typed.extra_tests),
    ];
    let mut typed = Vec::new();
    for (key, group, inputs) in lists {
        for (number, input) in (1_usize..).zip(inputs) {
            let Typed::Input(input) = input else { continue };
            let input = with_last_newline(input);
            if let Err(reason) =
                problem.description_of_group(group).unwrap_or(description).read(&input)
            {
                let fault =
                    Message::new("package-typed-input").with("key", key).with("number", number);
                reading.note(sidecar.yaml.at(key, Diagnostic::error(fault.with("reason", reason))));
            }
            let label = TestLabel {
                group: group.to_owned(),
                name: format!("typed-{number}"),
                is_generated: false,
            };
            typed.push(TypedInput { label, input });
        }
    }
    typed
}

fn shapes(reading: &mut Reading, sidecar: &Sidecar) -> Vec<Description> {
    let mut shapes = Vec::new();
    for test in &sidecar.typed.extra_tests {
        let Typed::Like(source) = test else { continue };
        match Description::parse(source) {
            Ok(shape) => shapes.push(shape),
            Err(fault) => {
                reading.note(sidecar.yaml.at("extra_tests", Diagnostic::of_description(&fault)));
            }
        }
    }
    shapes
}

fn stored_paths(index: usize) -> [String; 2] {
    ["in", "ans"].map(|extension| format!("{STORED_TESTS}{:03}.{extension}", index + 1))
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
    writer.file(STORED_CHOICE, serde_json::to_vec(choice).unwrap_or_default())
}
