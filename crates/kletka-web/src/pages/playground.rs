//! The playground: an editor with "Run" and the trace, outside any problem. It posts the same form
//! as a problem's page, so the same scripts save it while the pupil types.

use askama::Template;
use axum::extract::{Multipart, Path};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use kletka_archive::{DraftEdit, KeptEntry, MAX_SOURCE_BYTES, NewRun, OfferedLanguage};
use kletka_problem::Problem;

use super::run;
use super::workbench::{Intent, Typed, WorkbenchForm, draft_receipt, is_owner};
use crate::assets;
use crate::error::{Refusal, Reply};
use crate::form::{Unchecked, redirect};
use crate::frame::error_page;
use crate::page::{Page, form_html};

#[derive(Template)]
#[template(path = "playground.html")]
struct PlaygroundView<'a> {
    page: &'a Page,
    editor: &'a Editor,
    refusal: Option<&'a Refusal>,
    languages: Vec<OfferedLanguage>,
    programs: Vec<KeptEntry>,
}

struct Editor {
    number: u32,
    draft: DraftEdit,
    /// A run's result, as HTML.
    result: String,
}

impl PlaygroundView<'_> {
    fn is_chosen(&self, language: &OfferedLanguage) -> bool {
        let own = Some(&self.editor.draft.language).filter(|id| !id.is_empty());
        let usual = self.page.viewer.person().and_then(|person| person.language.as_ref());
        own.or(usual) == Some(&language.id)
    }

    /// The prefix of element ids in shared templates. This page has one form, so it needs none.
    fn id_prefix(&self) -> &'static str {
        ""
    }

    /// Whether the open program is among the saved ones.
    fn is_kept(&self) -> bool {
        self.programs.iter().any(|program| program.number == self.editor.number)
    }
}

/// Opens the program that was changed last.
pub async fn open(page: Page) -> Reply {
    page.person()?;
    let programs = page.archive.kept_programs(&page.viewer).await?;
    redirect(&format!("/playground/{}", programs.first().map_or(1, |program| program.number)))
}

pub async fn open_new(page: Page) -> Reply {
    page.person()?;
    redirect(&format!("/playground/{}", page.archive.free_program_number(&page.viewer).await?))
}

pub async fn show(page: Page, Path(number): Path<u32>) -> Reply {
    page.person()?;
    let draft = page.archive.kept_program(&page.viewer, number).await?;
    render(&page, &Editor { number, draft, result: String::new() }, None).await
}

async fn render(page: &Page, editor: &Editor, refusal: Option<&Refusal>) -> Reply {
    let programs = page.archive.kept_programs(&page.viewer).await?;
    let languages = page.archive.languages().await?;
    form_html(&PlaygroundView { page, editor, refusal, languages, programs }, refusal)
}

pub async fn send(page: Page, Path(number): Path<u32>, form: Multipart) -> Reply {
    let sent = WorkbenchForm::read(form).await?;
    let mut editor = Editor { number, draft: sent.draft(&page).await, result: String::new() };
    if !is_owner(&page, &sent.owner) {
        return error_page(&page, &Refusal::of(StatusCode::UNAUTHORIZED), &editor.draft.text);
    }
    let refusal = match perform_action(&page, &sent, &mut editor).await {
        Ok(Some(next)) => return redirect(&next),
        Ok(None) => None,
        Err(refusal) => Some(refusal),
    };
    let page = Page { here: format!("/playground/{}", editor.number), ..page };
    let reply = render(&page, &editor, refusal.as_ref()).await;
    reply.or_else(|refusal| error_page(&page, &refusal, &editor.draft.text))
}

/// Saves the program and performs the button's action. Returns the URL to redirect to, if any.
async fn perform_action(
    page: &Page,
    sent: &WorkbenchForm,
    editor: &mut Editor,
) -> Result<Option<String>, Refusal> {
    let (archive, viewer) = (&page.archive, &page.viewer);
    page.check_token(&sent.csrf)?;
    if let Intent::DeleteDraft(_) = sent.intent {
        archive.delete_kept_program(viewer, editor.number, &editor.draft).await?;
        return Ok(Some("/playground".to_owned()));
    }
    let kept = archive.keep_program(viewer, editor.number, &editor.draft).await?;
    (editor.number, editor.draft.base) = (kept.number, Some(kept.base));
    match sent.intent {
        Intent::Run | Intent::Trace => {
            let (program, is_traced) = (sent.program(page).await?, sent.intent == Intent::Trace);
            let input = editor.draft.input.clone().unwrap_or_default();
            let language = program.language.as_deref().unwrap_or_default();
            let problem = Problem::for_lone_program(language, &program.source, input.as_bytes());
            let new = NewRun { problem: None, program, input: Some(input), is_traced };
            editor.result = run::result_of(page, &problem, new).await?;
        }
        Intent::OpenFile => sent.check_file()?,
        _ => return Ok(Some(format!("/playground/{}", editor.number))),
    }
    Ok(None)
}

/// The autosave request.
pub async fn save(page: Page, Path(number): Path<u32>, sent: Unchecked<Typed>) -> Reply {
    if !is_owner(&page, &sent.form.owner) {
        return Ok(StatusCode::UNAUTHORIZED.into_response());
    }
    page.check_token(&sent.csrf)?;
    let kept = page.archive.keep_program(&page.viewer, number, &sent.form.into()).await?;
    draft_receipt(&kept.base, kept.number == number)
}
