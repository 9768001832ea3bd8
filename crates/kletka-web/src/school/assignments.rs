//! The list of assignments, and an assignment as its pupil sees it.

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::courses::Visit;
use kletka_archive::school::{AssignmentId, Sheet, Summary, Upcoming};

use super::cell::Square;
use super::clock::Clock;
use super::heading::Scope;
use super::{board, news};
use crate::error::Reply;
use crate::form::{NoFields, Posted, redirect};
use crate::page::{Page, html};

#[derive(Template)]
#[template(path = "school/assignments.html")]
struct Assignments<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    /// The assignments that the viewer manages as a teacher.
    assignments: Vec<Summary>,
    /// Those that only archived classes have, which can be given again.
    archived: Vec<Summary>,
    /// The viewer's own assignments as a pupil.
    sheets: Vec<Sheet>,
    upcoming: Vec<Upcoming>,
}

pub async fn list(page: Page) -> Reply {
    page.person()?;
    let (mut assignments, mut archived) = (Vec::new(), Vec::new());
    if page.viewer.is_staff() {
        let all = page.archive.assignments(&page.viewer).await?.into_iter();
        (archived, assignments) = all.partition(|it| it.handouts.iter().all(|it| it.archived));
        assignments = current_classes_only(assignments);
    }
    let sheets = page.archive.own_sheets(&page.viewer).await?;
    let upcoming = page.archive.upcoming(&page.viewer).await?;
    html(&Assignments {
        page: &page,
        clock: Clock::of(&page),
        assignments,
        archived,
        sheets,
        upcoming,
    })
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
    /// HTML. Empty for homework.
    news: String,
}

pub async fn show(page: Page, Path(id): Path<String>, Query(scope): Query<Scope>) -> Reply {
    page.person()?;
    if page.viewer.is_staff() {
        return board::show(&page, id.parse()?, &scope).await;
    }
    let sheet = page.archive.own_sheet(&page.viewer, id.parse()?).await?;
    page.archive.note_visit(&page.viewer, Visit::Assignment(sheet.assignment.id)).await;
    let mut news = String::new();
    if sheet.assignment.terms.format.is_timed() {
        news = news::block(&page, sheet.assignment.id, news::Length::Full).await?;
    }
    html(&OwnAssignment { page: &page, clock: Clock::of(&page), sheet, news })
}

pub async fn start(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    let id: AssignmentId = id.parse()?;
    page.archive.start_assignment(&page.viewer, id).await?;
    redirect(&format!("/assignments/{id}"))
}
