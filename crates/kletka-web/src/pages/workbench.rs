//! What the problem page sends: a submission, a trial run or a draft. Whatever goes wrong, the
//! pupil's text comes back with the reply.

use std::time::Duration;

use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, Path};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use kletka_archive::{NewRun, NewSubmission, ProblemPage, Program, RunOutcome, Work};
use kletka_kit::Message;
use kletka_problem::{Kind, text};
use serde::Deserialize;

use super::login::{self, Unsent};
use super::problem::{self, Bench};
use crate::error::{Refusal, Reply};
use crate::form::{Unchecked, redirect, typed_text};
use crate::frame::error_page;
use crate::page::Page;

/// A run holds one of the browser's few connections while it waits.
const RUN_PATIENCE: Duration = Duration::from_secs(90);

#[derive(Default)]
struct Sent {
    csrf: String,
    once: Option<String>,
    /// Who the page was made for. By now somebody else may have logged in from another tab.
    owner: String,
    is_run: bool,
    language: Option<String>,
    text: String,
    input: String,
    file: Option<(String, Vec<u8>)>,
}

impl Sent {
    async fn read(mut form: Multipart) -> Result<Self, MultipartError> {
        let mut sent = Self::default();
        while let Some(field) = form.next_field().await? {
            let name = field.name().unwrap_or_default().to_owned();
            if name == "file" {
                let filename = field.file_name().unwrap_or_default().to_owned();
                let bytes = field.bytes().await?.into();
                sent.file = (!filename.is_empty()).then_some((filename, bytes));
                continue;
            }
            let value = typed_text(&field.text().await?);
            match name.as_str() {
                "csrf" => sent.csrf = value,
                "once" => sent.once = Some(value),
                "owner" => sent.owner = value,
                "intent" => sent.is_run = value == "run",
                "language" => sent.language = Some(value),
                "source" | "answer" => sent.text = value,
                "input" => sent.input = value,
                _ => {}
            }
        }
        Ok(sent)
    }

    /// A file goes as it is, in the language of its extension unless the chosen one has it too.
    async fn program(&self, page: &Page) -> Result<Program, Refusal> {
        let Some((filename, source)) = self.file.clone() else {
            let (language, source) = (self.language.clone(), self.text.clone().into_bytes());
            return Ok(Program { language, filename: None, source });
        };
        let extension = filename.rsplit('.').next().unwrap_or_default().to_lowercase();
        let mut fitting = page.archive.languages().await?;
        fitting.retain(|language| language.extensions.contains(&extension));
        let is_chosen = fitting.iter().any(|language| Some(&language.id) == self.language.as_ref());
        let language = self.language.clone().filter(|_| is_chosen || fitting.is_empty());
        Ok(Program { language, filename: Some(filename), source })
    }

    /// The text to put back into the editor: the file's, if it is text.
    fn into_text(self) -> String {
        let of_file = self.file.map(|(_, bytes)| text::decode(&bytes));
        of_file.filter(|text| !text.trim().is_empty() && !text.contains('\0')).unwrap_or(self.text)
    }
}

pub async fn send(page: Page, Path(slug): Path<String>, form: Multipart) -> Reply {
    let sent = Sent::read(form).await?;
    if !is_owner(&page, &sent.owner) {
        let (owner, language) = (sent.owner.clone(), sent.language.clone().unwrap_or_default());
        let unsent = Unsent { owner, problem: slug, language, text: sent.into_text() };
        return login::after_ended_session(&page, unsent).await;
    }
    let shown = match page.archive.problem(&page.viewer, &slug).await {
        Ok(shown) => shown,
        Err(error) => return error_page(&page, &error.into(), &sent.into_text()),
    };
    let mut bench = Bench { was_run: sent.is_run, ..Bench::default() };
    if let Err(refusal) = page.check_token(&sent.csrf) {
        bench.refusal = Some(refusal);
    } else if sent.is_run {
        match run(&page, &shown, &sent).await {
            Ok(outcome) => bench.run = Some(outcome),
            Err(refusal) => bench.refusal = Some(refusal),
        }
    } else {
        match submit(&page, &shown, &sent).await {
            Ok(response) => return Ok(response),
            Err(refusal) => bench.refusal = Some(refusal),
        }
    }
    bench.language = sent.program(&page).await?.language;
    bench.input = sent.input.clone();
    bench.text = Some(sent.into_text());
    let shown = page.archive.problem(&page.viewer, &slug).await?;
    let page = Page { here: format!("/problems/{}", shown.entry.slug), ..page };
    problem::render(&page, &shown, &bench).await
}

fn is_owner(page: &Page, owner: &str) -> bool {
    page.viewer.person().is_some_and(|person| owner.is_empty() || person.id.to_string() == owner)
}

async fn submit(page: &Page, shown: &ProblemPage, sent: &Sent) -> Reply {
    let (slug, kind) = (&shown.entry.slug, shown.entry.kind);
    let work = match kind {
        Kind::Code => Work::Program(sent.program(page).await?),
        Kind::Answer => Work::Answer(sent.text.clone()),
    };
    let submission = NewSubmission { problem: slug.clone(), work, key: sent.once.clone() };
    let id = page.archive.submit_form(&page.viewer, submission).await?;
    redirect(&match kind {
        Kind::Code => format!("/submissions/{id}"),
        Kind::Answer => format!("/problems/{slug}?from={id}#solve"),
    })
}

async fn run(page: &Page, shown: &ProblemPage, sent: &Sent) -> Result<RunOutcome, Refusal> {
    let (archive, viewer) = (&page.archive, &page.viewer);
    let input = Some(sent.input.clone()).filter(|input| !input.trim().is_empty());
    let program = sent.program(page).await?;
    let mut changes = archive.changes();
    let id = archive
        .start_run(viewer, NewRun { problem: shown.entry.slug.clone(), program, input })
        .await?;
    let deadline = tokio::time::Instant::now() + RUN_PATIENCE;
    loop {
        if let Some(outcome) = archive.run(viewer, id).await?.outcome {
            return Ok(outcome);
        }
        if tokio::time::timeout_at(deadline, changes.next()).await != Ok(true) {
            return Err(Refusal::new(
                StatusCode::SERVICE_UNAVAILABLE,
                Message::new("web-run-busy"),
            ));
        }
    }
}

#[derive(Deserialize)]
pub struct Draft {
    #[serde(default)]
    owner: String,
    language: String,
    source: String,
}

pub async fn save_draft(page: Page, Path(slug): Path<String>, sent: Unchecked<Draft>) -> Reply {
    let draft = sent.form;
    if !is_owner(&page, &draft.owner) {
        // Script is asking, and a redirect to the log-in form would look like success.
        return Ok(StatusCode::UNAUTHORIZED.into_response());
    }
    page.check_token(&sent.csrf)?;
    page.archive.save_draft(&page.viewer, &slug, &draft.language, &draft.source).await?;
    Ok(StatusCode::NO_CONTENT.into_response())
}
