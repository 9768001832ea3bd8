//! The list of teachers' courses, and creating, copying, importing and exporting one.

use askama::Template;
use axum::extract::Path;
use axum::response::IntoResponse;
use kletka_archive::courses::{CourseId, CourseImport, CourseProgress};
use kletka_kit::Message;

use super::IMPORT_BYTES;
use super::texts::Typed;
use crate::download::{saved_as, streamed};
use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, form_html};
use crate::upload::Upload;

/// The result of the form that was just posted, to show on the page.
#[derive(Default)]
struct Outcome {
    title: String,
    refusal: Option<Refusal>,
    imported: Option<CourseId>,
    /// An import's notes or faults.
    details: Vec<Message>,
}

#[derive(Template)]
#[template(path = "own_courses/list.html")]
struct List<'a> {
    page: &'a Page,
    courses: Vec<CourseProgress>,
    built_in: Vec<CourseProgress>,
    outcome: &'a Outcome,
    refusal: Option<&'a Refusal>,
}

async fn render(page: &Page, outcome: Outcome) -> Reply {
    let courses = page.archive.teachers_courses(&page.viewer).await?;
    let built_in = page.archive.built_in_progress(&page.viewer).await?;
    let refusal = outcome.refusal.as_ref();
    form_html(&List { page, courses, built_in, outcome: &outcome, refusal }, refusal)
}

pub async fn show(page: Page) -> Reply {
    render(&page, Outcome::default()).await
}

pub async fn create(page: Page, Posted(typed): Posted<Typed>) -> Reply {
    match page.archive.create_course(&page.viewer, typed.title_in(page.locale)).await {
        Ok(id) => redirect(&format!("/own-courses/{id}")),
        Err(error) => {
            let title = typed.get("title").to_owned();
            render(&page, Outcome { title, refusal: Some(error.into()), ..Outcome::default() })
                .await
        }
    }
}

pub async fn copy(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    let copy = page.archive.copy_course(&page.viewer, &id.as_str().into()).await?;
    redirect(&format!("/own-courses/{copy}?done=course-copied"))
}

pub async fn export(page: Page, Path(id): Path<String>) -> Reply {
    let zip = page.archive.export_course(&page.viewer, &id.as_str().into()).await?;
    Ok((saved_as(&zip.name), streamed(zip.file)).into_response())
}

pub async fn import(page: Page, upload: Upload) -> Reply {
    let result = match upload.file("file") {
        Some(file) => page.archive.import_course(&page.viewer, file.path.clone()).await,
        None => Ok(CourseImport::Faulty(vec![Message::new("authoring-no-file")])),
    };
    let failure =
        |refusal, details| Outcome { refusal: Some(refusal), details, ..Outcome::default() };
    let outcome = match result {
        Ok(CourseImport::Imported { id, notes }) if notes.is_empty() => {
            return redirect(&format!("/own-courses/{id}?done=course-imported"));
        }
        Ok(CourseImport::Imported { id, notes }) => {
            Outcome { imported: Some(id), details: notes, ..Outcome::default() }
        }
        Ok(CourseImport::Faulty(faults)) => {
            failure(Refusal::invalid(Message::new("authoring-import-failed")), faults)
        }
        Err(error) => failure(error.into(), Vec::new()),
    };
    render(&page, outcome).await
}
