//! The list of classes, and one class's page.

use askama::Template;
use axum::extract::Path;
use kletka_archive::Person;
use kletka_archive::school::{Class, ClassId, Summary};
use serde::Deserialize;

use super::clock::Clock;
use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, form_html};

#[derive(Template)]
#[template(path = "school/classes.html")]
struct Classes<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    classes: Vec<Class>,
    typed: &'a str,
    refusal: Option<&'a Refusal>,
}

async fn render_list(page: &Page, typed: &str, refusal: Option<&Refusal>) -> Reply {
    let classes = page.archive.classes(&page.viewer).await?;
    form_html(&Classes { page, clock: Clock::of(page), classes, typed, refusal }, refusal)
}

pub async fn list(page: Page) -> Reply {
    render_list(&page, "", None).await
}

#[derive(Deserialize)]
pub struct Named {
    pub name: String,
}

pub async fn create(page: Page, Posted(form): Posted<Named>) -> Reply {
    match page.archive.create_class(&page.viewer, &form.name).await {
        Ok(id) => redirect(&format!("/classes/{id}")),
        Err(error) => render_list(&page, &form.name, Some(&error.into())).await,
    }
}

#[derive(Deserialize)]
pub struct Zone {
    zone: String,
}

pub async fn set_zone(page: Page, Posted(form): Posted<Zone>) -> Reply {
    page.archive.set_school_zone(&page.viewer, &form.zone).await?;
    redirect("/classes?done=saved")
}

#[derive(Template)]
#[template(path = "school/class.html")]
struct ClassPage<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    class: Class,
    pupils: Vec<Person>,
    /// The class's assignments, with the handouts to other classes removed.
    assignments: Vec<Summary>,
    /// HTML.
    courses_block: String,
    /// The code by which pupils join the class.
    code: Option<String>,
    /// All the site's teachers.
    teachers: Vec<Person>,
    colleagues: Vec<Person>,
    /// A pasted class list that was rejected, to show again.
    typed: &'a str,
    refusal: Option<&'a Refusal>,
}

impl ClassPage<'_> {
    fn is_in_charge(&self) -> bool {
        self.class.is_led_by(&self.page.viewer)
    }

    fn possible_colleagues(&self) -> Vec<&Person> {
        let is_new =
            |it: &&Person| self.class.teacher != Some(it.id) && !self.colleagues.contains(it);
        self.teachers.iter().filter(is_new).collect()
    }
}

pub async fn render(page: &Page, id: ClassId, typed: &str, refusal: Option<&Refusal>) -> Reply {
    let (archive, viewer) = (&page.archive, &page.viewer);
    let class = archive.class(viewer, id).await?;
    let mut assignments = archive.assignments(viewer).await?;
    assignments.retain_mut(|summary| {
        summary.handouts.retain(|handout| handout.class == id);
        !summary.handouts.is_empty()
    });
    let view = ClassPage {
        courses_block: crate::own_courses::class_block(page, &class).await?,
        page,
        clock: Clock::of(page),
        class,
        pupils: archive.pupils(viewer, id).await?,
        assignments,
        code: archive.class_code(viewer, id).await?,
        teachers: archive.teachers(viewer).await?,
        colleagues: archive.colleagues(viewer, id).await?,
        typed,
        refusal,
    };
    form_html(&view, refusal)
}

pub async fn show(page: Page, Path(id): Path<String>) -> Reply {
    render(&page, id.parse()?, "", None).await
}

/// On success, redirects to the class with a confirmation. Otherwise shows the error.
pub async fn saved(page: &Page, id: ClassId, outcome: kletka_archive::Result<()>) -> Reply {
    match outcome {
        Ok(()) => redirect(&format!("/classes/{id}?done=saved")),
        Err(error) => render(page, id, "", Some(&error.into())).await,
    }
}

pub async fn rename(page: Page, Path(id): Path<String>, Posted(form): Posted<Named>) -> Reply {
    let id = id.parse()?;
    saved(&page, id, page.archive.rename_class(&page.viewer, id, &form.name).await).await
}

#[derive(Deserialize)]
pub struct Teacher {
    pub teacher: String,
}

pub async fn hand_over(page: Page, Path(id): Path<String>, Posted(form): Posted<Teacher>) -> Reply {
    let (id, teacher) = (id.parse()?, form.teacher.parse()?);
    saved(&page, id, page.archive.hand_class_over(&page.viewer, id, teacher).await).await
}

#[derive(Deserialize)]
pub struct Switch {
    pub on: bool,
}

pub async fn allow_joining(
    page: Page,
    Path(id): Path<String>,
    Posted(form): Posted<Switch>,
) -> Reply {
    let id = id.parse()?;
    saved(&page, id, page.archive.allow_joining(&page.viewer, id, form.on).await).await
}

pub async fn archive(page: Page, Path(id): Path<String>, Posted(form): Posted<Switch>) -> Reply {
    let id = id.parse()?;
    saved(&page, id, page.archive.archive_class(&page.viewer, id, form.on).await).await
}

pub async fn move_up(page: Page, Path(id): Path<String>, Posted(form): Posted<Named>) -> Reply {
    let id = id.parse()?;
    match page.archive.move_class_up(&page.viewer, id, &form.name).await {
        Ok(new) => redirect(&format!("/classes/{new}?done=school-moved-up")),
        Err(error) => saved(&page, id, Err(error)).await,
    }
}

pub async fn delete(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    let id = id.parse()?;
    match page.archive.delete_class(&page.viewer, id).await {
        Ok(()) => redirect("/classes?done=school-deleted"),
        refused => saved(&page, id, refused).await,
    }
}
