//! The jury's page: questions, announcements, guests and the freeze of the standings.

use askama::Template;
use axum::extract::{Path, Query};
use kletka_archive::school::{Assignment, AssignmentId, Freeze, Handout, JuryMessage};
use serde::Deserialize;

use super::classes::Switch;
use super::heading::{Heading, Scope};
use super::standings::is_running;
use crate::error::{Refusal, Reply};
use crate::form::{Posted, redirect, typed_text};
use crate::frame::error_page;
use crate::live::{self, Snapshot};
use crate::page::{Page, html};

#[derive(Template)]
#[template(path = "school/jury.html")]
struct JuryPage<'a> {
    page: &'a Page,
    heading: Heading<'a>,
    assignment: &'a Assignment,
    /// The messages, as HTML. Live updates replace it, so it must contain no form.
    list: String,
    /// The message that is being answered or changed.
    chosen: Option<&'a JuryMessage>,
    freeze: Freeze,
    guests: Option<&'a Handout>,
    guests_code: Option<String>,
}

#[derive(Template)]
#[template(path = "school/jury-messages.html")]
struct Messages<'a> {
    page: &'a Page,
    id: AssignmentId,
    messages: &'a [JuryMessage],
}

/// The questions and announcements, with unanswered questions first.
async fn messages(page: &Page, id: AssignmentId) -> Result<Vec<JuryMessage>, Refusal> {
    let mut messages = page.archive.jury_messages(&page.viewer, id).await?;
    messages.sort_by_key(|message| message.answer.is_some());
    Ok(messages)
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Chosen {
    question: String,
}

pub async fn show(page: Page, Path(id): Path<String>, Query(chosen): Query<Chosen>) -> Reply {
    let (archive, viewer, id) = (&page.archive, &page.viewer, id.parse()?);
    let assignment = archive.assignment(viewer, id).await?;
    let messages = messages(&page, id).await?;
    let guests = assignment.handouts.iter().find(|handout| handout.is_for_guests);
    let guests_code = match guests {
        Some(guests) => archive.class_code(viewer, guests.class).await?,
        None => None,
    };
    let list = Messages { page: &page, id, messages: &messages }.render()?;
    let freeze = archive.ranking(viewer, id).await?.freeze;
    html(&JuryPage {
        page: &page,
        heading: Heading::new(&page, &assignment, &Scope::default(), "/jury")?,
        assignment: &assignment,
        list,
        chosen: messages.iter().find(|message| message.id.to_string() == chosen.question),
        freeze,
        guests,
        guests_code,
    })
}

pub async fn events(page: Page, Path(id): Path<String>) -> Reply {
    let id = id.parse()?;
    page.archive.assignment(&page.viewer, id).await?;
    Ok(live::events(page.archive.changes(), move || {
        let page = page.clone();
        async move {
            let handouts = page.archive.summary(&page.viewer, id).await?.handouts;
            let messages = messages(&page, id).await?;
            let html = Messages { page: &page, id, messages: &messages }.render()?;
            // The standings are slow to compute, so they are asked only when every class has finished.
            let is_last = handouts.iter().all(|it| it.window.is_over())
                && !is_running(&*page.archive.ranking(&page.viewer, id).await?);
            Ok(Snapshot { html, is_last })
        }
    }))
}

#[derive(Deserialize)]
pub struct Written {
    text: String,
    #[serde(default)]
    everybody: bool,
}

fn redirect_to_jury_page(id: AssignmentId) -> Reply {
    redirect(&format!("/assignments/{id}/jury?done=saved"))
}

/// If the text is refused, the page shows it again so that it can be copied.
fn redirect_or_show_error(
    page: &Page,
    id: AssignmentId,
    text: &str,
    outcome: kletka_archive::Result<()>,
) -> Reply {
    match outcome {
        Ok(()) => redirect_to_jury_page(id),
        Err(error) if page.is_guest() => Err(error.into()),
        Err(error) => error_page(page, &error.into(), text),
    }
}

pub async fn answer(
    page: Page,
    Path((id, question)): Path<(String, String)>,
    Posted(form): Posted<Written>,
) -> Reply {
    let (id, question, text) = (id.parse()?, question.parse()?, typed_text(&form.text));
    let outcome =
        page.archive.answer_question(&page.viewer, id, question, &text, form.everybody).await;
    redirect_or_show_error(&page, id, &text, outcome)
}

pub async fn announce(page: Page, Path(id): Path<String>, Posted(form): Posted<Written>) -> Reply {
    let (id, text) = (id.parse()?, typed_text(&form.text));
    redirect_or_show_error(
        &page,
        id,
        &text,
        page.archive.make_announcement(&page.viewer, id, &text).await,
    )
}

#[derive(Deserialize)]
pub struct Lifting {
    lifted: bool,
}

pub async fn lift_freeze(
    page: Page,
    Path(id): Path<String>,
    Posted(form): Posted<Lifting>,
) -> Reply {
    let id = id.parse()?;
    page.archive.lift_freeze(&page.viewer, id, form.lifted).await?;
    redirect_to_jury_page(id)
}

pub async fn invite_guests(
    page: Page,
    Path(id): Path<String>,
    Posted(form): Posted<Switch>,
) -> Reply {
    let id = id.parse()?;
    page.archive.invite_guests(&page.viewer, id, form.on, page.locale).await?;
    redirect_to_jury_page(id)
}
