//! One submission, and the stream that keeps its page current.

use std::sync::Arc;

use askama::Template;
use axum::extract::Path;
use kletka_archive::{Submission, SubmissionId};

use crate::error::{Refusal, Reply};
use crate::form::{NoFields, Posted, redirect};
use crate::live::{self, Snapshot};
use crate::page::{Page, html};
use crate::school;
use crate::views::listing::highlighted;
use crate::views::result;

#[derive(Template)]
#[template(path = "submission.html")]
struct SubmissionView<'a> {
    page: &'a Page,
    submission: &'a Submission,
    /// These three are HTML.
    result: String,
    variant: String,
    review: String,
}

async fn load(page: &Page, id: &str) -> Result<(Submission, Vec<String>), Refusal> {
    page.person()?;
    let id = id.parse()?;
    let submission = page.archive.submission(&page.viewer, id).await?;
    let source = page.archive.source(&page.viewer, id).await?;
    let language = submission.entry.language.as_deref().unwrap_or_default();
    let lines = highlighted(page, language, source.text).await?;
    Ok((submission, lines))
}

pub async fn show(page: Page, Path(id): Path<String>) -> Reply {
    let (submission, lines) = load(&page, &id).await?;
    let comments = school::line_remarks(&page, &submission).await?;
    let result = result::render(&page, &submission, &lines, comments).await?;
    let review = school::submission_block(&page, &submission).await?;
    let variant = super::failed_test::variant_block(&page, &submission).await?;
    html(&SubmissionView { page: &page, submission: &submission, result, variant, review })
}

pub async fn events(page: Page, Path(id): Path<String>) -> Reply {
    let (submission, lines) = load(&page, &id).await?;
    let (id, lines) = (submission.entry.id, Arc::new(lines));
    let changes = page.archive.changes_until_result();
    Ok(live::events(changes, move || snapshot(page.clone(), id, lines.clone())))
}

async fn snapshot(
    page: Page,
    id: SubmissionId,
    lines: Arc<Vec<String>>,
) -> Result<Snapshot, Refusal> {
    let submission = page.archive.submission(&page.viewer, id).await?;
    let comments = school::line_remarks(&page, &submission).await?;
    let html = result::render(&page, &submission, &lines, comments).await?;
    Ok(Snapshot { html, is_last: submission.is_settled() })
}

/// "Show me where": queues a search for the line that is at fault.
pub async fn locate(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    let id: SubmissionId = id.parse()?;
    page.archive.locate(&page.viewer, id).await?;
    redirect(&format!("/submissions/{id}#location"))
}

pub async fn rejudge(page: Page, Path(id): Path<String>, _: Posted<NoFields>) -> Reply {
    let id: SubmissionId = id.parse()?;
    page.archive.rejudge(&page.viewer, id).await?;
    redirect(&format!("/submissions/{id}"))
}
