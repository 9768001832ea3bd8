//! The form of settings: place in the catalogue, limits, the checker or the right answers.

use kletka_kit::Message;
use kletka_problem::{Checker, Kind, Protocol, Stock, language_of};
use serde_json::Value;

use super::package_editor::PackageEditor;
use crate::authoring::overrides::UPLOADED_CHECKER;
use crate::authoring::{Fields, OpenedVersion, settings};
use crate::{Error, Result};

/// The value of the form's field `checker` when the package has its own checker program or flags.
const OWN_CHECKER: &str = "own";

pub(super) fn fields(opened_version: &OpenedVersion) -> Fields {
    let problem = &opened_version.package.problem;
    let show_number = |number: Option<u32>| number.map(|it| it.to_string()).unwrap_or_default();
    let stated_checker = settings::show(opened_version.package.settings().get("checker"));
    let (checker, protocol) = match &problem.checker {
        Checker::Stock(_) if Stock::NAMES.contains(&stated_checker.as_str()) => {
            (stated_checker, None)
        }
        Checker::Stock(stock) => (stock.name(), None),
        Checker::Programs(checkers) => {
            (OWN_CHECKER.to_owned(), checkers.first().map(|it| it.protocol))
        }
        Checker::Default | Checker::Native(_) => (OWN_CHECKER.to_owned(), None),
    };
    let protocol = match protocol {
        Some(Protocol::Kattis) => "kattis",
        Some(Protocol::Ejudge) => "ejudge",
        Some(Protocol::Testlib) | None => "testlib",
    };
    let time_limit_seconds =
        (!problem.time_rule.inferred).then(|| problem.limits.cpu_time.as_secs_f64().to_string());
    let answer_parts = problem.groups.iter().filter(|_| problem.has_answer_parts);
    let data_file = problem.data_file.as_ref();
    let fields = [
        ("tags", problem.tags.join(", ")),
        ("rating", show_number(problem.rating)),
        ("number", show_number(problem.number)),
        ("origin", problem.attribution.values().next().cloned().unwrap_or_default()),
        ("answers", problem.answers.join("\n")),
        (
            "parts",
            answer_parts.map(|part| part.max_score.to_string()).collect::<Vec<_>>().join(" "),
        ),
        ("data_file", data_file.map(|it| it.name.clone()).unwrap_or_default()),
        ("data_from_line", data_file.map(|it| it.first_line.to_string()).unwrap_or_default()),
        ("time_limit", time_limit_seconds.unwrap_or_default()),
        ("memory_limit", (problem.limits.memory.as_u64() >> 20).to_string()),
        ("input_file", problem.input_file.clone().unwrap_or_default()),
        ("output_file", problem.output_file.clone().unwrap_or_default()),
        ("checker", checker),
        ("checker_protocol", protocol.to_owned()),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

pub(super) fn edit(editor: &mut PackageEditor) -> Result<()> {
    for key in ["tags", "rating", "number", "origin"] {
        editor.set_if_changed(key)?;
    }
    if editor.base.authored.kind == Kind::Answer {
        for key in ["parts", "data_file", "data_from_line"] {
            editor.set_if_changed(key)?;
        }
        if editor.field("data_file").trim().is_empty() {
            editor.set("data_from_line", Value::Null);
        }
        // Each line of the field is a whole answer, unless the problem has parts.
        let has_parts = !editor.field("parts").trim().is_empty();
        if editor.is_changed("answers") || editor.is_changed("parts") {
            let lines = settings::parse("answers", editor.field("answers"))?;
            let typed = editor.field("answers").trim().to_owned();
            editor.set(
                "answers",
                if has_parts && !lines.is_null() { vec![typed].into() } else { lines },
            );
        }
        return Ok(());
    }
    for key in ["time_limit", "memory_limit", "input_file", "output_file", "checker_protocol"] {
        editor.set_if_changed(key)?;
    }
    let checker_files = editor.sent_files("checker_files");
    let choice = editor.field("checker").to_owned();
    if !checker_files.is_empty() {
        let is_source = |name: &str| {
            language_of(name).is_some() && !name.to_lowercase().starts_with("testlib.")
        };
        let main_source = checker_files
            .iter()
            .filter(|file| is_source(&file.name))
            .min_by_key(|file| !file.name.to_lowercase().starts_with("check"));
        // If the package already has its own checker, a forgotten header can be uploaded alone.
        if main_source.is_none() && choice != OWN_CHECKER {
            return Err(Error::invalid(Message::new("authoring-no-checker")));
        }
        for file in &checker_files {
            editor.put_file(&format!("{UPLOADED_CHECKER}{}", file.name), file)?;
        }
        if let Some(main_source) = main_source {
            let protocol =
                Some(editor.field("checker_protocol").to_owned()).filter(|it| it != "testlib");
            editor.set("checker", format!("{UPLOADED_CHECKER}{}", main_source.name));
            editor.set("checker_protocol", protocol);
        }
    } else if editor.is_changed("checker") {
        if Stock::named(&choice).is_none() {
            return Err(Error::invalid(Message::new("authoring-no-checker")));
        }
        editor.set("checker", choice);
        editor.set("checker_protocol", Value::Null);
    }
    Ok(())
}
