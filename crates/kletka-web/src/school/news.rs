//! A participant's live news in a timed assignment: the countdown, announcements and answers.

use askama::Template;
use axum::extract::{Path, Query};
use jiff::Timestamp;
use kletka_archive::school::{AssignmentId, Due, JuryMessage, Window};
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::{Unchecked, redirect, typed_text};
use crate::frame::error_page;
use crate::live::{self, Snapshot};
use crate::page::Page;

/// How many messages are shown beside a problem. More would push the editor out of sight.
const MAX_BRIEF_MESSAGES: usize = 2;

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Length {
    #[default]
    Full,
    Brief,
}

#[derive(Template)]
#[template(path = "school/news.html")]
struct News<'a> {
    page: &'a Page,
    id: AssignmentId,
    window: Window,
    messages: Vec<JuryMessage>,
    left_out: usize,
}

#[derive(Template)]
#[template(path = "school/news-box.html")]
struct NewsBox {
    id: AssignmentId,
    is_brief: bool,
    /// The countdown follows the server's clock, since a classroom computer's is often wrong.
    now: Timestamp,
    news: String,
}

async fn snapshot(page: &Page, id: AssignmentId, length: Length) -> Result<Snapshot, Refusal> {
    let mut messages = page.archive.jury_messages(&page.viewer, id).await?;
    let window = page.archive.own_window(&page.viewer, id).await?;
    let mut left_out = 0;
    if length == Length::Brief {
        messages.retain(|message| message.answer.is_some());
        left_out = messages.len().saturating_sub(MAX_BRIEF_MESSAGES);
        messages.truncate(MAX_BRIEF_MESSAGES);
    }
    Ok(Snapshot {
        html: News { page, id, window, messages, left_out }.render()?,
        is_last: window.is_over(),
    })
}

/// The news as HTML that keeps itself up to date.
pub async fn block(page: &Page, id: AssignmentId, length: Length) -> Result<String, Refusal> {
    let news = snapshot(page, id, length).await?.html;
    Ok(NewsBox { id, is_brief: length == Length::Brief, now: Timestamp::now(), news }.render()?)
}

/// The news of the most urgent timed assignment that is running. Empty if there is none.
pub async fn beside_problem(page: &Page, assignments: &[Due]) -> Result<String, Refusal> {
    match assignments.iter().find(|due| due.terms.format.is_timed() && !due.window.is_over()) {
        Some(due) => block(page, due.id, Length::Brief).await,
        None => Ok(String::new()),
    }
}

#[derive(Deserialize)]
pub struct Wanted {
    #[serde(default)]
    length: Length,
}

pub async fn events(
    page: Page,
    Path(id): Path<String>,
    Query(Wanted { length }): Query<Wanted>,
) -> Reply {
    let id = id.parse()?;
    page.archive.own_window(&page.viewer, id).await?;
    Ok(live::events(page.archive.changes(), move || {
        let page = page.clone();
        async move { snapshot(&page, id, length).await }
    }))
}

#[derive(Deserialize)]
pub struct Question {
    text: String,
}

pub async fn ask(page: Page, Path(id): Path<String>, sent: Unchecked<Question>) -> Reply {
    let attempt = async {
        page.person()?;
        page.check_token(&sent.csrf)?;
        let id: AssignmentId = id.parse()?;
        page.archive.ask_jury(&page.viewer, id, &typed_text(&sent.form.text)).await?;
        redirect(&format!("/assignments/{id}?done=school-asked"))
    };
    attempt.await.or_else(|refusal| error_page(&page, &refusal, &sent.form.text))
}
