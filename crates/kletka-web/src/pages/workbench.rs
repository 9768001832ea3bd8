//! Handles the problem page's form: a submission, a trial run or a draft. Every button that returns
//! to the page belongs to this one form, so the pupil's text is posted even without JavaScript. If
//! the action fails, the response still contains that text.

use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, Path};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use kletka_archive::{DraftBase, DraftEdit, NewRun, NewSubmission, ProblemPage, Program, Work};
use kletka_judge::Source;
use kletka_kit::Message;
use kletka_problem::Kind;
use serde::Deserialize;

use super::answer::variant_hash;
use super::login::{self, Unsent};
use super::problem::{self, WorkbenchState};
use crate::error::{Refusal, Reply};
use crate::form::{Unchecked, redirect, typed_text};
use crate::frame::error_page;
use crate::page::Page;

/// The button that was pressed.
#[derive(Default, PartialEq)]
pub(super) enum Intent {
    #[default]
    Submit,
    Run,
    /// Run, and show the run step by step.
    Trace,
    /// Only put the chosen file into the editor.
    OpenFile,
    OpenHint(usize),
    /// The string is the draft's key.
    ChooseDraft(String),
    DeleteDraft(String),
}

#[derive(Default)]
pub(super) struct WorkbenchForm {
    pub csrf: String,
    once: Option<String>,
    /// The id of the user the page was rendered for. Somebody else may since have logged in from
    /// another tab.
    pub owner: String,
    pub intent: Intent,
    language: Option<String>,
    text: String,
    input: Option<String>,
    base: Option<DraftBase>,
    tab: String,
    /// The [`variant_hash`] of the page.
    variant: Option<String>,
    file: Option<(String, Vec<u8>)>,
}

impl WorkbenchForm {
    pub async fn read(mut form: Multipart) -> Result<Self, MultipartError> {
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
                "intent" if value == "run" => sent.intent = Intent::Run,
                "intent" if value == "trace" => sent.intent = Intent::Trace,
                "intent" if value == "open" => sent.intent = Intent::OpenFile,
                "hint" => sent.intent = Intent::OpenHint(value.parse().unwrap_or_default()),
                "choose_draft" => sent.intent = Intent::ChooseDraft(value),
                "delete_draft" => sent.intent = Intent::DeleteDraft(value),
                "language" => sent.language = Some(value),
                "source" | "answer" => sent.text = value,
                "input" => sent.input = Some(value),
                "base" => sent.base = Some(value.as_str().into()),
                "tab" => sent.tab = value,
                "variant" => sent.variant = Some(value),
                _ => {}
            }
        }
        Ok(sent)
    }

    /// The chosen file's text, or why it is not source code. `None` if no file was chosen.
    fn file_text(&self) -> Option<Result<Source, Message>> {
        self.file.as_ref().map(|(filename, bytes)| Source::screen(bytes, Some(filename)))
    }

    /// Refuses a form without a file, or with one that is not source code.
    pub fn check_file(&self) -> Result<(), Refusal> {
        let no_file = || Refusal::invalid(Message::new("web-choose-file"));
        self.file_text().ok_or_else(no_file)?.map(drop).map_err(Refusal::invalid)
    }

    /// The language to use. An attached file's extension decides, unless the selected language
    /// accepts that extension too.
    async fn language(&self, page: &Page) -> Result<Option<String>, Refusal> {
        let Some((filename, _)) = &self.file else { return Ok(self.language.clone()) };
        let extension = filename.rsplit('.').next().unwrap_or_default().to_lowercase();
        let mut matching_languages = page.archive.languages().await?;
        matching_languages.retain(|language| language.extensions.contains(&extension));
        let is_chosen =
            matching_languages.iter().any(|language| Some(&language.id) == self.language.as_ref());
        Ok(match matching_languages.first() {
            Some(language) if !is_chosen => Some(language.id.clone()),
            _ => self.language.clone(),
        })
    }

    /// An attached file is sent byte for byte, instead of the editor's text.
    pub async fn program(&self, page: &Page) -> Result<Program, Refusal> {
        let language = self.language(page).await?;
        Ok(match self.file.clone() {
            Some((filename, source)) => Program { language, filename: Some(filename), source },
            None => Program { language, filename: None, source: self.text.clone().into_bytes() },
        })
    }

    /// The editor's new content: the attached file if it is valid source, otherwise the typed text.
    pub async fn draft(&self, page: &Page) -> DraftEdit {
        let (text, language) = match self.file_text() {
            Some(Ok(source)) => {
                // The text must come back even if the database cannot list the languages.
                let language = self.language(page).await.unwrap_or(self.language.clone());
                (source.text().to_owned(), language)
            }
            _ => (self.text.clone(), self.language.clone()),
        };
        DraftEdit {
            language: language.unwrap_or_default(),
            text,
            input: self.input.clone(),
            base: self.base.clone(),
            tab: self.tab.clone(),
        }
    }
}

pub async fn send(page: Page, Path(slug): Path<String>, form: Multipart) -> Reply {
    let sent = WorkbenchForm::read(form).await?;
    let draft = sent.draft(&page).await;
    if !is_owner(&page, &sent.owner) {
        return login::after_ended_session(&page, Unsent::new(sent.owner, slug, draft)).await;
    }
    let shown = match page.archive.problem_with_variant(&page.viewer, &slug).await {
        Ok(shown) => shown,
        Err(error) => return error_page(&page, &error.into(), &draft.text),
    };
    let was_run = matches!(sent.intent, Intent::Run | Intent::Trace);
    let mut bench = WorkbenchState { was_run, ..WorkbenchState::holding(&draft) };
    match perform_action(&page, &shown, &sent, &draft, &mut bench).await {
        Ok(Some(next)) => return redirect(&next),
        Ok(None) => {}
        Err(refusal) => bench.refusal = Some(refusal),
    }
    let shown = page.archive.problem(&page.viewer, &slug).await.unwrap_or(shown);
    let page = Page { here: format!("/problems/{}", shown.entry.slug), ..page };
    problem::render(&page, &shown, &bench).await
}

/// Saves the draft and performs the button's action. Returns the URL to redirect to, or `None` to
/// render the page with `bench`.
async fn perform_action(
    page: &Page,
    shown: &ProblemPage,
    sent: &WorkbenchForm,
    draft: &DraftEdit,
    bench: &mut WorkbenchState,
) -> Result<Option<String>, Refusal> {
    let (archive, viewer, slug) = (&page.archive, &page.viewer, &shown.entry.slug);
    page.check_token(&sent.csrf)?;
    // Most actions continue even if saving fails, since they show or store the text anyway.
    let saved = archive.save_draft(viewer, slug, draft).await;
    if let Ok(saved) = &saved {
        bench.base = Some(saved.base.clone());
    }
    match &sent.intent {
        Intent::Submit => return submit(page, shown, sent).await.map(Some),
        Intent::Run | Intent::Trace => bench.run = Some(run(page, shown, sent).await?),
        Intent::OpenFile => sent.check_file()?,
        Intent::OpenHint(number) => archive.open_hint(viewer, slug, *number).await?,
        Intent::ChooseDraft(key) => {
            saved?;
            archive.choose_draft(viewer, slug, key).await?;
            return Ok(Some(format!("/problems/{slug}")));
        }
        Intent::DeleteDraft(key) => archive.delete_draft(viewer, slug, key).await?,
    }
    Ok(None)
}

/// Whether the viewer is logged in and is the `owner` that the form names, if it names one.
pub(super) fn is_owner(page: &Page, owner: &str) -> bool {
    page.viewer.person().is_some_and(|person| owner.is_empty() || person.id.to_string() == owner)
}

/// Returns the URL of the result.
async fn submit(page: &Page, shown: &ProblemPage, sent: &WorkbenchForm) -> Result<String, Refusal> {
    let (slug, kind) = (&shown.entry.slug, shown.entry.kind);
    let work = match kind {
        Kind::Code => Work::Program(sent.program(page).await?),
        Kind::Answer if sent.variant.as_ref().is_some_and(|it| *it != variant_hash(shown)) => {
            return Err(Refusal::new(StatusCode::CONFLICT, Message::new("answers-other-variant")));
        }
        Kind::Answer => Work::Answer(sent.text.clone()),
    };
    let submission = NewSubmission { problem: slug.clone(), work, key: sent.once.clone() };
    let id = page.archive.submit_form(&page.viewer, submission).await?;
    Ok(match kind {
        Kind::Code => format!("/submissions/{id}"),
        Kind::Answer => format!("/problems/{slug}?from={id}#solve"),
    })
}

/// Returns the result as HTML.
async fn run(page: &Page, shown: &ProblemPage, sent: &WorkbenchForm) -> Result<String, Refusal> {
    let input = sent.input.clone().filter(|input| !input.trim().is_empty());
    let program = sent.program(page).await?;
    let problem = Some(shown.entry.slug.clone());
    let new = NewRun { problem, program, input, is_traced: sent.intent == Intent::Trace };
    super::run::result_of(page, &shown.problem, new).await
}

/// The autosave request that the page's script sends while the pupil types.
#[derive(Deserialize)]
pub struct Typed {
    #[serde(default)]
    pub owner: String,
    language: String,
    source: String,
    input: Option<String>,
    base: Option<String>,
    #[serde(default)]
    tab: String,
}

impl From<Typed> for DraftEdit {
    fn from(Typed { language, source, input, base, tab, .. }: Typed) -> Self {
        let base = base.as_deref().map(DraftBase::from);
        Self { language, text: typed_text(&source), input, base, tab }
    }
}

pub async fn save_draft(page: Page, Path(slug): Path<String>, sent: Unchecked<Typed>) -> Reply {
    if !is_owner(&page, &sent.form.owner) {
        // The caller is a script, which would take a redirect to the log-in form for success.
        return Ok(StatusCode::UNAUTHORIZED.into_response());
    }
    page.check_token(&sent.csrf)?;
    let saved = page.archive.save_draft(&page.viewer, &slug, &sent.form.into()).await?;
    draft_receipt(&saved.base, saved.is_main)
}

/// The reply to an autosave. `is_main` says that the page will open with this text again.
pub(super) fn draft_receipt(base: &DraftBase, is_main: bool) -> Reply {
    let headers = [("draft-base", base.to_string()), ("draft-is-main", is_main.to_string())];
    Ok((StatusCode::NO_CONTENT, headers).into_response())
}
