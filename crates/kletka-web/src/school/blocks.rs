//! The blocks about assignments and comments on the home page and on a problem's page.

use askama::Template;
use kletka_archive::ProblemPage;
use kletka_archive::school::{Agenda, Due, Summary, Unread};

use super::assignments::current_classes_only;
use super::cell::Square;
use super::clock::Clock;
use crate::error::Refusal;
use crate::page::Page;

const PREVIEW_CHARS: usize = 120;
/// On a teacher's home page.
const ASSIGNMENTS_SHOWN: usize = 6;
/// On a pupil's home page.
const CARDS_SHOWN: usize = 12;
/// Above a problem's statement.
const NOTICES_SHOWN: usize = 5;

#[derive(Template)]
#[template(path = "school/home.html")]
struct Home<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    unread: Vec<Unread>,
    agenda: Agenda,
    /// The unfinished assignments of a teacher's classes.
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
    let agenda = archive.agenda(viewer, CARDS_SHOWN).await?;
    let clock = Clock::of(page).await?;
    Ok(Home { page, clock, unread, agenda, assignments, needs_classes }.render()?)
}

#[derive(Template)]
#[template(path = "school/problem.html")]
struct Notices<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    assignments: Vec<Due>,
}

pub async fn problem_block(page: &Page, shown: &ProblemPage) -> Result<String, Refusal> {
    let assignments =
        page.archive.due_with_problem(&page.viewer, &shown.entry.slug, NOTICES_SHOWN).await?;
    if assignments.is_empty() {
        return Ok(String::new());
    }
    Ok(Notices { page, clock: Clock::of(page).await?, assignments }.render()?)
}
