//! `POST /run`: runs a program that is not being submitted, such as the code in a lesson.
//!
//! The form has `language`, `source` and `input`. With `problem`, a slug, the run has that problem's
//! limits and answers, and with `trace=true` it is recorded step by step. The reply is a page whose
//! element `#run-result` holds the result, so a script can lift that into the page that asked.

use std::sync::Arc;
use std::time::Duration;

use askama::Template;
use axum::http::StatusCode;
use kletka_archive::{NewRun, Program, RunOutcome};
use kletka_kit::Message;
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::{Posted, typed_text};
use crate::page::{Page, html};
use crate::views::run::RunView;

/// How long to wait for a run. The request occupies one of the browser's few connections meanwhile.
const RUN_TIMEOUT: Duration = Duration::from_secs(90);

#[derive(Deserialize)]
pub struct RunForm {
    language: String,
    source: String,
    #[serde(default)]
    input: String,
    #[serde(default)]
    problem: String,
    #[serde(default)]
    trace: bool,
}

#[derive(Template)]
#[template(path = "run.html")]
struct RunPage<'a> {
    page: &'a Page,
    /// HTML.
    result: String,
}

pub async fn send(page: Page, Posted(form): Posted<RunForm>) -> Reply {
    page.person()?;
    let source = typed_text(&form.source);
    let slug = Some(form.problem).filter(|slug| !slug.is_empty());
    let problem = match &slug {
        Some(slug) => page.archive.problem(&page.viewer, slug).await?.problem,
        None => Arc::default(),
    };
    let language = Some(form.language.clone());
    let program = Program { language, filename: None, source: source.clone().into_bytes() };
    let new = NewRun { problem: slug, program, input: Some(form.input), is_traced: form.trace };
    let outcome = &outcome_of(&page, new).await?;
    let result = RunView { page: &page, problem: &problem, outcome }.render()?;
    html(&RunPage { page: &page, result })
}

/// Queues a run and waits for it.
pub async fn outcome_of(page: &Page, new: NewRun) -> Result<RunOutcome, Refusal> {
    let (archive, viewer) = (&page.archive, &page.viewer);
    let mut changes = archive.changes();
    let id = archive.start_run(viewer, new).await?;
    let deadline = tokio::time::Instant::now() + RUN_TIMEOUT;
    loop {
        if let Some(outcome) = archive.run(viewer, id).await?.outcome {
            return Ok(outcome);
        }
        if tokio::time::timeout_at(deadline, changes.next()).await != Ok(true) {
            let message = Message::new("web-run-busy");
            return Err(Refusal::new(StatusCode::SERVICE_UNAVAILABLE, message));
        }
    }
}
