//! A class's courses, and how far its pupils have got in one.

use askama::Template;
use axum::extract::Path;
use kletka_archive::courses::{ClassProgress, CourseId, CourseProgress};
use kletka_archive::school::{Class, ClassId};
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, html};

#[derive(Template)]
#[template(path = "own_courses/class_block.html")]
struct ClassBlock<'a> {
    page: &'a Page,
    class: &'a Class,
    given: Vec<CourseProgress>,
    others: Vec<CourseProgress>,
}

/// HTML for the page of a class.
pub async fn class_block(page: &Page, class: &Class) -> Result<String, Refusal> {
    let given = page.archive.courses_of_class(&page.viewer, class.id).await?;
    let mut others = page.archive.courses(&page.viewer).await?;
    others.retain(|course| !class.archived && given.iter().all(|known| known.id != course.id));
    Ok(ClassBlock { page, class, given, others }.render()?)
}

#[derive(Deserialize)]
pub struct Chosen {
    course: String,
}

pub async fn give(page: Page, Path(class): Path<String>, Posted(form): Posted<Chosen>) -> Reply {
    let (class, course): (ClassId, _) = (class.parse()?, CourseId::from(&*form.course));
    page.archive.set_class_course(&page.viewer, class, &course, true).await?;
    redirect(&format!("/classes/{class}/courses/{course}?done=course-given"))
}

pub async fn withdraw(
    page: Page,
    Path((class, course)): Path<(String, String)>,
    _: Posted<NoFields>,
) -> Reply {
    let class: ClassId = class.parse()?;
    page.archive.set_class_course(&page.viewer, class, &course.as_str().into(), false).await?;
    redirect(&format!("/classes/{class}?done=saved"))
}

#[derive(Template)]
#[template(path = "own_courses/progress.html")]
struct Progress<'a> {
    page: &'a Page,
    progress: ClassProgress,
    is_given: bool,
}

pub async fn progress(page: Page, Path((class, course)): Path<(String, String)>) -> Reply {
    let (class, course) = (class.parse()?, CourseId::from(&*course));
    let progress = page.archive.class_progress(&page.viewer, class, &course).await?;
    let is_given = page.archive.classes_with_course(&page.viewer, &course).await?.contains(&class);
    html(&Progress { page: &page, progress, is_given })
}
