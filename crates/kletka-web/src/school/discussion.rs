//! Under a submission: the change since the last attempt, the comments, and the review.

use askama::Template;
use axum::extract::Path;
use kletka_archive::school::Discussion;
use kletka_archive::{Submission, SubmissionEntry, SubmissionId};
use kletka_kit::Message;
use serde::Deserialize;

use super::news;
use crate::error::{Refusal, Reply};
use crate::form::{Unchecked, redirect, typed_text};
use crate::frame::error_page;
use crate::page::Page;
use crate::views::difference;

#[derive(Template)]
#[template(path = "school/discussion.html")]
struct Block<'a> {
    page: &'a Page,
    entry: &'a SubmissionEntry,
    discussion: Discussion,
    /// The previous attempt's id, and the diff from it as HTML.
    change: Option<(SubmissionId, String)>,
    can_review: bool,
    /// The last line that a comment can be about; `None` for a typed answer.
    line_count: Option<usize>,
    /// HTML.
    news: String,
}

pub async fn submission_block(page: &Page, submission: &Submission) -> Result<String, Refusal> {
    let (archive, viewer, entry) = (&page.archive, &page.viewer, &submission.entry);
    let discussion = archive.discussion(viewer, entry.id).await?;
    let is_teacher = !page.is(entry.author.id);
    let mut change = None;
    if let Some(previous) = discussion.previous.filter(|_| is_teacher && entry.language.is_some()) {
        let before = archive.source(viewer, previous).await?.text;
        let after = archive.source(viewer, entry.id).await?.text;
        change = Some((previous, difference::render(page, before, after).await?));
    }
    let can_review = is_teacher && discussion.review.is_some();
    let mut line_count = None;
    if discussion.is_open && entry.language.is_some() {
        line_count = Some(archive.source(viewer, entry.id).await?.text.lines().count());
    }
    let mut news = String::new();
    // An error is ignored: a pupil may see their submission to a problem that they cannot open.
    if let Ok(due) = archive.due_with_problem(viewer, &entry.problem_slug, 1).await {
        news = news::beside_problem(page, &due).await?;
    }
    Ok(Block { page, entry, discussion, change, can_review, line_count, news }.render()?)
}

pub async fn line_remarks(
    page: &Page,
    submission: &Submission,
) -> Result<Vec<(u32, String)>, Refusal> {
    let comments = page.archive.comments(&page.viewer, submission.entry.id).await?.into_iter();
    Ok(comments
        .filter_map(|it| Some((it.line?, format!("{}: {}", page.author_of(&it), it.text))))
        .collect())
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Remark {
    text: String,
    line: String,
    /// The teacher's decision, if one of its buttons was pressed.
    credited: Option<bool>,
}

async fn save_comment_or_review(page: &Page, id: &str, sent: &Unchecked<Remark>) -> Reply {
    page.person()?;
    page.check_token(&sent.csrf)?;
    let (id, remark): (SubmissionId, _) = (id.parse()?, &sent.form);
    let line = Some(remark.line.trim()).filter(|line| !line.is_empty()).map(str::parse).transpose();
    let line = line.map_err(|_| Refusal::invalid(Message::new("web-error-bad-request")))?;
    let (archive, viewer, text) = (&page.archive, &page.viewer, typed_text(&remark.text));
    match remark.credited {
        None => archive.comment(viewer, id, &text, line).await?,
        Some(credited) if text.trim().is_empty() => archive.review(viewer, id, credited).await?,
        Some(credited) => archive.review_with_comment(viewer, id, credited, &text, line).await?,
    }
    redirect(&format!("/submissions/{id}#comments"))
}

pub async fn reply(page: Page, Path(id): Path<String>, sent: Unchecked<Remark>) -> Reply {
    match save_comment_or_review(&page, &id, &sent).await {
        Err(refusal) if !sent.form.text.trim().is_empty() => {
            error_page(&page, &refusal, &sent.form.text)
        }
        reply => reply,
    }
}
