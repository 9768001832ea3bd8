//! The form that makes a whole problem for Kumir's Robot: its statement, its model solution and its
//! *fields*, the grids that the Robot walks on. Each field is a test, kept in a `.fil` file.

use kletka_kit::Message;
use kletka_package::{Format, field_files};
use kletka_problem::{ROBOT_LANGUAGE, read_field, text};

use super::package_editor::PackageEditor;
use super::{tests, texts};
use crate::authoring::blobs::disk_failed;
use crate::authoring::{Fields, OpenedVersion, settings};
use crate::{Error, Result};

/// Twice the size of the largest possible field's `.fil` file.
const MAX_FIELD_BYTES: u64 = 1 << 20;

impl OpenedVersion {
    /// Whether it is for the Robot already, or has no tests yet.
    pub fn can_be_for_robot(&self) -> bool {
        let problem = &self.package.problem;
        self.package.format == Format::Plain
            && (problem.robot.is_some()
                || problem.tests.is_empty() && problem.description.is_none())
    }

    /// The path of each `.fil` file, with the name of its text area.
    pub fn robot_field_files(&self) -> Vec<(&str, String)> {
        let paths = field_files(self.package.folder.paths(), "");
        paths.into_iter().map(|path| (path, format!("field:{path}"))).collect()
    }
}

pub(super) fn fields(opened_version: &OpenedVersion) -> Fields {
    let mut fields = texts::statement_fields(opened_version);
    fields.extend(tests::solution_fields(opened_version));
    let problem = &opened_version.package.problem;
    if let Some(model) = problem.model_solution() {
        fields.insert("solution".to_owned(), text::decode(&model.source));
    }
    fields.insert("solution_language".to_owned(), ROBOT_LANGUAGE.to_owned());
    for (path, name) in opened_version.robot_field_files() {
        fields.extend(opened_version.text_of(path).map(|text| (name, text)));
    }
    let has_exam_points = problem.robot.as_ref().is_some_and(|task| task.has_exam_points);
    fields.insert("exam_points".to_owned(), if has_exam_points { "yes" } else { "no" }.to_owned());
    fields.insert(
        "samples".to_owned(),
        settings::show(opened_version.package.settings().get("samples")),
    );
    fields
}

pub(super) fn edit(editor: &mut PackageEditor) -> Result<()> {
    let base = editor.base;
    if !base.can_be_for_robot() {
        return Err(Error::invalid(Message::new("robot-has-other-tests")));
    }
    texts::edit_statement(editor)?;
    tests::edit_solution(editor)?;
    for (path, name) in base.robot_field_files() {
        if editor.is_changed(&name) && !editor.is_sent(&format!("remove:{path}")) {
            let text = editor.field(&name).to_owned();
            put_field(editor, path, path, &text)?;
        }
    }
    let drawn = editor.field("new_field").to_owned();
    if !drawn.trim().is_empty() {
        let path = next_field_path(editor);
        put_field(editor, &path, &path, &drawn)?;
    }
    for file in editor.sent_files("fields") {
        if file.path.metadata().map_err(disk_failed)?.len() > MAX_FIELD_BYTES {
            let message = Message::new("package-file-too-large").with("file", &file.name);
            return Err(Error::invalid(message.with("most", MAX_FIELD_BYTES >> 20)));
        }
        let (path, bytes) =
            (next_field_path(editor), std::fs::read(&file.path).map_err(disk_failed)?);
        put_field(editor, &path, &file.name, &text::decode(&bytes))?;
    }
    editor.remove_marked();
    editor.set("exam_points", (editor.field("exam_points") == "yes").then_some(true));
    editor.set_if_changed("samples")
}

/// Checks a Robot's field and stores it. An error message calls it `shown_name`.
fn put_field(editor: &mut PackageEditor, path: &str, shown_name: &str, text: &str) -> Result<()> {
    if let Err(reason) = read_field(text) {
        return Err(Error::invalid(
            Message::new("robot-in-file").with("file", shown_name).with("reason", reason),
        ));
    }
    editor.put_text(path, text)
}

/// Numbered after all existing fields, so that the first ones, which are examples, stay the same.
fn next_field_path(editor: &PackageEditor) -> String {
    let number =
        |path: &String| path.strip_prefix("tests/")?.strip_suffix(".fil")?.parse::<u32>().ok();
    let last = editor.manifest.files.keys().filter_map(number).max().unwrap_or(0);
    format!("tests/{}.fil", u64::from(last) + 1)
}
