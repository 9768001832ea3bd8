//! Logging in and out.

use askama::Template;
use axum::extract::Query;
use axum::http::StatusCode;
use kletka_archive::{DraftBase, DraftEdit, Viewer};
use kletka_kit::Message;
use serde::Deserialize;

use super::problem::{self, WorkbenchState};
use crate::error::{Refusal, Reply};
use crate::form::{Next, NoFields, Posted, Unchecked, link, local_path, redirect, typed_text};
use crate::frame::session::{enter, set_cookies};
use crate::frame::{cookies, error_page};
use crate::page::{Page, form_html};

/// Work that was posted after its session expired. It is kept in hidden fields of the log-in form,
/// and is restored to the editor only if the same user logs in.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Unsent {
    pub owner: String,
    pub problem: String,
    pub language: String,
    pub text: String,
    pub input: Option<String>,
    pub base: Option<String>,
    pub tab: String,
}

impl Unsent {
    pub fn new(owner: String, problem: String, draft: DraftEdit) -> Self {
        let DraftEdit { language, text, input, base, tab } = draft;
        Self { owner, problem, language, text, input, base: base.map(|base| base.to_string()), tab }
    }

    fn draft(&self) -> DraftEdit {
        DraftEdit {
            language: self.language.clone(),
            text: typed_text(&self.text),
            input: self.input.as_deref().map(typed_text),
            base: self.base.as_deref().map(DraftBase::from),
            tab: self.tab.clone(),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Credentials {
    login: String,
    password: String,
    next: String,
    #[serde(flatten)]
    unsent: Unsent,
}

#[derive(Template)]
#[template(path = "login.html")]
struct LoginForm<'a> {
    page: &'a Page,
    typed: &'a Credentials,
    refusal: Option<&'a Refusal>,
    register_link: Option<String>,
}

async fn render(page: &Page, typed: &Credentials, refusal: Option<&Refusal>) -> Reply {
    let is_open = page.archive.registration_open().await?;
    let register_link = is_open.then(|| link("/register", &[("next", &typed.next)]));
    form_html(&LoginForm { page, typed, refusal, register_link }, refusal)
}

pub async fn form(page: Page, Query(Next { next }): Query<Next>) -> Reply {
    if !page.is_guest() {
        return redirect(local_path(&next));
    }
    render(&page, &Credentials { next, ..Credentials::default() }, None).await
}

pub async fn after_ended_session(page: &Page, unsent: Unsent) -> Reply {
    let next = format!("/problems/{}", unsent.problem);
    let refusal = Refusal::new(StatusCode::UNAUTHORIZED, Message::new("web-session-ended"));
    render(page, &Credentials { next, unsent, ..Credentials::default() }, Some(&refusal)).await
}

pub async fn log_in(page: Page, Unchecked { csrf, form }: Unchecked<Credentials>) -> Reply {
    let attempt = async {
        page.check_token(&csrf)?;
        let session = page.archive.log_in(&form.login, &form.password, &page.device_cookie).await?;
        if let Some(previous) = &page.session {
            page.archive.log_out(previous).await?;
        }
        Ok(session)
    };
    let session = match attempt.await {
        Ok(session) => session,
        Err(refusal) => return render(&page, &form, Some(&refusal)).await,
    };
    if form.unsent.owner != session.person.id.to_string() {
        return enter(&page, &session, &form.next).await;
    }
    let here = local_path(&form.next).to_owned();
    let page = Page { viewer: Viewer::Person(session.person.clone()), here, ..page };
    let mut response = restore_unsent_work(&page, form.unsent).await?;
    set_cookies(&mut response, &page, &session).await;
    Ok(response)
}

/// Saves the work as a draft and redirects to the problem. If it does not become the main draft
/// (for example, it is too long), renders the problem page with the text instead.
async fn restore_unsent_work(page: &Page, unsent: Unsent) -> Reply {
    let (archive, viewer, draft) = (&page.archive, &page.viewer, unsent.draft());
    let mut bench = WorkbenchState::holding(&draft);
    if let Ok(saved) = archive.save_draft(viewer, &unsent.problem, &draft).await {
        if saved.is_main {
            return redirect(&format!("{}?done=restored", page.path()));
        }
        bench.base = Some(saved.base);
    }
    match archive.problem(viewer, &unsent.problem).await {
        Ok(shown) => problem::render(page, &shown, &bench).await,
        Err(error) => error_page(page, &error.into(), &draft.text),
    }
}

pub async fn log_out(page: Page, _: Posted<NoFields>) -> Reply {
    if let Some(token) = &page.session {
        page.archive.log_out(token).await?;
    }
    let mut response = redirect("/")?;
    cookies::set(&mut response, &page, cookies::SESSION, "", Some(0));
    Ok(response)
}
