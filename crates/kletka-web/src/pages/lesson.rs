//! A unit's lesson, with its code in the reader's programming language and its problems beside it.

use std::cell::Cell;

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::courses::{CourseId, LessonPage, UnitProgress, Visit};
use kletka_archive::off_thread;
use kletka_problem::{Syntax, draw_small_field};
use kletka_render::markdown::{self, Context, Piece, PieceProgram};
use kletka_render::{highlight, svg};
use serde::Deserialize;

use crate::assets;
use crate::download::{encoded_path, picture_or_download};
use crate::error::{Refusal, Reply};
use crate::form::link;
use crate::page::{Page, html};

/// The greatest initial height of an example's text area, in lines.
const MAX_ROWS: usize = 40;

#[derive(Deserialize)]
pub struct Choice {
    /// The id of the programming language that the reader has just chosen.
    #[serde(default)]
    code: String,
}

#[derive(Template)]
#[template(path = "lesson.html")]
struct LessonView<'a> {
    page: &'a Page,
    lesson: &'a LessonPage,
    unit: &'a UnitProgress,
    following: Option<&'a UnitProgress>,
    text: LessonText,
}

struct LessonText {
    html: String,
    /// The programming languages that the lesson is written for.
    languages: Vec<String>,
    /// The one that is shown.
    language: String,
}

impl LessonView<'_> {
    fn in_language(&self, language: &str) -> String {
        link(self.page.path(), &[("code", language)])
    }

    /// A guest's choice of language lasts only as long as the links carry it.
    fn link_to(&self, unit: &UnitProgress) -> String {
        let language = if self.page.is_guest() { self.text.language.as_str() } else { "" };
        link(&self.page.lesson_link(&unit.course, &unit.slug), &[("code", language)])
    }
}

#[derive(Template)]
#[template(path = "parts/piece.html")]
struct PieceView<'a> {
    page: &'a Page,
    /// From 1.
    number: usize,
    piece: &'a Piece,
    program: &'a PieceProgram,
}

impl PieceView<'_> {
    /// The example's source as highlighted HTML.
    fn highlighted(&self) -> String {
        highlight::lines(Syntax::named(&self.program.language), &self.program.source).join("\n")
    }

    /// The Robot's field as inline SVG. `None` if the example has none, or it is too large to draw.
    fn drawn_field(&self) -> Option<String> {
        Some(svg::inline(self.page.locale, &draw_small_field(self.piece.field.as_ref()?)?))
    }

    fn rows(&self, text: &str) -> usize {
        text.lines().count().clamp(1, MAX_ROWS)
    }
}

/// Of the `offered` programming languages, `language` itself or else one that is like it.
fn nearest_language<'a>(language: &str, offered: &'a [String]) -> Option<&'a String> {
    let similar_language = match language {
        "pypy" => "python",
        "pascalabc" => "pascal",
        "c" | "csharp" | "java" => "cpp",
        other => other,
    };
    [language, similar_language]
        .into_iter()
        .find_map(|wanted| offered.iter().find(|it| *it == wanted))
}

/// Renders the lesson in the `chosen` programming language, or else the reader's usual one. Blocks
/// the thread.
fn lesson_text(page: &Page, lesson: &LessonPage, chosen: &str) -> LessonText {
    let text = page.text(&lesson.text);
    let mut languages: Vec<String> = Vec::new();
    let multilingual_pieces =
        markdown::pieces(text).into_iter().filter(|piece| piece.programs.len() > 1);
    for program in multilingual_pieces.flat_map(|piece| piece.programs) {
        if !languages.contains(&program.language) {
            languages.push(program.language);
        }
    }
    let usual = page.viewer.person().and_then(|person| person.language.as_deref());
    let language =
        [chosen].into_iter().chain(usual).find_map(|it| nearest_language(it, &languages));
    let language = language.or(languages.first()).cloned().unwrap_or_default();

    let folder = format!("/courses/{}/units/{}/files/", lesson.course.id, lesson.unit().slug);
    let images = |name: &str| {
        lesson
            .pictures
            .iter()
            .any(|it| it == name)
            .then(|| format!("{folder}{}", encoded_path(name)))
    };
    let piece_count = Cell::new(0);
    let piece_html = |piece: &Piece| {
        piece_count.set(piece_count.get() + 1);
        let program = piece.program_in(&language);
        PieceView { page, number: piece_count.get(), piece, program }.render().unwrap_or_default()
    };
    let context = Context::new(page.locale).library(page.archive.library());
    let html = markdown::html(text, &context.images(&images).piece_html(&piece_html));
    LessonText { html, languages, language }
}

pub async fn built_in(page: Page, Path(unit): Path<String>, Query(choice): Query<Choice>) -> Reply {
    render(&page, &page.archive.course_of_unit(&unit)?, &unit, choice).await
}

pub async fn show(
    page: Page,
    Path((course, unit)): Path<(String, String)>,
    Query(choice): Query<Choice>,
) -> Reply {
    render(&page, &course.as_str().into(), &unit, choice).await
}

async fn render(page: &Page, course: &CourseId, unit: &str, choice: Choice) -> Reply {
    let (archive, viewer) = (&page.archive, &page.viewer);
    let lesson = archive.lesson(viewer, course, unit).await?;
    archive.note_visit(viewer, Visit::Lesson(course.clone(), unit.to_owned())).await;
    let (own_page, chosen) = (page.clone(), choice.code.clone());
    let rendering = move || (lesson_text(&own_page, &lesson, &chosen), lesson);
    let (text, lesson) = off_thread(rendering).await?;
    if text.languages.contains(&choice.code) {
        remember_language(page, &choice.code).await?;
    }
    let following = lesson.course.units.get(lesson.index + 1);
    html(&LessonView { page, lesson: &lesson, unit: lesson.unit(), following, text })
}

async fn remember_language(page: &Page, language: &str) -> Result<(), Refusal> {
    if page.viewer.person().is_some_and(|person| person.language.as_deref() != Some(language)) {
        page.archive.prefer_language(&page.viewer, language).await?;
    }
    Ok(())
}

pub async fn picture(
    page: Page,
    Path((course, unit, name)): Path<(String, String, String)>,
) -> Reply {
    let course = course.as_str().into();
    let bytes = page.archive.lesson_picture(&page.viewer, &course, &unit, &name).await?;
    Ok(picture_or_download(&name, bytes.into()))
}
