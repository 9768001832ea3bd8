//! The list of assignments, and an assignment as its pupil sees it.

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::school::{Sheet, Summary};

use super::board;
use super::cell::Square;
use super::clock::Clock;
use super::heading::Scope;
use crate::error::Reply;
use crate::page::{Page, html};

#[derive(Template)]
#[template(path = "school/assignments.html")]
struct Assignments<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    /// The assignments that the viewer manages as a teacher.
    assignments: Vec<Summary>,
    /// The viewer's own assignments as a pupil.
    sheets: Vec<Sheet>,
}

pub async fn list(page: Page) -> Reply {
    page.person()?;
    let mut assignments = Vec::new();
    if page.viewer.is_staff() {
        assignments = current_classes_only(page.archive.assignments(&page.viewer).await?);
    }
    let sheets = page.archive.own_sheets(&page.viewer).await?;
    html(&Assignments { page: &page, clock: Clock::of(&page).await?, assignments, sheets })
}

/// Leaves out archived classes, whose assignments are listed on the class's own page.
pub fn current_classes_only(mut assignments: Vec<Summary>) -> Vec<Summary> {
    assignments.retain_mut(|summary| {
        summary.handouts.retain(|handout| !handout.archived);
        !summary.handouts.is_empty()
    });
    assignments
}

#[derive(Template)]
#[template(path = "school/assignment.html")]
struct OwnAssignment<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    sheet: Sheet,
}

pub async fn show(page: Page, Path(id): Path<String>, Query(scope): Query<Scope>) -> Reply {
    page.person()?;
    if page.viewer.is_staff() {
        return board::show(&page, id.parse()?, &scope).await;
    }
    let sheet = page.archive.own_sheet(&page.viewer, id.parse()?).await?;
    html(&OwnAssignment { page: &page, clock: Clock::of(&page).await?, sheet })
}
