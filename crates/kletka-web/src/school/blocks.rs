//! The blocks about assignments and comments on the home page and on a problem's page.

use askama::Template;
use kletka_archive::school::{Agenda, Due, Review, Summary, Unread, Upcoming};
use kletka_archive::{ProblemPage, Standing};

use super::assignments::current_classes_only;
use super::cell::Square;
use super::clock::Clock;
use super::news;
use crate::error::Refusal;
use crate::page::Page;

/// How much of an unread comment the home page shows.
const PREVIEW_CHARS: usize = 120;
/// How many assignments a teacher's home page lists.
const ASSIGNMENTS_SHOWN: usize = 6;
/// How many assignments a pupil's home page shows.
const CARDS_SHOWN: usize = 12;
/// How many assignments are named above a problem's statement.
const NOTICES_SHOWN: usize = 5;

#[derive(Template)]
#[template(path = "school/home.html")]
struct Home<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    unread: Vec<Unread>,
    agenda: Agenda,
    upcoming: Vec<Upcoming>,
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
    let (clock, upcoming) = (Clock::of(page), archive.upcoming(viewer).await?);
    Ok(Home { page, clock, unread, agenda, upcoming, assignments, needs_classes }.render()?)
}

#[derive(Template)]
#[template(path = "school/problem.html")]
struct Notices<'a> {
    page: &'a Page,
    clock: Clock<'a>,
    assignments: Vec<Due>,
    /// The pupil has solved the problem at some time, perhaps outside these assignments.
    was_solved: bool,
    /// HTML.
    news: String,
}

/// Returns the notices as HTML, and whether to show the problem as solved, tried or untried. While
/// an assignment runs, only the work done in it counts, and not the pupil's work at other times.
pub async fn problem_block(
    page: &Page,
    shown: &ProblemPage,
) -> Result<(String, Standing), Refusal> {
    let overall_standing = shown.entry.standing;
    let assignments =
        page.archive.due_with_problem(&page.viewer, &shown.entry.slug, NOTICES_SHOWN).await?;
    if assignments.is_empty() {
        return Ok((String::new(), overall_standing));
    }
    let is_still_due = |due: &&Due| !due.window.is_over() || due.cell.review == Some(Review::Redo);
    let unsolved = assignments.iter().filter(is_still_due).find(|due| !due.cell.is_solved);
    let standing = match unsolved {
        None => overall_standing,
        Some(due) if due.cell.is_concealed || !due.cell.is_started() => Standing::Untried,
        Some(due) => Standing::Tried { best_score: due.cell.best_points() },
    };
    let news = news::beside_problem(page, &assignments).await?;
    let was_solved = shown.is_ever_solved;
    Ok((
        Notices { page, clock: Clock::of(page), assignments, was_solved, news }.render()?,
        standing,
    ))
}
