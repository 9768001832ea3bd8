//! The forms of the statement and the editorial, with their pictures and the files to download.
//!
//! Once a text is changed, all its languages are written as Markdown, which every format's
//! reader prefers to the package's own texts.

use kletka_kit::Message;
use kletka_problem::{Locale, Localized};
use serde_json::{Map, Value};

use super::Section;
use super::package_editor::PackageEditor;
use crate::authoring::{Fields, OpenedVersion, settings};
use crate::{Error, Result};

const STATEMENT_FOLDER: &str = "statement/";
const EDITORIAL_FOLDER: &str = "solution/";
const ATTACHMENTS_FOLDER: &str = "attachments/";
const PICTURE_EXTENSIONS: [&str; 6] = [".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"];
/// Pages hold a picture in memory while they send it.
const MAX_PICTURE_BYTES: u64 = 8 << 20;

fn is_picture(name: &str) -> bool {
    PICTURE_EXTENSIONS.iter().any(|extension| name.to_lowercase().ends_with(extension))
}

fn field_name(name: &str, locale: Locale) -> String {
    format!("{name}_{}", locale.code())
}

fn add_localised_fields(fields: &mut Fields, name: &str, text: impl Fn(Locale) -> Option<String>) {
    fields.extend(
        Locale::ALL.map(|locale| (field_name(name, locale), text(locale).unwrap_or_default())),
    );
}

impl OpenedVersion {
    /// The pictures that a section's texts can show: the name in the text, and the file's path.
    pub fn pictures(&self, section: Section) -> Vec<(&str, &str)> {
        let (own, other) = if section == Section::Editorial {
            (EDITORIAL_FOLDER, STATEMENT_FOLDER)
        } else {
            (STATEMENT_FOLDER, EDITORIAL_FOLDER)
        };
        let named = self.files().filter_map(|(path, _)| Some((path.strip_prefix(own)?, path)));
        let mut pictures: Vec<_> = named.filter(|(name, _)| is_picture(name)).collect();
        for asset in
            self.package.problem.pictures.iter().filter(|asset| !asset.path.starts_with(other))
        {
            if pictures.iter().all(|(name, _)| *name != asset.name) {
                pictures.push((&asset.name, &asset.path));
            }
        }
        pictures
    }
}

pub(super) fn statement_fields(opened_version: &OpenedVersion) -> Fields {
    let (problem, mut fields) = (&opened_version.package.problem, Fields::new());
    add_localised_fields(&mut fields, "title", |locale| problem.title.exactly(locale).cloned());
    add_localised_fields(&mut fields, "statement", |locale| {
        problem.statement.exactly(locale).cloned()
    });
    fields
}

pub(super) fn editorial_fields(opened_version: &OpenedVersion) -> Fields {
    let (editorial, mut fields) = (&opened_version.package.problem.editorial, Fields::new());
    add_localised_fields(&mut fields, "editorial", |locale| {
        Some(editorial.exactly(locale)?.text.clone())
    });
    add_localised_fields(&mut fields, "hints", |locale| {
        Some(editorial.exactly(locale)?.hints.join("\n---\n"))
    });
    fields
}

fn is_changed_in_any_language(editor: &PackageEditor, name: &str) -> bool {
    Locale::ALL.into_iter().any(|locale| editor.is_changed(&field_name(name, locale)))
}

fn typed_texts(editor: &PackageEditor, name: &str) -> Localized<String> {
    Localized::from_fn(|locale| {
        Some(editor.field(&field_name(name, locale)).to_owned()).filter(|it| !it.trim().is_empty())
    })
}

pub(super) fn edit_statement(editor: &mut PackageEditor) -> Result<()> {
    editor.remove_marked();
    for file in editor.sent_files("attachments") {
        editor.put_file(
            &format!("{ATTACHMENTS_FOLDER}{}", file.name.trim_start_matches('.')),
            file,
        )?;
    }
    let mut texts = typed_texts(editor, "statement");
    let is_rewritten = add_pictures(editor, STATEMENT_FOLDER, &mut texts)?
        || is_changed_in_any_language(editor, "statement");
    if is_rewritten {
        copy_pictures_into(editor, Section::Statement, STATEMENT_FOLDER);
        write_texts(editor, &format!("{STATEMENT_FOLDER}problem"), &texts)?;
        for locale in Locale::ALL {
            if let Some(pdf) = editor.base.package.problem.statement_pdf.exactly(locale) {
                copy_if_absent(
                    editor,
                    &pdf.path,
                    &format!("{STATEMENT_FOLDER}problem.{}.pdf", locale.code()),
                );
            }
        }
    }
    // The title may have come from the text that was just replaced.
    if is_rewritten || is_changed_in_any_language(editor, "title") {
        let mut titles = Map::new();
        for locale in Locale::ALL {
            let title = settings::parse("title", editor.field(&field_name("title", locale)))?;
            titles.extend((!title.is_null()).then(|| (locale.code().to_owned(), title)));
        }
        if titles.is_empty() {
            return Err(Error::invalid(Message::new("authoring-no-title")));
        }
        let old = &editor.base.package.problem.title;
        let is_kept = |locale: Locale| {
            titles.get(locale.code()).and_then(Value::as_str)
                == old.exactly(locale).map(String::as_str)
        };
        if !editor.base.package.settings().contains_key("title")
            || !Locale::ALL.into_iter().all(is_kept)
        {
            editor.set("title", titles);
        }
    }
    Ok(())
}

pub(super) fn edit_editorial(editor: &mut PackageEditor) -> Result<()> {
    editor.remove_marked();
    let (mut texts, hints) = (typed_texts(editor, "editorial"), typed_texts(editor, "hints"));
    if add_pictures(editor, EDITORIAL_FOLDER, &mut texts)?
        || is_changed_in_any_language(editor, "editorial")
        || is_changed_in_any_language(editor, "hints")
    {
        // Hints are read only beside an editorial, which may be empty.
        let texts = Localized::from_fn(|it| {
            texts.exactly(it).cloned().or(hints.exactly(it).map(|_| String::new()))
        });
        copy_pictures_into(editor, Section::Editorial, EDITORIAL_FOLDER);
        write_texts(editor, &format!("{EDITORIAL_FOLDER}solution"), &texts)?;
        write_texts(editor, &format!("{EDITORIAL_FOLDER}hints"), &hints)?;
    }
    Ok(())
}

/// Replaces the files `STEM.LANGUAGE.*`. Texts in languages other than Russian and English stay.
fn write_texts(editor: &mut PackageEditor, stem: &str, texts: &Localized<String>) -> Result<()> {
    editor.remove(|path| {
        let rest = path.strip_prefix(stem).and_then(|rest| rest.rsplit_once('.'));
        rest.is_some_and(|(language, extension)| {
            ["", ".ru", ".en"].contains(&language) && ["md", "tex", "txt"].contains(&extension)
        })
    });
    for locale in Locale::ALL {
        if let Some(text) = texts.exactly(locale) {
            editor.put_text(&format!("{stem}.{}.md", locale.code()), text)?;
        }
    }
    Ok(())
}

fn copy_if_absent(editor: &mut PackageEditor, from: &str, to: &str) {
    if let Some(entry) = editor.manifest.files.get(from).cloned() {
        editor.manifest.files.entry(to.to_owned()).or_insert(entry);
    }
}

/// Copies the section's pictures into `directory`, where the edited text is written. In an imported
/// package they are next to the original text.
fn copy_pictures_into(editor: &mut PackageEditor, section: Section, directory: &str) {
    for (name, path) in editor.base.pictures(section) {
        copy_if_absent(editor, path, &format!("{directory}{name}"));
    }
}

/// Stores the uploaded pictures, and appends each to a text unless one already refers to it.
/// Returns whether any were uploaded.
fn add_pictures(
    editor: &mut PackageEditor,
    directory: &str,
    texts: &mut Localized<String>,
) -> Result<bool> {
    let files = editor.sent_files("pictures");
    for file in &files {
        let is_allowed = |letter: char| letter.is_alphanumeric() || ".-_".contains(letter);
        let name = file.name.trim_start_matches('.').replace(|letter| !is_allowed(letter), "-");
        if !is_picture(&name) || file.path.metadata().is_ok_and(|it| it.len() > MAX_PICTURE_BYTES) {
            let message = Message::new("authoring-bad-picture").with("file", &file.name);
            return Err(Error::invalid(message.with("most", MAX_PICTURE_BYTES >> 20)));
        }
        // Pages look up a picture by name, so the statement and the editorial cannot share a name.
        let other = if directory == STATEMENT_FOLDER { EDITORIAL_FOLDER } else { STATEMENT_FOLDER };
        if editor.manifest.files.contains_key(&format!("{other}{name}")) {
            return Err(Error::invalid(Message::new("authoring-picture-taken").with("file", name)));
        }
        editor.put_file(&format!("{directory}{name}"), file)?;
        if !texts.values().any(|text| text.contains(&name)) {
            let text = if texts.ru.is_none() && texts.en.is_some() {
                &mut texts.en
            } else {
                &mut texts.ru
            };
            *text = Some(format!(
                "{}\n\n![]({name})\n",
                text.as_deref().unwrap_or_default().trim_end()
            ));
        }
    }
    Ok(!files.is_empty())
}
