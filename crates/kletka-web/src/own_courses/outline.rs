//! A course's title and the order of its units.

use askama::Template;
use axum::extract::Path;
use kletka_archive::ProblemEntry;
use kletka_archive::courses::{CourseDraft, CourseHead, CourseId, CourseProgress};
use serde::Deserialize;

use super::texts::Typed;
use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, form_html};

#[derive(Template)]
#[template(path = "own_courses/outline.html")]
struct Outline<'a> {
    page: &'a Page,
    course: CourseProgress,
    hidden: Vec<ProblemEntry>,
    head: Typed,
    /// The title typed for a new unit.
    unit_title: &'a str,
    refusal: Option<&'a Refusal>,
}

async fn render(
    page: &Page,
    id: &CourseId,
    head: Option<Typed>,
    unit_title: &str,
    refusal: Option<&Refusal>,
) -> Reply {
    let CourseDraft { course, hidden } = page.archive.course_draft(&page.viewer, id).await?;
    let head = head.unwrap_or_else(|| {
        let mut head = Typed::default();
        head.set_localized("title", &course.title);
        head.set_localized("summary", &course.summary);
        head.set("public", if course.access.is_public { "on" } else { "" });
        head
    });
    form_html(&Outline { page, course, hidden, head, unit_title, refusal }, refusal)
}

pub async fn show(page: Page, Path(id): Path<String>) -> Reply {
    render(&page, &id.as_str().into(), None, "", None).await
}

pub async fn save(page: Page, Path(id): Path<String>, Posted(typed): Posted<Typed>) -> Reply {
    let id = CourseId::from(&*id);
    let head = CourseHead {
        title: typed.localized("title"),
        summary: typed.localized("summary"),
        is_public: !typed.get("public").is_empty(),
    };
    match page.archive.change_course(&page.viewer, &id, head).await {
        Ok(()) => redirect(&format!("/own-courses/{id}?done=saved")),
        Err(error) => render(&page, &id, Some(typed), "", Some(&error.into())).await,
    }
}

pub async fn add_unit(page: Page, Path(id): Path<String>, Posted(typed): Posted<Typed>) -> Reply {
    let id = CourseId::from(&*id);
    match page.archive.add_unit(&page.viewer, &id, typed.title_in(page.locale)).await {
        Ok(unit) => redirect(&format!("/own-courses/{id}/units/{unit}")),
        Err(error) => render(&page, &id, None, typed.get("title"), Some(&error.into())).await,
    }
}

#[derive(Deserialize)]
pub struct Destination {
    /// From 0.
    position: usize,
}

pub async fn move_unit(
    page: Page,
    Path((id, unit)): Path<(String, String)>,
    Posted(to): Posted<Destination>,
) -> Reply {
    let id = CourseId::from(&*id);
    page.archive.move_unit(&page.viewer, &id, &unit, to.position).await?;
    redirect(&format!("/own-courses/{id}#units"))
}

pub async fn publish_problems(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    let id = CourseId::from(&*id);
    page.archive.publish_course_problems(&page.viewer, &id).await?;
    redirect(&format!("/own-courses/{id}?done=course-publishing"))
}

pub async fn delete(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    page.archive.delete_course(&page.viewer, &id.as_str().into()).await?;
    redirect("/own-courses?done=course-deleted")
}
