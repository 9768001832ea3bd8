//! The form that makes a whole problem at once: its statement, the description of its input and
//! the model solution. A description states the input's format and limits in a small language,
//! such as `n: 1..100`, so that tests can be checked and generated from it.

use kletka_package::Format;
use serde_json::Value;

use super::package_editor::PackageEditor;
use super::{tests, texts};
use crate::Result;
use crate::authoring::{Fields, OpenedVersion, settings};

/// A description is proposed while a page is served, so longer tests are left out.
const MAX_STUDIED_TEST_BYTES: usize = 1 << 20;

impl OpenedVersion {
    /// Only a plain folder can. A package in a format such as Polygon's keeps its jury's tests and
    /// solutions.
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
    let stated = opened_version.package.settings();
    // A problem that has its tests already gets more only if the teacher asks for them.
    let generates = match problem.description {
        Some(_) => stated.get("generate_tests") != Some(&Value::Bool(false)),
        None => !opened_version.has_own_tests(),
    };
    fields.insert("generate_tests".to_owned(), if generates { "yes" } else { "no" }.to_owned());
    fields.insert("description".to_owned(), settings::show(stated.get("input")));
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
