//! The form of tests, their groups and the model solution.
//!
//! It works on tests that are `tests/1.in`, `tests/1.ans` and so on. One without its `.ans` gets
//! the model solution's output when the version is verified.

use std::io::Read;

use kletka_judge::Languages;
use kletka_kit::Message;
use kletka_package::Format;
use kletka_problem::{language_of, text};
use serde_json::{Map, Value, json};

use super::package_editor::PackageEditor;
use super::test_rows::{self, GroupRow, NewRow, TestFields, UnplacedRow};
use super::{SentFile, ranges};
use crate::authoring::blobs::{Entry, disk_failed};
use crate::authoring::versions::outdated;
use crate::authoring::{Fields, OpenedVersion, settings};
use crate::text::one_line;
use crate::{Error, MAX_SOURCE_BYTES, Result};

const TESTS_FOLDER: &str = "tests/";
/// Longer files, and those of later tests, are only offered for download.
const MAX_SHOWN_BYTES: u64 = 2000;
const MAX_SHOWN_TESTS: usize = 200;
const BLANK_GROUP_ROWS: usize = 2;
const MAX_GROUP_NAME_CHARS: usize = 30;

pub struct TestRow {
    /// The test's position, from 1.
    pub place: usize,
    pub fields: TestFields,
    pub is_sample: bool,
    pub input_bytes: u64,
    /// `None` if the answer is the model solution's.
    pub answer_bytes: Option<u64>,
    /// The start of that solution's output, once it has been run.
    pub produced: Option<String>,
}

struct TestFiles {
    input: Entry,
    answer: Option<Entry>,
}

fn test_path(place: usize, extension: &str) -> String {
    format!("{TESTS_FOLDER}{place}.{extension}")
}

fn ids(pairs: &[TestFiles]) -> Vec<String> {
    test_rows::ids(&pairs.iter().map(|pair| pair.input.hash.as_str()).collect::<Vec<_>>())
}

impl OpenedVersion {
    /// Each test's input and answer. `None` unless the tests are `tests/1.in` and so on.
    fn pairs(&self) -> Option<Vec<TestFiles>> {
        let entry =
            |place, extension| self.manifest.files.get(&test_path(place, extension)).cloned();
        let pair =
            |place| Some(TestFiles { input: entry(place, "in")?, answer: entry(place, "ans") });
        let pairs: Vec<_> = (1..).map_while(pair).collect();
        let count: usize = pairs.iter().map(|pair| 1 + usize::from(pair.answer.is_some())).sum();
        let mut tests = self.package.problem.tests.iter();
        // The form's groups are lists of tests, so it could not keep a group that has limits.
        let is_editable = self.package.format == Format::Plain
            && self.groups().values().all(|group| group.get("limits").is_none())
            && self.files().filter(|(path, _)| path.starts_with(TESTS_FOLDER)).count() == count
            && tests
                .all(|test| test.path.as_ref().is_some_and(|path| path.starts_with(TESTS_FOLDER)));
        is_editable.then_some(pairs)
    }

    pub(super) fn test_ids(&self) -> Vec<String> {
        ids(&self.pairs().unwrap_or_default())
    }

    pub fn has_editable_tests(&self) -> bool {
        self.pairs().is_some()
    }

    /// `None` if the form cannot change this package's tests. Blocks.
    pub fn test_rows(&self) -> Option<Vec<TestRow>> {
        let samples = self.package.problem.samples().count();
        let produced = |place| {
            let file = self.completed.as_ref()?.folder.open(&test_path(place, "ans")).ok()?;
            let mut start = Vec::new();
            file.take(MAX_SHOWN_BYTES).read_to_end(&mut start).ok()?;
            Some(String::from_utf8_lossy(&start).into_owned())
        };
        let rows = (1..).zip(self.pairs()?).zip(self.test_ids());
        let rows = rows.map(|((place, pair), id)| TestRow {
            place,
            fields: TestFields::of(&id),
            is_sample: place <= samples,
            input_bytes: pair.input.size,
            produced: (pair.answer.is_none() && place <= MAX_SHOWN_TESTS)
                .then(|| produced(place))
                .flatten(),
            answer_bytes: pair.answer.map(|answer| answer.size),
        });
        Some(rows.collect())
    }

    fn groups(&self) -> Map<String, Value> {
        self.package
            .settings()
            .get("groups")
            .and_then(Value::as_object)
            .cloned()
            .unwrap_or_default()
    }

    fn solution_path(&self) -> String {
        settings::show(self.package.settings().get("solution"))
    }
}

pub(super) fn fields(opened_version: &OpenedVersion) -> Fields {
    let mut fields = Fields::new();
    let pairs = opened_version.pairs().unwrap_or_default();
    for ((place, pair), id) in (1..=MAX_SHOWN_TESTS).zip(&pairs).zip(ids(&pairs)) {
        let TestFields { input, answer, .. } = TestFields::of(&id);
        for (name, extension, entry) in
            [(input, "in", Some(&pair.input)), (answer, "ans", pair.answer.as_ref())]
        {
            let text = match entry {
                Some(entry) => (entry.size <= MAX_SHOWN_BYTES)
                    .then(|| opened_version.text_of(&test_path(place, extension)))
                    .flatten(),
                None => Some(String::new()),
            };
            fields.extend(text.map(|text| (name, text)));
        }
    }
    for (index, (name, group)) in opened_version.groups().into_iter().enumerate() {
        let row = GroupRow::at(index);
        let rule = if group["each_test"] == true { "each" } else { "all" };
        let keys = [(row.points, "points"), (row.tests, "tests"), (row.requires, "requires")];
        fields.extend(keys.map(|(field, key)| (field, settings::show(group.get(key)))));
        fields.extend([(row.name, name), (row.rule, rule.to_owned())]);
    }
    for row in (opened_version.groups().len()..).take(BLANK_GROUP_ROWS).map(GroupRow::at) {
        let blank = [row.name, row.points, row.tests, row.requires];
        fields.extend(blank.map(|name| (name, String::new())));
        fields.insert(row.rule, "all".to_owned());
    }
    let samples =
        if pairs.is_empty() { 1 } else { opened_version.package.problem.samples().count() };
    fields.insert("samples".to_owned(), samples.to_string());
    fields.extend(solution_fields(opened_version));
    fields
}

pub(super) fn solution_fields(opened_version: &OpenedVersion) -> Fields {
    let path = opened_version.solution_path();
    let fields = [
        ("solution", opened_version.text_of(&path).unwrap_or_default()),
        ("solution_language", language_of(&path).unwrap_or("python").to_owned()),
    ];
    fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

pub(super) fn edit(editor: &mut PackageEditor) -> Result<()> {
    let mut pairs = editor
        .base
        .pairs()
        .ok_or_else(|| Error::invalid(Message::new("authoring-foreign-tests")))?;
    let stage_answer = |editor: &PackageEditor, name: &str| {
        Some(editor.field(name))
            .filter(|text| !text.trim().is_empty())
            .map(|text| editor.stage_text(text))
            .transpose()
    };
    let ids = ids(&pairs);
    let is_unknown = |id: &str| {
        !ids.iter().any(|known| known == id) && !editor.is_sent(&TestFields::of(id).removal)
    };
    if editor.sent_fields().keys().filter_map(|name| TestFields::id_in(name)).any(is_unknown) {
        return Err(outdated(editor.base.authored.latest));
    }
    for (id, pair) in ids.iter().zip(&mut pairs) {
        let TestFields { input, answer: answer_field, .. } = TestFields::of(id);
        if editor.is_changed(&input) {
            pair.input = editor.stage_text(editor.field(&input))?;
        }
        if editor.is_changed(&answer_field) {
            pair.answer = stage_answer(editor, &answer_field)?;
        }
    }
    for row in NewRow::all() {
        if [&row.input, &row.answer].iter().any(|name| !editor.field(name).trim().is_empty()) {
            let input = editor.stage_text(editor.field(&row.input))?;
            pairs.push(TestFiles { input, answer: stage_answer(editor, &row.answer)? });
        }
    }
    for row in UnplacedRow::all_in(editor.sent_fields()) {
        if editor.is_sent(&row.addition) {
            let input = editor.stage_text(editor.field(&row.input))?;
            pairs.push(TestFiles { input, answer: stage_answer(editor, &row.answer)? });
        }
    }
    pairs.extend(uploaded_tests(editor)?);

    let count = pairs.len();
    let is_kept = |place: &usize| {
        ids.get(place - 1).is_none_or(|id| !editor.is_sent(&TestFields::of(id).removal))
    };
    let kept: Vec<usize> = (1..=count).filter(is_kept).collect();
    let samples =
        settings::parse("samples", editor.field("samples"))?.as_u64().unwrap_or(0) as usize;
    let samples = kept.iter().filter(|&&place| place <= samples).count();
    editor.set("samples", Some(samples).filter(|&samples| samples > 0));
    editor.set("groups", groups(editor, count, &kept)?);

    let drops_answers = editor.is_sent("drop_answers");
    editor.remove(|path| path.starts_with(TESTS_FOLDER));
    for (place, old) in (1..).zip(kept) {
        let TestFiles { input, answer } = &pairs[old - 1];
        editor.put(&test_path(place, "in"), input.clone());
        if let Some(answer) = answer.clone().filter(|_| !drops_answers) {
            editor.put(&test_path(place, "ans"), answer);
        }
    }
    edit_solution(editor)
}

/// Reads the uploaded tests. Their files may be named in any way that a plain folder allows.
fn uploaded_tests(editor: &PackageEditor) -> Result<Vec<TestFiles>> {
    let scratch = editor.base.blobs.scratch()?;
    let mut pairs = Vec::new();
    for source_path in SentFile::gather(editor.sent_files("tests"), &scratch.path().join("tests"))?
    {
        let packages =
            kletka_package::open(&source_path).map_err(|fault| match fault.code.as_str() {
                "package-not-found" => Error::invalid(Message::new("authoring-no-tests-found")),
                _ => Error::invalid(fault),
            })?;
        for package in packages {
            // With a model solution set, a missing answer is allowed and differs from an empty one.
            for test in package.with_settings(&[("solution", "model".into())]).problem.tests {
                let data = test.load().map_err(Error::invalid)?;
                let answer =
                    test.pending.is_none().then(|| editor.stage(&data.answer)).transpose()?;
                pairs.push(TestFiles { input: editor.stage(&data.input)?, answer });
            }
        }
    }
    Ok(pairs)
}

/// Reads the table of groups. The form numbers the tests from 1 to `count`. Only those in `kept`
/// remain, so the ranges are renumbered.
fn groups(editor: &PackageEditor, count: usize, kept: &[usize]) -> Result<Value> {
    let mut groups = Map::new();
    for row in (0..)
        .map(GroupRow::at)
        .take_while(|row| editor.is_sent(&row.name) || !editor.field(&row.name).is_empty())
    {
        let [name, points, tests, requires] = [&row.name, &row.points, &row.tests, &row.requires]
            .map(|field| one_line(editor.field(field)));
        if points.is_empty() && tests.is_empty() {
            continue;
        }
        let name = if name.is_empty() { (groups.len() + 1).to_string() } else { name };
        let fault = |message: Message| Error::invalid(message.quoting("group", &name));
        let has_allowed_chars =
            name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        if !has_allowed_chars
            || name.chars().count() > MAX_GROUP_NAME_CHARS
            || ["sample", "secret"].contains(&name.as_str())
            || groups.contains_key(&name)
        {
            return Err(fault(
                Message::new("authoring-bad-group-name").with("most", MAX_GROUP_NAME_CHARS),
            ));
        }
        let places = ranges::parse(&tests, count).unwrap_or_default();
        let places: Vec<_> = (1..)
            .zip(kept)
            .filter(|(_, old)| places.contains(old))
            .map(|(place, _)| place)
            .collect();
        if places.is_empty() {
            return Err(fault(Message::new("authoring-bad-group-tests").with("count", count)));
        }
        let requires: Vec<_> =
            requires.split([',', ';', ' ']).filter(|name| !name.is_empty()).collect();
        if let Some(unknown) =
            requires.iter().find(|&&other| other != "sample" && !groups.contains_key(other))
        {
            return Err(fault(
                Message::new("authoring-bad-group-requires").quoting("other", unknown),
            ));
        }
        let label = Message::new("authoring-field-points-of").with("group", &name);
        let group = json!({
            "points": settings::number(label, &points, 0.0, 1e6, false)?,
            "tests": ranges::write(&places, ranges::is_open_ended(&tests).then_some(kept.len())),
            "requires": requires,
            "each_test": editor.field(&row.rule) == "each",
        });
        groups.insert(name, group);
    }
    Ok(if groups.is_empty() { Value::Null } else { groups.into() })
}

pub(super) fn edit_solution(editor: &mut PackageEditor) -> Result<()> {
    let (language, source) = match editor.sent_files("solution_file").first() {
        Some(file) => {
            let size = file.path.metadata().map_err(disk_failed)?.len();
            let unknown =
                || Error::invalid(Message::new("authoring-bad-solution").with("file", &file.name));
            let language = language_of(&file.name)
                .filter(|_| size <= MAX_SOURCE_BYTES as u64)
                .ok_or_else(unknown)?;
            (language.to_owned(), text::decode(&std::fs::read(&file.path).map_err(disk_failed)?))
        }
        None if editor.is_changed("solution") || editor.is_changed("solution_language") => {
            let (chosen, source) = (editor.field("solution_language"), editor.field("solution"));
            (
                Languages::built_in().correct_default_choice(chosen, source).to_owned(),
                source.to_owned(),
            )
        }
        None => return Ok(()),
    };
    let old_path = editor.base.solution_path();
    editor.remove(|path| path == old_path);
    if source.trim().is_empty() {
        editor.set("solution", Value::Null);
        return Ok(());
    }
    let extension = Languages::built_in().get(&language).and_then(|it| it.extensions.first());
    let unknown =
        || Error::invalid(Message::new("judge-unknown-language").quoting("language", &language));
    let path = format!("submissions/accepted/solution.{}", extension.ok_or_else(unknown)?);
    editor.put_text(&path, &source)?;
    editor.set("solution", path);
    Ok(())
}
