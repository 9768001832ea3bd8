//! The keys of `judge.yaml` for a problem where the pupil types an answer instead of sending a
//! program: the answer's parts, and how each pupil's own input (a variant) is made and shown.

use kletka_kit::Message;
use kletka_problem::{DataFile, Diagnostic, Group, Kind, Problem, Rule, language_of};
use serde_json::Value;

use super::judge_yaml::{FILE, JudgeYaml};
use super::{Reading, yaml};
use crate::paths::is_plain_name;

const MAX_PARTS: usize = 20;
const MAX_POINTS: f64 = 1e6;

/// Call it once the description, the generator and the solutions are known.
pub fn read(reading: &mut Reading, judge_yaml: &JudgeYaml, problem: &mut Problem) {
    let yaml = &judge_yaml.root;
    let is_answer = problem.kind == Kind::Answer;
    // A description that does not parse has its own error, and still counts here.
    let can_generate_input = judge_yaml.has("input") || problem.generator.is_some();
    let has_variants = is_answer && can_generate_input && problem.answers.is_empty();
    let misuses = [
        ("parts", !is_answer, Message::new("answers-key-needs-kind")),
        ("data_file", !has_variants, Message::new("answers-key-needs-variants")),
        ("data_from_line", !judge_yaml.has("data_file"), Message::new("answers-key-needs-file")),
        ("input", is_answer && !has_variants, Message::new("answers-key-with-answers")),
    ];
    for (key, is_misused, fault) in misuses {
        if is_misused && judge_yaml.has(key) {
            reading.note(yaml.at(key, Diagnostic::error(fault.with("key", key))));
        }
    }
    if !is_answer {
        return;
    }
    if let Some(points) = yaml.get_as(reading, "parts", part_points) {
        let part =
            |(number, points)| Group::new(&format!("part-{number}"), points, Rule::default());
        problem.groups = (1_usize..).zip(points).map(part).collect();
        (problem.has_answer_parts, problem.scoring) = (true, None);
    }
    if let Some(fault) = problem.answers.iter().find_map(|it| problem.answer_parts(it).err()) {
        let fault = Message::new("answers-bad-own-answer").with("reason", fault);
        reading.note(yaml.at("answers", Diagnostic::error(fault)));
    }
    let is_data = |name: &String| is_plain_name(name) && language_of(name).is_none();
    let name = yaml.get_as(reading, "data_file", |value| yaml::scalar(value).filter(is_data));
    let line_number = |value: &Value| usize::try_from(value.as_u64()?).ok().filter(|&it| it > 0);
    let first_line = yaml.get_as(reading, "data_from_line", line_number).unwrap_or(1);
    problem.data_file = name.map(|name| DataFile { name, first_line });
    if has_variants && !problem.has_native_variants() && problem.model_solution().is_none() {
        let fault = Diagnostic::error(Message::new("answers-no-solution")).in_file(FILE);
        reading.note(fault.with_remedy(Message::new("package-name-solution")));
    }
}

/// A list of points, or the number of parts that share 100 points equally.
fn part_points(value: &Value) -> Option<Vec<f64>> {
    let points: Vec<f64> = match value {
        Value::Array(points) => points.iter().map(Value::as_f64).collect::<Option<_>>()?,
        count => {
            let count = usize::try_from(count.as_u64()?).ok().filter(|&it| it <= MAX_PARTS)?;
            vec![100.0 / count as f64; count]
        }
    };
    let are_in_range = points.iter().all(|&points| points > 0.0 && points <= MAX_POINTS);
    (are_in_range && (1..=MAX_PARTS).contains(&points.len())).then_some(points)
}
