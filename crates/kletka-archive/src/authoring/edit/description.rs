//! The form that makes a whole problem at once: its statement, the description of its input and
//! the model solution. A description states the input's format and limits in a small language,
//! such as `n: 1..100`, so that tests can be checked and generated from it.

use kletka_package::Format;
use serde_json::Value;

use super::package_editor::PackageEditor;
use super::{tests, texts};
use crate::Result;
use crate::authoring::{Fields, OpenedVersion, settings};

/// Longer tests are ignored when guessing a description, because a page is waiting for the guess.
const MAX_STUDIED_TEST_BYTES: usize = 1 << 20;

impl OpenedVersion {
    /// True only for a plain folder. A package in a format such as Polygon's keeps its jury's tests
    /// and solutions.
    pub fn can_generate_tests(&self) -> bool {
        self.package.format == Format::Plain
    }

    /// Whether it has tests that did not come from a description.
    pub fn has_own_tests(&self) -> bool {
        self.package.problem.tests.iter().any(|test| !test.is_generated)
    }

    /// A guess from the tests, for the teacher to confirm. It reads the tests, so it blocks.
    pub fn proposed_description(&self) -> Option<String> {
        let problem =
            Some(&self.package.problem).filter(|problem| problem.description.is_none())?;
        kletka_judge::propose_description(problem, MAX_STUDIED_TEST_BYTES).ok()
    }
}

pub(super) fn fields(opened_version: &OpenedVersion) -> Fields {
    let (mut fields, problem) =
        (texts::statement_fields(opened_version), &opened_version.package.problem);
    fields.extend(tests::solution_fields(opened_version));
    let yaml_settings = opened_version.package.settings();
    // A problem that has its tests already gets more only if the teacher asks for them.
    let generates_tests = match problem.description {
        Some(_) => yaml_settings.get("generate_tests") != Some(&Value::Bool(false)),
        None => !opened_version.has_own_tests(),
    };
    fields
        .insert("generate_tests".to_owned(), if generates_tests { "yes" } else { "no" }.to_owned());
    fields.insert("description".to_owned(), settings::show(yaml_settings.get("input")));
    fields
}

pub(super) fn edit(editor: &mut PackageEditor) -> Result<()> {
    texts::edit_statement(editor)?;
    let description =
        Some(editor.field("description").to_owned()).filter(|it| !it.trim().is_empty());
    if editor.base.can_generate_tests() {
        let keeps_own_tests = description.is_some() && editor.field("generate_tests") == "no";
        editor.set("generate_tests", keeps_own_tests.then_some(false));
        tests::edit_solution(editor)?;
    }
    editor.set("input", description);
    Ok(())
}
