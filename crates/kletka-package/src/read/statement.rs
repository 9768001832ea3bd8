//! Statements and editorials in files named `NAME.LANGUAGE.md`, `.tex` or `.pdf`.

use std::collections::BTreeMap;

use kletka_kit::Message;
use kletka_problem::{Diagnostic, Editorial, Locale, Localized, Problem};

use super::Reading;
use crate::folder::below;
use crate::paths::{self, directory_of, extension, file_name};
use crate::tex::{self, Converted};

pub const PICTURE_EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "gif", "svg", "webp"];

/// Assigns items to locales by their language's code or English name. If there is neither a Russian
/// nor an English item, the first item is used as the English one.
pub fn by_language<T>(items: impl IntoIterator<Item = (String, T)>) -> Localized<T> {
    let (mut found, mut other) = (Localized::default(), None);
    for (language, item) in items {
        match locale(&language) {
            Some(Locale::Ru) => found.ru.get_or_insert(item),
            Some(Locale::En) => found.en.get_or_insert(item),
            None => other.get_or_insert(item),
        };
    }
    if found.ru.is_none() && found.en.is_none() {
        found.en = other;
    }
    found
}

pub fn locale(language: &str) -> Option<Locale> {
    match language {
        "russian" => Some(Locale::Ru),
        "english" => Some(Locale::En),
        _ => Locale::from_tag(language),
    }
}

pub fn language_of_text(text: &str) -> &'static str {
    if text.contains(|letter| ('А'..='я').contains(&letter)) { "ru" } else { "en" }
}

/// `(language, path)` of the files `name.LANGUAGE.end` and `name.end`, whose language is empty.
fn files_by_language<'a>(
    reading: &Reading<'a>,
    directory: &str,
    name: &str,
    end: &str,
) -> Vec<(String, &'a str)> {
    let files = paths::files(reading.paths, directory).into_iter();
    let found = files.filter_map(|path| {
        let file = file_name(path).to_lowercase();
        let middle = file.strip_prefix(name)?.strip_suffix(end)?.strip_suffix('.')?;
        let language = if middle.is_empty() { middle } else { middle.strip_prefix('.')? };
        Some((language.to_owned(), path))
    });
    found.collect()
}

/// The texts of one document, as Markdown.
fn documents(
    reading: &mut Reading,
    directory: &str,
    name: &str,
    constants: &BTreeMap<String, String>,
) -> Localized<Converted> {
    let mut sources = Vec::new();
    for (language, path) in
        ["md", "tex", "txt"].map(|end| files_by_language(reading, directory, name, end)).concat()
    {
        let Some(text) = reading.text(path) else { continue };
        let language =
            if language.is_empty() { language_of_text(&text).to_owned() } else { language };
        sources.push((language, (path, text)));
    }
    let sources = by_language(sources);
    Localized::from_fn(|locale| {
        let (path, text) = sources.exactly(locale)?;
        Some(match extension(path).as_str() {
            "tex" => from_tex(reading, path, text, locale, constants),
            "txt" => Converted { markdown: tex::escape(text), ..Converted::default() },
            _ => Converted { markdown: substitute(text, constants), ..Converted::default() },
        })
    })
}

/// Converts TeX whose pictures stand beside the file at `path`.
pub fn from_tex(
    reading: &mut Reading,
    path: &str,
    source: &str,
    locale: Locale,
    constants: &BTreeMap<String, String>,
) -> Converted {
    let directory = directory_of(path);
    let pdfs = below(reading.paths, directory).iter().filter(|path| extension(path) == "pdf");
    let pictures = pictures(reading, directory).chain(pdfs.map(String::as_str));
    let pictures: Vec<&str> = pictures.map(|path| &path[directory.len()..]).collect();
    let converted =
        tex::to_markdown(source, &tex::Context { locale, pictures: &pictures, constants });
    for (line, warning) in &converted.warnings {
        let line = line.filter(|_| extension(path) == "tex");
        reading.note(Diagnostic::warning(warning.clone()).in_file(path).at_line(line));
    }
    converted
}

fn pictures<'a>(reading: &Reading<'a>, directory: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let paths = below(reading.paths, directory).iter().map(String::as_str);
    paths.filter(|path| PICTURE_EXTENSIONS.contains(&extension(path).as_str()))
}

/// Adds the pictures below a directory that `texts` mention. The site must serve no others.
pub fn add_pictures(reading: &mut Reading, directory: &str, texts: &[&str], problem: &mut Problem) {
    for path in pictures(reading, directory) {
        let name = &path[directory.len()..];
        let spellings = [name.to_owned(), name.replace(' ', "%20")];
        let is_shown = texts.iter().any(|text| spellings.iter().any(|name| mentions(text, name)));
        if is_shown && !problem.pictures.iter().any(|known| known.name == name) {
            problem.pictures.push(reading.asset(name, path));
        }
    }
}

/// A text that shows `11.png` does not mention `1.png`.
fn mentions(text: &str, name: &str) -> bool {
    let continues_name = |before: char| before.is_alphanumeric() || "_-".contains(before);
    text.match_indices(name).any(|(at, _)| !text[..at].ends_with(continues_name))
}

/// Reads the statement called `name` in a directory. False if there is none.
pub fn read(
    reading: &mut Reading,
    directory: &str,
    name: &str,
    constants: &BTreeMap<String, String>,
    problem: &mut Problem,
) -> bool {
    let texts = documents(reading, directory, name, constants);
    let pdfs = by_language(files_by_language(reading, directory, name, "pdf"));
    if texts.get(Locale::En).is_none() && pdfs.get(Locale::En).is_none() {
        return false;
    }
    let titles = Localized::from_fn(|locale| texts.exactly(locale)?.title.clone());
    problem.title = Localized::from_fn(|l| problem.title.exactly(l).or(titles.exactly(l)).cloned());
    problem.statement = Localized::from_fn(|locale| Some(texts.exactly(locale)?.markdown.clone()));
    problem.statement_pdf = Localized::from_fn(|locale| {
        pdfs.exactly(locale).map(|path| reading.asset(file_name(path), path))
    });
    let shown: Vec<&str> = texts.values().map(|text| text.markdown.as_str()).collect();
    add_pictures(reading, directory, &shown, problem);
    for name in texts.values().flat_map(|text| &text.pdf_figures) {
        if problem.attachments.iter().all(|known| &known.name != name) {
            problem.attachments.push(reading.asset(name, &format!("{directory}{name}")));
        }
    }
    true
}

/// Reads `solution/solution.LANGUAGE.*`, and the hints beside it.
pub fn read_editorial(
    reading: &mut Reading,
    constants: &BTreeMap<String, String>,
    problem: &mut Problem,
) {
    let texts = documents(reading, "solution/", "solution", constants);
    let hints = documents(reading, "solution/", "hints", constants);
    problem.editorial = Localized::from_fn(|locale| {
        let hints = hints.exactly(locale).map_or("", |hints| &hints.markdown);
        let text = texts.exactly(locale)?.markdown.clone();
        Some(Editorial { hints: split_hints(hints), text })
    });
    let shown: Vec<&str> =
        texts.values().chain(hints.values()).map(|t| t.markdown.as_str()).collect();
    add_pictures(reading, "solution/", &shown, problem);
}

/// Hints are separated by `---` lines.
pub fn split_hints(text: &str) -> Vec<String> {
    let hints = text.split("\n---\n").map(str::trim).filter(|hint| !hint.is_empty());
    hints.map(str::to_owned).collect()
}

/// Public files, in `attachments/`.
pub fn read_attachments(reading: &mut Reading, problem: &mut Problem) {
    const DIRECTORY: &str = "attachments/";
    for path in
        below(reading.paths, DIRECTORY).iter().filter(|path| !file_name(path).starts_with('.'))
    {
        problem.attachments.push(reading.asset(&path[DIRECTORY.len()..], path));
    }
}

/// Puts constants in for `{{name}}`.
pub fn substitute(text: &str, constants: &BTreeMap<String, String>) -> String {
    let mut pieces = text.split("{{");
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once("}}").and_then(|(name, rest)| Some((constants.get(name)?, rest))) {
            Some((value, rest)) => result.extend([value, rest]),
            None => result.extend(["{{", piece]),
        }
    }
    result
}

pub fn only_html(reading: &mut Reading, path: &str) {
    reading.warn(path, Message::new("package-html-statement"));
}

/// The `# Title` on a Markdown page's first line, if it has one, and the rest of the page.
pub fn split_title(page: &str) -> (Option<&str>, &str) {
    let text = page.trim_start();
    let (line, rest) = text.split_once('\n').unwrap_or((text, ""));
    if line.split_whitespace().next() != Some("#") {
        return (None, page);
    }
    (Some(line[1..].trim()).filter(|title| !title.is_empty()), rest)
}
