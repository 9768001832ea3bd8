//! A Polygon package's statements: from their sections, or else from the whole TeX or a PDF.

use std::collections::BTreeMap;

use kletka_problem::{Editorial, Example, Locale, Localized, Problem, text};
use roxmltree::Node;
use serde_json::Value;

use super::all;
use crate::paths::{directory_of, file_name};
use crate::read::Reading;
use crate::read::statement::{self as shared, add_pictures, by_language, from_tex, only_html};

/// Each section, and the command of `olymp.sty` that heads it.
const SECTIONS: [(&str, &str); 6] = [
    ("legend", ""),
    ("input", "\\InputFile"),
    ("output", "\\OutputFile"),
    ("interaction", "\\Interaction"),
    ("scoring", "\\Scoring"),
    ("notes", "\\remainingsamples\\Note"),
];

/// One language's TeX.
struct TexSources {
    path: String,
    statement: String,
    tutorial: Option<String>,
    examples: Vec<Example>,
}

pub fn read(reading: &mut Reading, root: Node, problem: &mut Problem) {
    let with_language = |node: &Node, key: &str| {
        Some((node.attribute("language")?.to_owned(), node.attribute(key)?.to_owned()))
    };
    problem.title =
        by_language(all(root, "names/name").iter().filter_map(|n| with_language(n, "value")));
    let statements = all(root, "statements/statement");
    let of_type = |kind: &str| {
        let nodes = statements.iter().filter(|node| node.attribute("type") == Some(kind));
        nodes.filter_map(|node| with_language(node, "path")).collect::<Vec<_>>()
    };
    let present = |reading: &Reading, kind| {
        by_language(of_type(kind).into_iter().filter(|(_, path)| reading.has(path)))
    };
    let pdfs = present(reading, "application/pdf");
    problem.statement_pdf =
        Localized::from_fn(|l| pdfs.exactly(l).map(|path| reading.asset(file_name(path), path)));

    let mut languages = of_type("application/x-tex");
    let named = all(root, "names/name").into_iter().filter_map(|node| node.attribute("language"));
    languages.extend(named.map(|name| (name.to_owned(), format!("statements/{name}/problem.tex"))));
    languages.sort_by(|a, b| a.0.cmp(&b.0));
    languages.dedup_by(|a, b| a.0 == b.0);
    let parts =
        by_language(languages.iter().filter_map(|(language, path)| {
            Some((language.clone(), parts(reading, language, path)?))
        }));
    let constants = BTreeMap::new();
    for locale in Locale::ALL {
        let Some(parts) = parts.exactly(locale) else { continue };
        let mut convert =
            |source: &str| from_tex(reading, &parts.path, source, locale, &constants).markdown;
        let statement = convert(&parts.statement);
        let tutorial = parts.tutorial.as_deref().map(convert);
        let shown = [&statement, tutorial.as_deref().unwrap_or_default()];
        add_pictures(reading, directory_of(&parts.path), &shown, problem);
        let editorial = tutorial.map(|text| Editorial { hints: Vec::new(), text });
        match locale {
            Locale::Ru => {
                (problem.statement.ru, problem.editorial.ru) = (Some(statement), editorial)
            }
            Locale::En => {
                (problem.statement.en, problem.editorial.en) = (Some(statement), editorial)
            }
        }
        if !parts.examples.is_empty() {
            problem.shown_examples.get_or_insert_with(|| parts.examples.clone());
        }
    }
    if parts.values().next().is_none() && pdfs.values().next().is_none() {
        present(reading, "text/html").values().for_each(|path| only_html(reading, path));
    }
    if problem.shown_examples.is_none() && !all(root, "assets/interactor").is_empty() {
        problem.shown_examples = Some(Vec::new());
    }
}

/// Reads the texts that a teacher added in `statement/` and `solution/`. They override Polygon's.
pub fn read_added(reading: &mut Reading, problem: &mut Problem) {
    let (statement, editorial) = (problem.statement.clone(), problem.editorial.clone());
    let (pdf, constants) = (problem.statement_pdf.clone(), BTreeMap::new());
    let pictures = std::mem::take(&mut problem.pictures);
    shared::read(reading, "statement/", "problem", &constants, problem);
    shared::read_editorial(reading, &constants, problem);
    shared::read_attachments(reading, problem);
    problem.statement = std::mem::take(&mut problem.statement).or(statement);
    problem.statement_pdf = std::mem::take(&mut problem.statement_pdf).or(pdf);
    problem.editorial = std::mem::take(&mut problem.editorial).or(editorial);
    for picture in pictures {
        if problem.pictures.iter().all(|added| added.name != picture.name) {
            problem.pictures.push(picture);
        }
    }
}

fn parts(reading: &mut Reading, language: &str, tex_path: &str) -> Option<TexSources> {
    let path = format!("{}problem-properties.json", directory_of(tex_path));
    if let Some(properties) =
        reading.text(&path).and_then(|text| serde_json::from_str::<Value>(&text).ok())
    {
        let field =
            |value: &Value, key: &str| Some(text::decode(value.get(key)?.as_str()?.as_bytes()));
        let examples = properties["sampleTests"].as_array().into_iter().flatten();
        let examples = examples.filter_map(|e| {
            Some(Example { input: field(e, "input")?, output: field(e, "output")? })
        });
        return Some(from_sections(path, examples.collect(), |key| field(&properties, key)));
    }
    let directory = format!("statement-sections/{language}/");
    let path = format!("{directory}legend.tex");
    if reading.has(&path) {
        let examples = (1..).map_while(|number| {
            let input = reading.text(&format!("{directory}example.{number:02}"))?;
            Some(Example {
                input,
                output: reading.text(&format!("{directory}example.{number:02}.a"))?,
            })
        });
        let examples = examples.collect();
        return Some(from_sections(path, examples, |key| {
            reading.text(&format!("{directory}{key}.tex"))
        }));
    }
    let statement = reading.text(tex_path)?;
    let tutorial = reading.text(&format!("{}tutorial.tex", directory_of(tex_path)));
    Some(TexSources { path: tex_path.to_owned(), statement, tutorial, examples: Vec::new() })
}

fn from_sections(
    path: String,
    examples: Vec<Example>,
    mut section: impl FnMut(&str) -> Option<String>,
) -> TexSources {
    let mut filled = |key: &str| section(key).filter(|text| !text.trim().is_empty());
    let sections = SECTIONS
        .iter()
        .filter_map(|(key, heading)| Some(format!("{heading}\n{}\n\n", filled(key)?)));
    TexSources { path, statement: sections.collect(), tutorial: filled("tutorial"), examples }
}
