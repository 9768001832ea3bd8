//! What a submission was judged on: the test that a program failed, or an answer's variant.

use std::sync::Arc;

use askama::Template;
use axum::extract::Path;
use kletka_archive::{Submission, SubmissionEntry};
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::{Posted, redirect};
use crate::page::{Page, html};
use crate::runs::wait_for;
use crate::views::pane::Pane;
use crate::views::run::RunView;
use crate::views::statement::{render_off_thread, statement};

const MAX_SHOWN_VARIANT_BYTES: usize = 16 << 10;

#[derive(Template)]
#[template(path = "failed-test.html")]
struct FailedTest<'a> {
    page: &'a Page,
    entry: &'a SubmissionEntry,
    run: RunView<'a>,
}

pub async fn show(page: Page, Path(id): Path<String>) -> Reply {
    page.person()?;
    let (archive, viewer) = (&page.archive, &page.viewer);
    let entry = &archive.submission(viewer, id.parse()?).await?.entry;
    let outcome = &wait_for(&page, archive.run_on_failed_test(viewer, entry.id).await?).await?;
    let problem = &archive.problem(viewer, &entry.problem_slug).await?.problem;
    html(&FailedTest { page: &page, entry, run: RunView { page: &page, problem, outcome } })
}

#[derive(Deserialize)]
pub struct Showing {
    shown: bool,
}

pub async fn set_shown(
    page: Page,
    Path(slug): Path<String>,
    Posted(form): Posted<Showing>,
) -> Reply {
    let slug = page.archive.problem(&page.viewer, &slug).await?.entry.slug;
    page.archive.set_shows_tests(&page.viewer, &slug, form.shown).await?;
    redirect(&format!("/problems/{slug}?done=saved"))
}

#[derive(Template)]
#[template(path = "parts/answered-variant.html")]
struct AnsweredVariant<'a> {
    page: &'a Page,
    /// HTML.
    statement: String,
    panes: [Pane<'a>; 2],
}

/// HTML that shows staff the variant that a typed answer was for. Empty in any other case.
pub async fn variant_block(page: &Page, submission: &Submission) -> Result<String, Refusal> {
    if !page.viewer.is_staff() || submission.entry.language.is_some() {
        return Ok(String::new());
    }
    let answered = page.archive.answered_variant(&page.viewer, submission).await?;
    let Some((problem, variant)) = answered else { return Ok(String::new()) };
    let start = &variant.input[..variant.input.floor_char_boundary(MAX_SHOWN_VARIANT_BYTES)];
    let ellipsis = if start.len() < variant.input.len() { "…" } else { "" };
    let panes = [
        Pane::new(page, page.t("web-given")).text(&format!("{start}{ellipsis}")),
        Pane::new(page, page.t("answers-right-answer")).text(&variant.answer),
    ];
    let statement = render_off_thread(page, &Arc::new(problem), statement).await??;
    Ok(AnsweredVariant { page, statement, panes }.render()?)
}
