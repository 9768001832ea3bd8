//! What the school adds to the home page and to a problem's page.

use askama::Template;
use kletka_archive::ProblemPage;
use kletka_archive::school::{Sheet, Summary, Unread, Which};

use super::assignments::current_classes_only;
use super::cell::Square;
use super::clock::Clock;
use crate::error::Refusal;
use crate::page::Page;

const PREVIEW_CHARS: usize = 120;
const ASSIGNMENTS_SHOWN: usize = 6;

#[derive(Template)]
#[template(path = "school/home.html")]
struct Home<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    unread: Vec<Unread>,
    /// What a pupil has to do.
    sheets: Vec<Sheet>,
    /// What a teacher's classes are doing.
    assignments: Vec<Summary>,
    needs_classes: bool,
}

fn preview(text: &str) -> String {
    match text.char_indices().nth(PREVIEW_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

pub async fn home_block(page: &Page) -> Result<String, Refusal> {
    if page.is_guest() {
        return Ok(String::new());
    }
    let (archive, viewer) = (&page.archive, &page.viewer);
    let (mut assignments, mut needs_classes) = (Vec::new(), false);
    if viewer.is_staff() {
        assignments = current_classes_only(archive.assignments(viewer).await?);
        assignments.retain(|summary| summary.handouts.iter().any(|it| !it.window.is_over()));
        assignments.truncate(ASSIGNMENTS_SHOWN);
        needs_classes = archive.classes(viewer).await?.is_empty();
    }
    let unread = archive.unread_comments(viewer).await?;
    let sheets = archive.own_sheets(viewer, Which::Current).await?;
    let clock = Clock::of(page).await?;
    Ok(Home { page, clock, unread, sheets, assignments, needs_classes }.render()?)
}

#[derive(Template)]
#[template(path = "school/problem.html")]
struct Due<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    sheets: Vec<Sheet>,
}

pub async fn problem_block(page: &Page, shown: &ProblemPage) -> Result<String, Refusal> {
    let sheets =
        page.archive.own_sheets(&page.viewer, Which::CurrentWith(&shown.entry.slug)).await?;
    if sheets.is_empty() {
        return Ok(String::new());
    }
    Ok(Due { page, clock: Clock::of(page).await?, sheets }.render()?)
}
