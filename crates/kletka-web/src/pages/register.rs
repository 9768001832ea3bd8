//! Registration: of a pupil, or of the first administrator through the one-time set-up link.

use askama::Template;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use kletka_archive::NewAccount;
use kletka_kit::Message;
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::{Next, Unchecked, confirmed, link, local_path, redirect};
use crate::frame::session::enter;
use crate::page::{Page, form_html};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Account {
    login: String,
    name: String,
    password: String,
    password_again: String,
    next: String,
    once: String,
    /// Only the set-up page offers it.
    registration_open: bool,
}

impl Account {
    fn checked(&self, page: &Page, csrf: &str) -> Result<NewAccount, Refusal> {
        page.check_token(csrf)?;
        let password = confirmed(&self.password, &self.password_again)?;
        Ok(NewAccount { login: self.login.clone(), name: self.name.clone(), password })
    }
}

#[derive(Template)]
#[template(path = "register.html")]
struct AccountForm<'a> {
    page: &'a Page,
    /// The set-up token, when the form creates the first administrator.
    token: Option<&'a str>,
    typed: &'a Account,
    refusal: Option<&'a Refusal>,
}

fn render(page: &Page, token: Option<&str>, typed: &Account, refusal: Option<&Refusal>) -> Reply {
    form_html(&AccountForm { page, token, typed, refusal }, refusal)
}

pub async fn form(page: Page, Query(Next { next }): Query<Next>) -> Reply {
    if !page.is_guest() {
        return redirect(local_path(&next));
    }
    if !page.archive.registration_open().await? {
        return Err(Refusal::new(StatusCode::FORBIDDEN, Message::new("web-registration-closed")));
    }
    render(&page, None, &Account { next, ..Account::default() }, None)
}

pub async fn register(page: Page, Unchecked { csrf, form }: Unchecked<Account>) -> Reply {
    let key = page.form_key(&form.once);
    let attempt =
        async { Ok(page.archive.register(&form.checked(&page, &csrf)?, key.as_ref()).await?) };
    match attempt.await {
        Ok(session) => enter(&page, &session, &form.next).await,
        Err(refusal) => render(&page, None, &form, Some(&refusal)),
    }
}

pub async fn setup_form(page: Page, Path(token): Path<String>) -> Reply {
    page.archive.check_setup_token(&token).await?;
    let registration_open = page.archive.registration_open().await?;
    render(&page, Some(&token), &Account { registration_open, ..Account::default() }, None)
}

pub async fn set_up(page: Page, Path(token): Path<String>, sent: Unchecked<Account>) -> Reply {
    page.archive.check_setup_token(&token).await?;
    let attempt = async {
        let account = sent.form.checked(&page, &sent.csrf)?;
        let (is_open, key) = (sent.form.registration_open, page.form_key(&sent.form.once));
        Ok(page.archive.complete_setup(&token, &account, is_open, key.as_ref()).await?)
    };
    match attempt.await {
        Ok(session) => enter(&page, &session, "/?done=setup").await,
        Err(refusal) => render(&page, Some(&token), &sent.form, Some(&refusal)),
    }
}
