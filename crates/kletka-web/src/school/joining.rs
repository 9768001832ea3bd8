//! Joining a class by its code, with an account or without one yet.

use askama::Template;
use axum::extract::Query;
use kletka_archive::NewAccount;
use serde::Deserialize;

use crate::error::{Refusal, Reply};
use crate::form::{Unchecked, confirmed, link, redirect};
use crate::frame::session::enter;
use crate::page::{Page, form_html};

const JOINED: &str = "/assignments?done=school-joined";

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Joining {
    code: String,
    name: String,
    login: String,
    password: String,
    password_again: String,
    once: String,
}

#[derive(Template)]
#[template(path = "school/join.html")]
struct JoinForm<'a> {
    page: &'a Page,
    /// The class's name, once the code is right.
    class: Option<String>,
    typed: &'a Joining,
    login_link: String,
    refusal: Option<&'a Refusal>,
}

async fn render(page: &Page, typed: &Joining, mut refusal: Option<Refusal>) -> Reply {
    let mut class = None;
    if !typed.code.is_empty() {
        match page.archive.name_of_class_with_code(&typed.code).await {
            Ok(name) => class = Some(name),
            Err(error) => refusal = refusal.or(Some(error.into())),
        }
    }
    let login_link = link("/login", &[("next", &link("/join", &[("code", &typed.code)]))]);
    let refusal = refusal.as_ref();
    form_html(&JoinForm { page, class, typed, login_link, refusal }, refusal)
}

pub async fn form(page: Page, Query(typed): Query<Joining>) -> Reply {
    render(&page, &Joining { code: typed.code, ..Joining::default() }, None).await
}

pub async fn join(page: Page, Unchecked { csrf, form }: Unchecked<Joining>) -> Reply {
    let attempt = async {
        page.check_token(&csrf)?;
        if !page.is_guest() {
            page.archive.join_class(&page.viewer, &form.code).await?;
            return redirect(JOINED);
        }
        let password = confirmed(&form.password, &form.password_again)?;
        let account = NewAccount { login: form.login.clone(), name: form.name.clone(), password };
        let key = page.form_key(&form.once);
        let session = page.archive.register_in_class(&form.code, &account, key.as_ref()).await?;
        enter(&page, &session, JOINED).await
    };
    match attempt.await {
        Err(refusal) => render(&page, &form, Some(refusal)).await,
        joined => joined,
    }
}
